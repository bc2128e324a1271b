"""Matrices that are never whole in memory as floats. They stand in for arrays wherever only rows are taken."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np

from lakelm.arrays import Array, Floats

_BLOCK_WEIGHTS = 1 << 24


@dataclass(frozen=True)
class LazyMatrix:
    shape: tuple[int, ...]
    #: Gives consecutive rows.
    read: Callable[[slice], Array]

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, rows: slice | Array) -> Array:
        wanted = range(len(self))[rows] if isinstance(rows, slice) else rows.tolist()
        if isinstance(wanted, range) and wanted.step == 1:
            return self.read(slice(wanted.start, wanted.stop))
        return np.concatenate([self.read(slice(row, row + 1)) for row in wanted])


@dataclass(frozen=True)
class _Rescaled:
    """A whole copy in f32 would double the conversion's time."""

    stored: Array
    rows: Floats | None
    columns: Floats | None
    ndim, dtype = 2, None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.stored.shape

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, rows: slice | Array) -> Floats:
        block = self.stored[rows].astype(np.float32)
        if self.columns is not None:
            block *= self.columns
        if self.rows is not None:
            block *= self.rows[rows, None]
        return block


def lazy(shape: tuple[int, ...], read: Callable[[slice], Array]) -> Array:
    return cast(Array, LazyMatrix(shape, read))


def rescaled(matrix: Array, rows: Floats | None, columns: Floats | None) -> Array:
    """With a factor for each row and each column."""
    return cast(Array, _Rescaled(matrix, rows, columns))


def rows_of(matrix: Array | _Rescaled, rows: slice) -> Array:
    """Read at once, but rescaled only by the threads that take a few of them each."""
    if isinstance(matrix, _Rescaled):
        return rescaled(matrix.stored[rows], None if matrix.rows is None else matrix.rows[rows], matrix.columns)
    return matrix[rows]


def row_blocks(shape: tuple[int, ...]) -> Iterator[slice]:
    """Of a size that is worth one read."""
    step = max(1, _BLOCK_WEIGHTS // shape[1])
    return (slice(start, min(start + step, shape[0])) for start in range(0, shape[0], step))


def expert_rows(matrix: Array, count: int, expert: int) -> slice:
    size = len(matrix) // count
    return slice(expert * size, (expert + 1) * size)
