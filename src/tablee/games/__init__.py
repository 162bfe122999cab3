"""The games. Each registers through the `tablee.games` entry point."""
