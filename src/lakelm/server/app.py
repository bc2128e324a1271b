"""The routes."""

import asyncio
import base64
import hashlib
import json
import re
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import closing
from importlib import resources
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from lakelm._version import __version__
from lakelm.feedback import note
from lakelm.server.access import Access, Guard
from lakelm.server.errors import HttpError
from lakelm.server.openai import requests, schemas
from lakelm.server.openai.responses import Completion, Json
from lakelm.server.service import Service, Ticket

MAX_BODY_BYTES = 8_000_000
_GENERATING: dict[str, Any] = {"/v1/chat/completions": schemas.Chat, "/v1/completions": schemas.Completion}
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]
#: nginx's status for a client that left, which only the metrics see.
_LEFT = 499


def create_app(service: Service, name: str, aliases: Collection[str], access: Access) -> Starlette:
    """`name` is the model's id. Requests may also call it by an alias."""
    created = int(time.time())

    def described(model: str | None) -> Json:
        if model and model != name and model not in aliases:
            raise HttpError(
                404, f"The model {model!r:.100} is not served here. Ask for {name}.", "model_not_found", "model"
            )
        facts = {"device": service.runner.device, "weights": service.runner.weights, "context": service.runner.context}
        return {"id": name, "object": "model", "created": created, "owned_by": "lakelm", **facts}

    async def models(request: Request) -> Response:
        one = request.path_params.get("model")
        return JSONResponse(described(one) if one else {"object": "list", "data": [described(name)]})

    async def health(request: Request) -> Response:
        status = "stopping" if service.stopping else service.runner.health()
        return JSONResponse({"status": status}, 200 if status == "ok" else 503)

    async def metrics(request: Request) -> Response:
        return Response(generate_latest(service.registry), media_type=CONTENT_TYPE_LATEST)

    async def openapi(request: Request) -> Response:
        return JSONResponse(_openapi())

    async def refused(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            error = HttpError(error.status_code, f"{error.detail}. The API is under /v1.", headers=error.headers)
        return HttpError.of(error).response()

    generating = {path: _Generating(path, service, described) for path in _GENERATING}
    cors = Middleware(CORSMiddleware, allow_origins=list(access.origins), allow_methods=["*"], allow_headers=["*"])
    return Starlette(
        routes=[
            Route("/", _page()),
            Route("/health", health),
            Route("/metrics", metrics),
            Route("/openapi.json", openapi),
            Route("/v1/models", models),
            Route("/v1/models/{model:path}", models),
            *(Route(path, endpoint, methods=["POST"]) for path, endpoint in generating.items()),
        ],
        middleware=[*([cors] if access.origins else []), Middleware(Guard, access)],
        exception_handlers={HTTPException: refused, HttpError: refused},
    )


class _Generating:
    """Plain ASGI, so that a client that leaves is noticed at once, streaming or not."""

    def __init__(self, path: str, service: Service, described: Callable[[str | None], Json]) -> None:
        self._path, self._service, self._described = path, service, described

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status = _LEFT
        try:
            data = await _body(Request(scope, receive))
            with closing(self._service.admit()) as ticket:
                work = asyncio.ensure_future(self._answer(data, ticket, scope, receive, send))
                leaving = asyncio.ensure_future(receive())
                try:
                    await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    leaving.cancel()
                    work.cancel()
                status = work.result() if work.done() else _LEFT
        except ClientDisconnect:
            pass
        except Exception as error:
            status = (failure := _reported(error)).status
            await failure.response()(scope, receive, send)
        self._service.responses.labels(self._path, status).inc()

    async def _answer(self, data: bytes, ticket: Ticket, scope: Scope, receive: Receive, send: Send) -> int:
        body, completion = await asyncio.get_running_loop().run_in_executor(None, self._start, data, ticket)
        if not body.stream:
            await Response(json.dumps(await completion.whole(ticket.events())), media_type="application/json")(
                scope, receive, send
            )
            return 200
        usage = bool(body.stream_options and body.stream_options.include_usage)
        return await _stream(completion.chunks(ticket.events(), usage=usage), send)

    def _start(self, data: bytes, ticket: Ticket) -> tuple[schemas.Common, Completion]:
        """On a thread: templates and tokenizers can take long over a large body."""
        body, runner = schemas.parse(_GENERATING[self._path], data), self._service.runner
        name = self._described(body.model)["id"]
        if isinstance(body, schemas.Chat):
            generation = requests.chat(body, runner)
        else:
            generation = requests.completion(body, runner)
        ticket.submit(generation.requests)
        return body, Completion(generation, name, runner.tokenizer, echo=bool(getattr(body, "echo", False)))


async def _body(request: Request) -> bytes:
    data, stated = bytearray(), int(request.headers.get("content-length", 0))
    parts = request.stream()
    while max(stated, len(data)) <= MAX_BODY_BYTES:
        if not (part := await anext(parts, b"")):
            return bytes(data)
        data += part
    raise HttpError(413, f"The body is larger than the limit of {MAX_BODY_BYTES // 10**6} MB. Shorten it.")


async def _stream(chunks: AsyncIterator[Json], send: Send) -> int:
    async def event(data: str, *, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": f"data: {data}\n\n".encode(), "more_body": more})

    # The status waits for the first chunk, so that a request that cannot start gets a plain error.
    first = await anext(chunks)
    await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
    try:
        await event(json.dumps(first))
        async for chunk in chunks:
            await event(json.dumps(chunk))
    except Exception as error:
        await event(json.dumps((failure := _reported(error)).body), more=False)
        return failure.status
    await event("[DONE]", more=False)
    return 200


def _reported(error: Exception) -> HttpError:
    """Only our own failures are logged: what is wrong with a request may quote it."""
    if (failure := HttpError.of(error)).status == 500:
        note(f"A request failed: {failure}")
    return failure


def _page() -> Any:
    html = resources.files("lakelm.server").joinpath("chat.html").read_text(encoding="utf-8")
    script, style = (
        base64.b64encode(
            hashlib.sha256(re.findall(f"<{tag}>(.*)</{tag}>", html, re.DOTALL)[0].encode()).digest()
        ).decode()
        for tag in ("script", "style")
    )
    policy = "default-src 'none'; connect-src 'self'; img-src data:; frame-ancestors 'none'; "
    policy += f"script-src 'sha256-{script}'; style-src 'sha256-{style}'"

    async def page(request: Request) -> Response:
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    return page


def _openapi() -> Json:
    """The requests as this server reads them. The responses are OpenAI's."""
    kinds = [(kind, "validation") for kind in _GENERATING.values()]
    references, found = models_json_schema(kinds, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    responses = {"responses": {"default": {"description": "As in OpenAI's API"}}}
    paths: Json = {path: {"get": responses} for path in ("/v1/models", "/health")}
    for path, kind in _GENERATING.items():
        content = {"application/json": {"schema": references[kind, "validation"]}}
        paths[path] = {"post": {"requestBody": {"required": True, "content": content}, **responses}}
    info = {"title": "lakelm", "version": __version__}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": found["$defs"]}}
