"""Evening out the sizes of a matrix's columns, so that no few set the grid that they share.

What a column gains, whatever feeds it gives up, so the model is unchanged before rounding. It needs no data.
With one scale a row it helps some models and harms others, so there it is used only after a rotation.
"""

from dataclasses import dataclass
from typing import cast

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.families.weights import Weights

_SAMPLE_ROWS = 256
_LIMIT = 8.0


@dataclass(frozen=True)
class _Rescaled:
    """Reads as a matrix, a block of rows at a time. A whole copy in f32 would double the conversion's time."""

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


class Equalized:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.spec = weights.spec

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._weights.outer(name, rows)

    def layer(self, index: int) -> dict[str, Array]:
        spec, tensors = self.spec, self._weights.layer(index)
        columns, given_up = dict[str, Floats](), dict[str, Floats]()
        for link in (link for part, *_ in spec.layers[index].sublayers for link in part.links()):
            # Columns that one row feeds share its factor.
            sizes = _column_sizes(tensors[link.target]).reshape(link.blocks, link.repeats, -1).mean(axis=1)
            columns[link.target] = np.repeat(shared := _factors(sizes), link.repeats, axis=0).ravel()
            given_up[link.source] = shared.ravel()
        for norm, roles in spec.norm_readers(index).items():
            given_up[norm] = _factors(_column_sizes(*(tensors[role] for role in roles)))
            columns |= dict.fromkeys(roles, given_up[norm])
        for name, tensor in tensors.items():
            factors = given_up.get(name.removesuffix(".bias"))
            if name in spec.matrices(index):
                tensors[name] = cast(
                    Array, _Rescaled(tensor, None if factors is None else np.reciprocal(factors), columns.get(name))
                )
            elif factors is not None:
                tensors[name] = tensor / factors
        return tensors


def _column_sizes(*matrices: Array) -> Floats:
    """Root mean squares, with each row in units of its own largest weight, as its grid sees it."""
    stride = max(1, sum(map(len, matrices)) // (_SAMPLE_ROWS * len(matrices))) | 1
    rows = np.concatenate([matrix[::stride].astype(np.float32) for matrix in matrices])
    with np.errstate(all="ignore"):
        rows /= np.abs(rows).max(axis=1, keepdims=True)
    sizes: Floats = np.sqrt(np.square(np.nan_to_num(rows, copy=False)).mean(axis=0))
    return sizes


def _factors(sizes: Floats) -> Floats:
    factors: Floats = np.clip(1.05 / (sizes / (np.median(sizes) or 1) + 0.05), 1 / _LIMIT, _LIMIT).astype(np.float32)
    return factors
