"""Holding a device against the CPU. A wrong driver gives wrong numbers, not an error."""

from collections.abc import Callable

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.contract import Backend, BatchItem
from lakelm.errors import DeviceError
from lakelm.feedback import progress

#: f16 arithmetic stays under a tenth of either.
_MAX_KL, _MAX_RELATIVE_ERROR = 0.2, 0.3
_SINGLE_STEPS = 3


def trial(backend: Backend, tokens: list[int]) -> Floats:
    """A prompt and then single tokens, which on an NPU are different graphs."""
    prompt = max(len(tokens) - _SINGLE_STEPS, 1)
    # With recurrent state, the tokens after a checkpoint take a third graph, as those of beams and drafts do.
    items = [BatchItem(-1, tokens[:prompt], 1, len(tokens), (max(prompt - _SINGLE_STEPS, 1),))]
    items += [BatchItem(-1, [token], 1, len(tokens)) for token in tokens[prompt:]]
    logits = np.concatenate([backend.forward([item]) for item in items])
    backend.truncate(-1, 0)
    return logits


def expected_logits(compiled_files: CompileCache, tokens: list[int], open_cpu: Callable[[], Backend]) -> Floats:
    """Computed once for each model, and kept."""

    def compute() -> Floats:
        with progress("Computing a few tokens on the CPU, to check the device by"):
            return trial(open_cpu(), tokens)

    return compiled_files.array(compute, "logits", tokens)


def require_match(expected: Floats, actual: Floats, device: str, model: str) -> None:
    with np.errstate(all="ignore"):
        first, second = (rows - np.logaddexp.reduce(rows, axis=1, keepdims=True) for rows in (expected, actual))
        kl = float((np.exp(first) * (first - second)).sum(axis=1).mean())
        # KL alone would miss a fault where the model is unsure of every token.
        error = float(((actual - expected).std(axis=1) / np.maximum(expected.std(axis=1), 1e-6)).mean())
    if not (kl <= _MAX_KL and error <= _MAX_RELATIVE_ERROR):
        raise DeviceError(
            f"On {device}, {model} gives other numbers than on the CPU (KL {kl:.2f}), so it would talk nonsense. "
            "Update the driver, or try --weights int8 or --device cpu."
        )
