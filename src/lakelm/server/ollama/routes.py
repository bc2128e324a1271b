"""The routes of Ollama's API."""

from starlette.responses import Response

from lakelm.server.api import Answer, Api, Operation
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.ollama import answers, embeddings, models, schemas
from lakelm.server.ollama.errors import error_body


async def _unchanged(exchange: Exchange) -> Answer:
    remedy = "On the server's machine, `lakelm pull MODEL` adds one, and `lakelm rm MODEL` removes one."
    raise HttpError(403, f"A request cannot change this server's models. {remedy}")


async def _pull(exchange: Exchange, body: schemas.Show) -> Answer:
    """Succeed for a model that is served already, since scripts pull before they chat. Nothing is downloaded."""
    if not (name := body.model or body.name):
        raise HttpError(400, "The request names no model. Give one as model.", param="model")
    try:
        await exchange.find(name)
    except HttpError as error:
        if error.code == "model_not_found":
            return await _unchanged(exchange)
        raise
    # One line serves both a client that streams and one that does not.
    return Response('{"status": "success"}\n', media_type="application/json")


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
        Operation("POST", "/api/pull", _pull, schemas.Show),
        *(Operation("POST", f"/api/{verb}", _unchanged, listed=False) for verb in ("push", "create", "copy")),
        *(Operation(method, "/api/blobs/{digest}", _unchanged, listed=False) for method in ("POST", "HEAD")),
        Operation("DELETE", "/api/delete", _unchanged, listed=False),
    ],
    error_body,
    claims=lambda request: request.url.path.startswith("/api/"),
)
