"""Where another tool's graph attends, found by pattern: the cut at which another kind of attention can be attached."""

from dataclasses import dataclass
from typing import Any

from lakelm.graph.ov import Node
from lakelm.graph.walk import UnknownGraph, ancestors, constant_value, kind, outputs_of_kind, source


@dataclass(frozen=True)
class Site:
    """Every tensor is [batch, heads, tokens, head size]. Keys and values are the new ones, not yet repeated."""

    output: Node
    query: Node
    key: Node
    value: Node
    scale: float


def attention_sites(model: Any) -> list[Site]:
    """In the order of the layers. The masks are not read: the caller supplies its own."""
    sites = []
    for output in outputs_of_kind(model, "ScaledDotProductAttention", "MatMul"):
        if kind(output) != "MatMul":
            sites.append(_fused(output))
        elif kind(source(output)) == "Softmax":
            raise UnknownGraph("its attention is written out")
    if not sites:
        raise UnknownGraph("it has no attention of a known form")
    return sites


def _fused(output: Node) -> Site:
    inputs = output.get_node().input_values()
    if len(inputs) > 5:
        raise UnknownGraph("its attention has sinks")
    shape = inputs[0].get_partial_shape()
    if len(shape) != 4 or (len(inputs) < 5 and shape[3].is_dynamic):
        raise UnknownGraph("its attention has another layout")
    scale = _number(inputs[4]) if len(inputs) == 5 else shape[3].get_length() ** -0.5
    return Site(output, inputs[0], _new_part(inputs[1]), _new_part(inputs[2]), scale)


def _new_part(cached: Node) -> Node:
    """Walk back through the repetition of heads, and the join with the KV cache."""
    if kind(cached) == "Reshape" and kind(source(cached)) == "Broadcast":
        cached = source(source(cached))
        if kind(cached) != "Unsqueeze":
            raise UnknownGraph("it repeats key-value heads in an unknown way")
        cached = source(cached)
    if kind(cached) == "Concat" and cached.get_node().get_attributes()["axis"] in (2, -2):
        cached = cached.get_node().input_values()[-1]
    # Only this layer's operations: the projection is where they begin.
    own = ancestors([cached], stop=lambda output: kind(output) in ("MatMul", "ShapeOf"))
    if any(kind(output) in ("ReadValue", "Parameter") for output in own):
        raise UnknownGraph("its KV cache has an unknown layout")
    return cached


def _number(output: Node) -> float:
    value = constant_value(output)
    if value is None or value.size != 1:
        raise UnknownGraph("its attention scale is not a constant")
    return float(value.item())
