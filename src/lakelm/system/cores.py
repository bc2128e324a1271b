"""Choosing the processor's cores that the CPU kernels run on, and having them run at full speed.

A set of logical processors is a bit mask here, as it is in Windows.
"""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

#: Windows' SYSTEM_LOGICAL_PROCESSOR_INFORMATION: a mask of processors, what they share, and a cache's level.
_WINDOWS_ENTRY = struct.Struct("<QI4xB15x")
_SHARE_A_CORE, _SHARE_A_CACHE = 0, 2


class Core(NamedTuple):
    """A physical core."""

    #: Its logical processors.
    processors: int
    #: The logical processors that share its L2 cache, or 0 if that is not known.
    l2_sharers: int
    has_l3: bool

    @property
    def is_in_cluster(self) -> bool:
        """Whether more than two cores share its L2 cache. Intel's E cores come in such clusters, and P cores do not."""
        return self.l2_sharers.bit_count() > 2 * self.processors.bit_count()


def preferred_cores(root: Path = Path("/")) -> list[Core]:
    """Return the cores that the process may use and that are worth a thread, or none if the system does not say."""
    return without_low_power(_allowed_cores(root))


def without_low_power(cores: list[Core]) -> list[Core]:
    """Leave out the low-power E cores, which have no L3 cache, if there are ordinary E cores too.

    They would add little, and a step waits for its slowest core. Lunar Lake has no other E cores, and keeps them.
    """
    with_l3 = [core for core in cores if core.has_l3]
    return with_l3 if any(core.is_in_cluster for core in with_l3) else cores


def affinity_for(threads: int, root: Path = Path("/")) -> int | None:
    """Return the processors that keep this many threads off the low-power cores, or None if they may run anywhere."""
    cores = _allowed_cores(root)
    chosen = without_low_power(cores)
    return sum(core.processors for core in chosen) if threads <= len(chosen) < len(cores) else None


def restrict_thread(mask: int | None) -> None:
    """Keep the calling thread on these processors, among those that it may use."""
    if mask is None:
        return
    if sys.platform == "win32":
        this_thread = ctypes.c_void_p(-2)
        ctypes.windll.kernel32.SetThreadAffinityMask(this_thread, ctypes.c_size_t(mask & _windows_affinity()))
    elif sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, {cpu for cpu in os.sched_getaffinity(0) if mask >> cpu & 1})


def opt_out_of_power_throttling() -> None:
    """Ask Windows for full speed. It would slow this process down while its terminal's window is covered."""
    if sys.platform == "win32":
        # PROCESS_POWER_THROTTLING_STATE: the version, the kinds of throttling to decide on, and those to turn on.
        this_process, power_throttling, execution_speed = ctypes.c_void_p(-1), 4, 0x1
        state = (ctypes.c_uint32 * 3)(1, execution_speed, 0)
        ctypes.windll.kernel32.SetProcessInformation(this_process, power_throttling, state, ctypes.sizeof(state))


def _allowed_cores(root: Path) -> list[Core]:
    """Return the cores that the process may use, or none if the system does not say."""
    if sys.platform == "win32":
        buffer = ctypes.create_string_buffer(2**16)
        size = ctypes.c_ulong(len(buffer))
        if ctypes.windll.kernel32.GetLogicalProcessorInformation(buffer, ctypes.byref(size)):
            return windows_cores(buffer.raw[: size.value], _windows_affinity())
    elif sys.platform == "linux":
        return _linux_cores(root, os.sched_getaffinity(0))
    return []


def windows_cores(information: bytes, allowed: int) -> list[Core]:
    """Return the cores that have an `allowed` processor, from the result of GetLogicalProcessorInformation."""
    entries = list(_WINDOWS_ENTRY.iter_unpack(information))

    def sharers(core: int, cache_level: int) -> int:
        caches = (mask for mask, shared, level in entries if (shared, level) == (_SHARE_A_CACHE, cache_level))
        return next((mask for mask in caches if mask & core), 0)

    cores = (mask for mask, shared, _ in entries if shared == _SHARE_A_CORE and mask & allowed)
    return [Core(core, sharers(core, 2), sharers(core, 3) != 0) for core in cores]


if sys.platform == "win32":

    def _windows_affinity() -> int:
        """Return the processors that the process may use in its processor group."""
        own, system = ctypes.c_size_t(), ctypes.c_size_t()
        ctypes.windll.kernel32.GetProcessAffinityMask(ctypes.c_void_p(-1), ctypes.byref(own), ctypes.byref(system))
        return own.value or -1  # it is 0 for a process that spans several groups


def _linux_cores(root: Path, allowed: Iterable[int]) -> list[Core]:
    cores: dict[int, Core] = {}
    for cpu in allowed:
        folder = root / f"sys/devices/system/cpu/cpu{cpu}"
        processors = _read_mask(folder / "topology/thread_siblings_list") or 1 << cpu
        if processors not in cores:
            # The indexes 0 and 1 are the two L1 caches.
            l2_sharers = _read_mask(folder / "cache/index2/shared_cpu_list")
            has_l3 = _read_mask(folder / "cache/index3/shared_cpu_list") != 0
            cores[processors] = Core(processors, l2_sharers, has_l3)
    return list(cores.values())


def _read_mask(path: Path) -> int:
    """Read a list of processors such as "0,4-7". The result is 0 if the file is missing."""
    with suppress(OSError, ValueError):
        ranges = [[int(end) for end in part.split("-")] for part in path.read_text().split(",")]
        return sum(1 << cpu for ends in ranges for cpu in range(ends[0], ends[-1] + 1))
    return 0
