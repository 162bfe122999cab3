"""What every game's compiled kernels share. Import it late, and before Numba, which it loads.

Where Numba can't load, importing it raises `KernelsAbsent`.
"""

from tablee.compute.loading import load_numba

load_numba()
