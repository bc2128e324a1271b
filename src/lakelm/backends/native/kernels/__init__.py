"""The CPU kernels: a small C library that is built once for each instruction set."""
