"""LongRoPE and dynamic RoPE choose their table by a sequence's length. This module says when cached keys stay valid."""

import sys
from enum import Enum, auto

from lakelm.model.rope import Rope


class RopeMode(Enum):
    """The kind of RoPE table under which a sequence's keys are computed."""

    SHORT = auto()
    #: LongRoPE's second table.
    LONG = auto()
    #: Dynamic RoPE's table, which differs at every length. As in Transformers, earlier keys stay as they are.
    STRETCHED = auto()

    def outdates(self, earlier: "RopeMode") -> bool:
        """Return whether keys that were computed under `earlier` must be computed again."""
        return self is RopeMode.LONG and earlier is not self

    def shares_with(self, other: "RopeMode") -> bool:
        """Return whether a sequence under this table may start from the keys of one under `other`."""
        return self is other and self is not RopeMode.STRETCHED


class RopeSwitch:
    """Knows the length at which a model's RoPE table changes. For most models it never does."""

    def __init__(self, rope: Rope | None) -> None:
        self._switch = rope.switch if rope and rope.switch else sys.maxsize
        self._beyond = RopeMode.LONG if rope and rope.long_frequencies else RopeMode.STRETCHED

    def mode(self, length: int) -> RopeMode:
        return RopeMode.SHORT if length <= self._switch else self._beyond

    def room(self, length: int) -> int:
        """Return how many draft tokens may follow a sequence of this length without changing its table."""
        return sys.maxsize if self.mode(length) is RopeMode.LONG else max(self._switch - length, 0)
