"""The caller's end of a worker: it sends calls, and hands each call the events that come back for it."""

import itertools
import os
import queue
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any, Generic, cast

from lakelm.engine.results import Result
from lakelm.errors import Error
from lakelm.feedback import Note, Progress, report, show
from lakelm.worker.loop import serve
from lakelm.worker.protocol import EVERYONE, Done, Events, JobFunction, Message, P, R, Run, Trying

if TYPE_CHECKING:
    from lakelm.backends.faults import Suspect


def is_last(event: object) -> bool:
    """Return whether this event ends its call."""
    return isinstance(event, Done | Result | Error)


def require_process(owner: int) -> None:
    """Refuse to go on in a forked process. It lacks the threads that talk to the worker, so it would wait for ever."""
    if os.getpid() != owner:
        raise Error(
            "The model was loaded before this process was forked, and works only in its parent. "
            "Load it in this process, or use threads or generate_batch."
        )


class Pending(Generic[R]):
    """A call that a worker has been given. It queues the call's events, the last of which brings an `R`."""

    def __init__(self, stage: str) -> None:
        #: What the worker does for this call, worded to follow "while" in an error message.
        self.stage = stage
        #: Whether the last event has been read.
        self.finished = False
        self._owner = os.getpid()
        self._queue: queue.SimpleQueue[object] = queue.SimpleQueue()

    def deliver(self, event: object) -> None:
        """Accept an event from the worker. This runs on the client's own thread, so it must not block."""
        self._queue.put(event)

    def events(self) -> Iterator[object]:
        """Yield the events up to the last one. Notes and progress are shown instead, and an error is raised."""
        while not self.finished:
            try:
                event = self._queue.get(timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
            except queue.Empty:
                require_process(self._owner)
                continue
            self.finished = is_last(event)
            if isinstance(event, Error):
                raise event
            if isinstance(event, Note | Progress):
                report(event)
            else:
                yield event

    def wait(self) -> R:
        """Wait for the call to end, and return its value."""
        *_, last = self.events()
        return cast(R, last.value if isinstance(last, Done) else last)


class WorkerClient(ABC):
    """The connection to one worker, which is a process or a thread. Many threads may use it at once."""

    def __init__(self) -> None:
        #: Why the worker is no longer usable, or None while it is.
        self.ended: Error | None = None
        #: Whether the worker has had a call, and so holds whatever libraries that call imported.
        self.used = False
        self._owner = os.getpid()
        self._calls: dict[int, Pending[Any]] = {}
        self._idle_stage = "starting"
        #: The progress stages that have begun and not ended, as an ordered set with the innermost last.
        self._stages: dict[str, None] = {}
        self._suspect: Suspect | None = None
        self._keys = itertools.count()
        self._lock = threading.RLock()

    @abstractmethod
    def send(self, message: Message | None) -> None:
        """Send a message, or None to end the worker. This never blocks, so it is safe in a finalizer."""

    @abstractmethod
    def close(self) -> None:
        """End the worker, and fail its open calls."""

    def start(self, stage: str, job: JobFunction[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Pending[R]:
        """Have the worker run a function of jobs.py. `stage` completes "while ..." in an error message."""
        pending: Pending[R] = Pending(stage)
        self.submit(pending, Run(self.new_key(), job, args, kwargs))
        return pending

    def stream(self, stage: str, job: JobFunction[P, Iterator[R]], /, *args: P.args, **kwargs: P.kwargs) -> Iterator[R]:
        """Start a job that is a generator, and iterate over its values as they arrive."""
        events = self.start(stage, job, *args, **kwargs).events()
        return (cast(R, event) for event in events if not isinstance(event, Done))

    @property
    def is_idle(self) -> bool:
        """Whether the worker is usable and has no open call."""
        return not (self.ended or self._calls)

    def new_key(self) -> int:
        return next(self._keys)

    def submit(self, pending: Pending[Any], message: Message) -> None:
        """Send the message that opens a call, and deliver all events with its key to `pending`."""
        require_process(self._owner)
        with self._lock:
            if self.ended:
                return pending.deliver(copy(self.ended))
            self._calls[message.key], self.used = pending, True
        self.send(message)

    def _receive(self, events: Events) -> None:
        self._idle_stage = "waiting for work"
        for key, event in events:
            if isinstance(event, Progress):
                self._track_stage(event)
            if key == EVERYONE:
                self._receive_for_everyone(event)
            with self._lock:
                call = self._calls.pop(key, None) if is_last(event) else self._calls.get(key)
            if call:
                call.deliver(event)

    def _track_stage(self, event: Progress) -> None:
        stage = event.label[0].lower() + event.label[1:]
        others = {other: None for other in self._stages if other != stage}
        self._stages = others | {stage: None} if event.done < event.total else others

    def _receive_for_everyone(self, event: object) -> None:
        if isinstance(event, Note | Progress):
            show(event)
        elif isinstance(event, Trying):
            self._suspect = event.suspect
        elif isinstance(event, Error):
            self._end(lambda stage: copy(event))
            self.close()

    def _stage(self, otherwise: str) -> str:
        """Return the innermost stage that is in progress, which says more than a call's own stage."""
        return next(reversed(self._stages), otherwise)

    def _end(self, explain: Callable[[str], Error]) -> None:
        """Mark the worker as ended, and fail every open call with the error that `explain` gives for its stage."""
        with self._lock:
            calls, self._calls = list(self._calls.values()), {}
            self.ended = self.ended or explain(self._stage(calls[0].stage if calls else self._idle_stage))
        for call in calls:
            call.deliver(explain(self._stage(call.stage)))


def closed_error(stage: str = "") -> Error:
    return Error("The model is closed. Load it again.")


class WorkerThread(WorkerClient):
    """A worker on a thread of this process, as `isolate=False` asks for."""

    def __init__(self) -> None:
        super().__init__()
        self._inbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="lakelm", daemon=True)
        self._thread.start()

    def send(self, message: Message | None) -> None:
        self._inbox.put(message)

    def close(self) -> None:
        if os.getpid() != self._owner:
            return
        self._end(closed_error)
        self.send(None)
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _serve(self) -> None:
        with suppress(SystemExit):  # a program's own threading.excepthook would report it
            serve(self._inbox, self._pass_on)

    def _pass_on(self, events: Events) -> None:
        if self.ended:
            raise SystemExit  # ends a long job at its next report
        self._receive(events)
