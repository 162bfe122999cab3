"""The `tablee` command. Each subcommand is a module here, with a `register(app)`."""
