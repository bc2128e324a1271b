"""Memory that plugins take without a copy."""

import mmap

import numpy as np

from lakelm.arrays import Array

PAGE = 4096


def zeroed_pages(size: int) -> Array:
    """Bytes that start on a page boundary, and cost nothing until they are written."""
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), np.uint8)
