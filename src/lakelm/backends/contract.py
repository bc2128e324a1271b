"""What a backend owes the engine."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from lakelm.arrays import Floats
from lakelm.errors import Overflow

_NO_ROWS: Floats = np.empty((0, 0), np.float32)


@dataclass(frozen=True)
class BatchItem:
    """New tokens for one sequence. A sequence that the backend has not seen starts empty."""

    seq_id: int
    tokens: Sequence[int]
    #: Logits are wanted for this many of the last tokens; it may be 0.
    num_logits: int
    #: The length that the sequence is being fed up to, without draft tokens. It chooses the RoPE table.
    total_length: int
    #: Lengths that a fork or truncation may come back to. Only recurrent state needs them. It keeps those that these
    #: tokens reach as room allows, and prefers the earlier ones to any that are not named.
    checkpoints: tuple[int, ...] = ()
    #: So many of the sequence's last tokens, which may include earlier items', are draft tokens. The next truncation
    #: can take back any number of them.
    num_drafts: int = 0
    #: How many of the last tokens' hidden states to return. This needs `Capabilities.hidden_states`.
    num_hidden: int = 0


class StepOutput(NamedTuple):
    """What one step has computed."""

    #: A row for each token whose logits were wanted, in the order of the batch.
    logits: Floats = _NO_ROWS
    #: A row for each token whose hidden state was requested, taken after the final norm, in the order of the batch.
    hidden: Floats = _NO_ROWS


@dataclass(frozen=True)
class Capabilities:
    #: The most tokens that one step should take.
    step_tokens: int
    #: The most sequences that run side by side, and the most that are worth keeping as cached prefixes.
    max_sequences: int | None = None
    #: The most draft tokens of a step. None means that every length can be returned to, with no checkpoint.
    max_rollback: int | None = None
    #: A prefill may be split over steps. Without this, each item goes up to its `total_length`.
    chunked_prefill: bool = True
    #: A fuller KV cache slows no step, so cached prefixes may fill it to its limit.
    free_growth: bool = False
    #: What a step of so many tokens costs, in steps of one token. Without it, steps are timed.
    step_cost: Callable[[int], float] | None = None
    #: Whether a step can return hidden states. So far only embedding models do, and those return no logits.
    hidden_states: bool = False


class CacheFull(Exception):
    """The step does not fit the KV cache. Nothing has changed."""


class Backend(Protocol):
    capabilities: Capabilities

    def forward(self, batch: Sequence[BatchItem]) -> StepOutput:
        """Append each item to its sequence, which appears once at most, and return the wanted rows in order.

        The rows are the caller's to keep. One sequence of the full context always fits an otherwise empty KV cache.
        After any failure but CacheFull, the batch's sequences are undefined until they are truncated to 0.
        """

    def fork(self, source: int, target: int, length: int) -> int:
        """Start the new sequence `target` as the first `length` tokens of `source`, with their checkpoints.

        Returns the length really kept, which may be less, down to 0. The caller computes the rest again.
        """

    def truncate(self, seq_id: int, length: int) -> int:
        """Keep at most `length` tokens, and return the length really kept. At 0 the sequence is forgotten."""

    def spare_tokens(self) -> int:
        """How many more tokens the KV cache takes before it has to grow. Not asked where growth is free."""


@runtime_checkable
class CompilesLate(Protocol):
    """A backend that has not compiled all of its graphs when it opens."""

    def compile_ahead(self) -> None:
        """For idle time. It returns at once."""

    def try_graphs(self, tokens: int) -> dict[str, str]:
        """Compile and check every graph for so many tokens of context. Returns why each has failed, or nothing."""


def batches(texts: Sequence[Sequence[int]], tokens: int) -> Iterator[Sequence[Sequence[int]]]:
    """In order, each of at most so many tokens or of one text."""
    start = total = 0
    for index, ids in enumerate(texts):
        if total + len(ids) > tokens and index > start:
            yield texts[start:index]
            start, total = index, 0
        total += len(ids)
    if texts:
        yield texts[start:]


def not_finite() -> Overflow:
    return Overflow(
        "The model's logits are NaN or infinite: an activation overflowed, as happens above 65504 in f16. "
        "Try --device cpu, or --weights fp32."
    )
