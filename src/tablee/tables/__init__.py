"""Tables: seats, turns, bots' turns and rematches, on the standard library alone.

Start at `service.Tables`, which is given a store and a way to think.
"""
