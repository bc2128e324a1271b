"""Exact changes to the weights that keep activations within f16, in which NPUs and GPUs compute."""

import math
from dataclasses import replace

import numpy as np

from lakelm.arrays import Array
from lakelm.families.weights import FloatWeights

_F16_MAX = 65504.0
_OUTPUT_NORMS = ("attn_out_norm", "mlp_out_norm")


class WithinF16:
    def __init__(self, weights: FloatWeights) -> None:
        self._weights = weights
        self.spec = replace(weights.spec, stream_scale=_stream_scale(weights))

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._weights.outer(name, rows)

    def layer(self, index: int) -> dict[str, Array]:
        spec, tensors = self.spec, self._weights.layer(index)
        if spec.output_norms:
            tensors |= {name: tensors[name] * np.float32(spec.stream_scale) for name in _OUTPUT_NORMS}
        if "k.bias" in tensors and not spec.qk_norm and spec.score_cap is None:
            # Where keys are not rotated, their bias adds the same to all of a query's scores. Softmax ignores
            # that, but f16 cannot hold the sum.
            rotary = spec.layers[index].rotary
            tensors["k.bias"].reshape(spec.kv_heads, spec.head_size)[:, rotary.width if rotary else 0 :] = 0
        return tensors


def _stream_scale(weights: FloatWeights) -> float:
    """A power of two under which the residual stream cannot overflow. Gemma 3's passes 65,504."""
    spec = weights.spec
    if not spec.output_norms:
        return 1.0
    # No element of a normed vector exceeds the root of its width.
    gains = sum(np.abs(weights.inner(index, name)) for index in range(len(spec.layers)) for name in _OUTPUT_NORMS)
    bound = float(np.max(gains)) * math.sqrt(spec.width)
    return 2.0 ** -math.ceil(math.log2(bound / _F16_MAX)) if _F16_MAX < bound < math.inf else 1.0
