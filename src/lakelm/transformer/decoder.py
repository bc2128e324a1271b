"""The forward pass. Every graph and every native program is built from here."""

from typing import Generic

from lakelm.transformer.ops import Ops, V
from lakelm.transformer.part import Norm, tensor_name
from lakelm.transformer.spec import DecoderSpec


class Decoder(Generic[V]):
    def __init__(self, spec: DecoderSpec, ops: Ops[V]) -> None:
        self._spec, self._ops = spec, ops
        self._stream_norm = Norm(spec.norm.epsilon * spec.stream_scale**2, spec.norm.centered)
        #: The residual stream after each layer that `layers` has built.
        self.streams: list[V] = []

    def logits(self) -> V:
        return self.head(self.final_norm(self.layers(self.embed())))

    def embed(self) -> V:
        spec, ops = self._spec, self._ops
        hidden = ops.embed_tokens("embed")
        if spec.learned_positions:
            hidden = ops.add(hidden, ops.embed_positions("positions"))
        scale = spec.embedding_scale * spec.stream_scale
        return hidden if scale == 1 else ops.scale(hidden, scale)

    def layers(self, hidden: V) -> V:
        for index in range(len(self._spec.layers)):
            self.streams.append(hidden := self.layer(hidden, index)[-1])
        return hidden

    def layer(self, hidden: V, index: int) -> list[V]:
        """The residual stream after the mixer, and after the feed-forward part."""
        ops, normed, streams = self._ops, dict[str, V](), []
        for part, norm, output_norm in self._spec.layers[index].sublayers:
            if norm not in normed:
                normed[norm] = ops.norm(hidden, tensor_name(index, norm), self._stream_norm)
            update = part.forward(ops, normed[norm], index)
            if output_norm:
                update = ops.norm(update, tensor_name(index, output_norm), self._spec.norm)
            streams.append(hidden := ops.add(hidden, update))
        return streams

    def final_norm(self, hidden: V) -> V:
        hidden = self._ops.norm(hidden, "norm", self._stream_norm)
        return self._ops.linear(hidden, "head_mix", None) if self._spec.head_mix else hidden

    def head(self, normed: V) -> V:
        spec = self._spec
        logits = self._ops.linear(normed, spec.head, "head.bias" if spec.head_bias else None)
        return self._ops.softcap(logits, spec.logit_softcap) if spec.logit_softcap else logits
