"""What a backend owes the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from lakelm.arrays import Floats
from lakelm.errors import DeviceError


@dataclass(frozen=True)
class BatchItem:
    """New tokens for one sequence. A sequence that the backend has not seen starts empty."""

    sequence: int
    tokens: Sequence[int]
    #: Logits are wanted for this many of the last tokens; it may be 0.
    logits: int
    #: The length that the sequence is being fed up to, which chooses its rotary table.
    length: int


class CacheFull(Exception):
    """The step does not fit the cache. Nothing has changed."""


class Backend(Protocol):
    #: The most tokens that one step should take.
    step_tokens: int
    #: Sequences run side by side, and fork and truncate cost next to nothing.
    shares_cache: bool

    def forward(self, feeds: Sequence[BatchItem]) -> Floats:
        """Append each feed to its sequence, which appears once at most, and return the wanted rows in order.

        One sequence of the full context always fits an otherwise empty cache. After any failure but CacheFull,
        the fed sequences are undefined until they are truncated to 0.
        """

    def fork(self, source: int, target: int, length: int) -> None:
        """Start the new sequence `target` as the first `length` tokens of `source`."""

    def truncate(self, sequence: int, length: int) -> None:
        """Keep only the first `length` tokens. With 0 the sequence is forgotten."""

    def padded(self, tokens: int) -> int:
        """How many tokens a step of this many really computes."""

    def spare_tokens(self) -> int:
        """How many more tokens the cache takes before it has to grow."""


def not_finite() -> DeviceError:
    return DeviceError(
        "The model's logits are NaN or infinite: an activation overflowed, as happens above 65504 in f16. "
        "Try --device cpu, or --weights fp32."
    )
