"""Embeddings for each layer: a token brings every layer a small vector of its own."""

from collections.abc import Mapping
from typing import ClassVar

from lakelm.transformer.ops import Activation, Ops, V
from lakelm.transformer.part import Count, Linear, Part


class LayerEmbedding(Part, frozen=True, tag="layer_embedding"):
    reads_stream: ClassVar[bool] = True

    size: Count
    activation: Activation

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        return {
            "embedding_gate": Linear(self.size, hidden_size, reads="stream"),
            "embedding_out": Linear(hidden_size, self.size, reads="admitted", writes=True),
        }

    def admit(self, ops: Ops[V], x: V, embedding: V, layer: int) -> V:
        """In place of `forward`, since it has a second input."""
        gate = ops.activate(self.linear(ops, x, layer, "embedding_gate"), self.activation)
        return self.linear(ops, ops.multiply(gate, embedding), layer, "embedding_out")
