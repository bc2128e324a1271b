"""From a placement to a running backend."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from lakelm.arrays import Array
from lakelm.backends import npu, selftest
from lakelm.backends.blobs import Blobs
from lakelm.backends.compiler import Compiler
from lakelm.backends.contract import Backend
from lakelm.backends.devices import NPU, NPU_PLUGIN, NPU_SIM, Placement
from lakelm.backends.paged import PagedBackend
from lakelm.backends.stateful import StatefulBackend, on_cpu
from lakelm.backends.static import StaticBackend
from lakelm.backends.tuning import EXACT, EXACT_ARITHMETIC, cpu_properties
from lakelm.errors import DeviceError, Error, UsageError, is_out_of_memory, summary
from lakelm.families.facts import Facts
from lakelm.feedback import progress
from lakelm.graph.exports import with_state
from lakelm.graph.ov import core, ov, view
from lakelm.graph.paged import make_paged
from lakelm.graph.static import StaticGraphs
from lakelm.graph.walk import UnknownGraph, name_uniquely


def open_checked(placement: Placement, facts: Facts, tokens: list[int], model: str) -> Backend:
    """An NPU or GPU must first give the CPU's numbers for `tokens`, once for each model and driver."""
    blobs, key = Blobs(placement.compiled), ("checked", *placement.setup)
    if placement.route.device not in ("npu", "gpu") or blobs.find(*key):
        return open_backend(placement, facts)
    expected = selftest.expected_logits(blobs, tokens, lambda: reference_backend(placement.folder))
    backend = open_backend(placement, facts)
    with progress(f"Checking {placement.route.label} against the CPU"), _explaining(placement):
        selftest.require_match(expected, selftest.trial(backend, tokens), placement.route.label, model)
    blobs.keep(lambda file: None, *key)
    return backend


def reference_backend(folder: Path) -> Backend:
    """The plainest way to run a model."""
    return StatefulBackend(with_state(read_graph(folder), None), on_cpu(EXACT))


def open_backend(placement: Placement, facts: Facts) -> Backend:
    with _explaining(placement):
        if placement.route.backend == "static":
            graphs = static_graphs(placement.folder, facts, exact=placement.exact)
            return StaticBackend(graphs, compiler_for(placement), placement.context)
        with progress(f"Compiling for {placement.route.label}"):
            return (
                _open_cpu(placement, facts) if placement.route.backend == "paged" else _open_stateful(placement, facts)
            )


def static_graphs(folder: Path, facts: Facts, *, exact: bool) -> StaticGraphs:
    return StaticGraphs(read_model(folder, facts), facts.windows, exact=exact)


def compiler_for(placement: Placement) -> Compiler:
    route, device = placement.route, placement.device
    properties: dict[str, Any]
    cache_property = "CACHE_DIR"
    if route == NPU:
        properties = npu.static_properties(
            placement.compiled.name, device.architecture, device.tiles, device.compiler_expands
        )
        # A blob for each compiled piece, with no weights in it. Whole imported models might not share their weights.
        cache_property = "NPUW_CACHE_DIR"
        if npu.computes_on_cpu(placement.properties):
            properties = npu.without_device_options(properties)
    elif route == NPU_PLUGIN:
        properties = npu.llm_properties(placement.context)
    elif route == NPU_SIM:
        properties = EXACT_ARITHMETIC | {
            "CACHE_MODE": "OPTIMIZE_SIZE",
            "WEIGHTS_PATH": str(placement.folder / "openvino_model.bin"),
        }
    else:
        properties = {"PERFORMANCE_HINT": "LATENCY"}
    return Compiler(
        device, properties | dict(placement.properties), Blobs(placement.compiled), route.label, cache_property
    )


def read_model(folder: Path, facts: Facts, weights: Array | None = None) -> Any:
    """With a cache as its state, however it was exported."""
    return with_state(read_graph(folder, weights), facts.windows)


def read_graph(folder: Path, weights: Array | None = None) -> Any:
    """`weights` is the .bin file, mapped by a caller who keeps it for as long as the graph."""
    xml = folder / "openvino_model.xml"
    try:
        if weights is None:
            return core().read_model(xml)
        return core().read_model(xml.read_text("utf-8"), view(weights, weights.shape, ov.Type.u8))
    except RuntimeError as error:
        raise Error(f"OpenVINO cannot read the model in {folder}: {summary(error)}. Convert it again.") from error


def _open_cpu(placement: Placement, facts: Facts) -> Backend:
    # Mapped by us, so that its pages can be handed back as the plugin copies them into its own order.
    weights = np.memmap(placement.folder / "openvino_model.bin", np.uint8, mode="c")
    model = read_model(placement.folder, facts, weights)
    properties = cpu_properties(model, exact=placement.exact, rotated=placement.rotated) | dict(placement.properties)
    return open_on_cpu(model, facts, properties, cache_tokens(placement, facts), weights)


def open_on_cpu(
    model: Any, facts: Facts, properties: dict[str, Any], tokens: int, borrowed: Array | None = None
) -> Backend:
    """Paged where that can be had. `borrowed` is memory that the model uses and does not own."""
    # Paged attention has no soft cap, and no kernel for ARM processors without SVE.
    with suppress(UnknownGraph, RuntimeError):
        return PagedBackend(make_paged(model.clone(), facts.windows), properties, tokens, borrowed)
    return StatefulBackend(model, on_cpu(properties), borrowed=borrowed)


def _open_stateful(placement: Placement, facts: Facts) -> Backend:
    model = read_model(placement.folder, facts)
    name_uniquely(model)
    return StatefulBackend(model, compiler_for(placement).compile, continues=placement.route != NPU_PLUGIN)


def cache_tokens(placement: Placement, facts: Facts) -> int:
    """How far the cache may grow: one whole context, and more for other sequences where memory allows."""
    affordable = psutil.virtual_memory().available // 4 // (facts.cache_values * (4 if placement.exact else 2))
    return int(max(placement.context, min(16 * placement.context, affordable)))


@contextmanager
def _explaining(placement: Placement) -> Iterator[None]:
    try:
        yield
    except UnknownGraph as error:
        raise DeviceError(
            f"The model cannot be cut up for {placement.route.label}: {error}. Try --device cpu."
        ) from error
    except RuntimeError as error:
        reason = summary(error)
        if is_out_of_memory(error):
            raise MemoryError from error
        if any(key in str(error) for key in placement.properties):
            raise UsageError(f"OpenVINO refuses a property: {reason}. Correct --property or leave it out.") from error
        raise DeviceError(
            f"The model did not compile for {placement.route.label}: {reason}. Try --weights int8 or another --device."
        ) from error
