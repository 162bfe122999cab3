"""The hunt, compiled. It only simulates and searches: the readable rules judge every real game.

Every hunt of the same seat count has the same turns, so the kernels play 32 at once, one in each
lane of a processor's vector registers. Start reading at `lanes`, then `table`.
"""

import tablee.compute  # noqa: F401  It must load before Numba.
