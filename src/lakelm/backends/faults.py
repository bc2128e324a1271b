"""A device's own faults, and the record of what has passed and failed on it. Nothing here loads OpenVINO."""

import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lakelm._version import __version__
from lakelm.backends.devices import Placement
from lakelm.errors import DeviceError, DeviceFault, Error, device_memory_error, summary
from lakelm.system.accelerators import missing_compiler
from lakelm.system.files import read_json, short_digest, write_json

#: After either, nothing that the process holds on the device can be trusted, and any call may hang.
_LOST = ("ZE_RESULT_ERROR_DEVICE_LOST", "CL_OUT_OF_RESOURCES")
#: How a driver with no compiler fails our graphs, and the plugin's LLM pipeline.
_NO_COMPILER = ("ZE_RESULT_ERROR_UNSUPPORTED_FEATURE", "Unsupported configuration key: NPU_MAX_TILES")
REMEDY = "a newer driver (see `lakelm doctor`), --weights int4_sym_cw, or --device cpu"
SMALLER_STEPS = "Falling back to smaller steps."
#: In a record, the name of a failure that is no one graph's.
SETUP = "setup"
_WRITING = threading.Lock()


class Graph(NamedTuple):
    """One of the NPU's graphs of fixed shapes."""

    kind: Literal["step", "head"]
    size: int
    #: Its pool's, if it reads one.
    slots: int = 0

    @property
    def essential(self) -> bool:
        """No smaller graph can take its place."""
        return self.size == 1

    @property
    def purpose(self) -> str:
        """What the graph is for, in a user's words."""
        if self.kind == "head":
            return "choose the next token" if self.size == 1 else f"choose {self.size} tokens at once"
        return "write answers" if self.size == 1 else f"read {self.size} tokens at once"

    def __str__(self) -> str:
        what = "steps" if self.kind == "step" else "the output head"
        return f"{what} of {self.size}" + (f" with {self.slots} tokens of context" if self.slots else "")


@dataclass(frozen=True)
class Record:
    """Of one model on one setup. It holds until lakelm, the driver, OpenVINO or the properties change."""

    path: Path

    @staticmethod
    def of(placement: Placement) -> "Record":
        return Record(placement.compiled / f"checks-{short_digest(__version__, *placement.setup)}.json")

    def read(self) -> dict[str, Any]:
        """By check or graph: "compiled", "passed", or a failure, which is its `error` and its `context`."""
        with suppress(Error):
            return read_json(self.path, optional=True)
        return {}

    def write(self, subject: object, outcome: object) -> None:
        with _WRITING:
            self._save(self.read() | {str(subject): outcome})

    def passed(self, subject: object) -> bool:
        return self.read().get(str(subject)) == "passed"

    def fail(self, graph: Graph | None, error: Error, context: int = 0) -> None:
        """With no graph, the whole setup has failed."""
        failure = {"error": str(error), "context": graph.slots if graph else context}
        self.write(graph._replace(slots=0) if graph else SETUP, failure)

    def failures(self) -> dict[str, int]:
        """The context at which each graph, or SETUP, has failed."""
        failed = {name: outcome for name, outcome in self.read().items() if isinstance(outcome, dict)}
        return {name: at for name, failure in failed.items() if isinstance(at := failure.get("context"), int)}

    def forget_failures(self) -> None:
        with _WRITING:
            if failed := self.failures():
                self._save({name: outcome for name, outcome in self.read().items() if name not in failed})

    def _save(self, outcomes: dict[str, Any]) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_json(self.path, outcomes)


class Suspect(NamedTuple):
    """The graph that a fault is laid to."""

    graph: Graph
    record: Record
    #: It has not passed its check yet.
    new: bool = True


#: Is told which graph is being compiled or checked, so that a crash or a hang can be laid to it.
watcher: ContextVar[Callable[[Suspect | None], None]] = ContextVar("watcher", default=lambda suspect: None)


def fault_of(error: Exception, device: str, failed: str, *, has_worked: bool = False) -> Error:
    """From one of OpenVINO's errors. `failed` begins the sentence. What is not the device's fault is no DeviceFault.

    If what fails `has_worked` before, the device is taken as lost, however the plugin puts it.
    """
    if isinstance(error, Error):
        return error
    lost = [line for line in str(error).splitlines() if any(code in line for code in _LOST)]
    if not lost and (short := device_memory_error(error, device)):
        return short
    if any(sign in str(error) for sign in _NO_COMPILER) and (missing := missing_compiler()):
        return DeviceError(missing)
    fault = DeviceFault(f"{failed}: {summary(Exception(lost[0]) if lost else error)}. Try {REMEDY}.")
    fault.lost = has_worked or bool(lost)
    return fault
