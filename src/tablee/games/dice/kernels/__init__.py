"""The dice game compiled: its solver, its bots and whole games. Faces are numbers here."""
