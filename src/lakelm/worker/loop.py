"""The worker's loop: it takes messages between the engine's steps, and sends plain data back."""

import queue
import sys
import traceback
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from lakelm.errors import DeviceError, Error, is_out_of_memory, summary
from lakelm.feedback import listening
from lakelm.worker.protocol import EVERYONE, Answer, Cancel, Done, Events, Message, Run, State, Submit

if TYPE_CHECKING:
    from lakelm.engine.engine import Engine

HEARTBEAT_SECONDS = 1.0


def serve(
    inbox: "queue.SimpleQueue[Message | None]",
    send: Callable[[Events], None],
    after_task: Callable[[], None] = lambda: None,
) -> None:
    """Until None comes. Every round with no message sends something, if only to show life."""
    state = State()
    while True:
        engine = state.loaded
        try:
            message = inbox.get_nowait() if engine and engine.busy else inbox.get(timeout=HEARTBEAT_SECONDS)
        except queue.Empty:
            with listening(lambda event: send([(EVERYONE, event)])):
                send(_step(engine) if engine else [])
            continue
        if message is None:
            return
        _handle(state, message, send)
        if isinstance(message, Run):
            after_task()


def _handle(state: State, message: Message, send: Callable[[Events], None]) -> None:
    def emit(event: object) -> None:
        send([(message.key, event)])

    try:
        match message:
            case Submit(key, request):
                state.engine.submit(key, request)
            case Cancel(key):
                state.engine.cancel(key)
            case Answer(key, scores):
                state.engine.answer(key, scores)
            case Run(_, task, args, kwargs):
                with listening(emit):
                    value = task(state, *args, **kwargs)
                    if isinstance(value, Generator):
                        for part in value:
                            emit(part)
                        value = None
                emit(Done(value))
    except Exception as error:
        emit(_explained(error))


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
    elif isinstance(error, ImportError):
        explained = Error(f"A package does not load: {summary(error)}. Run `lakelm doctor`, or install lakelm again.")
    elif type(error) is RuntimeError and "openvino" in sys.modules:  # the only type that OpenVINO raises
        explained = DeviceError(f"OpenVINO failed: {summary(error)}. Try another --device or --weights.")
    else:
        explained = Error(
            f"Unexpected {type(error).__name__}: {summary(error)}. Attach the output of --debug to a bug report."
        )
    explained.trace = "".join(traceback.format_exception(error))
    return explained
