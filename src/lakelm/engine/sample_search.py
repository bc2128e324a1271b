"""Greedy and sampled answers: each sequence goes its own way."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lakelm.arrays import Floats
from lakelm.engine import sampler
from lakelm.engine.detokenizer import Detokenizer
from lakelm.engine.grammar import Constraint
from lakelm.engine.job import Job
from lakelm.engine.lanes import Lane
from lakelm.engine.messages import Delta
from lakelm.engine.results import Candidate, FinishReason, Logprob


@dataclass
class _Sample:
    index: int
    lane: Lane
    text: Detokenizer
    constraint: Constraint | None
    token_ids: list[int] = field(default_factory=list)
    logprobs: list[Logprob] = field(default_factory=list)
    score: float = 0.0
    finish_reason: FinishReason | None = None


class SampleJob(Job):
    @cached_property
    def _samples(self) -> list[_Sample]:
        """Made once the prompt is computed, so that all samples share it."""
        (first,) = self.lanes
        self.lanes += [self._pool.fork(first) for _ in range(self.options.num_return_sequences - 1)]
        for lane in self.lanes:
            lane.logits = first.logits
        return [
            _Sample(index, lane, self._text_stream(), self._constraint and self._constraint.fork())
            for index, lane in enumerate(self.lanes)
        ]

    @cached_property
    def _seed(self) -> int:
        return secrets.randbits(64) if self.options.seed is None else self.options.seed

    def scores(self) -> Floats:
        return np.stack([self._scores(sample, 0) for sample in self._running()])

    def guess(self, lane: Lane, logits: Floats, offset: int) -> int:
        """The token that another model's logits would give, under the very draw that this lane's will get."""
        sample = next(sample for sample in self._samples if sample.lane is lane)
        return sampler.choose(logits, self.options, self._seed, sample.index, len(sample.token_ids) + offset)

    def cancel(self) -> list[Delta]:
        return [self._piece(sample, "", 0, "cancelled") for sample in self._running()]

    def _advance(self, scores: Floats) -> list[Delta]:
        return [self._extend(sample, row) for sample, row in zip(self._running(), scores, strict=True)]

    def _candidates(self) -> list[Candidate]:
        return [
            Candidate(
                sample.text.text,
                sample.token_ids,
                sample.score,
                sample.finish_reason or "cancelled",
                None if self.options.logprobs is None else sample.logprobs,
            )
            for sample in self._samples
        ]

    def _running(self) -> list[_Sample]:
        return [sample for sample in self._samples if sample.finish_reason is None]

    def _scores(self, sample: _Sample, row: int) -> Floats:
        assert sample.lane.logits is not None
        logits = sample.lane.logits[row]
        scores = sampler.penalised(logits, sample.lane.tokens, len(self.request.prompt), self.options)
        return sample.constraint.applied(scores, logits) if sample.constraint else scores

    def _extend(self, sample: _Sample, scores: Floats) -> Delta:
        """Choose the next token, and one more for each guess that the choice confirms."""
        lane, text, count = sample.lane, "", 0
        assert lane.logits is not None
        while True:
            if scores.max() == -np.inf:  # the options have ruled out every token
                return self._piece(sample, text, count, "stop")
            token = sampler.choose(scores, self.options, self._seed, sample.index, len(sample.token_ids))
            self._record(sample, token, lane.logits[count])
            count += 1
            if token in self.options.eos_token_id:
                return self._piece(sample, text, count, "stop")
            text += sample.text.push(token, may_stop=len(sample.token_ids) >= self.options.min_new_tokens)
            if sample.text.stopped or len(sample.token_ids) >= self.limit:
                return self._piece(sample, text, count, "stop" if sample.text.stopped else "length")
            if lane.draft[count - 1 : count] != [token]:
                return self._piece(sample, text, count, None)
            scores = self._scores(sample, count)

    def _record(self, sample: _Sample, token: int, logits: Floats) -> None:
        total = sampler.log_total(logits)
        sample.score += float(logits[token]) - total
        sample.token_ids.append(token)
        sample.lane.tokens.append(token)
        if sample.constraint:
            sample.constraint.push(token)
        if self.options.logprobs is not None:
            sample.logprobs.append(sampler.logprob_of(token, logits, total, self.options.logprobs))

    def _piece(self, sample: _Sample, text: str, count: int, finish_reason: FinishReason | None) -> Delta:
        lane = sample.lane
        self._pool.truncate(lane, min(lane.cached, len(lane.tokens) - (count > 0)))
        if finish_reason:
            sample.finish_reason = finish_reason
            text += sample.text.finish()
            self.lanes.remove(lane)
            self._pool.close(lane)
        start = len(sample.token_ids) - count
        return Delta(sample.index, text, sample.token_ids[start:], sample.logprobs[start:], finish_reason)
