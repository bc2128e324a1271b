"""The vectors of one request, for the APIs that give embeddings."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from starlette.responses import Response

from lakelm.arrays import Floats
from lakelm.chat.messages import Json
from lakelm.server.exchange import Exchange

#: As at OpenAI.
MAX_TEXTS = 2048


async def embedded(
    exchange: Exchange,
    model: str | None,
    texts: Sequence[str] | Sequence[list[int]],
    answer: Callable[[Floats], Json],
    keep_alive: float | None = None,
    **options: Any,
) -> Response:
    """`answer` makes the body of the rows. `options` are those of `EmbedderRunner.request`."""
    embedder = await exchange.embedder(model, keep_alive)
    request = await exchange.work(embedder.request, texts, **options)
    exchange.usage.prompt_tokens = request.tokens
    exchange.remarks += [request.remark] if request.remark else []
    parts = [await exchange.wait(embedder.vectors, request, batch) for batch in request.batches()]
    text = await exchange.work(lambda: json.dumps(answer(request.rows(parts))))
    return Response(text, media_type="application/json")
