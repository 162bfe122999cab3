"""Our Numba kernels as WebAssembly: compiled by the site's builder, and called in a browser."""
