"""The dice game compiled: its solver, its bots and whole games. Faces are numbers here."""

import tablee.compute  # noqa: F401  It must load before Numba.
