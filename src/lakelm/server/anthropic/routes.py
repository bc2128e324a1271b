"""The routes of Anthropic's API."""

from lakelm.server.anthropic import messages, models, schemas
from lakelm.server.anthropic.errors import error_body
from lakelm.server.api import Api, Operation

API = Api(
    "Anthropic's API",
    [
        Operation("POST", "/v1/messages", messages.create, schemas.Create),
        Operation("POST", "/v1/messages/count_tokens", messages.count_tokens, schemas.Count),
        Operation("GET", "/v1/models", models.listing),
        Operation("GET", "/v1/models/{model:path}", models.one),
    ],
    error_body,
    claims=lambda request: request.scope["path"].startswith("/v1/messages") or "anthropic-version" in request.headers,
)
