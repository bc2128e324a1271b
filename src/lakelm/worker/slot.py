"""A place for one worker at a time."""

import threading

from lakelm.worker.client import WorkerClient, WorkerThread, closed
from lakelm.worker.supervisor import WorkerProcess


class WorkerSlot:
    def __init__(self, *, isolate: bool) -> None:
        self._kind = WorkerProcess if isolate else WorkerThread
        self._worker: WorkerClient | None = None
        self._closed = False
        self._lock = threading.Lock()

    def get(self) -> WorkerClient:
        """The worker, started on first use and again once it has ended."""
        with self._lock:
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
