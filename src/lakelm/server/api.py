"""What one of the HTTP APIs is made of. Each translates to and from the chat layer, and does no more."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lakelm.chat.messages import Json
from lakelm.server.body import Body
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange

EVENT_STREAM = "text/event-stream; charset=utf-8"


def named_event(chunk: Json) -> str:
    """A server-sent event that is named after its type."""
    return f"event: {chunk['type']}\ndata: {json.dumps(chunk)}\n\n"


@dataclass(frozen=True)
class Stream:
    """Its status waits for the first chunk, so that a request that cannot start gets a plain error."""

    chunks: AsyncIterator[Json]
    #: The last chunk of a stream that fails.
    failure: Callable[[HttpError], Json]
    frame: Callable[[Json], str] = named_event
    media_type: str = EVENT_STREAM
    #: What follows the last chunk of one that does not.
    end: str = ""


Answer = Json | Stream | Response


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    #: It gets the body too, read into `body`. It runs on the event loop, and is cancelled if the client leaves.
    handler: Callable[[Exchange], Awaitable[Answer]] | Callable[[Exchange, Any], Awaitable[Answer]]
    #: A request with a body counts against --max-requests.
    body: type[Body] | None = None
    #: False for a route that is there only to be refused.
    listed: bool = True
    #: The chat page's own traffic: it takes no place, is not counted, and is logged only if it fails.
    housekeeping: bool = False


@dataclass(frozen=True)
class Api:
    name: str
    operations: Sequence[Operation]
    error_body: Callable[[HttpError], Json]
    #: Whether a request is meant for it, whatever its route. Errors then come in its shape.
    claims: Callable[[Request], bool]

    def refusal(self, error: HttpError) -> Response:
        return JSONResponse(self.error_body(error), error.status, error.headers)
