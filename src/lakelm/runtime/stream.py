"""A request's answer as a stream of text, for callers that block and for callers that await."""

from __future__ import annotations

import threading
import weakref
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from lakelm.engine.results import Result
from lakelm.errors import Error, UsageError
from lakelm.feedback import warn

if TYPE_CHECKING:
    from lakelm.chat.prompt import ChatPrompt
    from lakelm.runtime.runner import PreparedRequest, Runner
    from lakelm.runtime.session import Call

_LOOPED = (
    "The answer kept repeating itself, so it was ended. Try a temperature above 0 or a repetition penalty. "
    "With a token limit, an answer may repeat itself up to that limit."
)


class Stream(Iterator[str], AsyncIterator[str]):
    """An answer in pieces that add up to exactly `result.text`. Dropping a stream cancels its request."""

    def __init__(self, runner: Runner, prepared: PreparedRequest | Callable[[], PreparedRequest]) -> None:
        """Start the request now or, if `prepared` is a function that makes it, when the stream is first read."""
        self._runner, self._prepared = runner, prepared
        self._call: Call | None = None
        self._chat: ChatPrompt | None = None
        self._pieces: list[str] = []
        self._result: Result | None = None
        self._cancelled = False
        self._starting = threading.Lock()
        if not callable(prepared):
            self._start()

    def __iter__(self) -> Stream:
        return self

    def __next__(self) -> str:
        call = self._call or self._start()
        while not call.finished:
            if piece := self._read_event(call):
                return piece
        raise StopIteration

    def __aiter__(self) -> Stream:
        return self

    async def __anext__(self) -> str:
        import asyncio

        with self._cancel_on_failure():
            # Starting can take long: it runs the template and the tokenizer, and may replace a lost worker.
            call = self._call or await asyncio.to_thread(self._start)
            while not call.finished:
                await call.event_ready()
                if piece := self._read_event(call):
                    return piece
        raise StopAsyncIteration

    def cancel(self) -> None:
        """Stop generating within a step. The pieces written until then still come, and `result` is available."""
        self._cancelled = True
        if self._call:
            self._call.cancel()

    async def aclose(self) -> None:
        """Cancel the request and wait for its end, so that `result` does not block."""
        self.cancel()
        with suppress(Error):
            await self._afinish()

    @property
    def result(self) -> Result:
        """The whole answer, once the stream is finished or cancelled."""
        if not (self._cancelled or (self._call and self._call.finished)):
            raise UsageError("The stream has no result yet. Read it to its end, or cancel it.")
        return self._finish()

    def _start(self) -> Call:
        with self._starting:
            if not self._call:
                request, self._chat = self._prepared() if callable(self._prepared) else self._prepared
                self._call = self._runner.submit(request, sink=None)
                weakref.finalize(self, self._call.cancel)
                if self._cancelled:
                    self._call.cancel()
            return self._call

    def _read_event(self, call: Call) -> str:
        """Wait for the call's next event, and return the text that it adds to the first answer, if any."""
        from lakelm.engine.request import Delta

        try:
            event = next(iter(call))
        except Error as error:
            error.text = "".join(self._pieces)
            raise
        if isinstance(event, Result):
            if any(candidate.looped for candidate in event.candidates):
                warn(_LOOPED)
            self._result = self._runner.parsed(event, self._chat) if self._chat else event
        elif isinstance(event, Delta) and event.index == 0:
            self._pieces.append(event.text)
            return event.text
        return ""

    def _finish(self) -> Result:
        """Read the stream to its end, and return the result."""
        with self._cancel_on_failure():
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
    def _cancel_on_failure(self) -> Iterator[None]:
        """Cancel the request if the block raises. The traceback could keep the stream from being collected for long."""
        try:
            yield
        except BaseException:
            self.cancel()
            raise
