"""A running model against its float checkpoint, end to end."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np

from lakelm.arrays import Floats
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.export import against_export
from lakelm.convert.quality.grades import Verdict
from lakelm.convert.quality.kl import Comparison, Reference, built_in_passages, summarise
from lakelm.errors import UsageError
from lakelm.feedback import note, progress, warn
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.huggingface.files import is_export
from lakelm.formats.huggingface.prequantized import open_checkpoint
from lakelm.formats.huggingface.tensors import Tensors
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.families.config import describe
from lakelm.system.files import read_json

_PASSAGE_TOKENS, _MAX_PASSAGES = 512, 32


def verify(
    checkpoint: Path,
    text: str | None,
    context: int,
    run: Callable[[list[int]], Iterable[Floats]],
    tensors: Tensors | None = None,
) -> Verdict:
    encoder = PromptEncoder(checkpoint, ModelInfo.read(checkpoint).vocabulary, context)
    passages = built_in_passages(encoder) if text is None else _passages(text, encoder)
    against: Callable[[Iterable[Floats]], list[Comparison]]
    if is_export(checkpoint):
        note("An export holds no float model, so the original here is the export itself, computed in f32.")
        against = partial(against_export, checkpoint, passages)
    else:
        weights = FloatWeights(describe(read_json(checkpoint / "config.json")), tensors or open_checkpoint(checkpoint))
        (reference := Reference(weights, passages, keep_layers=False)).finish()
        against = reference.against
    with progress("Measuring the running model", len(passages)) as advance:

        def logits(passage: list[int]) -> Floats:
            rows = np.concatenate(list(run(passage)))
            advance()
            return rows

        comparisons = against(map(logits, passages))
    if text is None:
        return Verdict(summarise(comparisons))

    def perplexity(side: str) -> float | None:
        # A passage's last token has nothing after it to predict.
        loss = -float(np.concatenate([getattr(part, side)[:-1] for part in comparisons]).mean())
        return math.exp(loss) if loss < 700 else None

    return Verdict(summarise(comparisons), perplexity("actual"), perplexity("expected"))


def _passages(text: str, encoder: PromptEncoder) -> list[list[int]]:
    passages = encoder.passages(text, min(_PASSAGE_TOKENS, encoder.context))
    passages = [passage for passage in passages if len(passage) > 1]
    if not passages:
        raise UsageError("The text to measure on is too short. Give a file with a few paragraphs.")
    if len(passages) > _MAX_PASSAGES:
        warn(f"Only the first {_MAX_PASSAGES * len(passages[0])} tokens of the text are used.")
    return passages[:_MAX_PASSAGES]
