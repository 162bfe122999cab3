"""The second door: the same tables and pages as static files, with Python in a browser's worker."""
