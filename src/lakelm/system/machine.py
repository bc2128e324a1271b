"""What the operating system says about this machine. Nothing here loads native code."""

import platform
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

#: The topic of a finding that comes from running a model.
SELF_TEST = "self-test"
NATIVE_PACKAGES = (
    "openvino",
    "numpy",
    "tokenizers",
    "safetensors",
    "ml_dtypes",
    "scipy",
    "psutil",
    "sentencepiece",
    "llguidance",
)


@dataclass(frozen=True)
class Finding:
    topic: str
    status: Literal["ok", "note", "problem"]
    detail: str
    fix: str | None = None
    #: Its versions and measurements, for programs.
    facts: Mapping[str, Any] = field(default_factory=dict)


def processor() -> str:
    with suppress(OSError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"HARDWARE\DESCRIPTION\System\CentralProcessor\0") as key:
                return str(winreg.QueryValueEx(key, "ProcessorNameString")[0]).strip()
        with Path("/proc/cpuinfo").open() as lines:  # no further than needed: the kernel asks each core its speed
            for line in lines:
                if line.startswith("model name"):
                    return line.partition(":")[2].strip()
    return platform.machine()


def packages() -> Iterator[Finding]:
    """A wheel for another architecture gets here through a shared disk or a copied environment."""
    import sysconfig
    from importlib import metadata

    target = sysconfig.get_platform().rsplit("-", 1)[-1]
    for name in NATIVE_PACKAGES:
        fix = f"Run `pip install --force-reinstall {name}` on this machine."
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            yield Finding(name, "problem", "not installed", fix)
            continue
        tags = re.findall(r"^Tag: \S+-(\S+)", package.read_text("WHEEL") or "", re.MULTILINE)
        if tags and sys.platform != "darwin" and not any(tag.endswith((target, "any")) for tag in tags):
            yield Finding(
                name, "problem", f"{package.version} is built for {tags[0]}, and this Python for {target}", fix
            )
        else:
            yield Finding(name, "ok", package.version)
