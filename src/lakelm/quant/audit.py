"""A check of one rounded matrix by itself. It finds faults that are too small for the model's KL to show."""

import numpy as np

from lakelm.arrays import Array
from lakelm.quant.matrix import Matrix

_SAMPLE_ROWS = 32
#: In steps of the grid. Rounding down, up or toward zero is off by half a step on average.
_MAX_BIAS = 0.2
#: In steps of the finest grid that covers the weights. Rounding to nearest gives 0.29; compensation adds its own.
_MAX_ERROR, _MAX_COMPENSATED_ERROR = 0.6, 3.0


def fault(weights: Array, matrix: Matrix, *, compensated: bool = False) -> str | None:
    """What is wrong with `matrix` as a rounding of `weights`, if anything. It shares no code with the rounding."""
    if matrix.scale is None:
        return None
    rows = np.unique(np.linspace(0, len(weights) - 1, _SAMPLE_ROWS).astype(int))
    step = matrix.scale[rows].astype(np.float32)[..., None]
    wanted = weights[rows].astype(np.float32).reshape(*step.shape[:2], -1)
    got = matrix.rows(rows).values().reshape(wanted.shape)
    if not np.isfinite(got).all() or not step.all():
        return "holds values that are not finite"
    finest = np.maximum(np.abs(wanted).max(axis=-1) / 2 ** (matrix.format.bits - 1), 2.0**-24)
    error = float(np.sqrt(np.mean(np.square(got - wanted)) / np.mean(np.square(finest))))
    # Against the nearest point, and away from the grid's ends: weights that are clipped or tiny are no fault.
    nearest, codes = np.floor(wanted / step + 0.5), got / step
    inner = (nearest > codes.min(axis=-1, keepdims=True)) & (nearest < codes.max(axis=-1, keepdims=True))
    off = (codes - nearest)[inner]
    for direction in (1, np.sign(nearest)[inner], np.broadcast_to(np.sign(step), inner.shape)[inner]):
        bias = float(np.mean(off * direction)) if off.size else 0.0
        if abs(bias) > _MAX_BIAS + 4 * float(off.std() if off.size else 0) / np.sqrt(off.size or 1):
            return f"is rounded with a bias of {bias:+.2f} steps"
    if error > (_MAX_COMPENSATED_ERROR if compensated else _MAX_ERROR):
        return f"is rounded with an error of {error:.1f} steps"
    return None
