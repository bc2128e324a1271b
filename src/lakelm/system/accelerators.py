"""Whether an NPU or Intel GPU may be there. Asking OpenVINO takes longer than a small model's whole start."""

import sys
from contextlib import suppress
from pathlib import Path

from lakelm.system.npu_driver import npu_hardware

#: Windows' device classes: ComputeAccelerator and Display.
_CLASSES = {"npu": "{f01a9d53-3ff6-48d2-9f97-c8a7004be10c}", "gpu": "{4d36e968-e325-11ce-bfc1-08002be10318}"}


def may_have(kind: str, root: Path = Path("/")) -> bool:
    """`kind` is npu, gpu or discrete gpu. It is true in any doubt.

    Intel's integrated GPU is always device 2 on PCI bus 0.
    """
    if kind == "npu" and npu_hardware(root):
        return True
    with suppress(OSError):
        if sys.platform == "win32":
            devices = [place for guid, place in _windows_devices() if guid == _CLASSES[kind.split()[-1]]]
            return any(kind != "discrete gpu" or not place.endswith("(0,2,0)") for place in devices)
        if sys.platform == "linux":
            if (root / "dev/dxg").exists():  # WSL passes devices on without their names
                return True
            if kind == "npu":
                return any(root.glob("dev/accel/*"))
            cards = [root / "sys/class/drm" / node.name / "device" for node in root.glob("dev/dri/renderD*")]
            cards = [card for card in cards if kind == "gpu" or card.resolve().name != "0000:00:02.0"]
            return any((card / "vendor").read_text().strip() == "0x8086" for card in cards)
    return True


if sys.platform == "win32":
    import winreg

    def _windows_devices() -> list[tuple[str, str]]:
        """Class and place of Intel's PCI devices, and of Microsoft's, which stand for a virtual machine's host's."""
        found, devices = [], _subkeys(r"SYSTEM\CurrentControlSet\Enum\PCI")
        for device in (name for name in devices if "VEN_8086" in name.upper() or "VEN_1414" in name.upper()):
            for instance in _subkeys(device):
                with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, instance) as key, suppress(FileNotFoundError):
                    guid, place = str(winreg.QueryValueEx(key, "ClassGUID")[0]).lower(), ""  # none without a driver
                    with suppress(FileNotFoundError):
                        place = str(winreg.QueryValueEx(key, "LocationInformation")[0])
                    found.append((guid, place))
        return found

    def _subkeys(path: str) -> list[str]:
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
            return [f"{path}\\{winreg.EnumKey(key, index)}" for index in range(winreg.QueryInfoKey(key)[0])]
