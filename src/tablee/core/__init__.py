"""The game protocol, records and the registry. Standard library only."""
