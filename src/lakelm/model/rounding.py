"""Rounding to the nearest point of a grid."""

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

# Rounding to the nearest point of a grid.


T = TypeVar("T")

# Blocks that stay in the processor's cache make NumPy's several passes cost about one.
_BLOCK_WEIGHTS = 1 << 17
_SMALLEST_SCALE = 2.0**-24


@dataclass(frozen=True)
class Grid:
    """Scales and zero points, shaped rows by groups by one."""

    format: Format
    scale: Floats
    zero: Floats | None

    @staticmethod
    def covering(groups: Floats, format: Format) -> "Grid":
        return Grid.between(*extremes(groups), format)

    @staticmethod
    def between(low: Floats, high: Floats, format: Format) -> "Grid":
        """The finest grid that reaches from `low` to `high`."""
        if not format.symmetric:
            low, high = np.minimum(low, 0), np.maximum(high, 0)
            scale = storable((high - low) / 15)
            return Grid(format, scale, np.clip(np.rint(-low / scale), 0, 15))
        # Signed codes reach one step further below zero, so the scale's sign sends the largest weight there.
        return Grid(format, storable(np.where(-low >= high, -low, -high) / 2 ** (format.bits - 1)), None)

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
    # reduceat is several times faster than a reduction along a short axis.
    flat, starts = groups.reshape(-1), np.arange(0, groups.size, groups.shape[-1])
    shape = (*groups.shape[:-1], 1)
    return np.minimum.reduceat(flat, starts).reshape(shape), np.maximum.reduceat(flat, starts).reshape(shape)


def storable(scale: Array) -> Floats:
    """The scale as f16 will hold it, and never zero: codes are chosen against what is stored."""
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


def round_to_nearest(name: str, weights: Array, format: Format, out: Matrix | None = None) -> Matrix:
    matrix = out or Matrix.empty(format, *weights.shape)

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
    """As f32, on all cores. `spare` may be overwritten with it."""
    if weights.dtype == np.float32 or weights.ndim != 2:
        return weights.astype(np.float32, copy=False)
    fits = spare is not None and spare.shape == weights.shape and spare.flags.owndata
    wide = spare if spare is not None and fits else np.empty(weights.shape, np.float32)
    by_row_blocks(weights.shape, lambda rows: np.copyto(wide[rows], weights[rows], casting="unsafe"))
    return wide


def expanded(matrix: Matrix) -> Floats:
    """Its values, on all cores."""
    wide = np.empty(matrix.shape, np.float32)
    by_row_blocks(matrix.shape, lambda rows: np.copyto(wide[rows], matrix.rows(rows).values()))
    return wide


def require_finite(name: str, values: Array, format: Format) -> None:
    if not np.isfinite(values).all():
        raise Error(
            f"The tensor {name} holds NaN, infinity or values too large for {format.name}. "
            "Download the checkpoint again, or try --weights fp32."
        )


# A matrix's inputs, as far as a short sample shows them: their second moments as D + U U^T, with D diagonal.
#
# Rounding a span of columns leaves an error e in each row, and the sum of all e U so far is the row's drift. Shifting
# the
# next span by -drift M U^T D^-1, with M = (I + U^T D^-1 U)^-1 over it and all later columns, takes back what can be.
# That is GPTQ's step, for two multiply-adds a weight for each of U's few directions.


#: Further directions of a few hundred tokens are their own, and no help on other text.
RANK = 16
#: A short sample explains itself too well. So D keeps a share of what U explains, and gains one of the median input.
_OWN_DAMPING, _COMMON_DAMPING = 0.4, 0.2


class Feedback(NamedTuple):
    """For each column: what an error in it costs after all shifts, its row of U, and its shift for a drift."""

    importance: Floats
    directions: Floats
    shifts: Floats


@dataclass(frozen=True)
class Moments:
    diagonal: Floats
    #: Width by RANK.
    directions: Floats
    _feedback: dict[int, Feedback] = field(default_factory=dict)

    @staticmethod
    def of(inputs: Floats) -> "Moments":
        """`inputs` is tokens by width. The result is in units of the median input."""
        with np.errstate(all="ignore"):
            squares = np.einsum("tk,tk->k", inputs, inputs)
            typical = np.maximum(np.median(squares), squares.mean() * np.float32(1e-6))
            size = np.sqrt(squares + _COMMON_DAMPING * typical)
        if not (np.isfinite(size) & (size > 0)).all():  # they say nothing; the weights' check or the KL will tell why
            return Moments(np.ones(len(size), np.float32), np.zeros((len(size), RANK), np.float32))
        even = inputs / size
        directions = np.zeros((len(size), RANK), np.float32)
        directions[:, : len(inputs)] = even.T @ _leading(even)
        explained = np.einsum("kr,kr->k", directions, directions)
        size /= np.sqrt(typical)
        return Moments((1 - (1 - _OWN_DAMPING) * explained) * size**2, directions * size[:, None])

    @property
    def sizes(self) -> Floats:
        """Of the part of each input that the others cannot make up for."""
        return np.sqrt(self.diagonal)

    def divided(self, factors: Floats) -> "Moments":
        return Moments(self.diagonal / factors**2, self.directions / factors[:, None])

    def square_of(self, rows: Floats) -> float:
        """The squared size of these rows' products."""
        return float(np.sum(np.square(rows) @ self.diagonal) + np.sum(np.square(rows @ self.directions)))

    def feedback(self, span: int) -> Feedback:
        if span not in self._feedback:
            spans = self.directions.reshape(-1, span, RANK)
            weighted = spans / self.diagonal.reshape(-1, span, 1)
            identity = np.eye(RANK, dtype=np.float32)
            mixing = np.linalg.inv(identity + np.cumsum((weighted.mT @ spans)[::-1], axis=0)[::-1])
            left = np.einsum("skr,skr->sk", spans @ np.concatenate([mixing[1:], identity[None]]), spans).ravel()
            shifts = -(weighted @ mixing).reshape(-1, RANK)
            self._feedback[span] = Feedback(self.diagonal + np.maximum(left, 0), self.directions, shifts)
        return self._feedback[span]


def _leading(inputs: Floats) -> Floats:
    """An orthonormal basis, over the tokens, of nearly the leading singular vectors. Exact ones take far longer."""
    basis: Floats = np.random.default_rng(0).standard_normal((len(inputs), RANK), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(inputs @ (inputs.T @ basis))[0]
    return basis
