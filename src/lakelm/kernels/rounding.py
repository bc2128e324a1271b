"""Rounding a matrix against its inputs, by c/round.c."""

import ctypes
import math

import numpy as np

from lakelm.arrays import Array
from lakelm.kernels.abi import TILE, address, aligned_zeros
from lakelm.quant.formats import Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.moments import RANK, Moments
from lakelm.quant.rounding import by_row_blocks, require_finite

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
