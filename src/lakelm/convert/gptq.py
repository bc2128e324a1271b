"""GPTQ: rounding a matrix a column at a time, while the later columns make up for the errors of the earlier ones.

How they can do that follows from the Hessian, which holds the second moments of the matrix's inputs. It has two forms.
`Hessian` stores it whole, and `TokenHessian` stores the inputs, which is cheaper with fewer tokens than columns.
Both take the columns in blocks, the most active input first. Between blocks, the work is matrix products, and within a
block it is done by the native kernels.
"""

import ctypes
from typing import NamedTuple

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.kernels.calls import can_round, round_against, round_columns
from lakelm.model.matrix import Matrix, lazy
from lakelm.model.rounding import RANK, Grid, Moments, as_groups, by_row_blocks, extremes, require_finite
from lakelm.model.weight_formats import Format

_BLOCK, _CHOLESKY_BLOCK = 256, 256
#: The damping, as a share of the Hessian's median diagonal. The first token's huge activations would dominate a mean.
_DAMPING = 0.15
#: `TokenHessian` also damps each input by this share of its own diagonal, so that f32 can bear the huge ones.
_OWN_DAMPING = 0.01
#: The shares of a group's full range that are tried for its grid.
_CLIPS = (1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5)


class _Diagonal:
    """What both forms of the Hessian take from its diagonal."""

    def __init__(self, diagonal: Floats, tokens: int) -> None:
        typical = float(np.median(diagonal)) or float(diagonal.mean()) or 1.0
        # With few tokens for each input, the moments are mostly noise and deserve less trust.
        self.damping = typical * _DAMPING * max(1.0, 12 * len(diagonal) / tokens) ** 0.5
        #: The columns, with the most active input first.
        self.order = np.argsort(-diagonal, kind="stable")
        self.importance = (diagonal / typical + _DAMPING).astype(np.float32)


class Hessian(_Diagonal):
    """The second moments of a matrix's inputs, as a factored matrix."""

    def __init__(self, inputs: Floats) -> None:
        moments = inputs.T @ inputs
        diagonal = moments.diagonal().copy()
        super().__init__(diagonal, len(inputs))
        backwards = self.order[::-1]
        moments = moments.take(backwards, 0).take(backwards, 1)
        while True:
            np.fill_diagonal(moments, diagonal[backwards] + self.damping)
            try:
                self._factor = _Cholesky(moments)
                break
            except np.linalg.LinAlgError:  # f32 has lost the small directions beside the huge ones
                self.damping *= 4

    def refit(self, weights: Floats, cross: Floats) -> Floats:
        """Return the matrix nearest to `weights` that gives the wanted outputs. `cross` is outputs.T @ inputs."""
        backwards = self.order[::-1]
        wanted = (cross + np.float32(self.damping) * weights).take(backwards, 1)
        return self._factor.solve(wanted).take(np.argsort(backwards), 1)

    def round(self, name: str, weights: Floats, format: Format, kernels: ctypes.CDLL | None) -> Matrix:
        """Round a matrix so that its outputs change least."""
        rounding, upper = _Rounding(name, weights, format, self, kernels), self._factor.upper.T[::-1, ::-1]
        errors = weights.take(self.order, 1)
        for block in _blocks(len(self.order)):
            # How much of each earlier column's error goes to each of this block's columns.
            shares = np.ascontiguousarray((upper[: block.stop, block] / upper.diagonal()[block]).T)
            earlier, own = shares[:, : block.start], shares[:, block.start :]
            # The block's own feedback will pass this shift on as well, which the inverse allows for.
            shift: Array = errors[:, : block.start] @ (np.linalg.inv(own) @ earlier).T
            errors[:, block] -= rounding.round_block(block, errors[:, block] + shift, own)
        return rounding.matrix()


class Rounded(NamedTuple):
    """The result of `TokenHessian.round`."""

    matrix: Matrix
    #: A lazy view of the floats that were rounded: the weights after their shifts, within the range of their grid.
    shifted: Array
    #: How much the outputs for the tokens have changed, as [tokens, rows].
    change: Floats


class TokenHessian(_Diagonal):
    """The second moments of a matrix's inputs X, as D + X^T X with the damping D, for X of few tokens.

    What a row's outputs still lack is one number for each token. Before a block is rounded, it is shifted by its part
    of the least-squares change to all unrounded columns that makes up for that. This is GPTQ's step, and it also refits
    the matrix to other outputs at no further cost. A weight takes two multiply-adds for each token.
    """

    def __init__(self, inputs: Floats) -> None:
        diagonal = np.einsum("tk,tk->k", inputs, inputs)
        super().__init__(diagonal, len(inputs))
        self._inputs = inputs.take(self.order, 1)
        while True:
            try:
                self._factor(self.damping + _OWN_DAMPING * diagonal[self.order])
                break
            except np.linalg.LinAlgError:  # f32 has lost the small directions beside the huge ones
                self.damping *= 4

    def _factor(self, damping: Floats) -> None:
        """Work out each block's shift for what the outputs lack, and its feedback, from the last block to the first."""
        # This is (I + X D^-1 X^T)^-1 over the later columns, the part of an output's error that they cannot cancel.
        left = np.eye(len(self._inputs), dtype=np.float32)
        self._steps: list[tuple[slice, Array, Array]] = []
        for block in reversed(_blocks(len(damping))):
            effects = left @ self._inputs[:, block]
            hessian = self._inputs[:, block].T @ effects + np.diag(damping[block])
            upper: Array = np.linalg.cholesky(hessian[::-1, ::-1])[::-1, ::-1]
            inverse: Array = np.linalg.inv(upper)
            whitened = effects @ inverse.T
            left -= whitened @ whitened.T
            self._steps.insert(0, (block, whitened @ inverse, (upper / upper.diagonal()).T))

    def round(
        self, name: str, weights: Floats, format: Format, kernels: ctypes.CDLL | None, wanted_change: Floats
    ) -> Rounded:
        """Round a matrix so that its outputs for the tokens change by nearly `wanted_change`."""
        rounding, lacking = _Rounding(name, weights, format, self, kernels), wanted_change.copy()
        shifted, made_up = weights.take(self.order, 1), np.empty_like(lacking)
        for block, shifts, feedback in self._steps:
            targets = lacking.T @ shifts
            targets += shifted[:, block]
            moved = rounding.round_block(block, targets, feedback)
            moved -= shifted[:, block]
            lacking -= np.matmul(self._inputs[:, block], moved.T, out=made_up)
            shifted[:, block] = targets
        clipped = lazy(weights.shape, lambda rows: rounding.clipped(rows, shifted[rows]))
        return Rounded(rounding.matrix(), clipped, np.subtract(wanted_change, lacking, out=lacking))


def _blocks(width: int) -> list[slice]:
    return [slice(start, min(start + _BLOCK, width)) for start in range(0, width, _BLOCK)]


class _Rounding:
    """A matrix that is being rounded: its grid, and its codes so far. Columns are counted in the Hessian's order."""

    def __init__(
        self, name: str, weights: Floats, format: Format, hessian: _Diagonal, kernels: ctypes.CDLL | None
    ) -> None:
        self._kernels, self._grid = kernels, _best_grid(name, weights, format, hessian.importance, kernels)
        require_finite(name, self._grid.scale, format)
        self._places, self._group_of = np.argsort(hessian.order), hessian.order // (format.group or weights.shape[1])
        self._codes = np.empty(weights.shape, np.int8)

    def round_block(self, block: slice, weights: Floats, feedback: Floats) -> Floats:
        """Round a block of columns as `round_columns` does, and return their values."""
        if self._kernels and weights.shape[1] % 4 == 0:
            codes, values = round_columns(self._kernels, weights, feedback, self._grid, self._group_of[block])
        else:
            codes, values = _round_columns_in_numpy(weights, feedback, self._grid, self._group_of[block])
        self._codes[:, block] = codes
        return values

    def clipped(self, rows: slice, weights: Floats) -> Floats:
        """Return these rows' weights in the matrix's own order of columns, clipped to the range of their grid."""
        grid = self._grid
        ends = [(limit - (0 if grid.zero is None else grid.zero[rows])) * grid.scale[rows] for limit in grid.limits]
        groups = as_groups(weights.take(self._places, 1), grid.format)
        return np.clip(groups, np.minimum(*ends), np.maximum(*ends)).reshape(weights.shape)

    def matrix(self) -> Matrix:
        matrix = Matrix.empty(self._grid.format, len(self._codes), len(self._places))
        matrix.store(self._codes.take(self._places, 1), self._grid.scale, self._grid.zero)
        return matrix


def _round_columns_in_numpy(weights: Floats, feedback: Floats, grid: Grid, group_of: Array) -> tuple[Array, Floats]:
    """Do what `round_columns` does, where the kernels cannot."""
    errors = weights.T.copy()
    codes, values = np.empty(errors.shape, np.int8), np.empty_like(errors)
    for column, group in enumerate(group_of.tolist()):
        scale, zero = grid.scale[:, group, 0], 0 if grid.zero is None else grid.zero[:, group, 0]
        target = errors[column] + feedback[column, :column] @ errors[:column]
        codes[column] = nearest = np.clip(np.rint(target / scale) + zero, *grid.limits)
        values[column] = (nearest - zero) * scale
        errors[column] -= values[column]
    return codes.T, values.T


def _best_grid(name: str, weights: Floats, format: Format, importance: Floats, kernels: ctypes.CDLL | None) -> Grid:
    """Return each group's grid, with its range clipped to give the least importance-weighted error."""
    if format.bits == 8:  # clipping would gain nothing
        return Grid.covering(as_groups(weights, format), format)
    if kernels and can_round(format, weights.shape[1]):
        # Given inputs that have no directions in common, the kernels' rounding only searches for scales.
        independent = Moments(importance, np.zeros((len(importance), RANK), np.float32))
        scales = round_against(kernels, name, weights, format, independent).factors
        return Grid(format, scales.astype(np.float32)[..., None], None)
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
