"""An embedding model as a graph for texts of any length. It keeps no state."""

from collections.abc import Mapping
from typing import Any, cast

from lakelm.graph.attention import Scores, attention
from lakelm.graph.builder import GraphBuilder
from lakelm.graph.ov import Node, ov, parameter, result
from lakelm.graph.state import States
from lakelm.graph.walk import name_uniquely
from lakelm.graph.weights import weight_nodes
from lakelm.quant.matrix import Stored
from lakelm.transformer.decoder import Decoder
from lakelm.transformer.spec import DecoderSpec


class _Masked:
    """An embedding model has no mixer but attention."""

    def __init__(self) -> None:
        self.mask = parameter("mask.0", [-1, 1, -1, -1], ov.Type.f32)

    def attend(self, layer: int, query: Node, key: Node, value: Node, scores: Scores) -> Node:
        return attention(query, key, value, self.mask, scores)


def build_embedder(spec: DecoderSpec, tensors: Mapping[str, Stored]) -> Any:
    """The model borrows the matrices' memory, so they must outlive it."""
    input_ids, position_ids = (parameter(name, [-1, -1], ov.Type.i64) for name in ("input_ids", "position_ids"))
    builder = GraphBuilder(weight_nodes(tensors, spec), input_ids, position_ids, cast(States, masked := _Masked()))
    hidden = result("hidden", Decoder(spec, builder).hidden_states())
    model = ov.Model([hidden], [input_ids, position_ids, masked.mask], spec.family)
    name_uniquely(model)
    return model
