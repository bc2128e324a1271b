"""The routes of OpenAI's API."""

import base64
import json
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field
from starlette.responses import Response

from lakelm.arrays import Floats
from lakelm.chat.messages import Json
from lakelm.server.api import Answer, Api, Operation
from lakelm.server.body import Body
from lakelm.server.catalog import Served
from lakelm.server.exchange import Exchange
from lakelm.server.openai import requests, schemas
from lakelm.server.openai.chunks import ChatWriter, TextWriter
from lakelm.server.openai.schemas import Tokens, error_body
from lakelm.server.reply import embedded, reply
from lakelm.server.responses import routes as responses

# /v1/chat/completions and /v1/completions.


async def chat(exchange: Exchange, body: schemas.Chat) -> Answer:
    served = await exchange.find(body.model)
    await exchange.work(requests.check, body, exchange.remarks)
    return await reply(exchange, served, partial(requests.chat, body), ChatWriter(exchange, body), stream=body.stream)


async def plain(exchange: Exchange, body: schemas.Completion) -> Answer:
    served = await exchange.find(body.model)
    await exchange.work(requests.check, body, exchange.remarks)
    prepare = partial(requests.completion, body)
    return await reply(exchange, served, prepare, TextWriter(exchange, body), stream=body.stream)


# /v1/embeddings.


#: OpenAI's own limit.
MAX_TEXTS = 2048


class Embeddings(Body):
    model: str | None = None
    input: str | Tokens | Annotated[list[str] | list[Tokens], Field(min_length=1, max_length=MAX_TEXTS)]
    encoding_format: Literal["float", "base64"] | None = None
    dimensions: int | None = None
    # Our own.
    prompt_name: str | None = None
    truncate: bool | None = None


async def create(exchange: Exchange, body: Embeddings) -> Response:
    def written(row: Floats) -> object:
        return base64.b64encode(row.tobytes()).decode() if body.encoding_format == "base64" else row.tolist()

    def answer(rows: list[Floats]) -> str:
        data = [{"object": "embedding", "index": at, "embedding": written(row)} for at, row in enumerate(rows)]
        usage = dict.fromkeys(("prompt_tokens", "total_tokens"), exchange.usage.prompt_tokens)
        return json.dumps({"object": "list", "data": data, "model": exchange.model_name, "usage": usage})

    several = isinstance(body.input, list) and not isinstance(body.input[0], int)
    texts: Any = body.input if several else [body.input]
    options = body.model_dump(include={"dimensions", "prompt_name"})
    rows = await embedded(exchange, body.model, texts, truncate=bool(body.truncate), **options)
    return Response(await exchange.work(answer, rows), media_type="application/json")


# /v1/models.


async def listing(exchange: Exchange) -> Json:
    models = await exchange.work(exchange.service.catalog.listing)
    return {"object": "list", "data": [_described(served, exchange) for served in models]}


async def one(exchange: Exchange) -> Json:
    return _described(await exchange.find(exchange.request.path_params["model"]), exchange)


def _described(served: Served, exchange: Exchange) -> Json:
    """Its device and its context are chosen when it is loaded."""
    facts: Json = {"device": None, "weights": served.model.weights, "context": None}
    if resident := exchange.service.pool.residents.get(served.name):
        facts = {name: getattr(resident.model, name) for name in facts}
    facts["type"] = "embedding" if served.model.embeds else "chat"
    return {"id": served.name, "object": "model", "created": int(served.model.modified), "owned_by": "lakelm", **facts}


# The routes of OpenAI's API.


API = Api(
    "OpenAI's API",
    [
        Operation("GET", "/v1/models", listing),
        Operation("GET", "/v1/models/{model:path}", one),
        Operation("POST", "/v1/chat/completions", chat, schemas.Chat),
        Operation("POST", "/v1/completions", plain, schemas.Completion),
        Operation("POST", "/v1/embeddings", create, Embeddings),
        *responses.OPERATIONS,
    ],
    error_body,
    claims=lambda request: True,
)
