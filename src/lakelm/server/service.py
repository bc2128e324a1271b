"""What all requests share: the models, the stored responses, the metrics, and the limit on requests."""

from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from lakelm.engine.results import Result
from lakelm.server.catalog import Catalog
from lakelm.server.errors import HttpError
from lakelm.server.pool import ModelPool
from lakelm.server.responses.store import ResponseStore

if TYPE_CHECKING:
    from lakelm.server.exchange import Exchange

#: The buckets of the histograms.
_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)


class Metrics:
    """The Prometheus metrics that /metrics reports."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.responses = Counter(
            "lakelm_responses", "Responses by route and status", ["route", "status"], registry=registry
        )
        self.in_flight = Gauge("lakelm_requests_in_flight", "Requests that are running or waiting", registry=registry)
        self.loaded = Gauge("lakelm_models_loaded", "Models in memory", registry=registry)
        self._tokens = Counter("lakelm_tokens", "Prompt, cached and generated tokens", ["kind"], registry=registry)
        self._first = Histogram(
            "lakelm_first_token_seconds", "Time to the first token", buckets=_SECONDS, registry=registry
        )
        self._later = Histogram("lakelm_token_seconds", "An answer's time a token", buckets=_SECONDS, registry=registry)

    def count(self, result: Result) -> None:
        """Add a finished request's tokens and times."""
        self._tokens.labels("prompt").inc(result.metrics.prompt_tokens)
        self._tokens.labels("cached").inc(result.metrics.cached_tokens)
        self._tokens.labels("generated").inc(sum(len(answer.token_ids) for answer in result.candidates))
        self._first.observe(result.metrics.ttft_ms / 1000)
        if result.metrics.tpot_ms:
            self._later.observe(result.metrics.tpot_ms / 1000)


class Service:
    """The state of a running server. Only the event loop may use it."""

    def __init__(self, catalog: Catalog, pool: ModelPool, max_requests: int) -> None:
        self.catalog, self.pool, self.metrics = catalog, pool, Metrics()
        self.responses = ResponseStore()
        self.stopping = False
        self._max_requests = max_requests
        self._admitted: set[Exchange] = set()
        self.metrics.in_flight.set_function(lambda: len(self._admitted))
        self.metrics.loaded.set_function(lambda: len(pool.residents))

    def admit(self, request: "Exchange") -> None:
        """Count a request against --max-requests until `discharge`. Refuse it if the server is full or stopping."""
        if self.stopping:
            raise HttpError(503, "The server is shutting down.", headers={"Retry-After": "5"})
        if len(self._admitted) >= self._max_requests:
            message = f"The server is busy with its limit of {self._max_requests} requests. Try again shortly."
            raise HttpError(429, message, "rate_limit_exceeded", headers={"Retry-After": "1"})
        self._admitted.add(request)

    def discharge(self, request: "Exchange") -> None:
        self._admitted.discard(request)

    def cancel_all(self) -> None:
        self.pool.turn_away(HttpError(503, "The server is shutting down.", headers={"Retry-After": "5"}))
        for request in list(self._admitted):
            request.cancel()

    def health(self) -> str:
        """Return "ok", or the first thing that is wrong with the server or a loaded model, without waiting."""
        statuses = ["stopping"] if self.stopping else [one.model.health() for one in self.pool.residents.values()]
        return next((status for status in statuses if status != "ok"), "ok")
