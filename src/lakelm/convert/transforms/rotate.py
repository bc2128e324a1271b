"""Turning the residual stream by an orthogonal matrix (QuaRot), which spreads outlying weights over their row.

Before rounding, the model's outputs are unchanged: an RMSNorm with no weight commutes with any rotation.
"""

from dataclasses import replace

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.families.weights import Weights
from lakelm.quant.rounding import widened
from lakelm.transformer.spec import DecoderSpec

_READERS = {"attn_norm": ("q", "k", "v"), "mlp_norm": ("gate", "up")}


def can_rotate(spec: DecoderSpec) -> bool:
    """A norm that centres its input, or that weighs a block's output, depends on the basis."""
    return not (spec.centered_norm or spec.output_norms or spec.parallel_blocks or spec.learned_positions)


def orthogonal(size: int, seed: int) -> Floats:
    return np.linalg.qr(np.random.default_rng(seed).standard_normal((size, size)))[0].astype(np.float32)


class Rotated:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        # The final norm's weight cannot be folded into a table that is also the embedding. A small matrix between
        # the two keeps them tied.
        self.spec = replace(weights.spec, head_mix=weights.spec.tied)
        self._stream = orthogonal(self.spec.width, seed=0)
        self._head = orthogonal(self.spec.head_size, seed=1)

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        gain = self._weights.outer("norm")
        if name == "norm":
            return np.ones_like(gain)
        if name == "head_mix":
            return ((self._stream.T * gain) @ self._stream)[rows]
        tensor = widened(self._weights.outer(name, rows))
        return tensor if tensor.ndim == 1 else (tensor * gain if name == "head" else tensor) @ self._stream

    def layer(self, index: int) -> dict[str, Array]:
        tensors, size = self._weights.layer(index), self.spec.head_size
        for norm, roles in _READERS.items():
            turn = tensors[norm][:, None] * self._stream
            tensors |= {role: widened(tensors[role]) @ turn for role in roles if role in tensors}
            tensors[norm] = np.ones_like(tensors[norm])
        for name in tensors.keys() & {"o", "down", "o.bias", "down.bias"}:
            tensors[name] = self._stream.T @ widened(tensors[name])
        # Attention only mixes values, so they can be turned within each head too.
        for name in tensors.keys() & {"v", "v.bias"}:
            by_head = tensors[name].reshape(self.spec.kv_heads, size, -1)
            tensors[name] = (self._head.T @ by_head).reshape(tensors[name].shape)
        tensors["o"] = (tensors["o"].reshape(-1, size) @ self._head).reshape(tensors["o"].shape)
        return tensors

    def original(self, hidden: Floats) -> Floats:
        """Hidden states in the checkpoint's own basis."""
        return hidden @ self._stream.T
