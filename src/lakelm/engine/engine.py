"""The decoding loop: submit, step, cancel. Requests join and leave between steps."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, BatchItem, CacheFull, not_finite
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.beam_search import BeamJob
from lakelm.engine.costs import StepCosts
from lakelm.engine.job import Job
from lakelm.engine.lanes import Lane, Lanes
from lakelm.engine.messages import Delta, LogitsRequest, Request
from lakelm.engine.results import Result
from lakelm.engine.sample_search import SampleJob
from lakelm.engine.speculation import Opening, Speculator
from lakelm.errors import Error, UsageError
from lakelm.transformer.rope import Rope

Event = Delta | LogitsRequest | Result | Error
Plan = dict[Lane, BatchItem]

MAX_LANES = 64
#: The prompt tokens that one step takes while others are writing, so that a long prompt does not stall them.
_SHARED_STEP_TOKENS = 64


class Engine:
    def __init__(
        self,
        backend: Backend,
        tokenizer: Tokenizer,
        context: int,
        rotary: Rope | None = None,
        speculator: Speculator | None = None,
    ) -> None:
        self._speculator = speculator or Speculator(StepCosts(backend), None)
        self._backend = backend
        self._tokenizer = tokenizer
        self._context = context
        self._pool = Lanes(backend, rotary)
        self._jobs: dict[int, Job] = {}
        self._events: list[tuple[int, Event]] = []
        # How many lanes run at once. It shrinks when the cache is full, until a request ends.
        self._width = MAX_LANES

    @property
    def busy(self) -> bool:
        return bool(self._events) or next(self._waiting(), None) is not None

    def submit(self, key: int, request: Request) -> None:
        kind = BeamJob if request.params.num_beams > 1 else SampleJob
        self._jobs[key] = kind(request, self._pool, self._tokenizer, self._context)

    def cancel(self, key: int) -> None:
        if key in self._jobs:
            self._record(key, self._jobs[key].cancel())

    def answer(self, key: int, scores: Floats | None) -> None:
        """Reply to a Question."""
        if key in self._jobs:
            job = self._jobs[key]
            job.asked = False
            self._record(key, job.cancel() if scores is None else job.advance(scores))

    def step(self) -> list[tuple[int, Event]]:
        """Run one step, unless there is news already. A request's last event is its Result or its Error."""
        if not self._events and self.busy:
            self._forward()
            for key, job in list(self._jobs.items()):
                if not job.asked and all(lane.logits is not None for lane in job.lanes):
                    self._advance(key, job)
        if self._speculator.model:
            self._speculator.model.keep_only([lane.handle for job in self._jobs.values() for lane in job.lanes])
        events, self._events = self._events, []
        return events

    def logits(self, tokens: list[int]) -> Iterator[Floats]:
        """Every token's logits, a chunk at a time."""
        lane, chunk = self._pool.open(tokens, reuse=False), self._backend.capabilities.step_tokens
        if not self._backend.capabilities.chunked_prefill:
            chunk = len(tokens)
        try:
            for start in range(0, len(tokens), chunk):
                part = tokens[start : start + chunk]
                while (logits := self._try({lane: BatchItem(lane.handle, part, len(part), len(tokens))})) is None:
                    self._make_room([lane])
                yield logits
        finally:
            self._pool.close(lane)

    def abandon(self, error: Error) -> None:
        """End every request with this error, after a failure that leaves the cache in doubt."""
        for key in list(self._jobs):
            self._fail(key, error)
        while self._pool.evict():
            pass

    def _waiting(self) -> Iterator[tuple[Job, Lane]]:
        """The lanes that need logits, oldest request first."""
        return ((job, lane) for job in self._jobs.values() for lane in job.lanes if lane.logits is None)

    def _forward(self) -> None:
        while (logits := self._try(plan := self._schedule())) is None:
            self._make_room(list(plan))
        row = 0
        for lane, feed in plan.items():
            lane.cached += len(feed.tokens)
            if feed.num_logits:
                lane.logits = logits[row : row + feed.num_logits]
                lane.remember_prompt()
                row += feed.num_logits

    def _try(self, plan: Plan) -> Floats | None:
        # Finished sequences are kept only in space that is there anyway: they never make the cache grow.
        wanted = sum(len(feed.tokens) for feed in plan.values())
        while (
            not self._backend.capabilities.free_growth and self._backend.spare_tokens() < wanted and self._pool.evict()
        ):
            pass
        try:
            return self._backend.forward(list(plan.values())) if plan else np.empty((0, 0), np.float32)
        except CacheFull:
            return None

    def _schedule(self) -> Plan:
        waiting = list(self._waiting())[: min(self._width, self._backend.capabilities.max_sequences or MAX_LANES)]
        writing = [lane for _, lane in waiting if len(lane.tokens) - lane.cached == 1 and lane.cached]
        budget = self._backend.capabilities.step_tokens
        if any(len(lane.tokens) > len(job.request.prompt) + 1 for job, lane in waiting if lane in writing):
            budget = min(budget, max(_SHARED_STEP_TOKENS, 2 * len(writing)))
        plan: Plan = {}
        for job, lane in sorted(waiting, key=lambda pair: pair[1] not in writing):
            if budget <= 0:
                break
            self._pool.prepare(lane)
            if job.cached_tokens is None or lane.cached < job.cached_tokens:
                job.cached_tokens = lane.cached
            if lane.logits is not None:
                continue
            tokens = lane.tokens[
                lane.cached : lane.cached + budget if self._backend.capabilities.chunked_prefill else None
            ]
            complete = lane.cached + len(tokens) == len(lane.tokens)
            plan[lane] = BatchItem(lane.handle, tokens, int(complete), len(lane.tokens))
            budget -= len(tokens)
            lane.draft = []
        # Guesses fill the room in a step that only writes, and only while the cache has room too.
        if (
            self._backend.capabilities.max_rollback != 0
            and self._width == MAX_LANES
            and sum(len(f.tokens) for f in plan.values()) == len(plan)
        ):
            openings = {
                lane: opening for job, lane in waiting if lane in plan and (opening := self._opening(job, lane))
            }
            self._speculator.guess(openings, len(plan))
            for lane in openings:
                plan[lane] = BatchItem(
                    lane.handle, [*plan[lane].tokens, *lane.draft], 1 + len(lane.draft), len(lane.tokens)
                )
        return plan

    def _opening(self, job: Job, lane: Lane) -> Opening | None:
        written = len(lane.tokens) - len(job.request.prompt)
        if (
            not (
                isinstance(job, SampleJob) and job.options.speculate and written and lane.cached == len(lane.tokens) - 1
            )
            or job.request.external_logits
        ):
            return None
        same_table = self._pool.room_to_guess(len(lane.tokens))
        room = job.limit - written - 1
        return Opening(room if same_table is None else min(room, same_table), partial(job.guess, lane))

    def _make_room(self, planned: list[Lane]) -> None:
        """Free the cache of the youngest lane, which is computed again later, or run fewer lanes at once."""
        if self._pool.evict():
            return
        lanes = [lane for job in self._jobs.values() for lane in job.lanes]
        first = planned[0] if len(planned) == 1 else next(self._waiting())[1]
        holders = [lane for lane in lanes if lane.cached and lane is not first]
        if not holders and len(planned) == 1:
            raise Error("The cache cannot hold this sequence. Lower --context, or shorten the prompt.")
        if holders:
            self._pool.truncate(holders[-1], 0)
        self._width = max(1, min(len(planned) - 1, len(holders)))

    def _advance(self, key: int, job: Job) -> None:
        if not all(np.isfinite(lane.logits).all() for lane in job.lanes if lane.logits is not None):
            return self._fail(key, not_finite())
        try:
            scores = job.scores()
            if job.request.external_logits:
                job.asked = True
                self._events.append((key, LogitsRequest([job.answer(lane) for lane in job.lanes], scores)))
            else:
                self._record(key, job.advance(scores))
        except UsageError as error:  # a schema that turns out too hard costs only its own request
            self._fail(key, error)

    def _record(self, key: int, pieces: list[Delta]) -> None:
        self._events += [(key, piece) for piece in pieces]
        if not self._jobs[key].lanes:
            self._events.append((key, self._jobs.pop(key).result()))
            self._width = MAX_LANES

    def _fail(self, key: int, error: Error) -> None:
        for lane in self._jobs.pop(key).lanes:
            self._pool.close(lane, keep=False)
        self._events.append((key, error))
