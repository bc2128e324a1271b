"""The devices, and the ways to run a model on each. Nothing here loads OpenVINO."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from lakelm.errors import UsageError
from lakelm.formats.folder.info import ModelInfo

#: OpenVINO's name for the thread count, and the one property that the native backend takes.
THREADS = "INFERENCE_NUM_THREADS"
#: Among the devices that are found, an integrated GPU beside the discrete one that "gpu" stands for.
SECOND_GPU = "second gpu"
#: The device to use where none is named.
DEVICE_VARIABLE = "LAKELM_DEVICE"
#: Those of four Xe cores. docs/devices.md has the reason.
_SMALL_GPU_LANES = 512


@dataclass(frozen=True)
class Target:
    device: str
    backend: str
    label: str

    @property
    def npu_graphs(self) -> bool:
        return self.device.startswith("npu")

    @property
    def simulated(self) -> bool:
        return self.device.endswith("-sim")

    @property
    def on_cpu(self) -> bool:
        return self.simulated or self.device == "cpu"


NATIVE = Target("cpu", "native", "the CPU")
CPU = Target("cpu", "paged", "the CPU")
GPU = Target("gpu", "paged", "the GPU")
GPU_STATEFUL = Target("gpu", "stateful", "the GPU's stateful backend")
GPU_SIM = Target("gpu-sim", "paged", "gpu-sim")
NPU = Target("npu", "static", "the NPU")
NPU_PLUGIN = Target("npu", "stateful", "the NPU plugin's LLM pipeline")
NPU_SIM = Target("npu-sim", "static", "npu-sim")

#: For each name that a user may give, the targets in the order that they are tried. A discrete GPU goes first.
#: CPU, which is OpenVINO's, stands in for NATIVE where that cannot run a model.
TARGETS = {
    "auto": (NPU, NPU_PLUGIN, GPU, GPU_STATEFUL, NATIVE),
    "cpu": (NATIVE,),
    "gpu": (GPU, GPU_STATEFUL),
    "gpu-sim": (GPU_SIM,),
    "npu": (NPU, NPU_PLUGIN),
    "npu-sim": (NPU_SIM,),
}


def device_name(device: object) -> str:
    if str(device).lower() not in TARGETS:
        origin = f" (from {DEVICE_VARIABLE})" if device == os.environ.get(DEVICE_VARIABLE) else ""
        raise UsageError(f"Unknown device {device!r}{origin}. Use {', '.join(TARGETS)}.")
    return str(device).lower()


def preferred_device() -> str:
    return os.environ.get(DEVICE_VARIABLE) or "auto"


class NpuCompiler(NamedTuple):
    #: The value of NPU_COMPILER_TYPE: PLUGIN or DRIVER.
    kind: str
    version: str
    #: It takes 4-bit weights as a function's input.
    expands: bool = True


@dataclass(frozen=True)
class Device:
    """As OpenVINO reports it. For NATIVE, the architecture is the instruction set, and the driver is lakelm."""

    #: OpenVINO's name for it, such as GPU.1.
    id: str
    name: str
    architecture: str = ""
    driver: str = ""
    tiles: int | None = None
    #: The NPU's compiler takes 4-bit weights as a function's input.
    compiler_expands: bool = True
    openvino: str = ""
    #: Bytes that it may use in all, and in one buffer. Unless it is discrete, they are part of the system's memory.
    memory: int | None = None
    largest_allocation: int | None = None
    discrete: bool = False
    #: A GPU's vector engines, and whether it has matrix engines (XMX) beside them.
    execution_units: int | None = None
    matrix_engines: bool = False
    #: Those that are installed, in the plugin's order of preference.
    compilers: tuple[NpuCompiler, ...] = ()
    #: The kind to ask for. It is empty for the one that the plugin takes unasked.
    compiler: str = ""

    def label(self, target: Target) -> str:
        """For a machine that may have two GPUs."""
        kind = "discrete" if self.discrete else "integrated"
        return f"the {kind} GPU" if target.device == "gpu" else target.label

    def with_other_compilers(self) -> "list[Device]":
        return [replace(self, compiler=other.kind, compiler_expands=other.expands) for other in self.compilers[1:]]

    @property
    def is_small_gpu(self) -> bool:
        """Integrated, and likely to be slower than the CPU beside it."""
        generation = re.search(r"arch=v(\d+)", self.architecture)
        lanes = 16 if generation and int(generation[1]) >= 20 else 8  # Xe2 has half as many units, twice as wide
        return not self.discrete and 0 < (self.execution_units or 0) * lanes <= _SMALL_GPU_LANES

    @property
    def capacity(self) -> int | None:
        """What a model may take of its memory. The rest is for the driver, the display and other programs."""
        return self.memory and self.memory * 9 // 10

    @property
    def identity(self) -> tuple[object, ...]:
        """The fields that compiled graphs and recorded checks depend on. The other fields follow from these."""
        software = self.driver, self.openvino, self.compiler, self.compiler_expands
        return self.id, self.name, self.architecture, self.tiles, *software


@dataclass(frozen=True)
class Placement:
    """A model, and how to run it."""

    folder: Path
    #: Where what is compiled from it is kept.
    compiled: Path
    target: Target
    device: Device
    context: int
    #: Compute and cache in f32.
    f32: bool
    #: The residual stream is rotated, so its activations have no outliers.
    rotated: bool = False
    properties: Mapping[str, Any] = field(default_factory=dict)
    #: An export whose attention must not be rewritten.
    as_it_is: bool = False
    draft: "Placement | None" = None
    #: Bytes of weights that the device holds, with those of a draft model.
    size: int = 0
    #: The bytes that it keeps within, where several models share the memory.
    memory: int | None = None
    #: What to tell the user once this placement is the one that is loaded.
    notes: tuple[str, ...] = ()

    @property
    def threads(self) -> int:
        """Only NATIVE always has a count."""
        return int(self.properties[THREADS])

    @property
    def setup(self) -> tuple[object, ...]:
        """Everything besides the model that decides whether it works."""
        return self.target.device, self.target.backend, self.device.identity, sorted(self.properties.items())

    def info(self) -> ModelInfo:
        info = ModelInfo.read(self.folder)
        return replace(info, windows=None) if self.as_it_is else info
