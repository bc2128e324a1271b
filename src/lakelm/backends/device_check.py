"""Holding a device against the CPU. A wrong driver gives wrong numbers, not an error."""

from collections.abc import Callable

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.contract import Backend, BatchItem
from lakelm.errors import DeviceFault
from lakelm.feedback import progress

#: f16 arithmetic stays under a tenth of either.
_MAX_KL, _MAX_RELATIVE_ERROR = 0.2, 0.3
_SINGLE_STEPS = 3
#: Faults have been reported from about 786 tokens on, and from about 2,000.
LONG_TOKENS = 2560
_SEQ_ID = -1


def trial(backend: Backend, tokens: list[int], step_tokens: int | None = None) -> Floats:
    """A prompt and then single tokens, which on a device are different graphs or kernels."""
    logits = _prompt_and_singles(backend, tokens, step_tokens)
    backend.truncate(_SEQ_ID, 0)
    return logits


def expected_logits(compiled_files: CompileCache, tokens: list[int], open_cpu: Callable[[], Backend]) -> Floats:
    """Computed once for each model, and kept."""

    def compute() -> Floats:
        with progress(f"Computing {len(tokens)} tokens on the CPU, to check the device by"):
            return trial(open_cpu(), tokens)

    return compiled_files.array(compute, "logits", tokens)


def require_long_match(backend: Backend, tokens: list[int], expected: Floats | None, device: str, model: str) -> None:
    """Where the CPU would take too long over the text, its last tokens must give the same singly and together."""
    singly = _prompt_and_singles(backend, tokens)
    if expected is not None:
        require_match(expected, singly, device, model, f"on the CPU after {len(tokens)} tokens")
    else:
        together = _prefill(backend, tokens, backend.truncate(_SEQ_ID, _checkpoint(tokens)), len(tokens))
        require_match(together, singly[-1:], device, model, f"in a prompt of the same {len(tokens)} tokens")
    backend.truncate(_SEQ_ID, 0)


def require_match(expected: Floats, actual: Floats, device: str, model: str, other: str = "on the CPU") -> None:
    with np.errstate(all="ignore"):
        first, second = (rows - np.logaddexp.reduce(rows, axis=1, keepdims=True) for rows in (expected, actual))
        kl = float((np.exp(first) * (first - second)).sum(axis=1).mean())
        # KL alone would miss a fault where the model is unsure of every token.
        error = float(((actual - expected).std(axis=1) / np.maximum(expected.std(axis=1), 1e-6)).mean())
    if not (kl <= _MAX_KL and error <= _MAX_RELATIVE_ERROR):
        raise DeviceFault(
            f"On {device}, {model} gives other numbers than {other} (KL {kl:.2f}), so it would talk nonsense. "
            "Update the driver, or try --weights int8 or --device cpu."
        )


def _prompt_and_singles(backend: Backend, tokens: list[int], step_tokens: int | None = None) -> Floats:
    prompt = max(len(tokens) - _SINGLE_STEPS, 1)
    logits = [_prefill(backend, tokens, 0, prompt, step_tokens)]
    logits += [backend.forward([BatchItem(_SEQ_ID, [token], 1, len(tokens))]) for token in tokens[prompt:]]
    return np.concatenate(logits)


def _prefill(backend: Backend, tokens: list[int], start: int, end: int, step_tokens: int | None = None) -> Floats:
    """The last token's logits."""
    able = backend.capabilities
    step = (step_tokens or able.step_tokens) if able.chunked_prefill else end
    for at in range(start, end, step):
        part = tokens[at : min(at + step, end)]
        logits = backend.forward([BatchItem(_SEQ_ID, part, int(at + step >= end), len(tokens), (_checkpoint(tokens),))])
    return logits


def _checkpoint(tokens: list[int]) -> int:
    """Far enough from the end that the rest is a prompt to any backend."""
    return max(len(tokens) - 16, 1)
