"""Beam search that gives the same results as Transformers, with diverse beam groups as in openvino-genai."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lakelm.arrays import Floats
from lakelm.engine import sampler
from lakelm.engine.detokenizer import Detokenizer
from lakelm.engine.request import Delta
from lakelm.engine.request_state import RequestState
from lakelm.engine.results import Candidate, FinishReason, Logprob
from lakelm.engine.sampler import Penalties
from lakelm.engine.sequence import Seq
from lakelm.engine.structured.constraint import Constraint


@dataclass(frozen=True)
class _Beam:
    #: The sequence that holds its tokens. Until `_settle` runs, this is its parent's, which lacks the last token.
    seq: Seq
    token_ids: list[int]
    #: The summed scores of its tokens.
    total: float
    text: Detokenizer
    logprobs: list[Logprob]
    constraint: Constraint | None
    penalties: Penalties


@dataclass
class _Group:
    beams: list[_Beam]
    finished: list[Candidate] = field(default_factory=list)


class BeamSearch(RequestState):
    """A request that keeps its best `num_beams` continuations at each step, and sends its answers at the end."""

    _length = 0

    @cached_property
    def _groups(self) -> list[_Group]:
        root = _Beam(self.seqs[0], [], 0.0, self._detokenizer(), [], self._constraint, self._penalties)
        return [_Group([root]) for _ in range(self.params.num_beam_groups)]

    @property
    def _width(self) -> int:
        return self.params.num_beams // self.params.num_beam_groups

    def _scores(self) -> Floats:
        beams = {beam.seq: beam for group in self._groups for beam in group.beams}
        return np.stack([self._beam_scores(beams[seq]) for seq in self.seqs])

    def _beam_scores(self, beam: _Beam) -> Floats:
        assert beam.seq.logits is not None
        logprobs = beam.seq.logits[0] - sampler.Row.of_logits(beam.seq.logits[0]).log_total()
        scores = beam.penalties.applied(logprobs)
        return beam.constraint.applied(scores, logprobs) if beam.constraint else scores

    def cancel(self) -> list[Delta]:
        for group in self._groups:
            group.finished += [self._candidate(beam, "cancelled") for beam in group.beams]
            group.finished = [replace(candidate, finish_reason="cancelled") for candidate in group.finished]
            group.beams = []
        return self._settle()

    def _advance(self, scores: Floats | None) -> list[Delta]:
        rows = dict(zip(self.seqs, self._scores() if scores is None else scores, strict=True))
        taken: Counter[int] = Counter()
        self._length += 1
        for group in self._groups:
            if group.beams:
                self._advance_group(group, rows, taken)
                taken.update(beam.token_ids[-1] for beam in group.beams)
                # The other beams are variants of the best, so a loop in that one ends them all.
                looped = bool(group.beams) and self._has_looped(group.beams[0].token_ids)
                is_cut = looped or self._length == self.limit
                if is_cut:
                    group.finished += [replace(self._candidate(beam, "length"), looped=looped) for beam in group.beams]
                group.finished = sorted(group.finished, key=lambda candidate: -candidate.score)[: self._width]
                if is_cut or self._is_decided(group):
                    group.beams = []
        return self._settle()

    def _advance_group(self, group: _Group, rows: dict[Seq, Floats], taken: Counter[int]) -> None:
        """Replace a group's beams by their best continuations. `taken` counts the tokens that earlier groups chose."""
        totals = np.stack([rows[beam.seq] + np.float32(beam.total) for beam in group.beams])
        for token, times in taken.items():
            totals[:, token] -= self.params.diversity_penalty * times
        # Rank enough candidates that the group stays full even if every beam ends.
        ranked = sampler.best(totals.reshape(-1), max(2, 1 + len(self.params.eos_token_id)) * self._width)
        parents, group.beams = group.beams, []
        for rank, place in enumerate(ranked):
            row, token = divmod(int(place), totals.shape[1])
            if len(group.beams) == self._width or totals[row, token] == -np.inf:
                break
            beam = self._extended(parents[row], token, float(totals[row, token]))
            if token not in self.params.eos_token_id and not beam.text.stopped:
                group.beams.append(beam)
            elif rank < self._width:
                group.finished.append(self._candidate(beam, "stop"))
        if not group.beams and not group.finished:
            group.finished = [self._candidate(beam, "stop") for beam in parents]

    def _extended(self, parent: _Beam, token: int, total: float) -> _Beam:
        text, logprobs = parent.text.fork(), parent.logprobs
        if token not in self.params.eos_token_id:
            text.push(token, may_stop=self._length >= self.params.min_new_tokens)
        if self.params.logprobs is not None and parent.seq.logits is not None:
            logits = parent.seq.logits[0]
            logprob = sampler.logprob_of(token, logits, sampler.Row(logits).log_total(), self.params.logprobs)
            logprobs = [*logprobs, logprob]
        if constraint := parent.constraint and parent.constraint.fork():
            constraint.push(token)
        penalties = parent.penalties.fork()
        penalties.push(token)
        return _Beam(parent.seq, [*parent.token_ids, token], total, text, logprobs, constraint, penalties)

    def _is_decided(self, group: _Group) -> bool:
        """Return whether a group can stop, by the rule of Transformers' `early_stopping`."""
        if len(group.finished) < self._width or not group.beams:
            return False
        if self.params.early_stopping is True:
            return True
        hopeful = self.params.early_stopping == "never" and self.params.length_penalty > 0
        return group.finished[-1].score >= self._score(group.beams[0].total, self.limit if hopeful else self._length)

    def _settle(self) -> list[Delta]:
        """Give each parent's first child its sequence and the others a fork. With no beam left, return the answers."""
        unclaimed, seqs = list(self.seqs), []
        for group in self._groups:
            for index, beam in enumerate(group.beams):
                if beam.seq in unclaimed:
                    unclaimed.remove(beam.seq)
                else:
                    group.beams[index] = replace(beam, seq=beam.seq.fork())
        for beam in (beam for group in self._groups for beam in group.beams):
            beam.seq.tokens.append(beam.token_ids[-1])
            seqs.append(beam.seq)
        for seq in unclaimed:
            if not seqs and seq is unclaimed[0]:
                self._prefix_cache.insert(seq)
            else:
                seq.truncate(0)
        self.seqs = seqs
        if seqs:
            return []
        return [
            Delta(
                index,
                candidate.text,
                candidate.token_ids,
                candidate.logprobs or [],
                candidate.finish_reason,
                stop_string=candidate.stop_string,
                looped=candidate.looped,
            )
            for index, candidate in enumerate(self.result().candidates)
        ]

    def _candidate(self, beam: _Beam, finish_reason: FinishReason) -> Candidate:
        beam.text.finish()
        logprobs = None if self.params.logprobs is None else beam.logprobs
        score = self._score(beam.total, len(beam.token_ids))
        return Candidate(beam.text.text, beam.token_ids, score, finish_reason, logprobs, beam.text.stopped)

    def _score(self, total: float, length: int) -> float:
        return float(total / max(length, 1) ** self.params.length_penalty)

    def _candidates(self) -> list[Candidate]:
        return [candidate for group in self._groups for candidate in group.finished]

    def _constraints(self) -> list[Constraint]:
        return [beam.constraint for group in self._groups for beam in group.beams if beam.constraint]

    def _steps(self, candidates: Sequence[Candidate]) -> int:
        return self._length
