"""/api/embed, and the /api/embeddings that came before it."""

import time

from starlette.responses import Response

from lakelm.arrays import Floats
from lakelm.chat.messages import Json
from lakelm.server.embedding import embedded
from lakelm.server.exchange import Exchange
from lakelm.server.ollama import schemas


async def embed(exchange: Exchange, body: schemas.Embed) -> Response:
    """Ollama's vectors always have length 1. With no input, it only loads the model."""
    start = time.monotonic_ns()

    def answer(rows: Floats) -> Json:
        counts = {"total_duration": time.monotonic_ns() - start, "prompt_eval_count": exchange.usage.prompt_tokens}
        return {"model": body.model or exchange.model_name, "embeddings": rows.tolist(), **counts}

    texts = [body.input] * bool(body.input) if isinstance(body.input, str) else body.input
    options = {"dimensions": body.dimensions or None, "truncate": body.truncate, "normalize": True}
    return await embedded(exchange, body.model, texts, answer, body.seconds, **options)


async def embeddings(exchange: Exchange, body: schemas.Embedding) -> Response:
    texts = [body.prompt] * bool(body.prompt)
    return await embedded(exchange, body.model, texts, lambda rows: {"embedding": rows.ravel().tolist()}, body.seconds)
