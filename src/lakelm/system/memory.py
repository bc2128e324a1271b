"""Measures the free memory, this process's peak memory, and the memory bandwidth."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

_BUFFER_BYTES = 512 * 2**20


def free_memory() -> int:
    if sys.platform == "linux":  # psutil takes 15 ms to import, and every load comes here
        free = _proc_bytes("/proc/meminfo", "MemAvailable")
    else:
        import psutil

        free = psutil.virtual_memory().available
    # The machine's figure ignores a container's limit. The container's page cache counts as free.
    with suppress(OSError, ValueError, KeyError):
        group = Path("/sys/fs/cgroup")
        usage = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
        free = min(free, int((group / "memory.max").read_text()) - int(usage["anon"]))
    return int(free)


def peak_memory() -> int:
    if sys.platform == "linux":
        # getrusage would not do, because its figure starts from the parent process's.
        return _proc_bytes("/proc/self/status", "VmHWM")
    import psutil

    usage = psutil.Process().memory_info()
    return int(getattr(usage, "peak_wset", usage.rss))


def _proc_bytes(path: str, name: str) -> int:
    return 1024 * int(re.findall(rf"{name}:\s*(\d+)", Path(path).read_text())[0])


def read_bandwidth() -> float:
    """Measure the bytes per second that all cores together can read, as the best of a few passes."""
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    threads = os.cpu_count() or 1
    parts = np.array_split(np.ones((_BUFFER_BYTES // 2**16, 2**14), np.float32), threads)
    ones, best = np.ones(2**14, np.float32), float("inf")
    with ThreadPoolExecutor(threads) as pool:
        for _ in range(4):
            # Try one stream of reads for each core, and BLAS's several. Which is faster depends on the processor.
            for read in (lambda: list(pool.map(np.max, parts)), lambda: [part @ ones for part in parts]):
                start = time.perf_counter()
                read()
                best = min(best, time.perf_counter() - start)
    return _BUFFER_BYTES / best
