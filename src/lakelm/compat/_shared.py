"""What the drop-in modules share: errors of the type that their originals raise, and the choice of device."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from functools import cache
from typing import TypeVar

from lakelm.backends.devices import DEVICE_VARIABLE, Device
from lakelm.errors import DeviceError, Error
from lakelm.feedback import Note, Progress, listening, report, warn
from lakelm.runtime import device_selection
from lakelm.worker.supervisor import WorkerProcess

T = TypeVar("T")
_CONVERSION_FLAG = re.compile(r"--(weights|effort|force|calibration|no-check)\b")


class Failure(Error, RuntimeError):
    """An error that is also a RuntimeError, which all three original packages raise and so scripts catch."""


def unsupported(name: str, remedy: str = "Leave it out") -> Failure:
    """Return the error for an unsupported feature that cannot be ignored safely."""
    return Failure(f"lakelm does not implement {name}, and ignoring it would change the result. {remedy}.")


@contextmanager
def as_runtime_errors() -> Iterator[None]:
    """Re-raise lakelm's errors as `Failure`, and adapt advice about flags, in errors and notes, to a script."""
    outside = copy_context()

    def pass_on(event: Note | Progress) -> None:
        if isinstance(event, Note):
            event = Note(_with_script_advice(event.text), event.is_warning)
        outside.run(report, event)

    try:
        with listening(pass_on):
            yield
    except Failure:
        raise
    except Error as error:
        failure = Failure(_with_script_advice(str(error)))
        failure.text, failure.trace = error.text, error.trace
        raise failure from None


def _with_script_advice(text: str) -> str:
    if "lakelm convert" in text or not _CONVERSION_FLAG.search(text):
        return text
    return f"{text} A script has no such flags: give them to `lakelm convert MODEL FOLDER`, and the script that FOLDER."


def device_for(named: str) -> str:
    """Return the device that a script names, unless the user has chosen another."""
    return os.environ.get(DEVICE_VARIABLE) or named


@cache
def find_npu() -> Device | None:
    with suppress(Error), closing(WorkerProcess()) as worker:
        return device_selection.find_devices(worker, "npu").get("npu")
    return None


def npu_or_cpu() -> str:
    """Return the device for a script that expects an NPU. Without one, warn and use the CPU."""
    if not os.environ.get(DEVICE_VARIABLE) and not find_npu():
        warn("No NPU was found, so the model runs on the CPU. `lakelm doctor` tells why.")
        return "cpu"
    return device_for("npu")


def load_on(device: str, load: Callable[[str], T]) -> T:
    """Call `load` with the device. If a script prefers the NPU and the model cannot load there, `auto` takes over.

    An NPU that the user has chosen with LAKELM_DEVICE is never swapped for another device.
    """
    try:
        return load(device)
    except (device_selection.NotForNpu, DeviceError) as error:
        if device != "npu" or os.environ.get(DEVICE_VARIABLE):
            raise
        warn(f"{error} Going on without the NPU.")
    return load("auto")
