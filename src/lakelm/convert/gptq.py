"""Rounding that makes up for its own errors, and for those of everything rounded before it.

This is GPTQ in its LDL form: each column is rounded after the earlier columns' errors have been pushed into it.
As in GPTAQ and Qronos, the matrix is first refitted to give the float model's outputs from the inputs that the
quantized model really has.
"""

import numpy as np
from scipy import linalg

from lakelm.arrays import Array, Floats
from lakelm.model.matrix import Matrix
from lakelm.model.rounding import Grid, as_groups, by_row_blocks, extremes
from lakelm.model.weight_formats import Format

_BLOCK = 128
#: Of the Hessian's median diagonal. Its mean would be set by the first token's huge activations.
DAMPING = 0.15
CLIPS = (1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5)


class Hessian:
    """The second moments of a matrix's inputs, factored with the most active input first."""

    def __init__(self, inputs: Floats) -> None:
        moments = inputs.T @ inputs
        diagonal = moments.diagonal().copy()
        typical = float(np.median(diagonal)) or float(diagonal.mean()) or 1.0
        # With few tokens for each input, the moments are mostly noise and deserve less trust.
        damping = typical * DAMPING * max(1.0, 12 * inputs.shape[1] / len(inputs)) ** 0.5
        self.order = np.argsort(-diagonal, kind="stable")
        backwards = self.order[::-1]
        moments = moments.take(backwards, 0).take(backwards, 1)
        while True:
            np.fill_diagonal(moments, diagonal[backwards] + damping)
            try:
                self._factor = linalg.cholesky(moments.T, lower=True, check_finite=False)
                break
            except linalg.LinAlgError:  # f32 has lost the small directions beside the huge ones
                damping *= 4
        self.damping = damping
        self.importance = (diagonal / typical + DAMPING).astype(np.float32)

    def refit(self, weights: Floats, cross: Floats) -> Floats:
        """The matrix nearest to `weights` that gives the wanted outputs. `cross` is outputs.T @ inputs."""
        backwards = self.order[::-1]
        wanted = (cross + np.float32(self.damping) * weights).take(backwards, 1)
        solved: Floats = linalg.cho_solve((self._factor, True), wanted.T, overwrite_b=True, check_finite=False).T
        return solved.take(np.argsort(backwards), 1)

    def feedback(self, start: int, stop: int) -> Floats:
        """For the columns from `start` to `stop` in `order`: how much of each earlier column's error they take."""
        upper = self._factor[::-1, ::-1]
        shares: Floats = np.ascontiguousarray((upper[:stop, start:stop] / upper.diagonal()[start:stop]).T)
        return shares


def clipped_grid(weights: Floats, format: Format, importance: Floats) -> Grid:
    """Each group's range, narrowed as far as lowers the error under the inputs' importance."""
    by_group = importance.reshape(-1, format.group or len(importance))

    def search(rows: slice) -> tuple[Floats, Floats]:
        groups = as_groups(weights[rows], format)
        low, high = extremes(groups)
        errors = []
        for clip in CLIPS:
            grid = Grid.between(low * np.float32(clip), high * np.float32(clip), format)
            error = grid.values(grid.codes(groups))
            error -= groups
            errors.append(np.einsum("rgk,rgk,gk->rg", error, error, by_group))
        best = np.array(CLIPS, np.float32)[np.argmin(errors, axis=0)][..., None]
        return low * best, high * best

    lows, highs = zip(*by_row_blocks(weights.shape, search), strict=True)
    return Grid.between(np.concatenate(lows), np.concatenate(highs), format)


def round_compensated(weights: Floats, format: Format, hessian: Hessian) -> Matrix:
    rows, width = weights.shape
    grid = clipped_grid(weights, format, hessian.importance)
    # Columns become contiguous rows, since the loop takes one at a time.
    scales = np.ascontiguousarray(grid.scale[..., 0].T)
    zeros = np.zeros_like(scales) if grid.zero is None else np.ascontiguousarray(grid.zero[..., 0].T)
    lows, highs = grid.limits[0] - zeros, grid.limits[1] - zeros
    errors: Array = np.ascontiguousarray(weights.T[hessian.order])
    codes = np.empty((width, rows), np.int8)
    for start in range(0, width, _BLOCK):
        stop = min(start + _BLOCK, width)
        feedback = hessian.feedback(start, stop)
        targets = errors[start:stop] + feedback[:, :start] @ errors[:start]
        for place, column in enumerate(hessian.order[start:stop].tolist(), start):
            group = column // (format.group or width)
            target = targets[place - start] + feedback[place - start, start:place] @ errors[start:place]
            steps = np.minimum(np.maximum(np.rint(target / scales[group]), lows[group]), highs[group])
            errors[place] -= steps * scales[group]
            codes[column] = steps + zeros[group]
    matrix = Matrix.empty(format, rows, width)
    matrix.store(codes.T, grid.scale, grid.zero)
    return matrix
