"""One request while it runs."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from lakelm.arrays import Floats
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.detokenizer import Detokenizer
from lakelm.engine.grammar import Constraint
from lakelm.engine.lanes import Lane, Lanes
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Candidate, Metrics, Result


class Job(ABC):
    """It is finished when it has no lanes left."""

    def __init__(self, request: Request, pool: Lanes, tokenizer: Tokenizer, context: int) -> None:
        self.request = request
        self.options = request.params
        self._constraint = Constraint.of(request.form, tokenizer, self.options.eos_token_id) if request.form else None
        self.lanes: list[Lane] = [pool.open(request.prompt, reuse=request.reuse)]
        #: The most new tokens that an answer may have.
        self.limit = min(context - len(request.prompt), self.options.max_new_tokens or context)
        self.cached_tokens: int | None = None
        #: A Question is out, and the job waits for its answer.
        self.asked = False
        self._pool = pool
        self._tokenizer = tokenizer
        self._submitted = time.perf_counter()
        self._first_token: float | None = None

    @abstractmethod
    def scores(self) -> Floats:
        """Once every lane has its logits: a row for each, from which its next token is chosen."""

    @abstractmethod
    def _advance(self, scores: Floats) -> list[Delta]: ...

    @abstractmethod
    def cancel(self) -> list[Delta]:
        """End every lane now."""

    @abstractmethod
    def _candidates(self) -> list[Candidate]: ...

    def advance(self, scores: Floats) -> list[Delta]:
        pieces = self._advance(scores)
        self._first_token = self._first_token or time.perf_counter()
        for lane in self.lanes:
            lane.logits, lane.draft = None, []
        return pieces

    def result(self) -> Result:
        now, candidates = time.perf_counter(), sorted(self._candidates(), key=lambda candidate: -candidate.score)
        candidates = candidates[: self.options.num_return_sequences]
        first, later_tokens = self._first_token or now, self._steps(candidates) - 1
        metrics = Metrics(
            prompt_tokens=len(self.request.prompt),
            cached_tokens=self.cached_tokens or 0,
            ttft_ms=1000 * (first - self._submitted),
            tpot_ms=1000 * (now - first) / later_tokens if later_tokens > 0 else 0.0,
        )
        best = candidates[0]
        return Result(best.text, best.token_ids, best.finish_reason, candidates, metrics, best.logprobs)

    def answer(self, lane: Lane) -> list[int]:
        return lane.tokens[len(self.request.prompt) :]

    def _steps(self, candidates: Sequence[Candidate]) -> int:
        return max(len(candidate.token_ids) for candidate in candidates)

    def _text_stream(self) -> Detokenizer:
        before = self.request.prompt if self.request.continues_text else ()
        return Detokenizer(self._tokenizer, self.options.stop, self.request.kept_special_tokens, before)
