"""The caller's end of a host: calls go out, and each gets its own events back."""

import itertools
import queue
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any

from lakelm.engine.results import Result
from lakelm.errors import Error
from lakelm.feedback import Note, Progress, report, show
from lakelm.worker.loop import EVERYONE, Done, Events, Message, serve

if TYPE_CHECKING:
    from lakelm.arrays import Floats

Sink = Callable[[object], None]


def is_last(event: object) -> bool:
    return isinstance(event, Done | Result | Error)


class Call:
    def __init__(self, link: "WorkerClient", key: int, stage: str, sink: Sink | None) -> None:
        self.stage = stage
        self.finished = False
        self._link, self._key = link, key
        self._events: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.deliver: Sink = sink or self._events.put

    def __iter__(self) -> Iterator[Any]:
        """The events, up to the last. Notes and progress are shown, and an error is raised."""
        while not self.finished:
            try:
                event = self._events.get(timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
            except queue.Empty:
                continue
            self.finished = is_last(event)
            if isinstance(event, Error):
                raise event
            if isinstance(event, Note | Progress):
                report(event)
            else:
                yield event

    def wait(self) -> Any:
        *_, last = self
        return last.value if isinstance(last, Done) else last

    def cancel(self) -> None:
        self._link.send((self._key, "cancel", ()))

    def answer(self, scores: "Floats | None") -> None:
        """Reply to a LogitsRequest."""
        self._link.send((self._key, "answer", (scores,)))


class WorkerClient(ABC):
    def __init__(self) -> None:
        #: Why the link is no longer usable.
        self.ended: Error | None = None
        self._calls: dict[int, Call] = {}
        self._idle_stage = "starting"
        self._interlude: str | None = None
        self._keys = itertools.count()
        self._lock = threading.RLock()

    @abstractmethod
    def send(self, message: Message) -> None:
        """Never blocks, so it is safe in a finalizer."""

    @abstractmethod
    def close(self) -> None: ...

    def start(self, stage: str, name: str, *arguments: Any, sink: Sink | None = None) -> Call:
        """`stage` completes "while ...". A `sink` takes the events on the link's thread, and must not block."""
        with self._lock:
            call = Call(self, key := next(self._keys), stage, sink)
            if self.ended:
                call.deliver(copy(self.ended))
                return call
            self._calls[key] = call
        self.send((key, name, arguments))
        return call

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
    """The host on a thread of this process."""

    def __init__(self) -> None:
        super().__init__()
        self._inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="lakelm", daemon=True)
        self._thread.start()

    def send(self, message: Message) -> None:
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
