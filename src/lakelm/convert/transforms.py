"""Changes to the weights that leave the float model's outputs as they are, but make it round better."""

from collections.abc import Collection, Mapping

import numpy as np
from msgspec.structs import fields, replace

from lakelm.arrays import Array, Floats
from lakelm.convert.plan import quantizable_matrices
from lakelm.formats.huggingface.weights import Weights
from lakelm.model.matrix import rescaled
from lakelm.model.ops import Link
from lakelm.model.rounding import widened
from lakelm.model.spec import DecoderSpec

_SAMPLE_ROWS = 256
_MAX_FACTOR = 8.0
#: How strongly a column's factor follows its weights' size and its inputs' size. The largest weight sets a group's
#: grid, so scaling a column up for its large inputs soon costs more than it saves.
_WEIGHTS_POWER, _INPUTS_POWER = 0.65, 0.15
#: The spec's fields that a rotation is known to commute with. Any other must have its default value: a norm with
#: weights on a sublayer's output depends on the basis, and so may a feature that is added later.
_COMMUTING = {
    *("family", "vocabulary", "width", "positions", "layers", "norm", "epsilon", "mixer", "ffn"),
    *("tied", "head_bias", "embedding_scale", "logit_softcap", "stream_scale", "update_scale", "logit_scale"),
}


class Equalized:
    """A view of the weights in which each matrix's columns have similar sizes, so that no few of them set the grid.

    Whatever feeds a column is divided by that column's factor. With one scale a row and no calibration data, this helps
    some models and harms others, so there it is used only after a rotation.
    """

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.spec = weights.spec

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._weights.outer(name, rows)

    def layer(self, index: int) -> dict[str, Array]:
        tensors = self._weights.layer(index)
        equalize(self.spec, index, tensors)
        return tensors


def equalize(
    spec: DecoderSpec,
    index: int,
    tensors: dict[str, Array],
    inputs: Mapping[str, Floats] | None = None,
    fixed: Collection[str] = (),
) -> dict[str, Floats]:
    """Equalize a layer by replacing entries of `tensors`, and return the factors of each matrix's columns.

    `inputs` gives the sizes of each quantizable matrix's inputs. The matrices in `fixed` stay as they are.
    """
    columns, divisors, rounded = dict[str, Floats](), dict[str, Floats](), quantizable_matrices(spec, index)
    for link in _links_of(spec, index):
        # Columns that are fed by the same row of the source must share one factor.
        sizes = (_column_sizes(tensors[link.target]), *([inputs[link.target]] if inputs else []))
        shared = _factors(*(size.reshape(link.blocks, link.repeats, -1).mean(axis=1) for size in sizes))
        columns[link.target] = np.repeat(shared, link.repeats, axis=0).ravel()
        divisors[link.source] = shared.ravel()
    for norm, roles in spec.norm_readers(index).items():
        voting = [role for role in roles if role in rounded]
        if voting and not any(role in fixed for role in roles):
            column_sizes = _column_sizes(*(tensors[role] for role in voting))
            divisors[norm] = _factors(column_sizes, inputs[voting[0]] if inputs else None)
            columns |= dict.fromkeys(roles, divisors[norm])
    for name, tensor in tensors.items():
        factors = divisors.get(name.removesuffix(".bias"))
        if name in spec.matrices(index):
            rows = None if factors is None else np.reciprocal(factors)
            tensors[name] = rescaled(tensor, rows, columns.get(name))
        elif factors is not None:
            tensors[name] = tensor / factors
    return columns


def _links_of(spec: DecoderSpec, index: int) -> list[Link]:
    """Return the layer's pairs of matrices that are joined linearly, except values that a later layer reads too."""
    links = (link for part, *_ in spec.layers[index].sublayers for link in part.links())
    shared = any(attention.kv_layer == index for attention in spec.attentions.values())
    return [link for link in links if not (shared and link.source == "v")]


def _column_sizes(*matrices: Array) -> Floats:
    """Return each column's root mean square, with every row in units of its largest weight, as its grid sees it."""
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
    limited: Floats = np.clip(factors, 1 / _MAX_FACTOR, _MAX_FACTOR).astype(np.float32)
    return limited


def _relative(sizes: Floats) -> Floats:
    relative: Floats = sizes / (np.median(sizes) or 1) + 0.05
    return relative


def can_rotate(spec: DecoderSpec) -> bool:
    """Return whether `Rotated` would leave this model's outputs unchanged, and is worth its time."""
    plain = all(
        field.name in _COMMUTING or getattr(item, field.name) == field.default
        for item in {spec, spec.norm, *spec.layers}
        for field in fields(item)
    )
    # Rotating every expert would take longer than all the rest of a conversion.
    plain = plain and not spec.sparse
    return plain and all(part.linear_ends for layer in spec.layers for part, *_ in layer.sublayers)


def _orthogonal(size: int, seed: int) -> Floats:
    return np.linalg.qr(np.random.default_rng(seed).standard_normal((size, size)))[0].astype(np.float32)


class Rotated:
    """A view of the weights with the residual stream rotated (QuaRot), which spreads outlying weights over their row.

    The norms' weights are folded into the matrices, since an RMSNorm with no weight commutes with any rotation.
    """

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # The final norm's weight cannot be folded into a table that is also the embedding. A small matrix between
        # the two keeps them tied.
        self.spec = replace(weights.spec, head_mix=weights.spec.tied)
        self._stream = _orthogonal(self.spec.width, seed=0)

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        gain = self._weights.outer("norm")
        if name == "norm":
            return np.ones_like(gain)
        if name == "head_mix":
            return ((self._stream.T * gain) @ self._stream)[rows]
        tensor = widened(self._weights.outer(name, rows))
        return tensor if tensor.ndim == 1 else (tensor * gain if name == "head" else tensor) @ self._stream

    def layer(self, index: int) -> dict[str, Array]:
        tensors = self._weights.layer(index)
        for norm, roles in self.spec.norm_readers(index).items():
            rotation = tensors[norm][:, None] * self._stream
            tensors |= {role: widened(tensors[role]) @ rotation for role in roles}
            tensors[norm] = np.ones_like(tensors[norm])
        for role in (role for role, matrix in self.spec.matrices(index).items() if matrix.writes):
            for name in tensors.keys() & {role, f"{role}.bias"}:
                tensors[name] = self._stream.T @ widened(tensors[name])
        for source, target, blocks, *_ in (link for link in _links_of(self.spec, index) if link.rotatable):
            size = len(tensors[source]) // blocks
            rotation = _orthogonal(size, seed=1)
            for name in tensors.keys() & {source, f"{source}.bias"}:
                tensors[name] = (rotation.T @ tensors[name].reshape(blocks, size, -1)).reshape(tensors[name].shape)
            tensors[target] = (tensors[target].reshape(-1, size) @ rotation).reshape(tensors[target].shape)
        return tensors

    def original(self, hidden: Floats) -> Floats:
        """Rotate hidden states back into the checkpoint's own basis."""
        return hidden @ self._stream.T
