"""Rounding weights to the nearest point of a grid, and the input statistics that let the kernels round better."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.errors import Error
from lakelm.model.matrix import Matrix, row_blocks, rows_of
from lakelm.model.weight_formats import Format

T = TypeVar("T")

#: Blocks of this size stay in the processor's cache, where NumPy's several passes cost about as much as one.
_BLOCK_WEIGHTS = 1 << 17
_SMALLEST_SCALE = 2.0**-24
#: How many directions `Moments` keeps. With a few hundred tokens, further ones fit only the sample and not other text.
RANK = 16
#: A short sample explains itself too well. So the diagonal of `Moments` keeps this share of what the directions
#: explain, and gains this share of the median input.
_OWN_DAMPING, _COMMON_DAMPING = 0.4, 0.2


@dataclass(frozen=True)
class Grid:
    """The points that each group of weights can be rounded to. Scales and zero points are [rows, groups, 1]."""

    format: Format
    scale: Floats
    zero: Floats | None

    @staticmethod
    def covering(groups: Floats, format: Format) -> "Grid":
        return Grid.between(*extremes(groups), format)

    @staticmethod
    def between(low: Floats, high: Floats, format: Format) -> "Grid":
        """Return the finest grid that reaches from `low` to `high`."""
        if not format.symmetric:
            low, high = np.minimum(low, 0), np.maximum(high, 0)
            scale = _storable((high - low) / 15)
            return Grid(format, scale, np.clip(np.rint(-low / scale), 0, 15))
        # Signed codes reach one step further below zero, so the scale's sign sends the largest weight there.
        return Grid(format, _storable(np.where(-low >= high, -low, -high) / 2 ** (format.bits - 1)), None)

    @property
    def limits(self) -> tuple[int, int]:
        half = 2 ** (self.format.bits - 1)
        return (-half, half - 1) if self.format.symmetric else (0, 2 * half - 1)

    def codes(self, groups: Floats) -> Floats:
        codes: Floats = groups * np.reciprocal(self.scale)
        if self.zero is not None:
            codes += self.zero
        np.rint(codes, out=codes)
        codes.clip(*self.limits, out=codes)
        return codes

    def values(self, codes: Floats) -> Floats:
        return (codes if self.zero is None else codes - self.zero) * self.scale


def extremes(groups: Floats) -> tuple[Floats, Floats]:
    """Return the lowest and the highest weight of each group."""
    # reduceat is several times faster than a reduction along a short axis.
    flat, starts = groups.reshape(-1), np.arange(0, groups.size, groups.shape[-1])
    shape = (*groups.shape[:-1], 1)
    return np.minimum.reduceat(flat, starts).reshape(shape), np.maximum.reduceat(flat, starts).reshape(shape)


def _storable(scale: Array) -> Floats:
    """Round scales as f16 will store them, and never to zero, so that codes are chosen against the stored value."""
    rounded = scale.astype(np.float16).astype(np.float32)
    # Tiny scales are coarse in f16, and one that is rounded down would clip its weights.
    tiny = np.copysign(np.maximum(np.ceil(np.abs(scale) / _SMALLEST_SCALE), 1) * _SMALLEST_SCALE, scale)
    return np.where(np.abs(scale) < 2.0**-14, tiny, rounded).astype(np.float32)


def as_groups(weights: Array, format: Format) -> Floats:
    return np.ascontiguousarray(weights, np.float32).reshape(len(weights), -1, format.group or weights.shape[1])


def by_row_blocks(shape: tuple[int, ...], work: Callable[[slice], T], *, multiple: int = 1) -> list[T]:
    """Run `work` on every block of rows, on all cores."""
    step = max(1, _BLOCK_WEIGHTS // shape[1] // multiple) * multiple
    blocks = [slice(start, start + step) for start in range(0, shape[0], step)]
    if len(blocks) == 1:
        return [work(blocks[0])]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        return list(pool.map(work, blocks))


def round_to_nearest(name: str, weights: Array, format: Format) -> Matrix:
    """Round a matrix to `format`, on all cores. `name` is for the error if a weight cannot be stored."""
    matrix = Matrix.empty(format, *weights.shape)

    def round_block(block: Array, rounded: Matrix, rows: slice) -> None:
        with np.errstate(all="ignore"):
            if not format.quantized:
                rounded.data[rows] = block[rows].astype(np.float32, copy=False)
                return require_finite(name, rounded.data[rows], format)
            groups = as_groups(block[rows], format)
            grid = Grid.covering(groups, format)
            require_finite(name, grid.scale, format)
            rounded.rows(rows).store(grid.codes(groups), grid.scale, grid.zero)

    for part in row_blocks(weights.shape):
        block = rows_of(weights, part)
        by_row_blocks(block.shape, partial(round_block, block, matrix.rows(part)))
    return matrix


def widened(weights: Array, spare: Floats | None = None) -> Floats:
    """Convert weights to f32, on all cores. `spare` is overwritten with the result if it has the right shape."""
    if weights.dtype == np.float32 or weights.ndim != 2:
        return weights.astype(np.float32, copy=False)
    if spare is not None and spare.shape == weights.shape and spare.flags.owndata:
        wide = spare
    else:
        wide = np.empty(weights.shape, np.float32)
    by_row_blocks(weights.shape, lambda rows: np.copyto(wide[rows], weights[rows], casting="unsafe"))
    return wide


def expanded(matrix: Matrix) -> Floats:
    """Dequantize a matrix to f32, on all cores."""
    wide = np.empty(matrix.shape, np.float32)
    by_row_blocks(matrix.shape, lambda rows: np.copyto(wide[rows], matrix.rows(rows).values()))
    return wide


def require_finite(name: str, values: Array, format: Format) -> None:
    if not np.isfinite(values).all():
        raise Error(
            f"The tensor {name} holds NaN, infinity or values too large for {format.name}. "
            "Download the checkpoint again, or try --weights fp32."
        )


class Feedback(NamedTuple):
    """Three values for each column: its error's cost after all shifts, its row of U, and its shift per drift."""

    importance: Floats
    directions: Floats
    shifts: Floats


@dataclass(frozen=True)
class Moments:
    """The second moments of a matrix's inputs, estimated from a short sample as D + U U^T, with D diagonal.

    Rounding a span of columns leaves an error e in each row, and the sum of all e U so far is the row's drift. Shifting
    the next span by -drift M U^T D^-1, with M = (I + U^T D^-1 U)^-1 over that span and all later columns, cancels as
    much of the drift as is possible. That is GPTQ's step, at a cost of two multiply-adds a weight for each of U's few
    directions.
    """

    diagonal: Floats
    #: U, as [width, RANK].
    directions: Floats
    _feedback: dict[int, Feedback] = field(default_factory=dict)

    @staticmethod
    def of(inputs: Floats) -> "Moments":
        """Estimate the moments of inputs of [tokens, width], in units of the median input."""
        with np.errstate(all="ignore"):
            squares = np.einsum("tk,tk->k", inputs, inputs)
            typical = np.maximum(np.median(squares), squares.mean() * np.float32(1e-6))
            size = np.sqrt(squares + _COMMON_DAMPING * typical)
        # Such inputs say nothing. The check of the weights, or the quality measurement, will report the cause.
        if not (np.isfinite(size) & (size > 0)).all():
            return Moments(np.ones(len(size), np.float32), np.zeros((len(size), RANK), np.float32))
        even = inputs / size
        directions = np.zeros((len(size), RANK), np.float32)
        directions[:, : len(inputs)] = even.T @ _leading_directions(even)
        explained = np.einsum("kr,kr->k", directions, directions)
        size /= np.sqrt(typical)
        return Moments((1 - (1 - _OWN_DAMPING) * explained) * size**2, directions * size[:, None])

    @property
    def sizes(self) -> Floats:
        """The size of the part of each input that the other inputs cannot make up for."""
        return np.sqrt(self.diagonal)

    def divided(self, factors: Floats) -> "Moments":
        """Return the moments of the same inputs, each divided by its factor."""
        return Moments(self.diagonal / factors**2, self.directions / factors[:, None])

    def square_of(self, rows: Floats) -> float:
        """Return the expected sum of the squared outputs of these rows of weights."""
        return float(np.sum(np.square(rows) @ self.diagonal) + np.sum(np.square(rows @ self.directions)))

    def feedback(self, span: int) -> Feedback:
        """Return the terms of GPTQ's step, for rounding `span` columns at a time."""
        if span not in self._feedback:
            spans = self.directions.reshape(-1, span, RANK)
            weighted = spans / self.diagonal.reshape(-1, span, 1)
            identity = np.eye(RANK, dtype=np.float32)
            mixing = np.linalg.inv(identity + np.cumsum((weighted.mT @ spans)[::-1], axis=0)[::-1])
            left = np.einsum("skr,skr->sk", spans @ np.concatenate([mixing[1:], identity[None]]), spans).ravel()
            shifts = -(weighted @ mixing).reshape(-1, RANK)
            self._feedback[span] = Feedback(self.diagonal + np.maximum(left, 0), self.directions, shifts)
        return self._feedback[span]


def _leading_directions(inputs: Floats) -> Floats:
    """Approximate the leading left singular vectors by power iteration, since exact ones take far longer."""
    basis: Floats = np.random.default_rng(0).standard_normal((len(inputs), RANK), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(inputs @ (inputs.T @ basis))[0]
    return basis
