"""Who may talk to the server: the checks of the Host header, of a web page's origin and of the API key."""

import ipaddress
import re
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import quote, urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lakelm.errors import UsageError
from lakelm.server.errors import HttpError
from lakelm.server.log import LogLine

#: The chat page's files hold nothing, and a load balancer has no key.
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


class Access:
    """The rules for who is answered. A host or an origin that no request could ever match is refused here."""

    def __init__(self, api_key: str | None = None, hosts: Collection[str] = (), origins: Collection[str] = ()) -> None:
        self._api_key = api_key
        #: Patterns for the names that clients may reach the server by. A plain address is always allowed.
        self.hosts = [*_LOCAL_HOSTS, *map(_host_pattern, hosts)]
        #: A regular expression for the origins that may call the server, besides its own.
        self.origins = "|".join(_origin_regex(origin) for origin in (*_APP_ORIGINS, *origins))

    def check_sender(self, scope: Scope) -> None:
        """Refuse a request that a foreign web page may have sent."""
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        # A web page can point a name of its own at this machine, and then counts as the server's own origin.
        if not self._knows(host):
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

    def _knows(self, host: str) -> bool:
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            allowed = any(fnmatchcase(name, pattern) for pattern in self.hosts)
            return "@" not in host and bool(allowed or ipaddress.ip_address(name))
        return False


class Guard:
    """A middleware that answers with a refusal if `check` raises one."""

    def __init__(
        self, app: ASGIApp, check: Callable[[Scope], None], refusal: Callable[[Request, HttpError], Response]
    ) -> None:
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
