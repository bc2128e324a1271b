"""The served model: who gets a place in it, and how its events reach the event loop."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Result
from lakelm.errors import Error
from lakelm.runner import Runner
from lakelm.runtime.call import Call
from lakelm.server.errors import HttpError
from lakelm.worker.client import is_last

_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)


class Service:
    """Everything here but `Ticket.submit` runs on the event loop."""

    def __init__(self, runner: Runner, max_requests: int) -> None:
        self.runner = runner
        self.stopping = False
        self._max_requests = max_requests
        self._tickets: set[Ticket] = set()
        self.registry = registry = CollectorRegistry()
        self.responses = Counter(
            "lakelm_responses", "Responses by route and status", ["route", "status"], registry=registry
        )
        self._tokens = Counter("lakelm_tokens", "Prompt, cached and generated tokens", ["kind"], registry=registry)
        self._first = Histogram(
            "lakelm_first_token_seconds", "Time to the first token", buckets=_SECONDS, registry=registry
        )
        self._later = Histogram("lakelm_token_seconds", "An answer's time a token", buckets=_SECONDS, registry=registry)
        gauge = Gauge("lakelm_requests_in_flight", "Requests that are running or waiting", registry=registry)
        gauge.set_function(lambda: len(self._tickets))

    def admit(self) -> "Ticket":
        if self.stopping:
            raise HttpError(503, "The server is shutting down.", headers={"Retry-After": "5"})
        if len(self._tickets) >= self._max_requests:
            message = f"The server is busy with its limit of {self._max_requests} requests. Try again shortly."
            raise HttpError(429, message, "rate_limit_exceeded", headers={"Retry-After": "1"})
        self._tickets.add(ticket := Ticket(self))
        return ticket

    def cancel_all(self) -> None:
        for ticket in list(self._tickets):
            ticket.cancel()

    def _count(self, result: Result) -> None:
        self._tokens.labels("prompt").inc(result.metrics.prompt_tokens)
        self._tokens.labels("cached").inc(result.metrics.cached_tokens)
        self._tokens.labels("generated").inc(sum(len(answer.token_ids) for answer in result.candidates))
        self._first.observe(result.metrics.ttft_ms / 1000)
        if result.metrics.tpot_ms:
            self._later.observe(result.metrics.tpot_ms / 1000)


class Ticket:
    """One HTTP request's place. It is free again once the engine is done, however slowly the client reads."""

    def __init__(self, service: Service) -> None:
        self._service, self._loop = service, asyncio.get_running_loop()
        # No longer than the answers themselves, so it needs no limit that could hold up the engine.
        self._events: asyncio.Queue[tuple[int, object]] = asyncio.Queue()
        self._calls: list[Call] = []
        self._cancelled = threading.Event()
        self._running = 0

    def submit(self, requests: list[Request]) -> None:
        """On a thread, since a lost worker is replaced first."""
        self._running = len(requests)
        for index, request in enumerate(requests):
            self._calls.append(call := self._service.runner.submit(request, partial(self._arrived, index)))
            if self._cancelled.is_set():
                call.cancel()

    async def events(self) -> AsyncIterator[tuple[int, Delta | Result]]:
        """Each with the index of its request."""
        while self._running or not self._events.empty():
            index, event = await self._events.get()
            if isinstance(event, Error):
                raise event
            if isinstance(event, Delta | Result):
                yield index, event

    def cancel(self) -> None:
        self._cancelled.set()
        for call in list(self._calls):
            call.cancel()

    def close(self) -> None:
        if self._running or not self._calls:
            self.cancel()
        self._service._tickets.discard(self)

    def _arrived(self, index: int, event: object) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(self._take, index, event)

    def _take(self, index: int, event: object) -> None:
        self._events.put_nowait((index, event))
        self._running -= is_last(event)
        if isinstance(event, Result):
            self._service._count(event)
        if not self._running:
            self._service._tickets.discard(self)
