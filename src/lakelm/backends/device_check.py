"""Compares a device's logits with the CPU's, since a faulty driver gives wrong numbers rather than an error.

A short trial and a long text run when a model first loads on a device. The longer exercises belong to the hardware
test. docs/devices.md has the figures of healthy and faulty devices that the limits are set by.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, BatchItem
from lakelm.backends.devices import Placement
from lakelm.backends.npu_shapes import HEAD_SIZES, STEP_SIZES
from lakelm.errors import DeviceFault

#: The trial's texts are independent, so that a router's flipped choice in one leaves the others alone.
_TEXTS = 4
#: The steps in which each text is fed. A device has other kernels or graphs for a prompt, for decoding and for a
#: continued prompt. The tokens that are decoded after a step show whether it wrote the KV cache and the state rightly.
_STEPS = (12, 1, 1, 1, 1, 8, 1, 1, 1, 1)
TRIAL_TOKENS = _TEXTS * sum(_STEPS)
#: How many rows of logits are compared at the end of a step, and how many tokens end the long text.
_ROWS, _LAST_TOKENS = 4, 16
#: The length of the long text. Driver faults have been reported from about 786 tokens on, and from about 2,000.
LONG_TOKENS = 2560
#: A device that is slower than this for the long text is checked on the part that it got through.
_LONG_SECONDS = 60.0
#: In a longer step, the GPU plugin rounds activations to 8 bits.
_LONGEST_F16_STEP = 64
_SEQ_ID = -1
_DECODING = "in decoding"
#: The length of the prompt in the "long prompt" exercise.
LONG_PROMPT = 2500
_BEAMS = 4
#: The highest deviation that an exercise reports.
_WORST = 9.99

#: Rows of logits, by the kind of step that gave them.
Rows = dict[str, Floats]


class Deviation(NamedTuple):
    """How far a row of logits is from the right one."""

    #: The error as a fraction of the spread of the right logits. It shows faults where a model is unsure of all tokens.
    error: float
    #: The KL divergence, which shows a fault in a few likely tokens.
    kl: float


class Tolerance(NamedTuple):
    """How far a healthy device may be from the CPU."""

    #: The limit for the median row of each kind of step.
    typical: Deviation
    #: The limit for every row.
    worst: Deviation
    #: The share of rows that may be beyond that. When two experts nearly tie, rounding decides which one a token gets.
    outliers: float = 0.0


#: The tolerances for arithmetic in f16, and with activations or a KV cache in 8 bits.
F16 = Tolerance(typical=Deviation(0.04, 0.01), worst=Deviation(0.25, 0.2))
EIGHT_BITS = Tolerance(typical=Deviation(0.25, 0.15), worst=Deviation(0.7, 1.5))
_OUTLIERS_WITH_EXPERTS = 1 / 16


def tolerance_of(placement: Placement, longest_step: int = max(_STEPS), *, experts: bool = False) -> Tolerance:
    """Return the tolerance for the arithmetic that a device uses in a text that is fed in steps of up to this size."""
    target = placement.target
    rounds_activations = target.on_cpu or (target.device == "gpu" and longest_step > _LONGEST_F16_STEP)
    rounds_kv_cache = "f" not in str(placement.properties.get("KV_CACHE_PRECISION", "f16")).lower()
    tolerance = EIGHT_BITS if rounds_activations or rounds_kv_cache else F16
    return tolerance._replace(outliers=_OUTLIERS_WITH_EXPERTS if experts else 0.0)


def require_match(
    expected: Rows, actual: Rows, tolerance: Tolerance, device: str, model: str, other: str = "on the CPU"
) -> None:
    """Raise a DeviceFault unless the logits agree. `other` says in the message where `expected` came from."""
    by_kind = {kind: deviations(expected[kind], rows) for kind, rows in actual.items()}
    beyond = sum(int((rows > tolerance.worst).any(axis=1).sum()) for rows in by_kind.values())
    allowed = int(tolerance.outliers * sum(map(len, by_kind.values())))
    for kind, rows in by_kind.items():
        typical, worst = np.median(rows, axis=0), rows.max(axis=0)
        if (typical > tolerance.typical).any():
            off = Deviation(*typical)
        elif (worst > tolerance.worst).any() and (beyond > allowed or np.isinf(worst).any()):
            off = Deviation(*worst)
        else:
            continue
        size = f"off by {off.error:.0%}, KL {off.kl:.2f}" if np.isfinite(off).all() else "not even finite ones"
        raise DeviceFault(
            f"On {device}, {model} gives other numbers than {other} ({size}, {kind}), so its answers would be wrong. "
            "Update the driver, or try --weights int8 or --device cpu."
        )


def deviations(expected: Floats, actual: Floats) -> Floats:
    """Return the fields of each row's `Deviation`. They are infinite for a row that is not finite."""
    with np.errstate(all="ignore"):
        errors = (actual - expected).std(axis=1) / np.maximum(expected.std(axis=1), 1e-6)
        first, second = (rows - np.logaddexp.reduce(rows, axis=1, keepdims=True) for rows in (expected, actual))
        both = np.stack([errors, (np.exp(first) * (first - second)).sum(axis=1)], axis=1)
    return np.where(np.isfinite(both), both, np.float32(np.inf))


# The checks on first use


class Trial:
    """A few short texts, cut from `tokens`, that are each prefilled, decoded and continued within `context` tokens."""

    def __init__(self, tokens: list[int], context: int) -> None:
        length = min(sum(_STEPS), context)
        self.texts: list[list[int]] = np.resize(tokens, (_TEXTS, sum(_STEPS)))[:, :length].tolist()
        self._steps = list(pairwise([0, *(end for end in accumulate(_STEPS) if end < length), length]))

    def logits_of(self, reference: Backend) -> Floats:
        """Return the right logits of the rows that are compared, as [texts, rows, vocabulary]."""
        rows = [row for start, end in self._steps for row in range(max(start, end - _ROWS), end)]
        return np.stack([_whole(reference, text, len(text))[rows] for text in self.texts])

    def by_kind(self, logits: Floats) -> Rows:
        """Sort the rows that `logits_of` gave by the kind of step that gives them in `run`."""
        kinds = np.array([_kind(start, end) for start, end in self._steps for _ in range(min(end - start, _ROWS))])
        return {kind: np.concatenate(logits[:, kinds == kind]) for kind in dict.fromkeys(kinds.tolist())}

    def run(self, backend: Backend, *, singly: bool = False) -> Rows:
        """Return a device's logits. With `singly`, every step is split into steps of one token."""
        logits = []
        for text in self.texts:
            rows = []
            for start, end in self._steps:
                first_wanted = max(start, end - _ROWS)
                for at, stop in pairwise(range(start, end + 1) if singly else (start, end)):
                    wanted = max(stop - max(at, first_wanted), 0)
                    rows += list(backend.forward([BatchItem(_SEQ_ID, text[at:stop], wanted, len(text))]).logits)
            backend.truncate(_SEQ_ID, 0)
            logits.append(rows)
        return self.by_kind(np.array(logits))


def _kind(start: int, end: int) -> str:
    return "in a prompt" if start == 0 else _DECODING if end - start == 1 else "in a continued prompt"


def _whole(reference: Backend, text: list[int], rows: int) -> Floats:
    """Return the last rows of a text's logits. The text is one item, so all of it gets the same RoPE table."""
    logits = reference.forward([BatchItem(_SEQ_ID, text, rows, len(text))]).logits
    reference.truncate(_SEQ_ID, 0)
    return logits


def require_long_match(
    backend: Backend,
    text: list[int],
    open_cpu: Callable[[], Backend] | None,
    tolerance: Tolerance,
    device: str,
    model: str,
) -> None:
    """Raise a DeviceFault if the end of a long text gives wrong logits.

    `open_cpu` is None if the CPU would take too long. The device must then agree with itself: the last tokens must give
    the same logits when decoded one by one as when prefilled together.
    """
    total_length = len(text)

    def feed(tokens: list[int], rows: int, checkpoint: int) -> Floats:
        return backend.forward([BatchItem(_SEQ_ID, tokens, rows, total_length, (checkpoint,))]).logits

    prompt, deadline = max(total_length - _LAST_TOKENS, 1), time.monotonic() + _LONG_SECONDS
    done, capabilities = 0, backend.capabilities
    while done < prompt and time.monotonic() < deadline:
        # The steps double, so that each size's kernels run, and a slow device soon comes to a stop.
        step = min(max(done, _LONGEST_F16_STEP), capabilities.step_tokens) if capabilities.chunked_prefill else prompt
        start, done = done, min(done + step, prompt)
        feed(text[start:done], 0, done)
    text = text[: done + _LAST_TOKENS]
    singly = np.concatenate([feed([token], 1, done) for token in text[done:]])
    if open_cpu and len(text) == total_length:
        expected, other = _whole(open_cpu(), text, len(singly)), f"on the CPU after {len(text)} tokens"
    else:
        kept = backend.truncate(_SEQ_ID, done)
        # The NPU plugin's pipeline gives only a prompt's last row, and would decode any others.
        expected = feed(text[kept:], len(singly) if capabilities.chunked_prefill else 1, done)
        other = f"in a prompt of the same {len(text)} tokens"
    backend.truncate(_SEQ_ID, 0)
    require_match({_DECODING: expected}, {_DECODING: singly[-len(expected) :]}, tolerance, device, model, other)


# The hardware test's exercises


class _Feeder:
    """Feeds sequences of random tokens to a backend as the engine would. Every backend gets the same tokens."""

    def __init__(self, backend: Backend, vocabulary: int) -> None:
        self._backend, self._vocabulary, self._random = backend, vocabulary, np.random.default_rng(0)
        self._tokens: dict[int, list[int]] = {}
        self._computed: dict[int, int] = {}
        #: The most tokens that a step has had since all sequences were last empty.
        self._longest_step = 0
        #: The results, by the label of the step that gave them.
        self.longest_steps: dict[str, int] = {}
        self.logits: dict[str, Floats] = {}
        self.milliseconds: dict[str, float] = {}

    def feed(self, what: str, counts: Mapping[int, int], rows: int = 1, checkpoints: tuple[int, ...] = ()) -> None:
        """Add `counts[seq_id]` tokens to each sequence, and keep the last `rows` rows of logits under `what`."""
        capabilities, last = self._backend.capabilities, []
        self._longest_step = max(sum(counts.values()), self._longest_step if any(self._tokens.values()) else 0)
        self.longest_steps[what] = self._longest_step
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


def attempt(name: str, backend: Backend, placement: Placement) -> dict[str, Any]:
    """Run an exercise. Return its timings, its deviations from the logits that `solve` saved, and the wrong steps.

    It runs twice, since the first run also compiles graphs and builds kernels.
    """
    expected = load_file(placement.folder / f"{name}.safetensors")
    first, second = feeders = [_Feeder(backend, placement.info().vocabulary) for _ in range(2)]
    for feeder in feeders:
        _EXERCISES[name](feeder)
    worst, wrong = {}, []
    for what, longest_step in first.longest_steps.items():
        errors = np.concatenate([deviations(expected[what], feeder.logits[what])[:, 0] for feeder in feeders])
        worst[what] = round(min(float(errors.max()), _WORST), 4)
        # Random models have no sensitive tokens, so every row must be as good as a typical one.
        if worst[what] > tolerance_of(placement, longest_step).typical.error:
            wrong.append(what)
    times = {"milliseconds": second.milliseconds, "first_milliseconds": first.milliseconds}
    return {"deviations": worst, "wrong": wrong} | times
