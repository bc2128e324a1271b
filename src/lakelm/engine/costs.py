"""What a step costs by its number of tokens."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import numpy as np

from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.contract import Backend, BatchItem, CacheFull
from lakelm.system.cores import load_of_others

_SIZES, _PASSES, _CONTEXT = (1, 2, 4, 8, 16), 3, 40
_SEQ_ID = -2
#: Timings that were taken while other programs had more than this share of the processor are kept only so long.
_BUSY, _BUSY_SECONDS = 0.25, 3600


def time_steps(backend: Backend) -> list[float]:
    """Seconds for each of a few step sizes, the best of some passes."""
    best, kept = [float("inf")] * len(_SIZES), 0
    try:
        for index, size in list(enumerate(_SIZES)) * _PASSES:
            if kept < _CONTEXT:
                backend.forward([BatchItem(_SEQ_ID, [0] * (_CONTEXT - kept), 0, _CONTEXT, (_CONTEXT,))])
            start = time.perf_counter()
            backend.forward([BatchItem(_SEQ_ID, [0] * size, size, _CONTEXT + size)])
            best[index] = min(best[index], time.perf_counter() - start)
            kept = backend.truncate(_SEQ_ID, _CONTEXT)
    finally:
        backend.truncate(_SEQ_ID, 0)
    return best


def kept_timings(backend: Backend, cache: CompileCache, setup: tuple[object, ...]) -> list[float]:
    """One busy moment must not set the speculation policy for good."""
    path = cache.find("timings", *setup)
    if not path and (path := cache.find("busy timings", *setup)) and time.time() - path.stat().st_mtime > _BUSY_SECONDS:
        path = None
    if path:
        return [float(seconds) for seconds in np.load(path)]
    load = load_of_others()
    timings = time_steps(backend)
    cache.keep(lambda file: np.save(file, timings), "busy timings" if load() > _BUSY else "timings", *setup)
    return timings


class StepCosts:
    """Timed once, and not at every step: decisions that followed the clock would make answers differ between runs.

    On OpenVINO a step's size changes the last bits, which quantized activations turn into other tokens at near ties.
    """

    def __init__(self, backend: Backend, timings: Callable[[], list[float]] | None = None) -> None:
        """`timings` gives what `time_steps` does, perhaps from an earlier run."""
        self._declared = backend.capabilities.step_cost
        self._timings = timings or (lambda: time_steps(backend))

    def __call__(self, tokens: int) -> float:
        """In steps of one token."""
        if tokens == 1:
            return 1.0
        if self._declared:
            return self._declared(tokens)
        beyond = max(tokens / _SIZES[-1], 1)
        return float(np.interp(tokens, _SIZES, self._seconds) / self._seconds[0]) * beyond

    def relative_to(self, other: "StepCosts") -> float:
        """One of our tokens, in the other's."""
        return self._seconds[0] / other._seconds[0]

    @cached_property
    def _seconds(self) -> list[float]:
        with suppress(CacheFull):
            seconds: list[float] = np.maximum.accumulate(self._timings()).tolist()
            return seconds
        return [float(size) for size in _SIZES]
