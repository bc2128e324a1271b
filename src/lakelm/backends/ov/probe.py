"""Asking OpenVINO what devices there are."""

from collections.abc import Collection
from contextlib import suppress

from lakelm.backends.placement import Device
from lakelm.graph.ov import core, ov


def find_devices(kinds: Collection[str]) -> dict[str, Device]:
    """Among cpu, gpu and npu. Only the plugins that are asked for are loaded, since a bad driver can crash."""
    found: dict[str, Device] = {}
    for kind in kinds:
        with suppress(RuntimeError):  # a plugin with no driver
            ids = core().get_property(kind.upper(), "AVAILABLE_DEVICES")
            devices = [_describe(f"{kind.upper()}.{id}" if len(ids) > 1 else kind.upper()) for id in ids]
            # The GPU plugin also lists other makers' cards, on which it is slow or wrong.
            if usable := [device for device in devices if kind != "gpu" or "intel" in device.name.lower()]:
                found[kind] = usable[-1]  # a discrete card comes last
    return found


def _describe(id: str) -> Device:
    supported = core().get_property(id, "SUPPORTED_PROPERTIES")

    def read(name: str) -> str:
        return str(core().get_property(id, name)) if name in supported else ""

    return Device(
        id=id,
        name=read("FULL_DEVICE_NAME").strip(),
        architecture=read("DEVICE_ARCHITECTURE"),
        driver=read("NPU_DRIVER_VERSION") or read("GPU_DRIVER_VERSION"),
        tiles=int(read("NPU_MAX_TILES") or 0) or None,
        compiler_expands="NPU_COMPILER_DYNAMIC_QUANTIZATION" in supported,
        openvino=ov.get_version(),
    )
