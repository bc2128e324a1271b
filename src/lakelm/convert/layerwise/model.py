"""A batch of sequences on its way through the float model. Every sequence starts at position 0."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.convert.layerwise.ops import ArrayOps, Trace
from lakelm.families.weights import Weights
from lakelm.quant.lazy import LazyMatrix, lazy, row_blocks
from lakelm.quant.rounding import widened
from lakelm.transformer.decoder import Decoder
from lakelm.transformer.spec import DecoderSpec


@dataclass(frozen=True)
class Activations:
    """All that one layer hands to the next."""

    spec: DecoderSpec
    tokens: Array
    #: [sequences, tokens, width]
    hidden: Floats
    layer_embeddings: Floats | None = None
    #: The KV caches that later layers read.
    caches: dict[int, Floats] = field(default_factory=dict)

    @staticmethod
    def embed(weights: Weights, tokens: Array) -> "Activations":
        spec = weights.spec
        with np.errstate(all="ignore"):
            hidden = (decoder := Decoder(spec, ArrayOps(_outer(weights), tokens))).embed()
            embeddings = decoder.layer_embeddings(hidden) if spec.layers[0].embedding else None
        return Activations(spec, tokens, hidden, embeddings)

    def through(
        self,
        index: int,
        tensors: Mapping[str, Array],
        trace: Trace | None = None,
        prepare: Callable[[str, Floats, Floats], None] | None = None,
    ) -> "Activations":
        """After the layer that has these tensors."""
        ops = ArrayOps(tensors, self.tokens, dict(self.caches), self.hidden, trace, prepare)
        with np.errstate(all="ignore"):
            streams = Decoder(self.spec, ops).layer(self.hidden, index, self.layer_embeddings)
        if trace:
            trace.streams = [self.hidden, *streams]
        wanted = {attention.kv_layer for later, attention in self.spec.attentions.items() if later > index}
        return replace(self, hidden=streams[-1], caches={n: kv for n, kv in ops.caches.items() if n in wanted})

    def final_norm(self, weights: Weights) -> Floats:
        with np.errstate(all="ignore"):
            return Decoder(self.spec, ArrayOps(_outer(weights), self.tokens)).final_norm(self.hidden)


def logits(weights: Weights, normed: Floats) -> Floats:
    """For [tokens, width]."""
    spec, result = weights.spec, np.empty((len(normed), weights.spec.vocabulary), np.float32)
    for rows in row_blocks((spec.vocabulary, spec.width)):
        tensors = {name: weights.outer(name, rows) for name in spec.outer_shapes().keys() & {spec.head, "head.bias"}}
        with np.errstate(all="ignore"):
            result[:, rows] = Decoder(spec, ArrayOps(tensors, np.empty(0))).head(normed)
    return result


def in_floats(stored: dict[str, Array], spare: Mapping[str, Array]) -> dict[str, Array]:
    """Empties `stored`. Experts stay unread. `spare` is the last layer, since fresh pages cost more than the copy."""
    tensors = ((name, stored.pop(name)) for name in list(stored))
    return {name: t if isinstance(t, LazyMatrix) else widened(t, spare.get(name)) for name, t in tensors}


def _outer(weights: Weights) -> dict[str, Array]:
    return {
        name: lazy(shape, partial(weights.outer, name)) if shape[1:] else weights.outer(name)
        for name, shape in weights.spec.outer_shapes().items()
    }
