"""Evening out the sizes of a matrix's columns, so that no few set the grid that they share.

What a column gains, whatever feeds it gives up, so the model is unchanged before rounding. With no data and one
scale a row it helps some models and harms others, so there it is used only after a rotation.
"""

from collections.abc import Collection, Mapping

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.convert.sizes import rounded_matrices
from lakelm.families.weights import Weights
from lakelm.quant.lazy import rescaled
from lakelm.transformer.part import Link
from lakelm.transformer.spec import DecoderSpec

_SAMPLE_ROWS = 256
_LIMIT = 8.0
#: A grid follows its largest weight, so raising a column for its large inputs soon costs more than it saves.
_WEIGHTS_POWER, _INPUTS_POWER = 0.65, 0.15


class Equalized:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.spec = weights.spec

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._weights.outer(name, rows)

    def layer(self, index: int) -> dict[str, Array]:
        return equalized(self.spec, index, self._weights.layer(index))[0]


def equalized(
    spec: DecoderSpec,
    index: int,
    tensors: dict[str, Array],
    inputs: Mapping[str, Floats] | None = None,
    fixed: Collection[str] = (),
) -> tuple[dict[str, Array], dict[str, Floats]]:
    """A layer's tensors, and the factors of the matrices' columns.

    `inputs` has the sizes of each rounded matrix's inputs. The matrices in `fixed` stay as they are.
    """
    columns, given_up, rounded = dict[str, Floats](), dict[str, Floats](), rounded_matrices(spec, index)
    for link in links_of(spec, index):
        # Columns that one row feeds share its factor.
        sizes = (_column_sizes(tensors[link.target]), *([inputs[link.target]] if inputs else []))
        shared = _factors(*(size.reshape(link.blocks, link.repeats, -1).mean(axis=1) for size in sizes))
        columns[link.target] = np.repeat(shared, link.repeats, axis=0).ravel()
        given_up[link.source] = shared.ravel()
    for norm, roles in spec.norm_readers(index).items():
        if (voting := [role for role in roles if role in rounded]) and not any(role in fixed for role in roles):
            column_sizes = _column_sizes(*(tensors[role] for role in voting))
            given_up[norm] = _factors(column_sizes, inputs[voting[0]] if inputs else None)
            columns |= dict.fromkeys(roles, given_up[norm])
    for name, tensor in tensors.items():
        factors = given_up.get(name.removesuffix(".bias"))
        if name in spec.matrices(index):
            rows = None if factors is None else np.reciprocal(factors)
            tensors[name] = rescaled(tensor, rows, columns.get(name))
        elif factors is not None:
            tensors[name] = tensor / factors
    return tensors, columns


def links_of(spec: DecoderSpec, index: int) -> list[Link]:
    """Values that a later layer reads too must stay as they are."""
    links = (link for part, *_ in spec.layers[index].sublayers for link in part.links())
    shared = any(attention.kv_layer == index for attention in spec.attentions.values())
    return [link for link in links if not (shared and link.source == "v")]


def _column_sizes(*matrices: Array) -> Floats:
    """Root mean squares, with each row in units of its own largest weight, as its grid sees it."""
    stride = max(1, sum(map(len, matrices)) // (_SAMPLE_ROWS * len(matrices))) | 1
    rows = np.concatenate([matrix[::stride].astype(np.float32) for matrix in matrices])
    with np.errstate(all="ignore"):
        rows /= np.abs(rows).max(axis=1, keepdims=True)
    sizes: Floats = np.sqrt(np.square(np.nan_to_num(rows, copy=False)).mean(axis=0))
    return sizes


def _factors(sizes: Floats, inputs: Floats | None = None) -> Floats:
    factors = 1.05 / _relative(sizes)
    if inputs is not None:
        factors = factors**_WEIGHTS_POWER * (_relative(inputs) / 1.05) ** _INPUTS_POWER
    limited: Floats = np.clip(factors, 1 / _LIMIT, _LIMIT).astype(np.float32)
    return limited


def _relative(sizes: Floats) -> Floats:
    relative: Floats = sizes / (np.median(sizes) or 1) + 0.05
    return relative
