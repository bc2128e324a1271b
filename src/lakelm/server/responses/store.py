"""The responses that a later request may name. They are kept in memory only, and as JSON text, whose size is known."""

import secrets
from collections import OrderedDict
from dataclasses import dataclass

MAX_RESPONSES = 1000
MAX_BYTES = 64_000_000
#: What Python needs for a text or a turn, besides the characters.
_OVERHEAD = 100
_KEY_LENGTH = 32


def new_id() -> str:
    return f"resp_{secrets.token_hex(_KEY_LENGTH // 2)}"


def item_id(prefix: str, response_id: str, index: int) -> str:
    """It names its response and its place in that turn, so the store needs no index of items."""
    return f"{prefix}_{response_id[-_KEY_LENGTH:]}{index:06x}"


@dataclass(eq=False, repr=False)
class Turn:
    """What one response added to its conversation. Later turns share it."""

    previous: "Turn | None"
    #: The input, and then the output.
    items: list[str]
    inputs: int
    #: Its response, and the turns that follow it directly.
    holders: int = 0

    @property
    def size(self) -> int:
        return _OVERHEAD + sum(_OVERHEAD + len(item) for item in self.items)

    def conversation(self) -> list[str]:
        turns = [self]
        while previous := turns[-1].previous:
            turns.append(previous)
        return [item for turn in reversed(turns) for item in turn.items]


@dataclass(frozen=True)
class Stored:
    #: Without its output, which the turn has.
    response: str
    turn: Turn


class ResponseStore:
    """The least recently used go first. One that is here can be continued, even if those before it have gone."""

    def __init__(self, max_responses: int = MAX_RESPONSES, max_bytes: int = MAX_BYTES) -> None:
        self._max_responses, self._max_bytes = max_responses, max_bytes
        self._stored: OrderedDict[str, Stored] = OrderedDict()
        self.size = 0

    def add(self, response_id: str, stored: Stored) -> None:
        self._stored[response_id] = stored
        self.size += len(stored.response)
        self._hold(stored.turn, 1)
        while len(self._stored) > self._max_responses or self.size > self._max_bytes:
            self.delete(next(iter(self._stored)))

    def get(self, response_id: str) -> Stored | None:
        if stored := self._stored.get(response_id):
            self._stored.move_to_end(response_id)
        return stored

    def item(self, item_id: str) -> str | None:
        key = item_id.rpartition("_")[2]
        stored, place = self.get(f"resp_{key[:_KEY_LENGTH]}"), key[_KEY_LENGTH:]
        if not stored or len(place) != 6 or place.strip("0123456789abcdef"):
            return None
        return stored.turn.items[index] if (index := int(place, 16)) < len(stored.turn.items) else None

    def delete(self, response_id: str) -> None:
        stored = self._stored.pop(response_id)
        self.size -= len(stored.response)
        self._hold(stored.turn, -1)

    def _hold(self, turn: Turn | None, change: int) -> None:
        """A turn counts, and holds the one before it, for as long as it has a holder."""
        while turn:
            turn.holders += change
            if turn.holders != max(change, 0):
                return
            self.size += change * turn.size
            turn = turn.previous
