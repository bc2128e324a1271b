"""Measuring a model as it runs on its device against its float original, for `lakelm check`."""

import math
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np

from lakelm.arrays import Floats
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.export import against_export
from lakelm.convert.quality.grades import Verdict
from lakelm.convert.quality.kl import Comparison, Reference, built_in_passages, summarize
from lakelm.errors import UsageError, writing_to
from lakelm.feedback import note, progress, warn
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.formats.source import OpenedSource

_PASSAGE_TOKENS, _MAX_PASSAGES = 512, 32


def verify(
    original: OpenedSource, text: str | None, context: int, run: Callable[[list[int]], Iterable[Floats]]
) -> Verdict:
    """Compare the logits that `run` gives with the original's in f32, on `text` or else on the built-in passages."""
    if original.kind == "gguf":
        note("A GGUF file holds no float model, so the original here is the file itself, computed in f32.")
    with tempfile.TemporaryDirectory(prefix="lakelm-") as scratch, writing_to(Path(scratch)):
        encoder = PromptEncoder(original.write_descriptions(Path(scratch)), original.info.vocabulary, context)
    passages = built_in_passages(encoder) if text is None else _passages(text, encoder)
    against: Callable[[Iterable[Floats]], list[Comparison]]
    if original.has_foreign_graph:
        note("An export holds no float model, so the original here is the export itself, computed in f32.")
        against = partial(against_export, original.path, passages)
    else:
        reference = Reference(FloatWeights(original.spec, original.tensors()), passages, keep_layers=False)
        reference.finish()
        against = reference.against
    with progress("Measuring the running model", len(passages)) as advance:

        def logits(passage: list[int]) -> Floats:
            rows = np.concatenate(list(run(passage)))
            advance()
            return rows

        comparisons = against(map(logits, passages))
    if text is None:
        return Verdict(summarize(comparisons))

    def perplexity(side: str) -> float | None:
        # A passage's last token has nothing after it to predict.
        loss = -float(np.concatenate([getattr(part, side)[:-1] for part in comparisons]).mean())
        return math.exp(loss) if loss < 700 else None

    return Verdict(summarize(comparisons), perplexity("actual"), perplexity("expected"))


def _passages(text: str, encoder: PromptEncoder) -> list[list[int]]:
    passages = encoder.passages(text, min(_PASSAGE_TOKENS, encoder.context))
    passages = [passage for passage in passages if len(passage) > 1]
    if not passages:
        raise UsageError("The text to measure on is too short. Give a file with a few paragraphs.")
    if len(passages) > _MAX_PASSAGES:
        warn(f"Only the first {_MAX_PASSAGES * len(passages[0])} tokens of the text are used.")
    return passages[:_MAX_PASSAGES]
