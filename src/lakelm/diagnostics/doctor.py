"""`lakelm doctor`: what this machine has, what is wrong with it, and whether its devices compute rightly."""

import getpass
import os
import platform
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from lakelm._version import __version__
from lakelm.backends.placement import CPU, NATIVE, TARGETS, Device, Target
from lakelm.errors import Error, UsageError, summary
from lakelm.feedback import listening, size_text
from lakelm.system import machine, npu_driver
from lakelm.system.machine import Finding

SELF_TEST = "self-test"


def examine(*, every_device: bool) -> Iterator[Finding]:
    """The CPU is always tried with a small random model; other devices only with `every_device`."""
    yield Finding("lakelm", "ok", __version__)
    yield Finding("Python", "ok", f"{platform.python_version()} on {platform.platform()}")
    yield Finding("processor", "ok", f"{machine.processor()}, {os.cpu_count()} threads")
    yield from machine.packages()
    try:
        yield from _resources()
        yield from _devices(every_device)
        yield from _kernels()
    except ImportError as error:
        yield Finding("installation", "problem", summary(error), "Install lakelm again, in a new virtual environment.")


def anonymous(text: str) -> str:
    """Without the user's folder, name and host name."""
    text = text.replace(str(Path.home()), "~")
    with suppress(OSError, KeyError, ImportError):  # a container's user may have no name
        for name in filter(None, (getpass.getuser(), platform.node())):
            text = re.sub(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", "<private>", text)
    return text


def _resources() -> Iterator[Finding]:
    import psutil

    from lakelm.store import cache
    from lakelm.system.memory import free_memory

    free, total = free_memory(), psutil.virtual_memory().total
    fix = "Close other programs, or use a model under 1B parameters." if free < 2e9 else None
    yield Finding("memory", "note" if fix else "ok", f"{size_text(free)} free of {size_text(total)}", fix)
    existing = next(folder for folder in (cache.home(), *cache.home().parents) if folder.exists())
    space, writable = shutil.disk_usage(existing).free, os.access(existing, os.W_OK)
    fix = "Set LAKELM_HOME to a writable folder with room." if space < 2e9 or not writable else None
    yield Finding("cache", "problem" if fix else "ok", f"{size_text(space)} free" if writable else "not writable", fix)


def _devices(every_device: bool) -> Iterator[Finding]:
    from lakelm.runtime import device_selection
    from lakelm.worker.supervisor import WorkerProcess

    if sys.platform == "linux" and npu_driver.npu_hardware():
        yield from npu_driver.linux_npu_stack()
    for kind in ("npu", "gpu", "cpu"):
        try:
            with closing(WorkerProcess()) as worker:
                device = device_selection.find_devices(worker, kind).get(kind)
        except Error as error:
            yield Finding(kind.upper(), "problem", str(error), "Install its driver, or OpenVINO, again.")
            continue
        if device is None:
            yield device_selection.why_missing(kind)
            continue
        detail = ", ".join(
            filter(None, [device.name, device.architecture, device.driver and f"driver {device.driver}"])
        )
        old = npu_driver.old_driver(device.driver, device.architecture) if kind == "npu" else None
        yield Finding(kind.upper(), "problem" if old else "ok", detail, old)
        if every_device or kind == "cpu":
            yield from (_self_test(target, device) for target in ((CPU,) if kind == "cpu" else TARGETS[kind]))


def _kernels() -> Iterator[Finding]:
    from lakelm.runtime.device_selection import native_device
    from lakelm.system.cores import default_threads

    try:
        device = native_device()
    except UsageError as error:
        yield Finding("kernels", "problem", str(error), "Correct LAKELM_KERNELS, or unset it.")
    except Error as error:
        yield Finding("kernels", "note", str(error), "OpenVINO's CPU backend runs models in their place.")
    else:
        yield Finding("kernels", "ok", f"{device.architecture}, threads: {default_threads()}")
        yield _self_test(NATIVE, device)


def _self_test(target: Target, device: Device) -> Finding:
    from lakelm.worker import tasks
    from lakelm.worker.supervisor import WorkerProcess

    label = {NATIVE: "the native backend", CPU: "OpenVINO on the CPU"}.get(target, target.label)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, closing(WorkerProcess()) as worker:
        try:
            with listening(lambda event: None):
                stage = f"testing {label}"
                if target == NATIVE:
                    worker.blame_kernels()
                seconds = worker.start(stage, tasks.self_test, Path(folder), target, device).wait()
        except Error as error:
            fix = "Run `lakelm doctor --report`, and attach its file to a bug report."
            return Finding(SELF_TEST, "problem", f"{label}: {error}", fix)
    return Finding(SELF_TEST, "ok", f"{label} gives the right numbers; loaded and ran in {seconds:.1f} s")
