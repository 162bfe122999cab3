"""Tables: seats, tokens, the turn loop and bots' turns. Nothing here knows HTTP."""
