"""What one of the HTTP APIs is made of. Each translates to and from the chat layer, and does no more."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lakelm.chat.messages import Json
from lakelm.server.body import Body
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange

#: Sends more of a response's body.
Write = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class Stream:
    """A body that is sent in parts. Its status waits for the first part, so an earlier failure gets a plain error."""

    media_type: str
    #: Sends the whole body through the function that it is given.
    run: Callable[[Write], Awaitable[None]]
    #: Returns the text that ends the body if `run` fails after the first part.
    failure: Callable[[HttpError], str]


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
