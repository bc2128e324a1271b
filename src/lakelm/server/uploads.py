"""Limits on how long a request's body may take to arrive, and on the memory that all bodies take together."""

import asyncio
import gc
import time
from dataclasses import dataclass, field
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lakelm.server.errors import HttpError

#: How long a client may pause within a body, and how long the whole body may take.
PAUSE_SECONDS, TOTAL_SECONDS = 10.0, 300.0
#: The most bytes that the bodies of all unanswered requests may have together.
MAX_HELD_BYTES = 128_000_000
#: A body of this size is never refused for lack of room, so that large ones cannot lock out ordinary chats.
SMALL_BYTES = 100_000
#: Garbage is collected whenever bodies of so many bytes have been answered.
_GARBAGE_BYTES = 24_000_000


@dataclass(eq=False)
class _Upload:
    size: int = 0
    complete: bool = False
    started: float = field(default_factory=time.monotonic)
    last_heard: float = field(default_factory=time.monotonic)
    #: This is resolved when the upload has to give up its memory.
    dropped: "asyncio.Future[None]" = field(default_factory=asyncio.Future)


class UploadLimits:
    """A middleware that makes `receive` raise an `HttpError` for a body that stalls, or that there is no room for."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._uploads: set[_Upload] = set()
        self._answered_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def limited() -> Message:
            return await (receive() if upload.complete else self._next_part(upload, receive))

        self._uploads.add(upload := _Upload())
        try:
            await self._app(scope, limited, send)
        finally:
            self._uploads.discard(upload)
            self._free(upload)

    async def _next_part(self, upload: _Upload, receive: Receive) -> Message:
        timeout = min(PAUSE_SECONDS, upload.started + TOTAL_SECONDS - time.monotonic())
        arriving = asyncio.ensure_future(receive())
        events: list[asyncio.Future[Any]] = [arriving, upload.dropped]
        try:
            await asyncio.wait(events, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
        finally:
            timed_out = arriving.cancel()
        if not timed_out and not upload.dropped.done():
            upload.size, upload.last_heard = upload.size + len(arriving.result().get("body", b"")), time.monotonic()
            self._make_room()
        if upload.dropped.done():
            message = "The server has no room for another large request. Try again shortly."
            raise HttpError(503, message, headers={"Retry-After": "1"})
        if timed_out:
            message = (
                f"The body stopped arriving for {PAUSE_SECONDS:.0f} seconds, or took more than {TOTAL_SECONDS:.0f} "
                "in all. Check the connection and Content-Length, and send it again."
            )
            raise HttpError(408, message, headers={"Connection": "close"})
        upload.complete = not arriving.result().get("more_body")
        return arriving.result()

    def _free(self, upload: _Upload) -> None:
        """Make sure that an answered body leaves memory soon.

        A failed request's traceback holds its body in a reference cycle. Python schedules its collector by the number
        of objects and not by their size, so hundreds of megabytes would pile up.
        """
        self._answered_bytes += upload.size if upload.complete else 0
        if self._answered_bytes >= _GARBAGE_BYTES:
            self._answered_bytes = 0
            asyncio.get_running_loop().call_soon(gc.collect)

    def _make_room(self) -> None:
        """Drop large unfinished uploads until the rest fit, beginning with the one that has been silent longest."""
        while sum(upload.size for upload in self._uploads) > MAX_HELD_BYTES and (
            unfinished := [upload for upload in self._uploads if not upload.complete and upload.size > SMALL_BYTES]
        ):
            quietest = min(unfinished, key=lambda upload: upload.last_heard)
            quietest.dropped.set_result(None)
            self._uploads.remove(quietest)
