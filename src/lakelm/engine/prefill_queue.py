"""Which prompts a step computes: each group's in turn, and short ones beside a long one."""

from collections import deque
from collections.abc import Callable, Iterable

from lakelm.engine.sequence import Seq


class PrefillQueue:
    def __init__(self, remaining: Callable[[Seq], int]) -> None:
        """`remaining` tells how many tokens a sequence has to compute."""
        self._remaining = remaining
        #: The groups that have prompts, the next first, each with the tokens that it has had out of turn.
        self._overtaken: dict[int, int] = {}

    def share(self, seqs: Iterable[Seq], budget: int, take: Callable[[Seq, int], int]) -> None:
        """`take` puts up to so many of a sequence's tokens in the step, and returns how many."""
        lines: dict[int, deque[Seq]] = {}
        for seq in seqs:
            lines.setdefault(seq.group, deque()).append(seq)
        queue = self._overtaken = {
            group: self._overtaken.get(group, 0) for group in (*self._overtaken, *lines) if group in lines
        }
        kept = -(-budget // 4)  # for the prompt whose turn it is, so that it ends whatever else comes
        while budget > kept and (short := self._overtaker(lines)):
            taken = take(lines[short.group].popleft(), budget - kept)
            queue[short.group] += taken
            budget -= taken
        while budget > 0 and (group := next((group for group in queue if lines[group]), None)) is not None:
            taken = take(seq := lines[group].popleft(), budget)
            budget -= taken
            if seq.num_computed + taken == len(seq.tokens):
                del queue[group]
                queue[group] = 0

    def _overtaker(self, lines: dict[int, deque[Seq]]) -> Seq | None:
        """The shortest, if it is much shorter. Prompts of like length go in order, and so share their prefixes."""
        heads = [lines[group][0] for group in self._overtaken if lines[group]]
        if len(heads) < 2:
            return None
        sizes = {seq: self._remaining(seq) + self._overtaken[seq.group] for seq in heads[1:]}
        shortest = min(sizes, key=sizes.__getitem__)
        return shortest if 2 * sizes[shortest] <= self._remaining(heads[0]) else None
