"""Where native code runs. It takes messages of plain data from a link, and sends plain data back."""

import importlib
import queue
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lakelm.errors import DeviceError, Error, is_out_of_memory, summary
from lakelm.feedback import listening

if TYPE_CHECKING:
    from lakelm.engine.engine import Engine
    from lakelm.graph.static import StaticGraphs

#: (key of the call, name of the task, arguments); None ends the host.
Message = tuple[int, str, tuple[Any, ...]] | None
Events = list[tuple[int, object]]

HEARTBEAT_SECONDS = 1.0
#: The key of what concerns all calls, such as a graph that is compiled on first use.
EVERYONE = -1


@dataclass(frozen=True)
class Done:
    """The last event of a call that succeeded."""

    value: Any


@dataclass
class State:
    """What tasks leave for later ones."""

    engine: "Engine | None" = None
    graphs: "StaticGraphs | None" = None
    emit: Callable[[object], None] = print


def serve(inbox: "queue.SimpleQueue[Message]", send: Callable[[Events], None]) -> None:
    """Take messages between the engine's steps. Every round sends something, if only to show life."""
    state = State()
    while True:
        engine = state.engine
        try:
            message = inbox.get_nowait() if engine and engine.busy else inbox.get(timeout=HEARTBEAT_SECONDS)
        except queue.Empty:
            with listening(lambda event: send([(EVERYONE, event)])):
                send(_step(engine) if engine else [])
            continue
        if message is None:
            return
        _handle(state, *message, send)


def _handle(state: State, key: int, name: str, arguments: tuple[Any, ...], send: Callable[[Events], None]) -> None:
    state.emit = lambda event: send([(key, event)])
    try:
        if name in ("submit", "cancel", "answer"):
            getattr(state.engine, name)(key, *arguments)
            return
        # Named, not imported by the caller, whose process stays free of native code.
        module, _, function = name.rpartition(".")
        with listening(state.emit):
            value = getattr(importlib.import_module(f"lakelm.worker.{module}"), function)(state, *arguments)
        state.emit(Done(value))
    except Exception as error:
        state.emit(_explained(error))


def _step(engine: "Engine") -> Events:
    try:
        return list(engine.step())
    except Exception as error:
        engine.abandon(_explained(error))
        return list(engine.step())


def _explained(error: Exception) -> Error:
    if isinstance(error, Error):
        explained = error
    elif is_out_of_memory(error):
        explained = Error("The memory ran out. Close other programs, or try --weights int4 or a smaller --context.")
    elif type(error) is RuntimeError:  # the only type that OpenVINO raises
        explained = DeviceError(f"OpenVINO failed: {summary(error)}. Try another --device or --weights.")
    else:
        explained = Error(f"Unexpected {type(error).__name__}: {summary(error)}. Please report it, with --debug.")
    explained.trace = "".join(traceback.format_exception(error))
    return explained
