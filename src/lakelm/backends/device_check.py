"""Compares a device's logits with the CPU's, since a faulty driver gives wrong numbers rather than an error.

A short trial runs when a model first loads on a device. The longer exercises belong to the hardware test.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save

from lakelm.arrays import Floats
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.contract import Backend, BatchItem
from lakelm.backends.npu_shapes import HEAD_SIZES, STEP_SIZES
from lakelm.errors import DeviceFault
from lakelm.feedback import progress

#: How far a device may be from the CPU. Correct f16 arithmetic stays under a tenth of either limit.
_MAX_KL, _MAX_RELATIVE_ERROR = 0.2, 0.3
_DECODE_STEPS = 3
#: The length of the long check. Driver faults have been reported from about 786 tokens on, and from about 2,000.
LONG_TOKENS = 2560
_SEQ_ID = -1
#: The length of the prompt in the "long prompt" exercise.
LONG_PROMPT = 2500
_BEAMS = 4
#: The highest deviation that an exercise reports.
_WORST = 9.99


def trial(backend: Backend, tokens: list[int], step_tokens: int | None = None) -> Floats:
    """Return the logits of a prefill and of a few decode steps, which use different graphs or kernels on a device."""
    logits = _prefill_and_decode(backend, tokens, step_tokens)
    backend.truncate(_SEQ_ID, 0)
    return logits


def expected_logits(compiled_files: CompileCache, tokens: list[int], open_cpu: Callable[[], Backend]) -> Floats:
    """Return the CPU's logits for a trial. They are computed once for each model, and stored."""

    def compute() -> Floats:
        with progress(f"Computing {len(tokens)} tokens on the CPU, to check the device by"):
            return trial(open_cpu(), tokens)

    return compiled_files.array(compute, "logits", tokens)


def require_long_match(backend: Backend, tokens: list[int], expected: Floats | None, device: str, model: str) -> None:
    """Raise a DeviceFault if a long text gives wrong logits.

    `expected` is None when the CPU would take too long over the text. The device must then agree with itself: the last
    tokens must give the same logits when decoded one by one as when prefilled together.
    """
    singly = _prefill_and_decode(backend, tokens)
    if expected is not None:
        require_match(expected, singly, device, model, f"on the CPU after {len(tokens)} tokens")
    else:
        together = _prefill(backend, tokens, backend.truncate(_SEQ_ID, _checkpoint(tokens)), len(tokens))
        require_match(together, singly[-1:], device, model, f"in a prompt of the same {len(tokens)} tokens")
    backend.truncate(_SEQ_ID, 0)


def require_match(expected: Floats, actual: Floats, device: str, model: str, other: str = "on the CPU") -> None:
    """Raise a DeviceFault unless the logits agree. `other` says in the message where `expected` came from."""
    with np.errstate(all="ignore"):
        first, second = (rows - np.logaddexp.reduce(rows, axis=1, keepdims=True) for rows in (expected, actual))
        kl = float((np.exp(first) * (first - second)).sum(axis=1).mean())
        # KL alone would miss a fault where the model is unsure of every token.
        error = float(_relative_errors(expected, actual).mean())
    if not (kl <= _MAX_KL and error <= _MAX_RELATIVE_ERROR):
        raise DeviceFault(
            f"On {device}, {model} gives other numbers than {other} (KL {kl:.2f}), so it would talk nonsense. "
            "Update the driver, or try --weights int8 or --device cpu."
        )


def _relative_errors(expected: Floats, actual: Floats) -> Floats:
    """Return each row's error as a fraction of the spread of its expected logits."""
    with np.errstate(all="ignore"):
        return np.asarray((actual - expected).std(axis=1) / np.maximum(expected.std(axis=1), 1e-6))


def _prefill_and_decode(backend: Backend, tokens: list[int], step_tokens: int | None = None) -> Floats:
    prompt = max(len(tokens) - _DECODE_STEPS, 1)
    logits = [_prefill(backend, tokens, 0, prompt, step_tokens)]
    logits += [backend.forward([BatchItem(_SEQ_ID, [token], 1, len(tokens))]).logits for token in tokens[prompt:]]
    return np.concatenate(logits)


def _prefill(backend: Backend, tokens: list[int], start: int, end: int, step_tokens: int | None = None) -> Floats:
    """Feed a range of the tokens in steps, and return the last one's logits."""
    capabilities = backend.capabilities
    step = (step_tokens or capabilities.step_tokens) if capabilities.chunked_prefill else end
    for at in range(start, end, step):
        part = tokens[at : min(at + step, end)]
        logits = backend.forward(
            [BatchItem(_SEQ_ID, part, int(at + step >= end), len(tokens), (_checkpoint(tokens),))]
        ).logits
    return logits


def _checkpoint(tokens: list[int]) -> int:
    """Return a length far enough from the end that every backend treats the remaining tokens as a prefill."""
    return max(len(tokens) - 16, 1)


# The hardware test's exercises


class _Feeder:
    """Feeds sequences of random tokens to a backend as the engine would. Every backend gets the same tokens."""

    def __init__(self, backend: Backend, vocabulary: int) -> None:
        self._backend, self._vocabulary, self._random = backend, vocabulary, np.random.default_rng(0)
        self._tokens: dict[int, list[int]] = {}
        self._computed: dict[int, int] = {}
        #: The results, by the label of the step that gave them.
        self.logits: dict[str, Floats] = {}
        self.milliseconds: dict[str, float] = {}

    def feed(self, what: str, counts: Mapping[int, int], rows: int = 1, checkpoints: tuple[int, ...] = ()) -> None:
        """Add `counts[seq_id]` tokens to each sequence, and keep the last `rows` rows of logits under `what`."""
        capabilities, last = self._backend.capabilities, []
        for seq_id, count in counts.items():
            tokens = self._tokens.setdefault(seq_id, [])
            tokens += self._random.integers(self._vocabulary, size=count).tolist()
            start = self._computed.get(seq_id, 0)
            while capabilities.chunked_prefill and len(tokens) - start > capabilities.step_tokens:
                end = min(start + capabilities.step_tokens, len(tokens) - rows)
                self._backend.forward([BatchItem(seq_id, tokens[start:end], 0, len(tokens), checkpoints)])
                start = end
            last.append(BatchItem(seq_id, tokens[start:], rows, len(tokens), checkpoints))
            self._computed[seq_id] = len(tokens)
        width = capabilities.max_sequences or len(last)
        logits = [self._backend.forward(last[at : at + width]).logits for at in range(0, len(last), width)]
        self.logits[what] = np.concatenate([self.logits[what], *logits] if what in self.logits else logits)

    def fork(self, source: int, target: int) -> None:
        self._tokens[target] = list(self._tokens[source])
        self._computed[target] = self._backend.fork(source, target, self._computed[source])

    def truncate(self, seq_id: int, length: int = 0) -> None:
        del self._tokens[seq_id][length:]
        self._computed[seq_id] = self._backend.truncate(seq_id, min(length, self._computed[seq_id]))

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        """Time a block under the label `what`, keeping the fastest of its runs."""
        start = time.perf_counter()
        yield
        taken = round(1000 * (time.perf_counter() - start), 2)
        self.milliseconds[what] = min(taken, self.milliseconds.get(what, taken))


def _steps(feeder: _Feeder) -> None:
    for size in (*STEP_SIZES, 512, 1024):
        if size in STEP_SIZES:  # the larger sizes are for the start of a prompt, with no earlier tokens
            feeder.feed("a short prompt", {0: 20})
        with feeder.timing(what := f"{size} tokens" if size > 1 else "1 token"):
            feeder.feed(what, {0: size})
        feeder.truncate(0)
    feeder.feed("a short prompt", {0: 20})
    for size in HEAD_SIZES[1:]:
        feeder.feed(f"{size} rows of logits", {0: size}, rows=size)
    feeder.truncate(0)


def _beams(feeder: _Feeder) -> None:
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


def _long_prompt(feeder: _Feeder) -> None:
    with feeder.timing(what := f"{LONG_PROMPT} tokens"):
        feeder.feed(what, {0: LONG_PROMPT})
    for size in (1, 1, *STEP_SIZES):
        with feeder.timing(what := f"{size} more"):
            feeder.feed(what, {0: size})
    feeder.truncate(0)


def _recurrent_state(feeder: _Feeder) -> None:
    feeder.feed("the prompt", {0: 340}, checkpoints=(320,))
    for _ in range(4):
        with feeder.timing("1 token"):
            feeder.feed("1 token", {0: 1})
    feeder.truncate(0, 320)
    feeder.feed("a return to a checkpoint", {0: 2}, rows=2)
    feeder.truncate(0)
    _beams(feeder)


_EXERCISES: dict[str, Callable[[_Feeder], None]] = {
    "step sizes": _steps,
    "beams": _beams,
    "long prompt": _long_prompt,
    "recurrent state": _recurrent_state,
}


def solve(name: str, reference: Backend, vocabulary: int, folder: Path) -> None:
    """Run an exercise on the reference backend, and save its logits in `folder`."""
    _EXERCISES[name](feeder := _Feeder(reference, vocabulary))
    (folder / f"{name}.safetensors").write_bytes(save(feeder.logits))


def attempt(name: str, backend: Backend, vocabulary: int, folder: Path) -> dict[str, Any]:
    """Run an exercise, and return its timings and its deviations from the logits that `solve` saved.

    It runs twice, since the first run also compiles graphs and builds kernels.
    """
    expected, feeders = load_file(folder / f"{name}.safetensors"), [_Feeder(backend, vocabulary) for _ in range(2)]
    for feeder in feeders:
        _EXERCISES[name](feeder)
    first, second = feeders
    return {
        "deviations": {
            what: max(_deviation(expected[what], each.logits[what]) for each in feeders) for what in first.logits
        },
        "milliseconds": second.milliseconds,
        "first_milliseconds": first.milliseconds,
    }


def _deviation(expected: Floats, actual: Floats) -> float:
    """Return the worst row's relative error, capped at `_WORST`. NaN counts as the cap."""
    worst = float(_relative_errors(expected, actual).max())
    return round(worst, 4) if worst < _WORST else _WORST
