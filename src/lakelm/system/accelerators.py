"""Finds NPUs, GPUs and their drivers through the operating system, without loading native code."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

from lakelm.system.machine import Finding

#: PCI device ids of Intel's NPUs.
NPU_IDS = {
    "7d1d": "3720 (Meteor Lake)",
    "ad1d": "3720 (Arrow Lake)",
    "643e": "4000 (Lunar Lake)",
    "b03e": "5010 (Panther Lake)",
    "fd3e": "5020 (Wildcat Lake)",
    "d71d": "6010 (Nova Lake)",
}
#: The oldest Windows driver that Intel supports language models on: 32.0.100.3104.
MIN_WINDOWS_DRIVER = 3104
#: The first Linux driver release for each NPU, and a date just before it. Drivers report only their build time.
MIN_LINUX_DRIVERS = {
    "3720": ("1.5.0", "2024-06-01"),
    "4000": ("1.5.0", "2024-06-01"),
    "5010": ("1.28.0", "2025-11-25"),
    "5020": ("1.32.0", "2026-03-12"),
}
_LIBRARY_FOLDERS = (
    "usr/lib/x86_64-linux-gnu",
    "usr/lib64",
    "usr/lib",
    "usr/local/lib",
    "usr/local/lib/x86_64-linux-gnu",
)
_RELEASES = "from github.com/intel/linux-npu-driver/releases"
_LIBRARIES = {
    "libze_loader.so.1": "Install the package level-zero (libze1 on Debian and Ubuntu).",
    "libze_intel_npu.so.1": f"Install intel-level-zero-npu {_RELEASES}.",
}
#: The driver's compiler library has the first name before release 1.35, and the second since.
_COMPILERS = ("libnpu_driver_compiler.so", "libopenvino_intel_npu_compiler_loader.so")
_PCI_KEY = r"SYSTEM\CurrentControlSet\Enum\PCI"
#: Windows' device classes: ComputeAccelerator and Display.
_WINDOWS_CLASSES = {"npu": "{f01a9d53-3ff6-48d2-9f97-c8a7004be10c}", "gpu": "{4d36e968-e325-11ce-bfc1-08002be10318}"}


def old_driver(driver: str, architecture: str, system: str = sys.platform) -> str | None:
    """Return a message with the remedy if the NPU's driver is known to be too old, or else None."""
    if not driver.isdigit():
        return None
    version = int(driver)
    if system == "win32":
        # The number ends with the version's last field. Newer drivers put the previous field in front of it.
        if version % 10_000 >= MIN_WINDOWS_DRIVER or version // 10_000 > 100:
            return None
        return (
            f"The NPU driver ({version % 10_000}) is older than 32.0.100.{MIN_WINDOWS_DRIVER}, and crashes on language "
            "models. Install the latest Intel NPU Driver from intel.com."
        )
    release, day = MIN_LINUX_DRIVERS.get(architecture, ("", ""))
    # A packager may have put another number in place of the time.
    built = datetime.fromtimestamp(version, timezone.utc).date().isoformat() if 1.5e9 < version < 4e9 else day
    if built >= day:
        return None
    remedy = "Install the latest from github.com/intel/linux-npu-driver."
    return f"The NPU driver (built {built}) is older than {release}. {remedy}"


def npu_hardware(root: Path = Path("/")) -> str | None:
    """Return the generation of the NPU on the PCI bus, whether or not it has a driver."""
    ids = []
    with suppress(OSError):
        if sys.platform == "win32":
            names = [path.rpartition("\\")[2].lower() for path in _subkeys(_PCI_KEY)]
            ids = [name[13:17] for name in names if name.startswith("ven_8086&dev_")]
        for device in root.glob("sys/bus/pci/devices/*"):
            if (device / "vendor").read_text().strip() == "0x8086":
                ids.append((device / "device").read_text().strip().removeprefix("0x"))
    return next((NPU_IDS[id] for id in ids if id in NPU_IDS), None)


def linux_npu_stack(root: Path = Path("/")) -> Iterator[Finding]:
    """Check each part of Linux's NPU software from the kernel up, which is the order in which to fix them."""

    def finding(topic: str, good: bool, detail: str, fix: str) -> Finding:
        return Finding(topic, "ok", "present") if good else Finding(topic, "problem", detail, fix)

    fix = "Run `sudo modprobe intel_vpu`, or use a newer kernel."
    yield finding("kernel module", (root / "sys/module/intel_vpu").exists(), "intel_vpu is not loaded", fix)
    firmware = any(any(root.glob(f"lib/firmware/{place}intel/vpu/*")) for place in ("", "updates/"))
    yield finding("firmware", firmware, "intel/vpu has no firmware", f"Install intel-fw-npu {_RELEASES}, and reboot.")
    node = min(root.glob("dev/accel/accel*"), default=None)
    fix = "Enable the NPU in the BIOS and read `sudo dmesg | grep vpu`. Give a container --device /dev/accel."
    yield finding("device node", node is not None, "/dev/accel/accel0 does not exist", fix)
    if node:
        fix = "Join the render group (`sudo gpasswd -a $USER render`), then log in again."
        yield finding("permissions", os.access(node, os.R_OK | os.W_OK), f"you cannot open /dev/accel/{node.name}", fix)
    for library, fix in _LIBRARIES.items():
        yield finding(library, _is_installed(library, root), f"{library} is missing", fix)
    yield _linux_compiler(root)
    if _is_installed("libze_intel_vpu.so.1", root):
        yield Finding("libze_intel_vpu.so.1", "problem", "a driver from before 1.16 is left over", "Remove that file.")


def missing_compiler(root: Path = Path("/")) -> str | None:
    """Return a message with the remedy if Linux's NPU driver is installed without its compiler, or else None."""
    if sys.platform != "linux" or not _is_installed("libze_intel_npu.so.1", root):
        return None
    finding = _linux_compiler(root)
    return f"The NPU's driver cannot compile: {finding.detail}. {finding.fix}" if finding.fix else None


def _linux_compiler(root: Path) -> Finding:
    if name := next((name for name in _COMPILERS if _is_installed(name, root)), None):
        return Finding("NPU compiler", "ok", name)
    detail = f"its compiler ({' or '.join(_COMPILERS)}) is missing"
    return Finding("NPU compiler", "problem", detail, f"Install intel-driver-compiler-npu {_RELEASES}.")


def _is_installed(library: str, root: Path) -> bool:
    folders = [root / folder for folder in _LIBRARY_FOLDERS]
    folders += [Path(folder) for folder in os.environ.get("LD_LIBRARY_PATH", "").split(":") if folder]
    return any(os.access(folder / library, os.F_OK) for folder in folders)


def why_no_npu(root: Path = Path("/")) -> Finding:
    """Explain why OpenVINO has found no NPU."""
    if not (generation := npu_hardware(root)):
        return Finding("NPU", "note", "this machine has no Intel NPU", "Use --device auto; npu-sim simulates one.")
    if sys.platform == "linux" and (problem := next((f for f in linux_npu_stack(root) if f.status != "ok"), None)):
        return Finding("NPU", "problem", f"NPU {generation} is there, but {problem.detail}", problem.fix)
    detail = f"NPU {generation} is there, but its driver does not answer"
    return Finding("NPU", "problem", detail, "Install the latest Intel NPU driver, and reboot.")


def may_have(kind: str, root: Path = Path("/")) -> bool:
    """Return False only if the machine surely has no Intel device of this `kind`: "npu", "gpu" or "discrete gpu".

    This avoids asking OpenVINO, which takes longer than a small model's whole start. Intel's integrated GPU is always
    device 2 on PCI bus 0.
    """
    if kind == "npu" and npu_hardware(root):
        return True
    with suppress(OSError):
        if sys.platform == "win32":
            devices = [place for guid, place in _windows_devices() if guid == _WINDOWS_CLASSES[kind.split()[-1]]]
            return any(kind != "discrete gpu" or not place.endswith("(0,2,0)") for place in devices)
        if sys.platform == "linux":
            if (root / "dev/dxg").exists():  # WSL does not say which devices it passes through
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
        """Return the class and location of Intel's PCI devices, and of Microsoft's, which a virtual machine sees."""
        found, devices = [], _subkeys(_PCI_KEY)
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
