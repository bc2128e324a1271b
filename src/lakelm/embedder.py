"""The Python API for embeddings: load_embedder and Embedder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from lakelm.errors import UsageError
from lakelm.feedback import warn
from lakelm.handle import Handle
from lakelm.worker.slot import head_start

if TYPE_CHECKING:  # `load_embedder` starts the worker before these are imported
    from lakelm.arrays import Floats
    from lakelm.runtime.embedder import EmbedderRunner


def load_embedder(
    model: str | os.PathLike[str],
    device: str = "auto",
    weights: str = "auto",
    *,
    context: int | None = None,
    revision: str | None = None,
    check: bool = True,
    force: bool = False,
    properties: Mapping[str, Any] | None = None,
    isolate: bool = True,
    threads: int | None = None,
) -> Embedder:
    """Load an embedding model by hub name or folder, converting it on first use. See docs/embeddings.md."""
    with head_start(isolate=isolate) as slot:
        from lakelm.backends.placement import preferred_device
        from lakelm.runtime.embedder import EmbedderRunner
        from lakelm.runtime.options import LoadOptions

        device = preferred_device() if str(device).lower() == "auto" else device
        options = LoadOptions.parse(
            model, device, weights, "fast", revision, check, force, None, context, properties, None, threads
        )
        return Embedder(EmbedderRunner.open(options, slot))


class Embedder(Handle):
    """A loaded embedding model, made by `load_embedder`. It is safe to call from many threads."""

    _runner: EmbedderRunner

    def __init__(self, runner: EmbedderRunner) -> None:
        self._runner = runner

    @property
    def dimensions(self) -> int:
        """The size of a vector."""
        return self._runner.dimensions

    def embed(
        self,
        texts: str | Iterable[str],
        *,
        prompt_name: str | None = None,
        prompt: str | None = None,
        dimensions: int | None = None,
        normalize: bool = False,
        truncate: bool = False,
    ) -> Floats:
        """A float32 row for each text, with the checkpoint's own pooling and normalization.

        `prompt`, or the checkpoint's prompt of that name, goes before each text. `dimensions` shortens the rows, and
        `normalize` gives them length 1. A text beyond `context` is refused, or with `truncate` cut to its start.
        """
        listed = list(texts) if isinstance(texts, Iterable) and not isinstance(texts, str | bytes) else [texts]
        for index, text in enumerate(listed):
            if not isinstance(text, str):
                raise UsageError(f"embed takes strings, and the one at index {index} is of type {type(text).__name__}.")
        request = self._runner.request(
            [str(text) for text in listed],
            prompt_name=prompt_name,
            prompt=prompt,
            dimensions=dimensions,
            normalize=normalize,
            truncate=truncate,
        )
        if request.remark:
            warn(f"{request.remark.capitalize()}. Split a long text to embed all of it.")
        return request.rows([self._runner.vectors(request, batch) for batch in request.batches()])
