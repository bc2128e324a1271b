"""What all requests share: the models, the stored responses, and the places for requests."""

from typing import Protocol

from lakelm.server.catalog import Catalog
from lakelm.server.errors import HttpError
from lakelm.server.metrics import Metrics
from lakelm.server.openai.responses.store import ResponseStore
from lakelm.server.pool import ModelPool


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Service:
    """It belongs to the event loop."""

    def __init__(self, catalog: Catalog, pool: ModelPool, max_requests: int) -> None:
        self.catalog, self.pool, self.metrics = catalog, pool, Metrics()
        self.responses = ResponseStore()
        self.stopping = False
        self._max_requests = max_requests
        self._admitted: set[Cancellable] = set()
        self.metrics.in_flight.set_function(lambda: len(self._admitted))
        self.metrics.loaded.set_function(lambda: len(pool.residents))

    def admit(self, request: Cancellable) -> None:
        if self.stopping:
            raise HttpError(503, "The server is shutting down.", headers={"Retry-After": "5"})
        if len(self._admitted) >= self._max_requests:
            message = f"The server is busy with its limit of {self._max_requests} requests. Try again shortly."
            raise HttpError(429, message, "rate_limit_exceeded", headers={"Retry-After": "1"})
        self._admitted.add(request)

    def discharge(self, request: Cancellable) -> None:
        self._admitted.discard(request)

    def cancel_all(self) -> None:
        self.pool.turn_away(HttpError(503, "The server is shutting down.", headers={"Retry-After": "5"}))
        for request in list(self._admitted):
            request.cancel()

    def health(self) -> str:
        """At once: "ok", or what is wrong."""
        statuses = ["stopping"] if self.stopping else [one.model.health() for one in self.pool.residents.values()]
        return next((status for status in statuses if status != "ok"), "ok")
