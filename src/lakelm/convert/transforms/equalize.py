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
        # Query heads that share a value head share its factors.
        by_value = _factors(_column_sizes(tensors["o"]).reshape(spec.kv_heads, -1, spec.head_size).mean(axis=1))
        columns = {"o": np.repeat(by_value, spec.heads // spec.kv_heads, axis=0).ravel()}
        given_up = {"v": by_value.ravel()}
        if spec.gated_mlp:
            given_up["up"] = columns["down"] = _factors(_column_sizes(tensors["down"]))
        mlp = [role for role in ("gate", "up") if role in tensors]
        readers = {"attn_norm": [*"qkv", *mlp]} if spec.parallel_blocks else {"attn_norm": [*"qkv"], "mlp_norm": mlp}
        for norm, roles in readers.items():
            given_up[norm] = _factors(_column_sizes(*(tensors[role] for role in roles)))
            columns |= dict.fromkeys(roles, given_up[norm])
        for name, tensor in tensors.items():
            factors = given_up.get(name.removesuffix(".bias"))
            if tensor.ndim == 2:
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
