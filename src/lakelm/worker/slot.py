"""A place for one worker at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from lakelm.worker.client import WorkerClient, WorkerThread, closed
from lakelm.worker.supervisor import WorkerProcess


class WorkerSlot:
    def __init__(self, *, isolate: bool) -> None:
        self._kind = WorkerProcess if isolate else WorkerThread
        self._worker: WorkerClient | None = None
        self._closed = False
        self._lock = threading.Lock()

    def get(self, *, unused: bool = False) -> WorkerClient:
        """The worker, started on first use and again once it has ended. `unused` replaces one that has had work."""
        with self._lock:
            if unused and self._worker and self._worker.used:
                self._worker.close()
            if not self._closed and (self._worker is None or self._worker.ended):
                self._worker = self._kind()
            if self._closed or self._worker is None:
                self.close()  # `close` may have come while this worker was starting
                raise closed()
            return self._worker

    def close(self) -> None:
        """Takes no lock, since finalizers call it."""
        self._closed = True
        if self._worker:
            self._worker.close()


@contextmanager
def head_start(*, isolate: bool = True) -> Iterator[WorkerSlot]:
    """A slot whose worker starts now, and imports while the caller does. It is closed if the block fails."""
    slot = WorkerSlot(isolate=isolate)
    try:
        slot.get()
        yield slot
    except BaseException:
        slot.close()
        raise
