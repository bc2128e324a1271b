"""Noticing that a stream is silent, as it is in a long prefill or tool call. Clients and proxies hang up on that."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

T = TypeVar("T")

PAUSE_SECONDS = 10.0


async def with_pauses(events: AsyncIterator[T]) -> AsyncIterator[T | None]:
    """The events, and None whenever there has been none for a while."""
    while True:
        coming = asyncio.ensure_future(anext(events, None))
        try:
            while not (await asyncio.wait([coming], timeout=PAUSE_SECONDS))[0]:
                yield None
        finally:
            coming.cancel()
        if (event := coming.result()) is None:
            return
        yield event
