"""Middleware that protects the server: checks of the host, the origin and the API key, and limits on uploads."""

import asyncio
import gc
import ipaddress
import re
import secrets
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import quote, urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lakelm.errors import UsageError
from lakelm.server.api import LogLine, Refusal
from lakelm.server.errors import HttpError

#: These paths need no API key: the chat page's files hold nothing private, and a load balancer has no key.
PAGE_FILES, _OPEN_PATHS = "/page/static/", ("/", "/health")
#: The names by which this machine and its containers reach it. No public DNS server can answer for them.
_LOCAL_HOSTS = ("localhost", "*.localhost", "host.docker.internal", "host.containers.internal")
#: The origins of desktop apps (Electron, Tauri and VS Code). A web page cannot claim one of them.
_APP_ORIGINS = (
    *(f"{scheme}://*" for scheme in ("app", "file", "tauri", "vscode-file", "vscode-webview")),
    *(f"{scheme}://tauri.localhost" for scheme in ("http", "https")),  # Tauri on Windows
)
_HOST = r"\*|(?:\*\.)?[\w-]+(?:\.[\w-]+)*\.?|\[[0-9a-f:.]+\]"
_ORIGIN = re.compile(rf"([a-z][a-z0-9+.-]*)://({_HOST}|(?<=file://))(?::(\*|[1-9]\d*))?/?", re.ASCII)
_DEFAULT_PORTS = {"http": "80", "https": "443"}

#: How long a client may pause within a body, and how long the whole body may take.
PAUSE_SECONDS, TOTAL_SECONDS = 10.0, 300.0
#: The most bytes that the bodies of all unanswered requests may have together.
MAX_HELD_BYTES = 128_000_000
#: A body of this size is never refused for lack of room, so that large ones cannot lock out ordinary chats.
_SMALL_BYTES = 100_000
#: The garbage collector is run whenever the bodies answered since its last run add up to this size.
_GARBAGE_BYTES = 24_000_000


class Access:
    """The rules for which requests are answered. A pattern that could never match raises a `UsageError`."""

    def __init__(self, api_key: str | None = None, hosts: Collection[str] = (), origins: Collection[str] = ()) -> None:
        self._api_key = api_key
        #: Patterns for the host names that clients may use. An IP address is always allowed.
        self.hosts = [*_LOCAL_HOSTS, *map(_host_pattern, hosts)]
        #: A regular expression for the origins that may call the server, besides its own.
        self.origins = "|".join(_origin_regex(origin) for origin in (*_APP_ORIGINS, *origins))

    def check_sender(self, scope: Scope) -> None:
        """Refuse a request that a foreign web page may have sent."""
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        # A web page can point a name of its own at this machine, and then counts as the server's own origin.
        if not self._allows_host(host):
            _log_refusal(scope, "--allow-host", host.rsplit(":", 1)[0])
            raise HttpError(
                403, "The Host header names another machine. If that name is this one's, add --allow-host NAME."
            )
        if origin and origin.partition("://")[2] != host and not re.fullmatch(self.origins, origin):
            _log_refusal(scope, "--allow-origin", origin)
            raise HttpError(403, "Requests from other web pages are refused. To allow one, add --allow-origin ORIGIN.")

    def check_key(self, scope: Scope) -> None:
        if not self._api_key or scope["path"] in _OPEN_PATHS or scope["path"].startswith(PAGE_FILES):
            return
        headers = Headers(scope=scope)
        scheme, _, key = headers.get("authorization", "").partition(" ")
        given = [key if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")]
        if not any(secrets.compare_digest(one.strip().encode("latin-1"), self._api_key.encode()) for one in given):
            message = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY` or `x-api-key: KEY`."
            raise HttpError(401, message, "invalid_api_key", headers={"WWW-Authenticate": "Bearer"})

    def _allows_host(self, host: str) -> bool:
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            allowed = any(fnmatchcase(name, pattern) for pattern in self.hosts)
            return "@" not in host and bool(allowed or ipaddress.ip_address(name))
        return False


class Guard:
    """A middleware that runs `check` on each request, and answers with the `HttpError` that it raises, if any."""

    def __init__(self, app: ASGIApp, check: Callable[[Scope], None], refusal: Refusal) -> None:
        self._app, self._check, self._refusal = app, check, refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(scope)
        except HttpError as error:
            return await self._refusal(Request(scope), error)(scope, receive, send)
        await self._app(scope, receive, send)


def _log_refusal(scope: Scope, flag: str, value: str) -> None:
    """Name the remedy in the log, because a browser hides the text of a refusal from its user."""
    LogLine.of(scope).remarks.append(f"refused without {flag} {quote(value[:100], safe='/:')}")


def _host_pattern(host: str) -> str:
    if not re.fullmatch(_HOST, host.lower(), re.ASCII):
        raise UsageError(
            f"--allow-host {host} would never match. Give a name without a scheme or a port, such as laptop or *.lan."
        )
    return host.lower()


def _origin_regex(origin: str) -> str:
    """Translate an origin, whose host, subdomain or port may be `*`, into a regular expression."""
    if origin in ("*", "null"):
        return origin.replace("*", ".*")
    if not (match := _ORIGIN.fullmatch(origin.lower())):
        raise UsageError(
            f"--allow-origin {origin} would never match. Give one scheme and host with no path, such as "
            "http://localhost:3000, 'http://localhost:*', 'https://*.example.com' or 'chrome-extension://*'."
        )
    scheme, host, port = match.groups()
    start = re.escape(f"{scheme}://{host}").replace(r"\*", "[^/]*")
    if port == "*":
        return rf"(?i:{start}(:\d+)?)"
    # Browsers leave out the scheme's default port.
    return f"(?i:{start})" if port in (None, _DEFAULT_PORTS.get(scheme)) else f"(?i:{start}:{port})"


@dataclass(eq=False)
class _Upload:
    """The progress of one request's body."""

    size: int = 0
    complete: bool = False
    started: float = field(default_factory=time.monotonic)
    last_heard: float = field(default_factory=time.monotonic)
    #: This future is resolved when the upload is dropped to make room for others.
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
            unfinished := [upload for upload in self._uploads if not upload.complete and upload.size > _SMALL_BYTES]
        ):
            idlest = min(unfinished, key=lambda upload: upload.last_heard)
            idlest.dropped.set_result(None)
            self._uploads.remove(idlest)
