"""The ASGI application: the routes of all the APIs, the server's own routes, and the middleware around them."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic.json_schema import models_json_schema
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Match, Route
from starlette.types import Scope

from lakelm._version import __version__
from lakelm.chat.messages import Json
from lakelm.server.access import Access, Guard, UploadLimits
from lakelm.server.anthropic import routes as anthropic
from lakelm.server.api import Api, Endpoint, Operation, RequestLog
from lakelm.server.errors import HttpError
from lakelm.server.ollama import routes as ollama
from lakelm.server.openai import routes as openai
from lakelm.server.page import routes as page
from lakelm.server.service import Service

#: The first API that claims a request decides the format of its errors. OpenAI's claims every request.
_APIS: tuple[Api, ...] = (ollama.API, anthropic.API, openai.API)


class _ApiRoute(Route):
    """A route that matches only the requests that its API claims, because two APIs share /v1/models."""

    def __init__(self, api: Api, operation: Operation, service: Service) -> None:
        super().__init__(operation.path, Endpoint(operation, service, _refusal), methods=[operation.method])
        self._claims = api.claims

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return super().matches(scope) if self._claims(Request(scope)) else (Match.NONE, {})


def create_app(service: Service, access: Access) -> Starlette:
    async def health(request: Request) -> Response:
        return JSONResponse({"status": (status := service.health())}, 200 if status == "ok" else 503)

    async def metrics(request: Request) -> Response:
        return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def openapi(request: Request) -> Response:
        return JSONResponse(_openapi())

    return Starlette(
        routes=[
            Route("/health", health),
            Route("/metrics", metrics),
            Route("/openapi.json", openapi),
            *(Route(one.path, Endpoint(one, service, _refusal), methods=[one.method]) for one in page.OPERATIONS),
            *(_ApiRoute(api, one, service) for api in _APIS for one in api.operations),
        ],
        middleware=[
            Middleware(RequestLog),
            Middleware(Guard, access.check_sender, _refusal),
            # CORS comes before the key check, because a browser's preflight request has no key.
            Middleware(CORSMiddleware, allow_origin_regex=access.origins, allow_methods=["*"], allow_headers=["*"]),
            Middleware(Guard, access.check_key, _refusal),
            Middleware(UploadLimits),
        ],
        exception_handlers={HTTPException: _unknown_route},
    )


def _api_of(request: Request) -> Api:
    return next(api for api in _APIS if api.claims(request))


def _refusal(request: Request, error: HttpError) -> Response:
    return _api_of(request).refusal(error)


async def _unknown_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    api = _api_of(request)
    routes = ", ".join(f"{one.method} {one.path.replace(':path', '')}" for one in api.operations if one.listed)
    message = f"{error.detail}. Of {api.name}, this server has {routes}."
    return api.refusal(HttpError(error.status_code, message, headers=error.headers))


def _openapi() -> Json:
    """Return the OpenAPI document. It describes only requests, since responses are those of the original APIs."""
    operations = [(api, one) for api in _APIS for one in api.operations if one.listed and "{" not in one.path]
    kinds = [(one.body, "validation") for _, one in operations if one.body]
    references, found = models_json_schema(kinds, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    paths: Json = {"/health": {"get": {"responses": {"default": {"description": "The status"}}}}}
    for api, one in operations:
        described: Json = {"responses": {"default": {"description": f"As in {api.name}"}}}
        if one.body:
            content = {"application/json": {"schema": references[one.body, "validation"]}}
            described["requestBody"] = {"required": True, "content": content}
        paths.setdefault(one.path, {})[one.method.lower()] = described
    info = {"title": "lakelm", "version": __version__}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": found["$defs"]}}
