"""Asks OpenVINO which devices the machine has."""

from collections.abc import Collection
from contextlib import suppress

from lakelm.backends.devices import SECOND_GPU, Device, NpuCompiler
from lakelm.backends.openvino.graph.nodes import core, ov

_EXPANDS = "NPU_COMPILER_DYNAMIC_QUANTIZATION"


def find_devices(kinds: Collection[str]) -> dict[str, Device]:
    """Return the best device of each of these kinds: "cpu", "gpu" or "npu".

    Only the plugins for those kinds are loaded, since a bad driver can crash the process.
    """
    found: dict[str, Device] = {}
    for kind in kinds:
        with suppress(RuntimeError):  # a plugin with no driver
            ids = core().get_property(kind.upper(), "AVAILABLE_DEVICES")
            ids = [f"{kind.upper()}.{id}" if len(ids) > 1 else kind.upper() for id in ids]
            devices = [_describe(id) for id in ids if kind != "gpu" or _is_intels(id)]
            if devices := sorted(devices, key=lambda device: (device.discrete, device.memory or 0)):
                found[kind] = devices[-1]
                if devices[-1].discrete and not devices[0].discrete:
                    found[SECOND_GPU] = devices[0]
    return found


def _is_intels(id: str) -> bool:
    """Return whether a GPU is Intel's. The plugin also lists other makers' cards, on which it is slow or wrong."""
    return "vendor=0x8086" in core().get_property(id, "DEVICE_ARCHITECTURE")


def _describe(id: str) -> Device:
    supported = core().get_property(id, "SUPPORTED_PROPERTIES")

    def read(name: str) -> str:
        # The GPU plugin reports its driver without listing that property. The NPU plugin lists properties that an old
        # driver cannot report.
        with suppress(RuntimeError):
            if name in supported or (name == "GPU_DRIVER_VERSION" and id.startswith("GPU")):
                return str(core().get_property(id, name))
        return ""

    def count(name: str) -> int | None:
        return int(read(name) or 0) or None

    architecture = read("DEVICE_ARCHITECTURE")
    return Device(
        id=id,
        name=read("FULL_DEVICE_NAME").strip(),
        architecture=architecture,
        driver=read("NPU_DRIVER_VERSION") or read("GPU_DRIVER_VERSION"),
        tiles=count("NPU_MAX_TILES"),
        compiler_expands=_EXPANDS in supported,
        openvino=ov.get_version(),
        memory=count("NPU_DEVICE_TOTAL_MEM_SIZE") or count("GPU_DEVICE_TOTAL_MEM_SIZE"),
        largest_allocation=count("GPU_DEVICE_MAX_ALLOC_MEM_SIZE"),
        discrete="DISCRETE" in read("DEVICE_TYPE"),
        execution_units=count("GPU_EXECUTION_UNITS_COUNT"),
        matrix_engines="GPU_HW_MATMUL" in read("OPTIMIZATION_CAPABILITIES"),
        compilers=_compilers(id, architecture) if id.startswith("NPU") else (),
    )


def _compilers(id: str, platform: str) -> tuple[NpuCompiler, ...]:
    """Return the installed NPU compilers in the plugin's order of preference. A missing one fails, or has version 0."""
    found = []
    for kind in ("DRIVER", "PLUGIN") if platform == "3720" else ("PLUGIN", "DRIVER"):
        with suppress(RuntimeError):
            if version := int(core().get_property(id, "NPU_COMPILER_VERSION", {"NPU_COMPILER_TYPE": kind})):
                supported = core().get_property(id, "SUPPORTED_PROPERTIES", {"NPU_COMPILER_TYPE": kind})
                found.append(NpuCompiler(kind, f"{version >> 16}.{version & 0xFFFF}", _EXPANDS in supported))
    return tuple(found)
