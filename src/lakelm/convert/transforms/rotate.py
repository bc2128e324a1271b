"""Turning the residual stream by an orthogonal matrix (QuaRot), which spreads outlying weights over their row.

Before rounding, the model's outputs are unchanged: an RMSNorm with no weight commutes with any rotation.
"""

import numpy as np
from msgspec.structs import fields, replace

from lakelm.arrays import Array, Floats
from lakelm.convert.transforms.equalize import links_of
from lakelm.families.weights import Weights
from lakelm.quant.rounding import widened
from lakelm.transformer.spec import DecoderSpec

# The fields that a rotation is known to commute with. Any other must have its default: a norm that weighs a part's
# output depends on the basis, and so may maths that is added later.
_COMMUTING = {
    *("family", "vocabulary", "width", "positions", "layers", "norm", "epsilon", "mixer", "ffn"),
    *("tied", "head_bias", "embedding_scale", "logit_softcap", "stream_scale", "update_scale", "logit_scale"),
}


def can_rotate(spec: DecoderSpec) -> bool:
    plain = all(
        field.name in _COMMUTING or getattr(item, field.name) == field.default
        for item in {spec, spec.norm, *spec.layers}
        for field in fields(item)
    )
    # Turning every expert would take longer than all the rest of a conversion.
    plain = plain and not spec.sparse
    return plain and all(part.linear_ends for layer in spec.layers for part, *_ in layer.sublayers)


def orthogonal(size: int, seed: int) -> Floats:
    return np.linalg.qr(np.random.default_rng(seed).standard_normal((size, size)))[0].astype(np.float32)


class Rotated:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # The final norm's weight cannot be folded into a table that is also the embedding. A small matrix between
        # the two keeps them tied.
        self.spec = replace(weights.spec, head_mix=weights.spec.tied)
        self._stream = orthogonal(self.spec.width, seed=0)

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
            turn = tensors[norm][:, None] * self._stream
            tensors |= {role: widened(tensors[role]) @ turn for role in roles}
            tensors[norm] = np.ones_like(tensors[norm])
        for role in (role for role, matrix in self.spec.matrices(index).items() if matrix.writes):
            for name in tensors.keys() & {role, f"{role}.bias"}:
                tensors[name] = self._stream.T @ widened(tensors[name])
        for source, target, blocks, *_ in (link for link in links_of(self.spec, index) if link.rotatable):
            turn = orthogonal(size := len(tensors[source]) // blocks, seed=1)
            for name in tensors.keys() & {source, f"{source}.bias"}:
                tensors[name] = (turn.T @ tensors[name].reshape(blocks, size, -1)).reshape(tensors[name].shape)
            tensors[target] = (tensors[target].reshape(-1, size) @ turn).reshape(tensors[target].shape)
        return tensors

    def original(self, hidden: Floats) -> Floats:
        """Hidden states in the checkpoint's own basis."""
        return hidden @ self._stream.T
