"""An embedding model on the kernels. Texts share a step with no padding, and no text's bits depend on another."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import BatchItem, batches
from lakelm.backends.native.backend import NativeBackend
from lakelm.checkpoint.damage import is_finite, not_finite_on_cpu
from lakelm.kernels.abi import KV_BLOCK
from lakelm.transformer.spec import DecoderSpec

#: Larger steps leave the processor's cache, and smaller ones unpack the weights too often.
_STEP_TOKENS = 256


class NativeEmbedder:
    def __init__(self, folder: Path, spec: DecoderSpec, *, f32: bool, threads: int) -> None:
        step = max(_STEP_TOKENS, spec.positions if spec.bidirectional else 0)
        room = spec.positions + _STEP_TOKENS * KV_BLOCK
        self._backend = NativeBackend(folder, f32=f32, kv_tokens=room, threads=threads, step_tokens=step)
        self._only_last = not spec.bidirectional and bool(spec.embedder and spec.embedder.pooling == ("lasttoken",))

    def hidden_states(self, texts: Sequence[Sequence[int]]) -> Iterator[Floats]:
        for batch in batches(texts, _STEP_TOKENS):
            items = [BatchItem(n, ids, 1 if self._only_last else len(ids), len(ids)) for n, ids in enumerate(batch)]
            try:
                rows = self._backend.forward(items)
            finally:
                for item in items:
                    self._backend.truncate(item.seq_id, 0)
            if not is_finite(rows):
                raise not_finite_on_cpu()
            yield from np.split(rows, np.cumsum([item.num_logits for item in items[:-1]]))
