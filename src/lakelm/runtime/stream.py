"""One request's answer, for a caller that blocks and for one that awaits."""

from __future__ import annotations

import threading
import weakref
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from lakelm.engine.results import Result
from lakelm.errors import Error, UsageError
from lakelm.feedback import warn
from lakelm.worker.client import Pending
from lakelm.worker.protocol import GENERATING

if TYPE_CHECKING:
    from lakelm.chat.prompt import ChatPrompt
    from lakelm.engine.request import Request
    from lakelm.runtime.runner import Runner
    from lakelm.runtime.session import Call

    Prepared = tuple[Request, ChatPrompt | None]

_LOOPED = (
    "The answer kept repeating itself, so it was ended. Try a temperature above 0 or a repetition penalty. "
    "With a token limit, an answer may repeat itself up to that limit."
)


class _Inbox(Pending[Result]):
    """A request and its events. The worker's client holds this and not the stream, so a dropped stream is collected."""

    def __init__(self, runner: Runner, prepared: Prepared | Callable[[], Prepared]) -> None:
        super().__init__(GENERATING, self._put)
        self.chat: ChatPrompt | None = None
        self.cancelled = False
        self._call: Call | None = None
        self._wake: Callable[[], object] = lambda: None
        self._starting = threading.Lock()
        # Only until it is sent: the worker's client must not keep the model open.
        self._unsent: tuple[Runner, Prepared | Callable[[], Prepared]] | None = (runner, prepared)

    def start(self) -> None:
        with self._starting:
            if self._unsent:
                runner, prepared = self._unsent
                request, self.chat = prepared() if callable(prepared) else prepared
                self._call, self._unsent = runner.submit(request, self.deliver), None
                if self.cancelled:
                    self._call.cancel()

    def cancel(self) -> None:
        self.cancelled = True
        if self._call and not self.finished:
            self._call.cancel()

    async def arrival(self) -> None:
        """After this, the next event can be taken without blocking."""
        import asyncio

        if self._unsent:  # templates and tokenizers can take long, and a lost worker is replaced first
            await asyncio.to_thread(self.start)
        arrived = asyncio.Event()
        self._wake = partial(asyncio.get_running_loop().call_soon_threadsafe, arrived.set)
        while self._queue.empty():
            await arrived.wait()
            arrived.clear()

    def _put(self, event: object) -> None:
        self._queue.put(event)
        with suppress(RuntimeError):  # the loop has ended
            self._wake()


class Stream(Iterator[str], AsyncIterator[str]):
    """The answer in pieces that add up to exactly `result.text`. Dropping a stream cancels it."""

    def __init__(self, runner: Runner, prepared: Prepared | Callable[[], Prepared]) -> None:
        """A request that is still to be made starts when the stream is first read."""
        self._runner = runner  # keeps it open
        self._inbox = _Inbox(runner, prepared)
        self._text: list[str] = []
        self._result: Result | None = None
        weakref.finalize(self, self._inbox.cancel)
        if not callable(prepared):
            self._inbox.start()

    def __iter__(self) -> Stream:
        return self

    def __next__(self) -> str:
        self._inbox.start()
        while not self._inbox.finished:
            if piece := self._take():
                return piece
        raise StopIteration

    def __aiter__(self) -> Stream:
        return self

    async def __anext__(self) -> str:
        while not self._inbox.finished:
            with self._cancelled_on_failure():
                await self._inbox.arrival()
            if piece := self._take():
                return piece
        raise StopAsyncIteration

    def cancel(self) -> None:
        """Stop within a step. The pieces written until then still come, and `result` is available."""
        self._inbox.cancel()

    async def aclose(self) -> None:
        """Cancel, and wait for the end, so that `result` does not block."""
        self.cancel()
        with suppress(Error):
            await self._afinish()

    @property
    def result(self) -> Result:
        """The whole answer, once the stream is finished or cancelled."""
        if not (self._inbox.finished or self._inbox.cancelled):
            raise UsageError("The stream has no result yet. Read it to its end, or cancel it.")
        return self._finish()

    def _take(self) -> str:
        from lakelm.engine.request import Delta

        try:
            event = next(self._inbox.events())
        except Error as error:
            error.text = "".join(self._text)
            raise
        if isinstance(event, Result):
            if any(candidate.looped for candidate in event.candidates):
                warn(_LOOPED)
            chat = self._inbox.chat
            self._result = self._runner.parsed(event, chat) if chat else event
        elif isinstance(event, Delta) and event.index == 0:
            self._text.append(event.text)
            return event.text
        return ""

    def _finish(self) -> Result:
        with self._cancelled_on_failure():
            for _ in self:
                pass
        if self._result is None:
            raise Error("The stream ended with an error, so it has no result. The error's `text` has what was written.")
        return self._result

    async def _afinish(self) -> Result:
        async for _ in self:
            pass
        return self.result

    @contextmanager
    def _cancelled_on_failure(self) -> Iterator[None]:
        """A traceback may keep the stream alive for long."""
        try:
            yield
        except BaseException:
            self.cancel()
            raise
