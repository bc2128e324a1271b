"""Whose turn it is. A group is one caller's request or batch, and has one share however many sequences it has."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from lakelm.engine.request_state import RequestState
from lakelm.engine.sequence import Seq


class Groups:
    """No step looks at more of them than can run, so the length of the queue costs nothing."""

    def __init__(self, width: int) -> None:
        """`width` sequences run at once, and up to half as many again for groups that would have none."""
        self._width = width
        #: Each one's requests, oldest first. The first group is the one that has waited longest for an answer.
        self._groups: OrderedDict[int, OrderedDict[RequestState, None]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._groups)

    def has_work(self) -> bool:
        return any(not state.paused for group in self._groups.values() for state in group)

    def add(self, state: RequestState) -> None:
        self._groups.setdefault(state.group, OrderedDict())[state] = None

    def remove(self, state: RequestState) -> None:
        del self._groups[state.group][state]
        if not self._groups[state.group]:
            del self._groups[state.group]

    def send_back(self, state: RequestState) -> None:
        self._groups.move_to_end(state.group)

    def in_order(self, states: Iterable[RequestState]) -> list[RequestState]:
        places = {group: place for place, group in enumerate(islice(self._groups, 2 * self._width))}
        return sorted(states, key=lambda state: places.get(state.group, len(places)))

    def turns(self, longest_new: float) -> dict[Seq, RequestState]:
        """The sequences that may run: each group's first, then each one's second, and so on.

        Of those that hold nothing in the KV cache, only the very first may be longer than `longest_new`.
        """
        live = (
            [*islice((state for state in group if not state.paused), self._width)] for group in self._groups.values()
        )
        lines = [
            [*islice(_waiting(states), self._width)] for states in islice(filter(None, live), self._width * 3 // 2)
        ]
        first = next((line[0][0] for line in lines if line), None)
        lines = [
            [(seq, state) for seq, state in line if seq.num_computed or len(seq.tokens) <= longest_new or seq is first]
            for line in lines
        ]
        pairs = (pair for rank in zip_longest(*lines) for pair in rank if pair)
        return dict(islice(pairs, max(self._width, sum(map(bool, lines)))))


def _waiting(states: list[RequestState]) -> Iterator[tuple[Seq, RequestState]]:
    """A request that is ready is waiting for its masks."""
    return ((seq, state) for state in states if not state.ready for seq in state.seqs if seq.logits is None)
