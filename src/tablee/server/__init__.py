"""The web server: routes, pages and the socket. `web/` holds the browser's shared code."""
