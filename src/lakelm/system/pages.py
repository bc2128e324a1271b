"""Memory that plugins take without a copy."""

import mmap
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from lakelm.arrays import Array

PAGE = 4096


def zeroed_pages(size: int) -> Array:
    """Bytes that start on a page boundary, and cost nothing until they are written."""
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), np.uint8)


@contextmanager
def releasing(mapped: Array) -> Iterator[None]:
    """Keep handing a mapped file's pages back while it is read once. They return by themselves if read again."""
    mapping, done = mapped.base, threading.Event()
    if sys.platform == "win32" or not isinstance(mapping, mmap.mmap):
        yield
        return

    def release() -> None:
        while not done.wait(0.05):
            mapping.madvise(mmap.MADV_DONTNEED)
        mapping.madvise(mmap.MADV_DONTNEED)

    thread = threading.Thread(target=release, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
