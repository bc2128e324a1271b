"""Keeps a model's activations within the range of f16, in which NPUs and GPUs compute."""

import math

import numpy as np
from msgspec.structs import replace

from lakelm.arrays import Array
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.mixers import Attention
from lakelm.model.spec import DecoderSpec

_F16_MAX = 65504.0


class WithinF16:
    """A view of the weights that keeps activations within the range of f16, in which NPUs and GPUs compute."""

    def __init__(self, weights: FloatWeights) -> None:
        self._weights = weights
        self.spec = replace(weights.spec, stream_scale=_stream_scale(weights))

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._weights.outer(name, rows)

    def layer(self, index: int) -> dict[str, Array]:
        return self.adjusted(index, self._weights.layer(index))

    def adjusted(self, index: int, tensors: dict[str, Array]) -> dict[str, Array]:
        """Adjust a layer's tensors in place. Only vectors change, so the matrices may be left out."""
        layer = self.spec.layers[index]
        tensors |= {name: tensors[name] * np.float32(self.spec.stream_scale) for *_, name in layer.sublayers if name}
        mixer = layer.mixer
        if isinstance(mixer, Attention) and "k.bias" in tensors and _only_softmax_sees_keys(self.spec, index):
            # Where keys are not rotated, their bias adds the same to all of a query's scores. Softmax ignores
            # that, but f16 cannot hold the sum.
            tensors["k.bias"].reshape(mixer.kv_heads, mixer.head_size)[:, mixer.rope.width if mixer.rope else 0 :] = 0
        return tensors


def _only_softmax_sees_keys(spec: DecoderSpec, index: int) -> bool:
    readers = [attention for layer, attention in spec.attentions.items() if index in (layer, attention.kv_layer)]
    return not any(each.qk_norm or each.softcap or each.sinks or each.keys_as_values for each in readers)


def _stream_scale(weights: FloatWeights) -> float:
    """Return a power of two that keeps the residual stream from overflowing f16, as Gemma 3's otherwise does."""
    spec = weights.spec
    bare = any(part.reads_stream for layer in spec.layers for part, *_ in layer.sublayers)
    if spec.norm.centered or bare or not all(layer.output_norms for layer in spec.layers):
        return 1.0
    # No element of a normed vector exceeds the root of its width.
    norms = [(index, name) for index, layer in enumerate(spec.layers) for *_, name in layer.sublayers if name]
    gains = sum(np.abs(weights.inner(*norm)) for norm in norms)
    bound = float(np.max(gains)) * math.sqrt(spec.width)
    return 2.0 ** -math.ceil(math.log2(bound / _F16_MAX)) if _F16_MAX < bound < math.inf else 1.0
