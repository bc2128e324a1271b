"""The vectors of one request, for the APIs that give embeddings."""

from collections.abc import Sequence
from typing import Any

from lakelm.arrays import Floats
from lakelm.server.exchange import Exchange


async def embedded(
    exchange: Exchange,
    model: str | None,
    texts: Sequence[str] | Sequence[list[int]],
    keep_alive: float | None = None,
    *,
    truncate: bool,
    **options: Any,
) -> list[Floats]:
    """Return a vector for each text. `truncate` and `options` are those of `EmbedderRunner.request`."""
    embedder = await exchange.embedder(await exchange.find(model), keep_alive)
    request = await exchange.work(embedder.request, texts, truncate=truncate, **options)
    exchange.usage.prompt_tokens = request.tokens
    exchange.remarks += [request.remark] if request.remark else []
    vectors: list[Floats] = []
    for batch in request.batches():
        vectors.extend(request.rows([await exchange.wait(embedder.vectors, request, batch)]))
    return vectors
