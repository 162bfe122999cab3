"""Every module here that has a `router` is served. See `tablee.server.context`."""
