"""The hardware test's work: what is asked of a backend, and how far its logits are from the CPU's."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, BatchItem
from lakelm.backends.ov.npu import HEAD_SIZES, STEP_SIZES

LONG_PROMPT = 2500
_BEAMS = 4
_WORST = 9.99


class Feeder:
    """Sequences of random tokens, fed as the engine would feed them. Every backend gets the same ones."""

    def __init__(self, backend: Backend, vocabulary: int) -> None:
        self._backend, self._vocabulary, self._random = backend, vocabulary, np.random.default_rng(0)
        self._tokens: dict[int, list[int]] = {}
        self._computed: dict[int, int] = {}
        #: By what was asked.
        self.logits: dict[str, Floats] = {}
        self.milliseconds: dict[str, float] = {}

    def feed(self, what: str, counts: Mapping[int, int], rows: int = 1, checkpoints: tuple[int, ...] = ()) -> None:
        """Add so many tokens to each sequence, and keep the last `rows` rows of logits."""
        able, last = self._backend.capabilities, []
        for seq_id, count in counts.items():
            tokens = self._tokens.setdefault(seq_id, [])
            tokens += self._random.integers(self._vocabulary, size=count).tolist()
            start = self._computed.get(seq_id, 0)
            while able.chunked_prefill and len(tokens) - start > able.step_tokens:
                end = min(start + able.step_tokens, len(tokens) - rows)
                self._backend.forward([BatchItem(seq_id, tokens[start:end], 0, len(tokens), checkpoints)])
                start = end
            last.append(BatchItem(seq_id, tokens[start:], rows, len(tokens), checkpoints))
            self._computed[seq_id] = len(tokens)
        width = able.max_sequences or len(last)
        logits = [self._backend.forward(last[at : at + width]) for at in range(0, len(last), width)]
        self.logits[what] = np.concatenate([self.logits[what], *logits] if what in self.logits else logits)

    def fork(self, source: int, target: int) -> None:
        self._tokens[target] = list(self._tokens[source])
        self._computed[target] = self._backend.fork(source, target, self._computed[source])

    def truncate(self, seq_id: int, length: int = 0) -> None:
        del self._tokens[seq_id][length:]
        self._computed[seq_id] = self._backend.truncate(seq_id, min(length, self._computed[seq_id]))

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        """The quickest of its runs counts."""
        start = time.perf_counter()
        yield
        taken = round(1000 * (time.perf_counter() - start), 2)
        self.milliseconds[what] = min(taken, self.milliseconds.get(what, taken))


def _steps(feeder: Feeder) -> None:
    for size in (*STEP_SIZES, 512, 1024):
        if size in STEP_SIZES:  # the others are a first prefill, which has no earlier tokens
            feeder.feed("a short prompt", {0: 20})
        with feeder.timing(what := f"{size} tokens" if size > 1 else "1 token"):
            feeder.feed(what, {0: size})
        feeder.truncate(0)
    feeder.feed("a short prompt", {0: 20})
    for size in HEAD_SIZES[1:]:
        feeder.feed(f"{size} rows of logits", {0: size}, rows=size)
    feeder.truncate(0)


def _beams(feeder: Feeder) -> None:
    feeder.feed("the prompt", {0: 40})
    beams = [0]
    for step in range(1, 7):
        children = [step * _BEAMS + n for n in range(_BEAMS)]
        for n, child in enumerate(children):  # one beam has two children, and one has none
            feeder.fork(beams[(max(n, 1) + step) % len(beams)], child)
        for beam in beams:
            feeder.truncate(beam)
        with feeder.timing(f"a step of {_BEAMS} beams"):
            feeder.feed("beams", dict.fromkeys(beams := children, 1))
    for beam in beams:
        feeder.truncate(beam)


def _long_prompt(feeder: Feeder) -> None:
    with feeder.timing(what := f"{LONG_PROMPT} tokens"):
        feeder.feed(what, {0: LONG_PROMPT})
    for size in (1, 1, *STEP_SIZES):
        with feeder.timing(what := f"{size} more"):
            feeder.feed(what, {0: size})
    feeder.truncate(0)


def _recurrent_state(feeder: Feeder) -> None:
    feeder.feed("the prompt", {0: 340}, checkpoints=(320,))
    for _ in range(4):
        with feeder.timing("1 token"):
            feeder.feed("1 token", {0: 1})
    feeder.truncate(0, 320)
    feeder.feed("a return to a checkpoint", {0: 2}, rows=2)
    feeder.truncate(0)
    _beams(feeder)


EXERCISES: dict[str, Callable[[Feeder], None]] = {
    "step sizes": _steps,
    "beams": _beams,
    "long prompt": _long_prompt,
    "recurrent state": _recurrent_state,
}


def solve(name: str, reference: Backend, vocabulary: int, folder: Path) -> None:
    EXERCISES[name](feeder := Feeder(reference, vocabulary))
    (folder / f"{name}.safetensors").write_bytes(save(feeder.logits))


def attempt(name: str, backend: Backend, vocabulary: int, folder: Path) -> dict[str, Any]:
    """It is done twice, since a first run also compiles and builds kernels."""
    expected, feeders = load_file(folder / f"{name}.safetensors"), [Feeder(backend, vocabulary) for _ in range(2)]
    for feeder in feeders:
        EXERCISES[name](feeder)
    first, second = feeders
    return {
        "deviations": {
            what: max(_deviation(expected[what], each.logits[what]) for each in feeders) for what in first.logits
        },
        "milliseconds": second.milliseconds,
        "first_milliseconds": first.milliseconds,
    }


def _deviation(expected: Floats, actual: Floats) -> float:
    """The worst row's error, as a share of its logits' spread. What is not a number counts as the most."""
    with np.errstate(all="ignore"):
        worst = float(((actual - expected).std(1) / expected.std(1)).max())
    return round(worst, 4) if worst < _WORST else _WORST
