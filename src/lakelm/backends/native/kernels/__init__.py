"""The CPU's kernels: a small C library, built once for each instruction set. See docs/kernels.md."""
