"""What only a server has, beside `tablee.api`: its pages, its sockets and its own routes."""
