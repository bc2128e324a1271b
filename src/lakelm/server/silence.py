"""Keeping a stream alive while it has nothing to say, since clients and proxies hang up on a silent one."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lakelm.server.api import Write

PAUSE_SECONDS = 10.0


@contextmanager
def kept_alive(write: Write, sign_of_life: Callable[[], str]) -> Iterator[Write]:
    """Wrap `write`, and send a sign of life through it whenever it has sent nothing for `PAUSE_SECONDS`."""
    due, turn = time.monotonic() + PAUSE_SECONDS, asyncio.Lock()

    async def watched_write(text: str) -> None:
        nonlocal due
        if text:
            due = time.monotonic() + PAUSE_SECONDS
            async with turn:
                await write(text)

    async def watch() -> None:
        while True:
            await asyncio.sleep(due - time.monotonic())
            if time.monotonic() >= due:
                await watched_write(sign_of_life())

    watcher = asyncio.create_task(watch())
    try:
        yield watched_write
    finally:
        watcher.cancel()
