"""GPTQ: rounding that compensates for its own errors, and for those of everything rounded before it.

This is GPTQ in its LDL form: each column is rounded after the earlier columns' errors have been pushed into it.
As in GPTAQ and Qronos, the matrix is first refitted to give the float model's outputs from the inputs that the
quantized model really has.
"""

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.model.matrix import Matrix
from lakelm.model.rounding import Grid, as_groups, by_row_blocks, extremes
from lakelm.model.weight_formats import Format

_BLOCK, _CHOLESKY_BLOCK = 128, 256
#: The damping, as a share of the Hessian's median diagonal. The first token's huge activations would dominate a mean.
_DAMPING = 0.15
#: The shares of a group's full range that are tried for its grid.
_CLIPS = (1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5)


class Hessian:
    """The second moments of a matrix's inputs, factored with the most active input first."""

    def __init__(self, inputs: Floats) -> None:
        moments = inputs.T @ inputs
        diagonal = moments.diagonal().copy()
        typical = float(np.median(diagonal)) or float(diagonal.mean()) or 1.0
        # With few tokens for each input, the moments are mostly noise and deserve less trust.
        damping = typical * _DAMPING * max(1.0, 12 * inputs.shape[1] / len(inputs)) ** 0.5
        self.order = np.argsort(-diagonal, kind="stable")
        backwards = self.order[::-1]
        moments = moments.take(backwards, 0).take(backwards, 1)
        while True:
            np.fill_diagonal(moments, diagonal[backwards] + damping)
            try:
                self._factor = _Cholesky(moments)
                break
            except np.linalg.LinAlgError:  # f32 has lost the small directions beside the huge ones
                damping *= 4
        self.damping = damping
        self.importance = (diagonal / typical + _DAMPING).astype(np.float32)

    def refit(self, weights: Floats, cross: Floats) -> Floats:
        """Return the matrix nearest to `weights` that gives the wanted outputs. `cross` is outputs.T @ inputs."""
        backwards = self.order[::-1]
        wanted = (cross + np.float32(self.damping) * weights).take(backwards, 1)
        return self._factor.solve(wanted).take(np.argsort(backwards), 1)

    def feedback(self, start: int, stop: int) -> Floats:
        """Return how much of each earlier column's error goes to the columns from `start` to `stop` in `order`."""
        upper = self._factor.upper.T[::-1, ::-1]
        shares: Floats = np.ascontiguousarray((upper[:stop, start:stop] / upper.diagonal()[start:stop]).T)
        return shares


class _Cholesky:
    """The factorization of a positive definite matrix as upper.T @ upper, in f32.

    NumPy's own would work in f64, at twice the time and memory, and NumPy has no triangular solve. So only the small
    diagonal blocks go to numpy.linalg, and the rest is matrix products.
    """

    def __init__(self, matrix: Floats) -> None:
        self.upper = upper = np.zeros(matrix.shape, np.float32)
        #: The range of each diagonal block of `upper`, and that block's inverse.
        self._blocks: list[tuple[int, int, Floats]] = []
        for start in range(0, len(matrix), _CHOLESKY_BLOCK):
            stop = min(start + _CHOLESKY_BLOCK, len(matrix))
            rows = matrix[start:stop, start:] - upper[:start, start:stop].T @ upper[:start, start:]
            block = np.linalg.cholesky(rows[:, : stop - start], upper=True)
            inverse = np.linalg.inv(block).astype(np.float32)
            upper[start:stop, start:stop] = block
            upper[start:stop, stop:] = inverse.T @ rows[:, stop - start :]
            self._blocks.append((start, stop, inverse))

    def solve(self, rows: Floats) -> Floats:
        """Overwrite `rows` with `rows @ inverse(matrix)`, by forward and then backward substitution."""
        for start, stop, inverse in self._blocks:
            rows[:, start:stop] = (rows[:, start:stop] - rows[:, :start] @ self.upper[:start, start:stop]) @ inverse
        for start, stop, inverse in reversed(self._blocks):
            rows[:, start:stop] = (rows[:, start:stop] - rows[:, stop:] @ self.upper[start:stop, stop:].T) @ inverse.T
        return rows


def _clipped_grid(weights: Floats, format: Format, importance: Floats) -> Grid:
    """Return each group's grid, with its range clipped to give the least importance-weighted error."""
    by_group = importance.reshape(-1, format.group or len(importance))

    def search(rows: slice) -> tuple[Floats, Floats]:
        groups = as_groups(weights[rows], format)
        low, high = extremes(groups)
        errors = []
        for clip in _CLIPS:
            grid = Grid.between(low * np.float32(clip), high * np.float32(clip), format)
            error = grid.values(grid.codes(groups))
            error -= groups
            errors.append(np.einsum("rgk,rgk,gk->rg", error, error, by_group))
        best = np.array(_CLIPS, np.float32)[np.argmin(errors, axis=0)][..., None]
        return low * best, high * best

    lows, highs = zip(*by_row_blocks(weights.shape, search), strict=True)
    return Grid.between(np.concatenate(lows), np.concatenate(highs), format)


def round_compensated(weights: Floats, format: Format, hessian: Hessian) -> Matrix:
    """Round a matrix a column at a time, the most active input first, pushing each error into later columns."""
    rows, width = weights.shape
    grid = _clipped_grid(weights, format, hessian.importance)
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
