"""/v1/embeddings."""

import base64
from typing import Annotated, Any, Literal

from pydantic import Field
from starlette.responses import Response

from lakelm.arrays import Floats
from lakelm.chat.messages import Json
from lakelm.server.body import Body
from lakelm.server.embedding import MAX_TEXTS, embedded
from lakelm.server.exchange import Exchange
from lakelm.server.openai.schemas import Tokens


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

    def answer(rows: Floats) -> Json:
        data = [{"object": "embedding", "index": at, "embedding": written(row)} for at, row in enumerate(rows)]
        usage = dict.fromkeys(("prompt_tokens", "total_tokens"), exchange.usage.prompt_tokens)
        return {"object": "list", "data": data, "model": exchange.model_name, "usage": usage}

    several = isinstance(body.input, list) and not isinstance(body.input[0], int)
    texts: Any = body.input if several else [body.input]
    options = body.model_dump(include={"dimensions", "prompt_name", "truncate"}, exclude_none=True)
    return await embedded(exchange, body.model, texts, answer, **options)
