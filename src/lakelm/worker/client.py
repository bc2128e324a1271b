"""The caller's end of a worker: calls go out, and each gets its own events back."""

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
from lakelm.worker.protocol import EVERYONE, GENERATING, Done, Events, Message, P, R, Run, Submit, Task, Trying

if TYPE_CHECKING:
    from lakelm.backends.faults import Suspect
    from lakelm.engine.request import Request

Sink = Callable[[object], None]


def is_last(event: object) -> bool:
    return isinstance(event, Done | Result | Error)


def require_process(owner: int) -> None:
    """A fork copies none of the threads that talk to a worker, so its calls would wait for ever."""
    if os.getpid() != owner:
        raise Error(
            "The model was loaded before this process was forked, and works only in its parent. "
            "Load it in this process, or use threads or generate_batch."
        )


class Pending(Generic[R]):
    """Work that a worker has been given, and that ends in an R."""

    def __init__(self, stage: str, sink: Sink | None = None) -> None:
        self.stage = stage
        self.finished = False
        self._owner = os.getpid()
        self._queue: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.deliver: Sink = sink or self._queue.put

    def events(self) -> Iterator[object]:
        """Up to the last. Notes and progress are shown, and an error is raised."""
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
        *_, last = self.events()
        return cast(R, last.value if isinstance(last, Done) else last)


class WorkerClient(ABC):
    def __init__(self) -> None:
        #: Why the worker is no longer usable.
        self.ended: Error | None = None
        #: It has been given work, and holds whatever that imported.
        self.used = False
        self._owner = os.getpid()
        self._calls: dict[int, Pending[Any]] = {}
        self._idle_stage = "starting"
        #: The stages that have begun and not ended, the innermost last.
        self._stages: dict[str, None] = {}
        self._suspect: Suspect | None = None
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
        self._open(pending, Run(self.new_key(), task, args, kwargs))
        return pending

    def stream(self, stage: str, task: "Task[P, Iterator[R]]", /, *args: P.args, **kwargs: P.kwargs) -> Iterator[R]:
        """What a task that is a generator yields, as it comes."""
        events = self.start(stage, task, *args, **kwargs).events()
        return (cast(R, event) for event in events if not isinstance(event, Done))

    def new_key(self) -> int:
        return next(self._keys)

    def submit(self, key: int, request: "Request", sink: Sink) -> None:
        """The `sink` takes the events on the client's own thread, and must not block."""
        self._open(Pending[Result](GENERATING, sink), Submit(key, request))

    def _open(self, pending: Pending[Any], message: Message) -> None:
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
                self._follow(event)
            if key == EVERYONE:
                self._concerning_all(event)
            with self._lock:
                call = self._calls.pop(key, None) if is_last(event) else self._calls.get(key)
            if call:
                call.deliver(event)

    def _follow(self, event: Progress) -> None:
        stage = event.label[0].lower() + event.label[1:]
        others = {other: None for other in self._stages if other != stage}
        self._stages = others | {stage: None} if event.done < event.total else others

    def _concerning_all(self, event: object) -> None:
        if isinstance(event, Note | Progress):
            show(event)
        elif isinstance(event, Trying):
            self._suspect = event.suspect
        elif isinstance(event, Error):
            self._end(lambda stage: copy(event))
            self.close()

    def _stage(self, otherwise: str) -> str:
        return next(reversed(self._stages), otherwise)

    def _end(self, explain: Callable[[str], Error]) -> None:
        """Fail every open call with an error that names its stage."""
        with self._lock:
            calls, self._calls = list(self._calls.values()), {}
            self.ended = self.ended or explain(self._stage(calls[0].stage if calls else self._idle_stage))
        for call in calls:
            call.deliver(explain(self._stage(call.stage)))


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
        if os.getpid() != self._owner:
            return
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
