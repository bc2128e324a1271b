"""/v1/embeddings."""

import base64
import json
from typing import Annotated, Any, Literal

from pydantic import Field
from starlette.responses import Response

from lakelm.arrays import Floats
from lakelm.server.body import Body
from lakelm.server.embedding import embedded
from lakelm.server.exchange import Exchange
from lakelm.server.openai.schemas import Tokens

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
