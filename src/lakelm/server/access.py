"""Who may talk to the server."""

import ipaddress
import secrets
import socket
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lakelm.server.errors import HttpError

#: The chat page's files hold nothing, and a load balancer has no key.
PAGE_FILES, _OPEN_PATHS = "/page/static/", ("/", "/health")


@dataclass(frozen=True)
class Access:
    api_key: str | None = None
    #: Names that clients may reach the server by, besides localhost and plain addresses.
    hosts: Collection[str] = ()
    origins: Collection[str] = ()

    def check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        # A web page can point a name of its own at this machine, and then counts as the server's own origin.
        if not self._knows(host):
            raise HttpError(
                403, "The Host header names another machine. If that name is this one's, add --allow-host NAME."
            )
        if origin and origin.partition("://")[2] != host and not {origin, "*"} & {*self.origins}:
            raise HttpError(403, "Requests from other web pages are refused. To allow one, add --allow-origin ORIGIN.")
        preflight = scope["method"] == "OPTIONS" and origin
        is_open = scope["path"] in _OPEN_PATHS or scope["path"].startswith(PAGE_FILES)
        if self.api_key and not is_open and not preflight:
            scheme, _, key = headers.get("authorization", "").partition(" ")
            given = [key if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")]
            if not any(secrets.compare_digest(one.strip().encode("latin-1"), self.api_key.encode()) for one in given):
                message = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY` or `x-api-key: KEY`."
                raise HttpError(401, message, "invalid_api_key", headers={"WWW-Authenticate": "Bearer"})

    def _knows(self, host: str) -> bool:
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and bool(
                {name, "*"} & {"localhost", *map(str.lower, self.hosts)} or ipaddress.ip_address(name)
            )
        return False


class Guard:
    def __init__(self, app: ASGIApp, access: Access, refusal: Callable[[Request, HttpError], Response]) -> None:
        self._app, self._access, self._refusal = app, access, refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._access.check(scope)
        except HttpError as error:
            return await self._refusal(Request(scope), error)(scope, receive, send)
        await self._app(scope, receive, send)


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback
