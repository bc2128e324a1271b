"""Running an operation. It is plain ASGI, so that a client that leaves is noticed at once, streaming or not."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import cast

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from lakelm.feedback import print_error
from lakelm.server import body
from lakelm.server.api import Answer, Operation, Stream
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.log import LEFT, LogLine
from lakelm.server.service import Service

Refusal = Callable[[Request, HttpError], Response]


class Endpoint:
    def __init__(self, operation: Operation, service: Service, refusal: Refusal) -> None:
        self._operation, self._service, self._refusal = operation, service, refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status, request, line = LEFT, Request(scope, receive), LogLine.of(scope)
        counted = self._operation.body and not self._operation.housekeeping
        try:
            data = await body.read(request)
            with closing(exchange := Exchange(self._service, request, len(data))):
                line.exchange = exchange
                if counted:
                    self._service.admit(exchange)
                work = asyncio.ensure_future(self._answer(exchange, data, send))
                leaving = asyncio.ensure_future(receive())
                try:
                    await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    leaving.cancel()
                    work.cancel()
                status = work.result() if work.done() else LEFT
        except ClientDisconnect:
            pass
        except Exception as error:
            status = (failure := _reported(error)).status
            await self._refusal(request, failure)(scope, receive, send)
        line.status, line.omitted = status, self._operation.housekeeping and status in (200, LEFT)
        if counted:
            self._service.metrics.responses.labels(self._operation.path, status).inc()

    async def _answer(self, exchange: Exchange, data: bytes, send: Send) -> int:
        kind, handler = self._operation.body, cast("Callable[..., Awaitable[Answer]]", self._operation.handler)
        answer = await (handler(exchange, await exchange.work(body.parse, kind, data)) if kind else handler(exchange))
        if isinstance(answer, Stream):
            return await _stream(answer, send)
        if not isinstance(answer, Response):
            answer = Response(json.dumps(answer), media_type="application/json")
        await answer(exchange.request.scope, exchange.request.receive, send)
        return answer.status_code


async def _stream(stream: Stream, send: Send) -> int:
    """Send a stream, and return the status for the log. An error before its first part is raised."""
    started, status, last = False, 200, ""

    async def write(text: str) -> None:
        nonlocal started
        if not started:
            started = True
            headers = {"content-type": stream.media_type, "cache-control": "no-cache", "x-accel-buffering": "no"}
            encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
            await send({"type": "http.response.start", "status": 200, "headers": encoded})
        await send({"type": "http.response.body", "body": text.encode(), "more_body": True})

    try:
        await stream.run(write)
    except Exception as error:
        if not started:
            raise
        failure = _reported(error)
        status, last = failure.status, stream.failure(failure)
    await send({"type": "http.response.body", "body": last.encode()})
    return status


def _reported(error: Exception) -> HttpError:
    """Only our own failures are logged: what is wrong with a request may quote it."""
    if (failure := HttpError.of(error)).status == 500:
        print_error(f"A request failed: {failure}")
    return failure
