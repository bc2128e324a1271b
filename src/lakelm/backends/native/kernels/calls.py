"""The threads of the kernels. They are Python's own, which leaves no system code in C."""

import ctypes
import math
import struct
import sys
import threading
import weakref

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.native.kernels.abi import TILE, Step, address, aligned_zeros
from lakelm.model.matrix import Matrix
from lakelm.model.rounding import RANK, Moments, by_row_blocks, require_finite
from lakelm.model.weight_formats import Format

# The threads of the kernels. They are Python's own, which leaves no system code in C.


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


# Rounding a matrix against its inputs, by c/round.c.


_LONGEST_SPAN, _CANDIDATES = 128, 8
#: The steps from zero at which a group's largest weight is tried, beyond the grid's end. A whole row's is far out.
_NEAREST, _FARTHEST, _FARTHEST_OF_ROW = -0.6, 2.2, 14.0


class Rounding(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("weights", "importance", "directions", "shifts", "reaches")),
        *((name, ctypes.c_void_p) for name in ("scratch", "codes", "scales")),
        *((name, ctypes.c_int32) for name in ("rows", "width", "group", "span", "rank", "bits", "candidates")),
    )


def can_round(format: Format, width: int) -> bool:
    """Eight bits gain too little from it."""
    return format.symmetric and format.bits < 8 and width % 4 == 0 and format.fitted(width) == format


def round_against(
    kernels: ctypes.CDLL, name: str, weights: Array, format: Format, inputs: Moments, out: Matrix | None = None
) -> Matrix:
    """Each group's scale is searched, and later groups make up for earlier ones' errors."""
    matrix, width = out or Matrix.empty(format, *weights.shape), weights.shape[1]
    if not can_round(format, width) or inputs.directions.shape != (width, RANK):
        raise ValueError(f"{name} cannot be rounded to {format.name} against these inputs")  # C checks nothing
    group, half = format.group or width, 2 ** (format.bits - 1)
    span = math.gcd(group, _LONGEST_SPAN)
    farthest = _FARTHEST if group <= _LONGEST_SPAN else _FARTHEST_OF_ROW
    reaches = np.geomspace(half + _NEAREST, half + farthest, _CANDIDATES)
    shared = [np.ascontiguousarray(array, np.float32) for array in (*inputs.feedback(span), reaches)]

    def round_block(rows: slice) -> None:
        block = np.ascontiguousarray(weights[rows], np.float32)
        codes, scales = np.empty(block.shape, np.int8), np.empty((len(block), width // group), np.float32)
        scratch = aligned_zeros(4 * TILE * (1 + RANK + span + group))
        pointers = map(address, (block, *shared, scratch, codes, scales))
        job = Rounding(*pointers, len(block), width, group, span, RANK, format.bits, _CANDIDATES)
        kernels.lakelm_round(ctypes.byref(job))
        with np.errstate(all="ignore"):
            require_finite(name, stored := scales.astype(np.float16), format)
        matrix.rows(rows).store(codes, stored, None)

    by_row_blocks(weights.shape, round_block, multiple=TILE)
    return matrix
