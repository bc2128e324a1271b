"""Looking before the long work: is there room, and is the driver new enough?"""

import shutil
import sys
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

import psutil

from lakelm.backends.placement import Device
from lakelm.convert.recipe import GROUPED, Recipe
from lakelm.convert.sizes import weights_size
from lakelm.errors import Error, out_of_disk
from lakelm.feedback import note, size_text
from lakelm.folder.info import ModelInfo
from lakelm.quant.formats import FP16, INT8
from lakelm.transformer.spec import DecoderSpec

#: The oldest Windows driver that Intel supports language models on: 32.0.100.3104.
MIN_WINDOWS_DRIVER = 3104
#: Linux drivers report when they were built. For each platform: the first release that ran it, and a day before that.
MIN_LINUX_DRIVERS = {"3720": ("1.5.0", "2024-06-01"), "4000": ("1.5.0", "2024-06-01"), "5010": ("1.28.0", "2025-11-25")}
_OVERHEAD = 300_000_000
_SMALLEST_CONTEXT = 512


def old_driver(npu: Device, system: str = sys.platform) -> str | None:
    """What is wrong with the NPU's driver and what to do, if it is known to be too old."""
    if not npu.driver.isdigit():
        return None
    version = int(npu.driver)
    if system == "win32":
        # The last field of the version, which newer drivers put behind another.
        if version % 10_000 >= MIN_WINDOWS_DRIVER or version // 10_000 > 100:
            return None
        return (
            f"The NPU driver ({version % 10_000}) is older than 32.0.100.{MIN_WINDOWS_DRIVER}, and crashes on language "
            "models. Install the latest Intel NPU Driver from intel.com."
        )
    release, day = MIN_LINUX_DRIVERS.get(npu.architecture, ("", ""))
    # A packager may have put another number in place of the time.
    built = datetime.fromtimestamp(version, timezone.utc).date().isoformat() if 1.5e9 < version < 4e9 else day
    if built >= day:
        return None
    return (
        f"The NPU driver (built {built}) is older than {release}. "
        "Install the latest from github.com/intel/linux-npu-driver."
    )


def free_memory() -> int:
    free = psutil.virtual_memory().available
    # A container's limit is not in the machine's figures. What it has cached can be dropped.
    with suppress(OSError, ValueError, KeyError):
        group = Path("/sys/fs/cgroup")
        usage = dict(line.split() for line in (group / "memory.stat").read_text().splitlines())
        free = min(free, int((group / "memory.max").read_text()) - int(usage["anon"]))
    return int(free)


def before_conversion(spec: DecoderSpec, recipe: Recipe, target: Path) -> None:
    format = recipe.format or GROUPED
    size, free = weights_size(spec, format), free_memory()
    if size + _OVERHEAD > free and not recipe.force:
        smaller = {"fp16": FP16, "int8": INT8, "int4": GROUPED}
        fitting = next((name for name, f in smaller.items() if weights_size(spec, f) + _OVERHEAD <= free), None)
        raise _too_large(format.name, size, free, f"--weights {fitting}" if fitting else "a smaller model")
    # A calibration keeps its finished layers on disk as well.
    require_disk(target, size * (2 if recipe.effort == "best" else 1))


def require_disk(target: Path, size: int) -> None:
    existing = next(folder for folder in (target, *target.parents) if folder.exists())
    if (free := shutil.disk_usage(existing).free) < size:
        raise out_of_disk(target.parent, f": {size_text(size)} are needed and {size_text(free)} are free")


def fitting_context(info: ModelInfo, weights: str, size: int, wanted: int | None, *, force: bool) -> int:
    """The context to use. A default that would not fit is lowered; one that was asked for is refused."""
    context, free = info.context(wanted), free_memory()
    token_bytes = info.kv_elements_per_token * (4 if weights == "fp32" else 2)
    fits = (free - size - _OVERHEAD) // token_bytes
    if fits >= context or force:
        return context
    if fits < min(context, _SMALLEST_CONTEXT):
        raise _too_large(weights, size, free, "a smaller model" if weights.startswith("int4") else "--weights int4")
    fits = fits // _SMALLEST_CONTEXT * _SMALLEST_CONTEXT
    if wanted:
        raise Error(
            f"A context of {context} needs {size_text(context * token_bytes)} beside {size_text(size)} of weights, and "
            f"{size_text(free)} of memory is free. Use --context {fits}, or --force to try all the same."
        )
    note(f"The free memory holds {fits} of this model's {context} tokens of context, so that is the limit for now.")
    return fits


def _too_large(weights: str, size: int, free: int, remedy: str) -> Error:
    return Error(
        f"With {weights} weights this model needs {size_text(size + _OVERHEAD)} of memory, and {size_text(free)} is "
        f"free. Close other programs or use {remedy}; --force tries all the same."
    )
