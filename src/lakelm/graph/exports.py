"""Graphs that optimum-cli exported: what kind they are, and giving a state to the two kinds that have none."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from lakelm.graph.attention import CachedAttention, Scores, kv_variable
from lakelm.graph.ov import ops, ov, parameter
from lakelm.graph.sites import attention_sites
from lakelm.graph.walk import UnknownGraph, kind, name_uniquely, readers, redirect, source

STATEFUL, STATELESS, NO_CACHE = "stateful", "explicit past key values", "no cache"
_PAST = re.compile(r"past_key_values\.(\d+)\.(key|value)")
_FED = {"input_ids", "attention_mask", "position_ids", "beam_idx"}


def cache_kind(model: Any) -> str:
    return STATEFUL if model.get_sinks() else STATELESS if _pasts(model) else NO_CACHE


def require_language_model(model: Any) -> None:
    inputs = {port.any_name for port in model.inputs if not port.names & _FED} - set(_pasts(model))
    if inputs or not any("input_ids" in port.names for port in model.inputs):
        raise UnknownGraph(f"it takes {', '.join(sorted(inputs)) or 'no input_ids'}")
    if not any("logits" in port.names for port in model.outputs):
        raise UnknownGraph("it gives no logits")


def duplicate_names(model: Any) -> int:
    return sum(count - 1 for count in Counter(node.get_friendly_name() for node in model.get_ops()).values())


def with_state(model: Any, windows: Sequence[int | None] | None) -> Any:
    """Changes `model`. One with no KV cache gets one only if `windows` tells what its masks are."""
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
    """The graph's own masks stay, so this suits any architecture."""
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
    sites, names = attention_sites(model), {name for port in model.inputs for name in port.names}
    if len(sites) != len(windows) or not {"position_ids", "attention_mask"} <= names:
        raise UnknownGraph("its positions or its layers are not what config.json says")
    cached = CachedAttention(model.input("input_ids"), model.input("attention_mask"), beam_idx)
    for layer, (site, window) in enumerate(zip(sites, windows, strict=True)):
        redirect(site.output, cached.attend(layer, site.query, site.key, site.value, Scores(site.scale, window)))
    return cached.sinks
