"""/api/embed, and the /api/embeddings that came before it."""

import json
import time

from lakelm.arrays import Floats
from lakelm.chat.messages import Json
from lakelm.server.api import Stream, Write
from lakelm.server.embedding import embedded
from lakelm.server.exchange import Exchange
from lakelm.server.ollama import schemas

#: Vectors are written so many at a time. Clients send a whole corpus at once, whose JSON could take gigabytes.
_VECTORS_AT_ONCE = 64


async def embed(exchange: Exchange, body: schemas.Embed) -> Stream:
    """Return vectors of length 1, as Ollama's always are. With no input, this only loads the model."""
    start = time.monotonic_ns()
    texts = [body.input] * bool(body.input) if isinstance(body.input, str) else body.input
    options = {"dimensions": body.dimensions or None, "normalize": True}
    rows = await embedded(exchange, body.model, texts, body.seconds, truncate=body.truncate, **options)
    fields = {
        "model": body.model or exchange.model_name,
        "total_duration": time.monotonic_ns() - start,
        "prompt_eval_count": exchange.usage.prompt_tokens,
    }

    async def write_body(write: Write) -> None:
        await write(json.dumps(fields).removesuffix("}") + ', "embeddings": [')
        for at in range(0, len(rows), _VECTORS_AT_ONCE):
            await write((", " if at else "") + await exchange.work(_listed, rows[at : at + _VECTORS_AT_ONCE]))
        await write("]}")

    return Stream("application/json", write_body, failure=lambda error: "")


def _listed(rows: list[Floats]) -> str:
    return ", ".join(json.dumps(row.tolist()) for row in rows)


async def embeddings(exchange: Exchange, body: schemas.Embedding) -> Json:
    texts = [body.prompt] * bool(body.prompt)
    rows = await embedded(exchange, body.model, texts, body.seconds, truncate=body.truncate)
    return {"embedding": rows[0].tolist() if rows else []}
