"""How far a converted model's predictions are from the float model's."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.ov.layerwise import Layerwise
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.convert.quality import corpus
from lakelm.convert.quality.grades import Quality
from lakelm.errors import Error
from lakelm.families.weights import Weights
from lakelm.feedback import progress
from lakelm.quant.rounding import by_row_blocks, widened

_PASSAGE_TOKENS = 192


def built_in_passages(encoder: PromptEncoder) -> list[list[int]]:
    chat = "\n".join(f"{message['role']}: {message['content']}" for message in corpus.CHAT)
    passages = [
        encoder.tokenizer.encode(text, add_special_tokens=True)
        for text in (corpus.PROSE, corpus.CODE, corpus.LANGUAGES, chat)
    ]
    with suppress(Error):  # no template, or one that refuses this chat
        passages[-1] = encoder.encode(corpus.CHAT, template_args={"add_generation_prompt": False})
    # A tokenizer may know more tokens than its model.
    known = [[token for token in passage if token < encoder.vocabulary] or [0] for passage in passages]
    return [passage[: min(_PASSAGE_TOKENS, encoder.context)] for passage in known]


def padded(passages: Sequence[Sequence[int]]) -> Array:
    """Padding comes last, where no real token sees it."""
    longest = max(map(len, passages))
    return np.array([[*passage, *[passage[-1]] * (longest - len(passage))] for passage in passages], np.int64)


@dataclass(frozen=True)
class Comparison:
    """One value for each token."""

    kl: Array
    agrees: Array
    #: The log-probabilities that the float and the converted model give the text's next token.
    expected: Array
    actual: Array


def compare(expected: Floats, actual: Floats, following: Array) -> Comparison:
    def block(rows: slice) -> tuple[Array, ...]:
        with np.errstate(all="ignore"):
            first, second = _log_softmax(expected[rows]), _log_softmax(actual[rows])
            kl = (np.exp(first) * (first - second)).sum(axis=1)
        picked = np.arange(len(kl)), following[rows]
        return kl, first.argmax(axis=1) == second.argmax(axis=1), first[picked], second[picked]

    return Comparison(*map(np.concatenate, zip(*by_row_blocks(expected.shape, block), strict=True)))


def summarise(comparisons: Sequence[Comparison], layers: Sequence[float] = ()) -> Quality:
    kl, agrees = (np.concatenate([getattr(part, name) for part in comparisons]) for name in ("kl", "agrees"))
    mean = float(kl.mean())
    return Quality(max(mean, 0.0) if np.isfinite(mean) else None, float(agrees.mean()), len(kl), list(layers))


class Reference:
    """The float model's answer to some passages, computed once."""

    def __init__(self, weights: Weights, passages: Sequence[Sequence[int]], *, keep_layers: bool = True) -> None:
        self._weights, self._runner = weights, Layerwise(weights.spec)
        self.passages, self._tokens = passages, padded(passages)
        self._layers: list[Floats] = []
        watch = (lambda hidden: self._layers.append(_sample(hidden))) if keep_layers else (lambda hidden: None)
        self._normed = self._forward("Running the float model", self._runner, weights, watch)

    def against(self, logits: Iterable[Floats]) -> list[Comparison]:
        """`logits` has one array for each passage."""
        return [
            compare(self._runner.logits(self._weights, normed[: len(passage)]), actual, np.roll(passage, -1))
            for passage, normed, actual in zip(self.passages, self._normed, logits, strict=True)
        ]

    def measure(self, weights: Weights, to_original: Callable[[Floats], Floats] | None = None) -> Quality:
        """`to_original` brings the model's hidden states into the checkpoint's basis."""
        runner, errors = Layerwise(weights.spec), list[float]()
        scale = np.float32(self._weights.spec.stream_scale / weights.spec.stream_scale)

        def watch(hidden: Floats) -> None:
            expected, actual = self._layers[len(errors)], _sample(hidden) * scale
            actual = to_original(actual) if to_original else actual
            with np.errstate(all="ignore"):
                ratios = np.linalg.norm(actual - expected, axis=-1) / np.linalg.norm(expected, axis=-1)
            errors.append(round(float(np.nan_to_num(ratios.mean())), 5))

        normed = self._forward("Measuring quality", runner, weights, watch)
        logits = (
            runner.logits(weights, rows[: len(passage)]) for passage, rows in zip(self.passages, normed, strict=True)
        )
        return summarise(self.against(logits), errors)

    def sensitivity(self, exact: Weights, quantized: Weights, roles: Sequence[str]) -> dict[str, float]:
        """The KL that each role's matrices cause alone, on the start of each passage."""
        runner, tokens = Layerwise(exact.spec), self._tokens[:, :40]
        streams = dict.fromkeys(["", *roles], runner.embed(exact, tokens))
        with progress("Finding the most sensitive matrices", len(exact.spec.layers)) as advance:
            for index in range(len(exact.spec.layers)):
                tensors, damaged = (
                    {name: widened(tensor) for name, tensor in exact.layer(index).items()},
                    quantized.layer(index),
                )
                for role, hidden in streams.items():
                    mixed = tensors | {role: damaged[role]} if role in damaged else tensors
                    streams[role] = runner.layer(index, mixed, {"hidden": hidden})["output"]
                advance()
        logits = (
            runner.logits(exact, runner.final_norm(exact, hidden).reshape(tokens.size, -1))
            for hidden in streams.values()
        )
        expected = next(logits)
        return {
            role: float(compare(expected, actual, tokens.ravel()).kl.mean())
            for role, actual in zip(roles, logits, strict=True)
        }

    def _forward(self, label: str, runner: Layerwise, weights: Weights, watch: Callable[[Floats], None]) -> Floats:
        with progress(label, len(weights.spec.layers)) as advance:
            hidden = runner.embed(weights, self._tokens)
            for index in range(len(weights.spec.layers)):
                hidden = runner.layer(index, weights.layer(index), {"hidden": hidden})["output"]
                watch(hidden)
                advance()
            return runner.final_norm(weights, hidden)


def _sample(hidden: Floats) -> Floats:
    return hidden[:, ::-8].copy()


def _log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted
