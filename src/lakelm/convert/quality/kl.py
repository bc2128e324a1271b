"""Measures how far a converted model's predictions are from the float model's, as KL divergence."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem
from lakelm.backends.native.backend import NativeBackend
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert import numpy_ops
from lakelm.convert.quality import corpus
from lakelm.convert.quality.grades import Quality
from lakelm.errors import Error
from lakelm.feedback import progress
from lakelm.formats.huggingface.weights import Weights
from lakelm.model.rounding import by_row_blocks
from lakelm.model.spec import DecoderSpec
from lakelm.system.machine import default_threads

_PASSAGE_TOKENS, _LOGITS_AT_ONCE = 192, 40_000_000

#: A function that brings a rotated model's hidden states back into the checkpoint's basis.
_ToOriginal = Callable[[Floats], Floats] | None


def built_in_passages(encoder: PromptEncoder) -> list[list[int]]:
    return encode_passages(encoder, (corpus.PROSE, corpus.CODE, corpus.LANGUAGES), corpus.CHAT, _PASSAGE_TOKENS)


def encode_passages(
    encoder: PromptEncoder, texts: Sequence[str], chat: list[dict[str, str]], limit: int
) -> list[list[int]]:
    """Tokenize some texts and a chat into passages of at most `limit` tokens."""
    plain = "\n".join(f"{message['role']}: {message['content']}" for message in chat)
    passages = [encoder.tokenizer.encode(text, add_special_tokens=True) for text in (*texts, plain)]
    with suppress(Error):  # no template, or one that refuses this chat
        passages[-1] = encoder.encode(chat, template_args={"add_generation_prompt": False})
    # A tokenizer may know more tokens than its model.
    known = [[token for token in passage if token < encoder.vocabulary] or [0] for passage in passages]
    return [passage[: min(limit, encoder.context)] for passage in known]


def _padded(passages: Sequence[Sequence[int]]) -> Array:
    """Pad the passages to one length. The padding comes last, where no real token attends to it."""
    longest = max(map(len, passages))
    return np.array([[*passage, *[passage[-1]] * (longest - len(passage))] for passage in passages], np.int64)


@dataclass(frozen=True)
class Comparison:
    """Two models' predictions for one passage. Each field has one value for each token."""

    kl: Array
    agrees: Array
    #: The log-probabilities that the float and the converted model give the text's next token.
    expected: Array
    actual: Array


def compare(expected: Floats, actual: Floats, following: Array) -> Comparison:
    """Compare two models' logits. `following` holds the token that really comes after each position."""

    def block(rows: slice) -> tuple[Array, ...]:
        with np.errstate(all="ignore"):
            first, second = _log_softmax(expected[rows]), _log_softmax(actual[rows])
            kl = (np.exp(first) * (first - second)).sum(axis=1)
        picked = np.arange(len(kl)), following[rows]
        return kl, first.argmax(axis=1) == second.argmax(axis=1), first[picked], second[picked]

    return Comparison(*map(np.concatenate, zip(*by_row_blocks(expected.shape, block), strict=True)))


def summarize(comparisons: Sequence[Comparison], layers: Sequence[float] = ()) -> Quality:
    kl, agrees = (np.concatenate([getattr(part, name) for part in comparisons]) for name in ("kl", "agrees"))
    mean = float(kl.mean())
    return Quality(max(mean, 0.0) if np.isfinite(mean) else None, float(agrees.mean()), len(kl), list(layers))


class Reference:
    """A model's f32 outputs for some passages, computed once, against which conversions are measured."""

    def __init__(self, weights: Weights, passages: Sequence[Sequence[int]], *, keep_layers: bool = True) -> None:
        self._weights, self._keep_layers, self.passages, self._done = weights, keep_layers, passages, 0
        self._batch = numpy_ops.Activations.embed(weights, _padded(passages))
        #: The hidden states of every eighth token after each layer.
        self._layers: list[Floats] = []

    def run_layer(self, index: int, tensors: Mapping[str, Array]) -> None:
        """Run a layer that the caller has read anyway. A layer that has run already is skipped."""
        if index == self._done:
            self._batch, self._done = self._batch.through(index, tensors), index + 1
            if self._keep_layers:
                passages = self._unpadded(self._batch.hidden)
                self._layers.append(np.concatenate([_every_eighth(rows) for rows in passages]))

    def finish(self, label: str = "Running the float model") -> None:
        """Read and run the layers that have not run yet."""
        count, tensors = len(self._weights.spec.layers), dict[str, Array]()
        if self._done < count:
            with progress(label, count - self._done) as advance:
                for index in range(self._done, count):
                    tensors = numpy_ops.in_floats(self._weights.layer(index), tensors)
                    self.run_layer(index, tensors)
                    advance()

    def against(self, logits: Iterable[Floats]) -> list[Comparison]:
        """Compare another model's logits, one array for each passage, with this model's."""
        return [
            compare(expected, actual, np.roll(passage, -1))
            for passage, expected, actual in zip(self.passages, self._logits(), logits, strict=True)
        ]

    def measure(self, weights: Weights, to_original: _ToOriginal = None) -> Quality:
        """Measure converted weights by running them in NumPy, in f32."""
        self.finish()
        other = Reference(weights, self.passages)
        other.finish("Measuring quality")
        return summarize(self.against(other._logits()), self._errors(other._layers, weights.spec, to_original))

    def measure_folder(self, folder: Path, spec: DecoderSpec, to_original: _ToOriginal = None) -> Quality:
        """Measure a converted folder on the native kernels, which is several times quicker than `measure`."""
        self.finish()
        with progress("Measuring quality", len(self.passages)) as advance:
            tokens, threads = max(map(len, self.passages)), default_threads()
            backend = NativeBackend(folder, f32=False, kv_tokens=tokens, threads=threads, keep_streams=True)
            streams: list[Floats] = []

            def logits(backend: NativeBackend, passage: Sequence[int]) -> Floats:
                rows, hidden, step = [], [], backend.capabilities.step_tokens
                for part in (passage[start : start + step] for start in range(0, len(passage), step)):
                    rows.append(backend.forward([BatchItem(0, part, len(part), len(passage))]).logits)
                    hidden.append(np.stack([stream[: len(part)] for stream in backend.streams], axis=1))
                streams.append(_every_eighth(np.concatenate(hidden)))
                backend.truncate(0, 0)
                advance()
                return np.concatenate(rows)

            comparisons = self.against(map(partial(logits, backend), self.passages))
        del backend
        gc.collect()  # Windows neither moves nor removes a file that is still mapped
        return summarize(comparisons, self._errors(np.concatenate(streams).swapaxes(0, 1), spec, to_original))

    def _logits(self) -> Iterator[Floats]:
        """Yield each passage's logits. Passages are batched as memory allows, since each call reads the whole head."""
        self.finish()
        normed = self._unpadded(self._batch.final_norm(self._weights))
        together = max(1, _LOGITS_AT_ONCE // (self._batch.tokens.shape[1] * self._weights.spec.vocabulary))
        for batch in (normed[start : start + together] for start in range(0, len(normed), together)):
            logits = numpy_ops.logits(self._weights, np.concatenate(batch))
            yield from np.split(logits, np.cumsum([len(rows) for rows in batch])[:-1])

    def _errors(self, layers: Iterable[Floats], spec: DecoderSpec, to_original: _ToOriginal) -> list[float]:
        """Return the mean relative error of the hidden states after each layer."""
        errors = []
        for expected, hidden in zip(self._layers, layers, strict=True):
            with np.errstate(all="ignore"):
                actual = hidden * np.float32(self._weights.spec.stream_scale / spec.stream_scale)
                actual = to_original(actual) if to_original else actual
                ratios = np.linalg.norm(actual - expected, axis=-1) / np.linalg.norm(expected, axis=-1)
            errors.append(round(float(np.nan_to_num(ratios.mean())), 5))
        return errors

    def _unpadded(self, hidden: Floats) -> list[Floats]:
        return [rows[: len(passage)] for passage, rows in zip(self.passages, hidden, strict=True)]


def _every_eighth(hidden: Floats) -> Floats:
    return hidden[::-8].copy()


def _log_softmax(logits: Floats) -> Floats:
    shifted: Floats = logits - logits.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted
