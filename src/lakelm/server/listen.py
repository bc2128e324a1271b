"""Listening, and stopping cleanly."""

import asyncio
import signal
import socket

import uvicorn
from starlette.types import ASGIApp

from lakelm.errors import Error
from lakelm.server.service import Service

#: How long answers in flight may go on after a request to stop.
GRACE_SECONDS = 5
_MAX_CONNECTIONS = 1000


def bind(host: str, port: int) -> socket.socket:
    """Before the model loads, so that a port in use shows at once."""
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(addresses, key=lambda found: found[0] != socket.AF_INET)
        listener = socket.create_server(address[:2], family=family)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise Error(f"Cannot listen on {host}, port {port}: {reason}. Choose another --port or --host.") from error
    # Connections inherit it. Otherwise a token could wait 40 ms for the last one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def run(app: ASGIApp, service: Service, listener: socket.socket) -> None:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            service.stopping = True
            asyncio.get_running_loop().call_later(GRACE_SECONDS, service.cancel_all)
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        # httptools, which it would prefer, drops the body of a request that offers an upgrade, as Java's client does.
        http="h11",
        log_level="error",
        access_log=False,
        server_header=False,
        limit_concurrency=_MAX_CONNECTIONS,
        timeout_graceful_shutdown=2 * GRACE_SECONDS,
    )
    # Uvicorn raises the signal again once it has stopped, but to stop on request is no failure.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: None)
    Server(config).run([listener])
