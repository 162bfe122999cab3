"""What every game's compiled kernels share. Import it late: Numba is slow to load."""
