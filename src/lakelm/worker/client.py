"""The caller's end of a worker: calls go out, and each gets its own events back."""

import itertools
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
from lakelm.worker.protocol import EVERYONE, GENERATING, Answer, Cancel, Done, Events, Message, P, R, Run, Submit, Task

if TYPE_CHECKING:
    from lakelm.arrays import Floats
    from lakelm.engine.messages import Delta, LogitsRequest, Request

Sink = Callable[[object], None]


def is_last(event: object) -> bool:
    return isinstance(event, Done | Result | Error)


class Pending(Generic[R]):
    """Work that a worker has been given, and that ends in an R."""

    def __init__(self, stage: str, sink: Sink | None = None) -> None:
        self.stage = stage
        self.finished = False
        self._queue: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.deliver: Sink = sink or self._queue.put

    def events(self) -> Iterator[object]:
        """Up to the last. Notes and progress are shown, and an error is raised."""
        while not self.finished:
            try:
                event = self._queue.get(timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
            except queue.Empty:
                continue
            self.finished = is_last(event)
            if isinstance(event, Error):
                raise event
            if isinstance(event, Note | Progress):
                report(event)
            else:
                yield event

    def wait(self) -> R:
        *_, last = self.events()
        return cast(R, last.value if isinstance(last, Done) else last)


class Call(Pending[Result]):
    """A request that the engine is answering."""

    def __init__(self, worker: "WorkerClient", key: int, sink: Sink | None) -> None:
        super().__init__(GENERATING, sink)
        self._worker, self._key = worker, key

    def __iter__(self) -> "Iterator[Delta | LogitsRequest | Result]":
        """LogitsRequests come only if the request asks for them. The Result is last."""
        return cast("Iterator[Delta | LogitsRequest | Result]", self.events())

    def cancel(self) -> None:
        self._worker.send(Cancel(self._key))

    def answer(self, scores: "Floats | None") -> None:
        """Reply to a LogitsRequest."""
        self._worker.send(Answer(self._key, scores))


class WorkerClient(ABC):
    def __init__(self) -> None:
        #: Why the worker is no longer usable.
        self.ended: Error | None = None
        #: It has been given work, and holds whatever that imported.
        self.used = False
        self._calls: dict[int, Pending[Any]] = {}
        self._idle_stage = "starting"
        self._interlude: str | None = None
        self._keys = itertools.count()
        self._lock = threading.RLock()

    @abstractmethod
    def send(self, message: Message | None) -> None:
        """Never blocks, so it is safe in a finalizer. None ends the worker."""

    @abstractmethod
    def close(self) -> None: ...

    def start(self, stage: str, task: "Task[P, R]", /, *args: P.args, **kwargs: P.kwargs) -> Pending[R]:
        """`stage` completes "while ..." in an error."""
        pending: Pending[R] = Pending(stage)
        self._open(pending, Run(next(self._keys), task, args, kwargs))
        return pending

    def stream(self, stage: str, task: "Task[P, Iterator[R]]", /, *args: P.args, **kwargs: P.kwargs) -> Iterator[R]:
        """What a task that is a generator yields, as it comes."""
        events = self.start(stage, task, *args, **kwargs).events()
        return (cast(R, event) for event in events if not isinstance(event, Done))

    def submit(self, request: "Request", sink: Sink | None = None) -> Call:
        """A `sink` takes the events on the client's own thread, and must not block."""
        call = Call(self, key := next(self._keys), sink)
        self._open(call, Submit(key, request))
        return call

    def _open(self, pending: Pending[Any], message: Message) -> None:
        with self._lock:
            if self.ended:
                return pending.deliver(copy(self.ended))
            self._calls[message.key], self.used = pending, True
        self.send(message)

    def _receive(self, events: Events) -> None:
        self._idle_stage = "waiting for work"
        for key, event in events:
            if key == EVERYONE and isinstance(event, Note | Progress):
                self._interlude = _stage(event)
                show(event)
            with self._lock:
                call = self._calls.pop(key, None) if is_last(event) else self._calls.get(key)
            if call:
                call.stage = _stage(event) or call.stage
                call.deliver(event)

    def _end(self, explain: Callable[[str], Error]) -> None:
        """Fail every open call with an error that names its stage."""
        with self._lock:
            calls, self._calls = list(self._calls.values()), {}
            self.ended = self.ended or explain(self._interlude or (calls[0].stage if calls else self._idle_stage))
        for call in calls:
            call.deliver(explain(self._interlude or call.stage))


def _stage(event: object) -> str | None:
    return (
        event.label[0].lower() + event.label[1:] if isinstance(event, Progress) and event.done < event.total else None
    )


def closed(stage: str = "") -> Error:
    return Error("The model is closed. Load it again.")


class WorkerThread(WorkerClient):
    """A worker on a thread of this process."""

    def __init__(self) -> None:
        super().__init__()
        self._inbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="lakelm", daemon=True)
        self._thread.start()

    def send(self, message: Message | None) -> None:
        self._inbox.put(message)

    def close(self) -> None:
        self._end(closed)
        self.send(None)
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _serve(self) -> None:
        with suppress(SystemExit):  # which a program's own threading.excepthook would report
            serve(self._inbox, self._pass_on)

    def _pass_on(self, events: Events) -> None:
        if self.ended:
            raise SystemExit  # ends a long task at its next report
        self._receive(events)
