"""From a placement to a running backend."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from lakelm.backends.blobs import Blobs
from lakelm.backends.contract import Backend
from lakelm.backends.devices import Placement
from lakelm.backends.paged import PagedBackend
from lakelm.backends.stateful import StatefulBackend
from lakelm.backends.tuning import cpu_properties, prefer_unsigned
from lakelm.errors import DeviceError, Error, UsageError, summary
from lakelm.families.facts import Facts
from lakelm.feedback import progress
from lakelm.graph.ov import core
from lakelm.graph.paged import make_paged
from lakelm.graph.walk import UnknownGraph


def open_backend(placement: Placement, facts: Facts) -> Backend:
    with progress(f"Compiling for {placement.route.label}"), _explaining(placement):
        return _open_cpu(placement, facts)


def read_model(folder: Path) -> Any:
    try:
        return core().read_model(folder / "openvino_model.xml")
    except RuntimeError as error:
        raise Error(f"OpenVINO cannot read the model in {folder}: {summary(error)}. Convert it again.") from error


def _open_cpu(placement: Placement, facts: Facts) -> Backend:
    model = read_model(placement.folder)
    properties = cpu_properties(model, exact=placement.exact) | dict(placement.properties)
    borrowed = prefer_unsigned(model, Blobs(placement.compiled))
    try:
        graphs = make_paged(model, facts.windows)
    except UnknownGraph:
        return StatefulBackend(read_model(placement.folder), "CPU", properties)
    return PagedBackend(graphs, properties, cache_tokens(placement, facts), borrowed)


def cache_tokens(placement: Placement, facts: Facts) -> int:
    """How far the cache may grow: one whole context, and more for other sequences where memory allows."""
    affordable = psutil.virtual_memory().available // 4 // (facts.cache_values * (4 if placement.exact else 2))
    return int(max(placement.context, min(16 * placement.context, affordable)))


@contextmanager
def _explaining(placement: Placement) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        reason = summary(error)
        if any(key in str(error) for key in placement.properties):
            raise UsageError(f"OpenVINO refuses a property: {reason}. Correct --property or leave it out.") from error
        raise DeviceError(
            f"The model did not compile for {placement.route.label}: {reason}. Try --weights int8 or another --device."
        ) from error
