"""What crosses between a caller and its worker. Each message has the key of the call that it belongs to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from lakelm.errors import UsageError, summary

if TYPE_CHECKING:
    from lakelm.arrays import Floats
    from lakelm.backends.contract import Backend, CompilesLate
    from lakelm.backends.embedder import LoadedEmbedder
    from lakelm.backends.faults import Suspect
    from lakelm.engine.engine import Engine
    from lakelm.engine.request import Request

P = ParamSpec("P")
R = TypeVar("R")


@dataclass
class State:
    """What a worker keeps between messages."""

    loaded: "Engine | None" = None
    backend: "Backend | None" = None
    #: In place of both, for an embedding model.
    embedder: "LoadedEmbedder | None" = None
    #: The label of the NPU or GPU that has the model.
    device: str = ""
    #: The backend again, if it has more to compile.
    compiling: "CompilesLate | None" = None

    @property
    def engine(self) -> "Engine":
        assert self.loaded, "no model is loaded"
        return self.loaded


#: A function of tasks.py. Pickle sends it by name, so one signature types both ends of the call.
Task: TypeAlias = Callable[Concatenate[State, P], R]


@dataclass(frozen=True)
class Run:
    """Run a task to its end. What a generator yields is sent as events."""

    key: int
    task: Callable[..., object]
    args: tuple[object, ...]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class Submit:
    key: int
    request: "Request"


@dataclass(frozen=True)
class Cancel:
    key: int


@dataclass(frozen=True)
class Answer:
    """The reply to a LogitsRequest."""

    key: int
    scores: "Floats | None"


Message = Run | Submit | Cancel | Answer


@dataclass(frozen=True)
class Done:
    """The last event of a task that succeeded."""

    value: object


@dataclass(frozen=True)
class Trying:
    """The graph that is being compiled or checked from now on, if any."""

    suspect: "Suspect | None"


#: What a worker sends: (key, event). An empty list only shows life.
Events = list[tuple[int, object]]
#: The key of what concerns all calls, such as a graph that is compiled on first use. An error ends the worker.
EVERYONE = -1
#: The stage of a call that runs the model's steps, which the supervisor gives less time than a compile.
GENERATING = "generating"
#: A worker process also sends its processor time, this often.
PULSE_SECONDS = 0.5


def not_plain_data(stage: str, error: Exception) -> UsageError:
    return UsageError(
        f"A value cannot be sent to the worker process while {stage}: {summary(error)}. "
        "Give a string, a number or a boolean, or pass isolate=False."
    )
