"""The threads of the kernels. They are Python's own, which leaves no system code in C."""

import ctypes
import struct
import sys
import threading
import weakref

from lakelm.arrays import Array
from lakelm.kernels.abi import Step, address, aligned_zeros

#: The sizes of `Pool` and of each `Share` in c/pool.h.
_POOL_BYTES, _SHARE_BYTES = 384, 128
_pools: "weakref.WeakValueDictionary[tuple[ctypes.CDLL, int], Pool]" = weakref.WeakValueDictionary()


def shared_pool(library: ctypes.CDLL, threads: int) -> "Pool":
    """Models in one process take turns, or the threads of one would spin while the other's work."""
    return _pools.get((library, threads)) or _pools.setdefault((library, threads), Pool(library, threads))


class Pool:
    def __init__(self, library: ctypes.CDLL, threads: int) -> None:
        self._step, self._turn = library.lakelm_step, threading.Lock()
        self._memory = aligned_zeros(_POOL_BYTES + threads * _SHARE_BYTES)
        self._address = address(self._memory)
        if sys.platform == "win32":
            yield_core = ctypes.WinDLL("kernel32").SwitchToThread
        else:
            yield_core = ctypes.CDLL(None).sched_yield
        struct.pack_into("Pi", self._memory.data, 0, ctypes.cast(yield_core, ctypes.c_void_p).value, threads)
        self._alarms, closed = [threading.Event() for _ in range(threads - 1)], threading.Event()
        for index, alarm in enumerate(self._alarms, 1):
            arguments = (library, self._memory, index, alarm, closed)
            threading.Thread(target=_help, args=arguments, name="lakelm-kernels", daemon=True).start()
        weakref.finalize(self, _ring, [closed, *self._alarms])

    def run(self, step: Step) -> None:
        with self._turn:
            _ring(self._alarms)
            self._step(self._address, ctypes.addressof(step))


def _ring(alarms: list[threading.Event]) -> None:
    for alarm in alarms:
        if not alarm.is_set():
            alarm.set()


def _help(library: ctypes.CDLL, pool: Array, index: int, alarm: threading.Event, closed: threading.Event) -> None:
    while alarm.wait():
        alarm.clear()
        if closed.is_set():
            return
        library.lakelm_help(address(pool), index)
