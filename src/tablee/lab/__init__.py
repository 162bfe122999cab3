"""Many games between bots, and what they show.

`simulation` is for programs and the command. `service` is for the page, and needs only the
standard library.
"""
