"""One HTTP request's use of the server: its place, its model, its work on threads, and the engine's events."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeVar

from starlette.requests import Request as HttpRequest

from lakelm.convert.recipe import require_kind
from lakelm.engine.request import Delta, Request, together
from lakelm.engine.results import Result
from lakelm.errors import Error
from lakelm.runtime.embedder import EmbedderRunner
from lakelm.runtime.runner import L, Runner
from lakelm.runtime.session import Call
from lakelm.server.catalog import Served
from lakelm.server.pool import Resident
from lakelm.server.service import Service
from lakelm.worker.client import is_last

P = ParamSpec("P")
R = TypeVar("R")

_THREADS = ThreadPoolExecutor(32, thread_name_prefix="lakelm-request")
#: Large bodies take turns, so that they hold up no small one, and those whose clients leave are never read.
_LARGE_BYTES, _LARGE_THREAD = 500_000, ThreadPoolExecutor(1, thread_name_prefix="lakelm-large-request")


@dataclass
class Usage:
    prompt_tokens: int = 0
    #: Of the prompt's. Like the times, they are known once the answer has ended.
    cached_tokens: int = 0
    completion_tokens: int = 0
    first_token_ms: float = 0.0
    #: The mean for each later one.
    token_ms: float = 0.0
    #: The wait for the model to be loaded.
    load_ms: float = 0.0


class Exchange:
    """It belongs to the event loop. Its place and its model are free once the engine and its threads are done with
    it, however slowly the client reads."""

    def __init__(self, service: Service, request: HttpRequest, body_bytes: int) -> None:
        self.service, self.request = service, request
        #: The id of the model that it uses, once `find` has returned.
        self.model_name = ""
        self.usage = Usage()
        #: What the log line should also say. Never a user's text.
        self.remarks: list[str] = []
        self._loop = asyncio.get_running_loop()
        self._threads = _LARGE_THREAD if body_bytes > _LARGE_BYTES else _THREADS
        self._resident: Resident | None = None
        # No longer than the answers themselves, so it needs no limit that could hold up the engine.
        self._events: asyncio.Queue[tuple[int, object]] = asyncio.Queue()
        self._calls: list[Call] = []
        self._requests: list[Request] = []
        self._counted: set[int] = set()
        self._cancelled = threading.Event()
        self._running = self._working = 0
        self._closed = False

    async def work(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """On a thread: templates, tokenizers and the disk can take long. It is dropped if the client leaves first."""
        return await self._awaited(self._threads.submit(function, *args, **kwargs))

    async def wait(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """As `work`, for what only waits on the worker."""
        return await self._awaited(_THREADS.submit(function, *args, **kwargs))

    async def find(self, name: str | None) -> Served:
        """Look up the model that a request names, without loading it."""
        served = await self.wait(self.service.catalog.find, name)
        self.model_name = served.name
        return served

    async def model(self, served: Served, keep_alive: float | None = None) -> Runner:
        """Load a language model if need be. It stays until the answer has ended, and `keep_alive` seconds longer."""
        return await self._acquire(Runner, served, keep_alive)

    async def embedder(self, served: Served, keep_alive: float | None = None) -> EmbedderRunner:
        """Do as `model` does, for an embedding model."""
        return await self._acquire(EmbedderRunner, served, keep_alive)

    async def generate(self, requests: list[Request]) -> AsyncIterator[tuple[int, Delta]]:
        """Run the requests, and yield each delta with the index of its request. An exchange does this only once."""
        self._requests, self._running = requests, len(requests)
        # Greedy choices repeat one request, whose prompt counts once.
        self.usage.prompt_tokens = sum({id(request): len(request.prompt) for request in requests}.values())
        await self.wait(self._submit)  # a lost worker is replaced first
        while self._running or not self._events.empty():
            index, event = await self._events.get()
            if isinstance(event, Error):
                raise event
            if isinstance(event, Delta):
                yield index, event

    def cancel(self) -> None:
        self._cancelled.set()
        for call in list(self._calls):
            call.cancel()

    def close(self) -> None:
        self._closed = True
        if self._running:
            self.cancel()
        self._release()

    async def _acquire(self, kind: type[L], served: Served, keep_alive: float | None) -> L:
        require_kind(served.name, served.model.embeds, wanted=kind.embeds)
        start = time.monotonic()
        self._resident = await self.service.pool.acquire(served, keep_alive)
        self.usage.load_ms = 1000 * (time.monotonic() - start)
        assert isinstance(self._resident.model, kind)
        return self._resident.model

    async def _awaited(self, future: "Future[R]") -> R:
        self._working += 1
        future.add_done_callback(lambda _: self._on_loop(self._worked))
        return await asyncio.wrap_future(future)

    def _submit(self) -> None:
        assert self._resident and isinstance(self._resident.model, Runner)
        for index, request in enumerate(together(self._requests)):
            sink = partial(self._on_loop, self._take, index)
            self._calls.append(call := self._resident.model.submit(request, sink))
            if self._cancelled.is_set():
                call.cancel()

    def _on_loop(self, function: Callable[..., None], *arguments: Any) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(function, *arguments)

    def _worked(self) -> None:
        self._working -= 1
        self._release()

    def _take(self, index: int, event: object) -> None:
        self._events.put_nowait((index, event))
        self._running -= is_last(event)
        if isinstance(event, Delta):
            self.usage.completion_tokens += len(event.token_ids)
        elif isinstance(event, Result):
            self.service.metrics.count(event)
            if (key := id(self._requests[index])) not in self._counted:
                self._counted.add(key)
                self.usage.cached_tokens += event.metrics.cached_tokens
            self.usage.first_token_ms, self.usage.token_ms = event.metrics.ttft_ms, event.metrics.tpot_ms
        self._release()

    def _release(self) -> None:
        if not self._working and (self._closed or (self._requests and not self._running)):
            self.service.discharge(self)
            if resident := self._resident:
                self._resident = None
                self.service.pool.release(resident)
