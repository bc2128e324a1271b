"""What the drop-in modules have in common: errors of the type that their originals raise, and the choice of device."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import copy_context
from functools import cache

from lakelm.backends.devices import DEVICE_VARIABLE, Device
from lakelm.errors import Error
from lakelm.feedback import Note, Progress, listening, report, warn
from lakelm.runtime import device_selection
from lakelm.worker.supervisor import WorkerProcess

_CONVERSION_FLAG = re.compile(r"--(weights|effort|force|calibration|no-check)\b")


class Failure(Error, RuntimeError):
    """Scripts catch RuntimeError, which is what all three originals raise."""


def lacking(name: str, remedy: str = "Leave it out") -> Failure:
    return Failure(f"lakelm does not implement {name}, and ignoring it would change the result. {remedy}.")


@contextmanager
def as_runtime_errors() -> Iterator[None]:
    """And with advice that a script's user can follow, in notes too."""
    outside = copy_context()

    def pass_on(event: Note | Progress) -> None:
        outside.run(report, Note(_for_a_script(event.text), event.is_warning) if isinstance(event, Note) else event)

    try:
        with listening(pass_on):
            yield
    except Error as error:
        if isinstance(error, Failure):
            raise
        failure = Failure(_for_a_script(str(error)))
        failure.text, failure.trace = error.text, error.trace
        raise failure from None


def _for_a_script(text: str) -> str:
    if "lakelm convert" in text or not _CONVERSION_FLAG.search(text):
        return text
    return f"{text} A script has no such flags: give them to `lakelm convert MODEL FOLDER`, and the script that FOLDER."


def device_for(named: str) -> str:
    """A script's own choice gives way to the user's."""
    return os.environ.get(DEVICE_VARIABLE) or named


@cache
def find_npu() -> Device | None:
    with suppress(Error), closing(WorkerProcess()) as link:
        return device_selection.find_devices(link, "npu").get("npu")
    return None


def npu_or_cpu() -> str:
    if not os.environ.get(DEVICE_VARIABLE) and not find_npu():
        warn("No NPU was found, so the model runs on the CPU. `lakelm doctor` tells why.")
        return "cpu"
    return device_for("auto")
