"""Recurrent state for the NPU's backend. A step writes spare buffers, which then change places with the slots' own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.kv.states import Segment
from lakelm.graph.ov import ov
from lakelm.graph.static_recurrent import lanes_of

#: All layers' tensors, by name.
_State = dict[str, Any]


class Token(NamedTuple):
    #: Where its item starts in the batch.
    first: int
    #: The slots of the state before it and after it. Within a segment they are the same.
    source: int | None
    target: int
    #: How many tokens its segment has from here on.
    left: int


def tokens_of(items: Sequence[Sequence[Segment]]) -> list[Token]:
    tokens: list[Token] = []
    for segments in items:
        first = len(tokens)
        for count, source, target in segments:
            tokens += [Token(first, target if n else source, target, count - n) for n in range(count)]
    return tokens


def firsts_of(tokens: Sequence[Token]) -> Array:
    """For each token of a step, the first that its sequence has in the step."""
    starts = [token.first for token in tokens]
    return np.searchsorted(starts, starts)


class StateBuffers:
    def __init__(self, ports: Mapping[str, Any], allocate: Callable[[int, tuple[int, ...]], Array]) -> None:
        """`ports` are those of a step with one lane."""
        self._allocate = allocate
        self._names: dict[tuple[int, ...], list[str]] = {}
        for name, port in ports.items():
            if name.startswith("state."):
                self._names.setdefault(tuple(port.shape), []).append(name.split(".")[1])
        self._slots: dict[int | None, _State] = {None: self._zeros()}
        self._spares: list[_State] = []

    def bind(self, request: Any, ports: Mapping[str, Any], size: int, tokens: Sequence[Token]) -> None:
        sources = [tokens[first].source for first in firsts_of(tokens)] + [None] * (size - len(tokens))
        self._spares += [self._zeros() for _ in range(lanes_of(size) - len(self._spares))]
        for lane in range(lanes_of(size)):
            for prefix, state in (("state", self._slots[sources[lane]]), ("new_state", self._spares[lane])):
                for name, tensor in state.items():
                    request.set_tensor(ports[f"{prefix}.{name}.{lane}"], tensor)

    def keep(self, size: int, tokens: Sequence[Token]) -> None:
        """After the step."""
        for slot, lane in {token.target: n % lanes_of(size) for n, token in enumerate(tokens)}.items():
            self._slots[slot], self._spares[lane] = self._spares[lane], self._slots.get(slot) or self._zeros()

    def _zeros(self) -> _State:
        return {
            name: ov.Tensor(array, shared_memory=True)
            for shape, names in self._names.items()
            for name, array in zip(names, self._allocate(len(names), shape), strict=True)
        }
