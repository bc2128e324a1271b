"""Graphs that optimum-cli exported: finding their attention, and making them stateful if they are not."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lakelm.backends.openvino.graph.mixers import Scores, Variables, kv_variable
from lakelm.backends.openvino.graph.nodes import Node, ops, ov, parameter
from lakelm.backends.openvino.graph.search import (
    UnknownGraph,
    ancestors,
    constant_value,
    kind,
    name_uniquely,
    outputs_of_kind,
    readers,
    redirect,
    source,
)

STATEFUL, STATELESS, NO_CACHE = "stateful", "explicit past key values", "no cache"
_PAST = re.compile(r"past_key_values\.(\d+)\.(key|value)")
_KNOWN_INPUTS = {"input_ids", "attention_mask", "position_ids", "beam_idx"}


@dataclass(frozen=True)
class AttentionSite:
    """An attention in another tool's graph, at which a different implementation can be attached.

    Every tensor is [batch, heads, tokens, head size]. The keys and values are the new ones, before any repetition.
    """

    output: Node
    query: Node
    key: Node
    value: Node
    scale: float


def attention_sites(model: Any) -> list[AttentionSite]:
    """Return each layer's attention, in order. Masks are not read, because the caller supplies its own."""
    sites = []
    for output in outputs_of_kind(model, "ScaledDotProductAttention", "MatMul"):
        if kind(output) != "MatMul":
            sites.append(_fused(output))
        elif kind(source(output)) == "Softmax":
            raise UnknownGraph("its attention is written out")
    if not sites:
        raise UnknownGraph("it has no attention of a known form")
    return sites


def _fused(output: Node) -> AttentionSite:
    inputs = output.get_node().input_values()
    if len(inputs) > 5:
        raise UnknownGraph("its attention has sinks")
    shape = inputs[0].get_partial_shape()
    if len(shape) != 4 or (len(inputs) < 5 and shape[3].is_dynamic):
        raise UnknownGraph("its attention has another layout")
    if len(inputs) < 5:
        scale = shape[3].get_length() ** -0.5
    elif (stated := constant_value(inputs[4])) is not None and stated.size == 1:
        scale = float(stated.item())
    else:
        raise UnknownGraph("its attention scale is not a constant")
    return AttentionSite(output, inputs[0], _new_part(inputs[1]), _new_part(inputs[2]), scale)


def _new_part(cached: Node) -> Node:
    """Return the new keys or values, by walking back through the repetition of heads and the KV cache's Concat."""
    if kind(cached) == "Reshape" and kind(source(cached)) == "Broadcast":
        cached = source(source(cached))
        if kind(cached) != "Unsqueeze":
            raise UnknownGraph("it repeats key-value heads in an unknown way")
        cached = source(cached)
    if kind(cached) == "Concat" and cached.get_node().get_attributes()["axis"] in (2, -2):
        cached = cached.get_node().input_values()[-1]
    # Check only this layer's operations, which begin at the projection.
    own = ancestors([cached], stop=lambda output: kind(output) in ("MatMul", "ShapeOf"))
    if any(kind(output) in ("ReadValue", "Parameter") for output in own):
        raise UnknownGraph("its KV cache has an unknown layout")
    return cached


def cache_kind(model: Any) -> str:
    """Return how a graph keeps its KV cache: STATEFUL, STATELESS or NO_CACHE."""
    return STATEFUL if model.get_sinks() else STATELESS if _pasts(model) else NO_CACHE


def require_language_model(model: Any) -> None:
    inputs = {port.any_name for port in model.inputs if not port.names & _KNOWN_INPUTS} - set(_pasts(model))
    if inputs or not any("input_ids" in port.names for port in model.inputs):
        raise UnknownGraph(f"it takes {', '.join(sorted(inputs)) or 'no input_ids'}")
    if not any("logits" in port.names for port in model.outputs):
        raise UnknownGraph("it gives no logits")


def duplicate_names(model: Any) -> int:
    """Return how many nodes repeat the name of an earlier node."""
    return sum(count - 1 for count in Counter(node.get_friendly_name() for node in model.get_ops()).values())


def with_state(model: Any, windows: Sequence[int | None] | None) -> Any:
    """Return a stateful version of `model`, changing it in place. Adding a KV cache needs each layer's `windows`."""
    kv_kind = cache_kind(model)
    if kv_kind == STATEFUL or (kv_kind == NO_CACHE and windows is None):
        return model
    beam_idx = parameter("beam_idx", [-1], ov.Type.i32)
    pasts = {node.get_instance_id() for node in _pasts(model).values()}
    inputs = [node for node in model.get_parameters() if node.get_instance_id() not in pasts]
    sinks = _keep_pasts(model, beam_idx) if kv_kind == STATELESS else _add_kv_cache(model, beam_idx, windows or ())
    stateful = ov.Model([model.output("logits").get_node()], sinks, [*inputs, beam_idx], model.get_friendly_name())
    if model.has_rt_info(hint := ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"]):
        stateful.set_rt_info(model.get_rt_info(hint).astype(str), hint)
    stateful.validate_nodes_and_infer_types()
    name_uniquely(stateful)
    return stateful


def _pasts(model: Any) -> dict[str, Any]:
    return {name: port.get_node() for port in model.inputs for name in port.names if _PAST.fullmatch(name)}


def _keep_pasts(model: Any, beam_idx: Any) -> list[Any]:
    """Turn the past keys and values into state. The graph keeps its own masks, so this suits any architecture."""
    sinks, shape = [], ops.shape_of(model.input("input_ids"))
    for name, node in _pasts(model).items():
        _, layer, role = name.split(".")
        sizes = node.get_partial_shape()
        if len(sizes) != 4 or sizes[1].is_dynamic or sizes[2].is_static or sizes[3].is_dynamic:
            raise UnknownGraph("its KV cache has an unknown layout")
        variable, past = kv_variable(int(layer), role, sizes[1].get_length(), sizes[3].get_length(), shape, beam_idx)
        # A 16-bit checkpoint's KV cache is converted on its way in and out. The state needs neither.
        for reader in [*(reader for reader in readers(node.output(0)) if reader.get_type_name() == "Convert"), node]:
            redirect(reader.output(0), past)
        present = model.output(f"present.{layer}.{role}").get_node().input_value(0)
        sinks.append(ops.assign((source(present) if kind(present) == "Convert" else present).get_node(), variable))
    return sinks


def _add_kv_cache(model: Any, beam_idx: Any, windows: Sequence[int | None]) -> list[Any]:
    """Replace each attention with one that has a KV cache, and return the nodes that update the caches."""
    sites, names = attention_sites(model), {name for port in model.inputs for name in port.names}
    if len(sites) != len(windows) or not {"position_ids", "attention_mask"} <= names:
        raise UnknownGraph("its positions or its layers are not what config.json says")
    cached = Variables(model.input("input_ids"), model.input("attention_mask"), beam_idx)
    for layer, (site, window) in enumerate(zip(sites, windows, strict=True)):
        redirect(site.output, cached.attend(layer, site.query, site.key, site.value, Scores(site.scale, window)))
    return cached.sinks
