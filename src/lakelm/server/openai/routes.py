"""The routes of OpenAI's API."""

from lakelm.server.api import Api, Operation
from lakelm.server.openai import completions, embeddings, models, schemas
from lakelm.server.openai.errors import error_body
from lakelm.server.openai.responses import handlers as responses

API = Api(
    "OpenAI's API",
    [
        Operation("GET", "/v1/models", models.listing),
        Operation("GET", "/v1/models/{model:path}", models.one),
        Operation("POST", "/v1/chat/completions", completions.chat, schemas.Chat),
        Operation("POST", "/v1/completions", completions.plain, schemas.Completion),
        Operation("POST", "/v1/embeddings", embeddings.create, embeddings.Embeddings),
        *responses.OPERATIONS,
    ],
    error_body,
    claims=lambda request: True,
)
