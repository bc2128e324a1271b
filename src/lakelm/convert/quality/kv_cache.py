"""Measures the KL divergence that an int8 KV cache adds to a model on the CPU kernels. It needs no float original.

The kernels round activations to 8 bits, so the smallest change anywhere makes two runs round differently from there on.
Their divergence then has a floor, which is no loss: each run is as close to the float model as the other. A run with an
f32 cache shows how high that floor is, since it differs from the run with an f16 cache by little else.
"""

import gc
from pathlib import Path

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import BatchItem
from lakelm.backends.native.backend import NativeBackend
from lakelm.convert.quality import corpus
from lakelm.convert.quality.kl import compare
from lakelm.feedback import progress
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.tokenizer import Tokenizer

#: The sample joins the first `_TOKENS_EACH` tokens of these. Other languages lose most, to any kind of rounding.
_TEXTS, _TOKENS_EACH = (corpus.PROSE, corpus.CODE, corpus.LANGUAGES), 64


def added_by_int8(folder: Path, threads: int, negligible: float) -> float:
    """Return the mean KL divergence that an int8 cache adds to an f16 one. It is infinite if a logit is not finite.

    If the divergence is `negligible` even with its floor, the floor is not measured, and the result is an upper bound.
    """
    info, tokenizer = ModelInfo.read(folder), Tokenizer(folder)
    parts = (tokenizer.encode(text, add_special_tokens=text is _TEXTS[0])[:_TOKENS_EACH] for text in _TEXTS)
    tokens = [token % info.vocabulary for part in parts for token in part][: info.positions] or [0]

    with progress("Checking whether an 8-bit KV cache suits this model", 3) as advance:

        def logits(*, f32: bool = False, int8: bool = False) -> Floats:
            backend = NativeBackend(folder, f32=f32, int8_kv=int8, kv_tokens=len(tokens), threads=threads)
            # The first tokens attend to too few others to show anything.
            rows = backend.forward([BatchItem(0, tokens, len(tokens) - len(tokens) // 8, len(tokens))]).logits
            advance()
            return rows

        def divergence(other: Floats) -> float:
            return float(compare(usual, other, np.zeros(len(other), np.intp)).kl.mean())

        usual = logits()
        added = divergence(logits(int8=True))
        if added >= negligible:
            added -= divergence(logits(f32=True))
    gc.collect()  # Windows neither moves nor removes a file that is still mapped
    return max(added, 0.0) if np.isfinite(added) else float("inf")
