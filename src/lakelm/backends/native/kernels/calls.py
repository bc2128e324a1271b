"""Calls into the C library: running a step on a pool of threads, and rounding a matrix for a conversion."""

import ctypes
import math
import struct
import sys
import threading
import weakref

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.kernels.abi import TILE, Step, address, aligned_zeros
from lakelm.model.matrix import Matrix
from lakelm.model.rounding import RANK, Grid, Moments, by_row_blocks, require_finite
from lakelm.model.weight_formats import Format
from lakelm.system.cores import affinity_for, restrict_thread

#: The sizes of `Pool` and of each `Share` in c/pool.h.
_POOL_BYTES, _SHARE_BYTES = 384, 128
_pools: "weakref.WeakValueDictionary[tuple[ctypes.CDLL, int], Pool]" = weakref.WeakValueDictionary()
_LONGEST_SPAN, _CANDIDATES = 128, 8
#: The scale search puts a group's largest weight between these numbers of steps past the last code. A group that is a
#: whole row has larger outliers, so its search goes further.
_NEAREST, _FARTHEST, _FARTHEST_OF_ROW = -0.6, 2.2, 14.0


def shared_pool(library: ctypes.CDLL, threads: int) -> "Pool":
    """Return the process's pool. Models take turns on it, or one's idle threads would spin while another's work."""
    return _pools.get((library, threads)) or _pools.setdefault((library, threads), Pool(library, threads))


class Pool:
    """The threads that run a step. They are Python threads, so that the C needs no operating system calls."""

    def __init__(self, library: ctypes.CDLL, threads: int) -> None:
        self._step, self._lock = library.lakelm_step, threading.Lock()
        self._memory = aligned_zeros(_POOL_BYTES + threads * _SHARE_BYTES)
        self._address = address(self._memory)
        if sys.platform == "win32":
            yield_core = ctypes.WinDLL("kernel32").SwitchToThread
        else:
            yield_core = ctypes.CDLL(None).sched_yield
        struct.pack_into("Pi", self._memory.data, 0, ctypes.cast(yield_core, ctypes.c_void_p).value, threads)
        self._wakeups, closed = [threading.Event() for _ in range(threads - 1)], threading.Event()
        affinity = affinity_for(threads)
        for index, wakeup in enumerate(self._wakeups, 1):
            arguments = (library, self._memory, index, affinity, wakeup, closed)
            threading.Thread(target=_work, args=arguments, name="lakelm-kernels", daemon=True).start()
        weakref.finalize(self, _set_all, [closed, *self._wakeups])

    def run(self, step: Step) -> None:
        with self._lock:
            _set_all(self._wakeups)
            self._step(self._address, ctypes.addressof(step))


def _set_all(wakeups: list[threading.Event]) -> None:
    for wakeup in wakeups:
        if not wakeup.is_set():
            wakeup.set()


def _work(
    library: ctypes.CDLL,
    pool: Array,
    index: int,
    affinity: int | None,
    wakeup: threading.Event,
    closed: threading.Event,
) -> None:
    restrict_thread(affinity)
    while wakeup.wait():
        wakeup.clear()
        if closed.is_set():
            return
        library.lakelm_help(address(pool), index)


class _Rounding(ctypes.Structure):
    """The structure `Rounding` of c/round.c."""

    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("weights", "importance", "directions", "shifts", "reaches")),
        *((name, ctypes.c_void_p) for name in ("scratch", "codes", "scales")),
        *((name, ctypes.c_int32) for name in ("rows", "width", "group", "span", "rank", "bits", "candidates")),
    )


def can_round(format: Format, width: int) -> bool:
    """Return whether `round_against` handles this format. Eight bits would gain too little from it."""
    return format.symmetric and format.bits < 8 and width % 4 == 0 and format.fitted(width) == format


def round_against(
    kernels: ctypes.CDLL, name: str, weights: Array, format: Format, inputs: Moments, out: Matrix | None = None
) -> Matrix:
    """Quantize a matrix given its inputs' moments: search each group's scale, and let later groups cancel errors."""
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
        job = _Rounding(*pointers, len(block), width, group, span, RANK, format.bits, _CANDIDATES)
        kernels.lakelm_round(ctypes.byref(job))
        with np.errstate(all="ignore"):
            require_finite(name, stored := scales.astype(np.float16), format)
        matrix.rows(rows).store(codes, stored, None)

    by_row_blocks(weights.shape, round_block, multiple=TILE)
    return matrix


class _Columns(ctypes.Structure):
    """The structure `Columns` of c/round.c."""

    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("weights", "feedback", "scales", "zeros", "group_of")),
        *((name, ctypes.c_void_p) for name in ("scratch", "codes", "values")),
        *((name, ctypes.c_int32) for name in ("rows", "width", "groups", "lowest", "highest")),
    )


def round_columns(
    kernels: ctypes.CDLL, weights: Floats, feedback: Floats, grid: Grid, group_of: Array
) -> tuple[Array, Floats]:
    """Round some columns in order, and return their codes and values. Their number must be a multiple of four.

    Column k first gains `feedback[k, j]` times the error of each earlier column j. `group_of` has each column's group.
    """
    (count, width), groups = weights.shape, grid.scale.shape[1]
    shapes_fit = (feedback.shape, group_of.shape, len(grid.scale)) == ((width, width), (width,), count)
    if width % 4 or not shapes_fit or not 0 <= group_of.min() <= group_of.max() < groups:
        raise ValueError("these columns do not fit their feedback or their grid")  # C checks nothing
    zeros = np.zeros_like(grid.scale) if grid.zero is None else grid.zero
    weights, feedback, scales, zeros = (
        np.ascontiguousarray(array, np.float32) for array in (weights, feedback, grid.scale, zeros)
    )
    group_of = np.ascontiguousarray(group_of, np.int32)
    codes, values = np.empty(weights.shape, np.int8), np.empty_like(weights)

    def round_block(rows: slice) -> None:
        scratch = aligned_zeros(4 * TILE * (2 + 3 * width))
        arrays = (weights[rows], feedback, scales[rows], zeros[rows], group_of, scratch, codes[rows], values[rows])
        job = _Columns(*map(address, arrays), len(codes[rows]), width, groups, *grid.limits)
        kernels.lakelm_round_columns(ctypes.byref(job))

    by_row_blocks(weights.shape, round_block, multiple=TILE)
    return codes, values
