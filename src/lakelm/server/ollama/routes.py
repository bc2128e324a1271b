"""The routes of Ollama's API."""

from lakelm.server.api import Answer, Api, Operation
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.ollama import answers, embeddings, models, schemas
from lakelm.server.ollama.errors import error_body


async def _unchanged(exchange: Exchange) -> Answer:
    remedy = "On the server's machine, `lakelm pull MODEL` adds one, and `lakelm rm MODEL` removes one."
    raise HttpError(403, f"A request cannot change this server's models. {remedy}")


API = Api(
    "Ollama's API",
    [
        Operation("POST", "/api/chat", answers.create, schemas.Chat),
        Operation("POST", "/api/generate", answers.create, schemas.Generate),
        Operation("POST", "/api/embed", embeddings.embed, schemas.Embed),
        Operation("POST", "/api/embeddings", embeddings.embeddings, schemas.Embedding),
        Operation("GET", "/api/tags", models.tags),
        Operation("POST", "/api/show", models.show, schemas.Show),
        Operation("GET", "/api/ps", models.ps),
        Operation("GET", "/api/version", models.version),
        *(Operation("POST", f"/api/{verb}", _unchanged, listed=False) for verb in ("pull", "push", "create", "copy")),
        *(Operation(method, "/api/blobs/{digest}", _unchanged, listed=False) for method in ("POST", "HEAD")),
        Operation("DELETE", "/api/delete", _unchanged, listed=False),
    ],
    error_body,
    claims=lambda request: request.url.path.startswith("/api/"),
)
