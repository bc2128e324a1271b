"""Sets up the paged and the stateful backend for a GPU. docs/gpu.md has the reason for each choice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from lakelm.backends.contract import Backend
from lakelm.backends.devices import GPU_STATEFUL, Placement
from lakelm.backends.memory import cache_tokens, state_slots
from lakelm.backends.openvino.compiler import cpu_properties
from lakelm.backends.openvino.graph.builder import separate_experts
from lakelm.backends.openvino.graph.nodes import UnknownGraph, core, name_uniquely, outputs_of_kind
from lakelm.backends.openvino.graph.paged import head_sizes, make_paged
from lakelm.backends.openvino.paged import DevicePool, PagedBackend, PagedPlugin
from lakelm.backends.openvino.stateful import StatefulBackend, can_copy_state, note_not_paged
from lakelm.formats.folder.contents import own_manifest
from lakelm.formats.folder.info import ModelInfo

_STEP_TOKENS = 512
#: The attention kernels read a head in pieces of this size, and would drop a remainder.
_HEAD_MULTIPLE = 16
_SCALE_FACTOR = "ACTIVATIONS_SCALE_FACTOR"


def open_backend(
    model: Any, placement: Placement, info: ModelInfo, compile_with: Callable[[Mapping[str, Any], Any], Any]
) -> Backend:
    """Open a model with paged attention if the target and the graph allow it, or else on the stateful backend.

    `compile_with` takes properties and a graph.
    """
    properties = _properties(model, placement) | dict(placement.properties)

    def compile(graph: Any) -> Any:
        separate_experts(graph, grouped=placement.device.matrix_engines)  # only XMX has a grouped product
        name_uniquely(graph)
        return compile_with(properties, graph)

    if placement.target.backend == "paged":
        try:
            # In f16 an angle is far off by position 1,000, unless the plugin knows the pattern that computes it.
            graphs = make_paged(model.clone(), info.windows, rope_on_host=bool(own_manifest(placement.folder)))
            if odd := [size for size in head_sizes(graphs.model) if size % _HEAD_MULTIPLE]:
                raise UnknownGraph(f"its head size of {odd[0]} is no multiple of {_HEAD_MULTIPLE}")
            plugin = PagedPlugin(compile, partial(DevicePool, _context(placement)), _STEP_TOKENS, singly_up_to=0)
            return PagedBackend(graphs, plugin, cache_tokens(placement, info), state_slots(info, placement))
        except UnknownGraph as error:
            note_not_paged(str(error))
    return StatefulBackend(model, compile, trims=can_copy_state(properties))


def _properties(model: Any, placement: Placement) -> dict[str, Any]:
    if placement.target.simulated:
        # An empty CACHE_DIR turns caching off, since a blob would be another copy of the weights.
        return cpu_properties(model, f32=placement.f32, rotated=placement.rotated) | {"CACHE_DIR": ""}
    # The plugin's default is 8 bits, or 4 with 4-bit weights, and it requantizes a block's keys at each new token.
    properties: dict[str, Any] = {"KV_CACHE_PRECISION": "f16"}
    largest = max(output.get_node().get_byte_size() for output in outputs_of_kind(model, "Constant"))
    if largest > (placement.device.largest_allocation or largest):
        properties["GPU_ENABLE_LARGE_ALLOCATIONS"] = True
    # The plugin ignores this hint in a language model's graph, since it can halve the speed. We pass it on only for the
    # stateful target, which is tried after the paged one has failed.
    if placement.target == GPU_STATEFUL and model.has_rt_info(hint := ["runtime_options", _SCALE_FACTOR]):
        properties[_SCALE_FACTOR] = model.get_rt_info(hint).astype(str)
    return properties


def _context(placement: Placement) -> Any | None:
    """Return the remote context that the GPU plugin compiles in, or None when the CPU plugin simulates a GPU."""
    return core().get_default_context(placement.device.id) if placement.device.id.startswith("GPU") else None
