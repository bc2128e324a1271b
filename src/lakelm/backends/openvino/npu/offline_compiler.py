"""Compiles for an NPU that the machine does not have, with the compiler in OpenVINO's Windows wheel."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from lakelm.backends import npu_shapes
from lakelm.backends.openvino.graph.nodes import core, ov
from lakelm.errors import DeviceError, summary


@dataclass(frozen=True)
class Compiled:
    seconds: float
    #: How often one run calls each compiled piece, in the order that they were compiled.
    calls: list[int]


def require_compiler() -> None:
    libraries = Path(ov.__file__).parent / "libs"
    if not any("compiler" in path.name for path in libraries.glob("*npu*")):
        raise DeviceError(
            "Intel's NPU compiler is not installed: only OpenVINO's Windows wheel has it. "
            "Run this on Windows, or under Wine with scripts/windows-python from lakelm's repository."
        )


def compile_offline(graphs: Iterable[Any], platform: str, overrides: Mapping[str, Any]) -> Compiled:
    """Compile graphs for a platform. The compiler logs its estimate for each piece, between two marks that we print."""
    properties = npu_shapes.static_properties("offline", platform, None, True) | npu_shapes.offline_properties(platform)
    os.write(2, f"\n{npu_shapes.START_OF_LOG}\n".encode())
    start, calls = time.perf_counter(), []
    for graph in graphs:
        with tempfile.TemporaryDirectory() as folder:
            plan = Path(folder) / "plan.xml"
            logged = properties | {"LOG_LEVEL": "LOG_INFO", "NPUW_ONLINE_DUMP_PLAN": str(plan)}
            try:
                core().compile_model(graph, "NPU", logged | dict(overrides))
            except RuntimeError as error:
                raise DeviceError(
                    f"The graph {graph.get_friendly_name()} does not compile for NPU {platform}: {summary(error)}. "
                    "Try --weights int4_sym_cw or int8."
                ) from error
            calls += calls_in_plan(plan)
    os.write(2, f"\n{npu_shapes.END_OF_LOG}\n".encode())
    return Compiled(time.perf_counter() - start, calls)


def calls_in_plan(plan: Path) -> list[int]:
    """Return how often each piece is called, from the plugin's record of how it cut a graph. A small one is not cut."""
    if not plan.exists():
        return [1]
    groups = ElementTree.parse(plan).iter("group")
    return list(Counter(group.get("repeated") or group.get("id") for group in groups).values())
