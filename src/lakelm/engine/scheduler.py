"""What the next step computes: continuous batching, chunked prefill, draft tokens and preemption."""

import sys
from collections.abc import Iterator

from lakelm.backends.contract import BatchItem, Capabilities
from lakelm.engine.prefix_cache import PrefixCache
from lakelm.engine.request_state import RequestState
from lakelm.engine.rope_switch import RopeSwitch
from lakelm.engine.sequence import Seq
from lakelm.engine.speculation import MAX_STEP_DRAFT_TOKENS, DraftBudget, Speculator
from lakelm.errors import Error

Batch = dict[Seq, BatchItem]

_MAX_RUNNING = 64
#: The tokens of a step in which some sequences decode, so that a long prefill does not stall them.
_SHARED_STEP_TOKENS = 64


class Scheduler:
    def __init__(self, capabilities: Capabilities, rope: RopeSwitch, speculator: Speculator) -> None:
        #: By key, oldest first.
        self.requests: dict[int, RequestState] = {}
        self.prefix_cache = PrefixCache(capabilities)
        self._capabilities, self._rope, self._speculator = capabilities, rope, speculator
        self._max_running = min(capabilities.max_sequences or _MAX_RUNNING, _MAX_RUNNING)
        rollback = capabilities.max_rollback
        self._max_draft_tokens = min(MAX_STEP_DRAFT_TOKENS, sys.maxsize if rollback is None else rollback)
        #: How many sequences may run since the KV cache was found full. It holds until a request ends.
        self._crowded_limit: int | None = None

    def sequences(self) -> Iterator[Seq]:
        return (seq for state in self.requests.values() for seq in state.seqs)

    def waiting(self) -> dict[Seq, RequestState]:
        """The sequences that need logits, oldest request first."""
        return {seq: state for state in self.requests.values() for seq in state.seqs if seq.logits is None}

    def remove(self, key: int) -> RequestState:
        state, self._crowded_limit = self.requests.pop(key), None
        for seq in state.seqs:
            seq.truncate(0)
        return state

    def schedule(self) -> Batch:
        """Decodes first, then prefills as far as the step's budget goes."""
        running = list(self.waiting().items())[: self._crowded_limit or self._max_running]
        running.sort(key=lambda pair: not pair[0].is_decoding)
        decoding = [state.num_output_tokens(seq) for seq, state in running if seq.is_decoding]
        budget = self._capabilities.step_tokens
        # Prompts that arrive together are not slowed for the sake of the first one's second token.
        if max(decoding, default=0) > 1:
            budget = min(budget, max(_SHARED_STEP_TOKENS, 2 * len(decoding)))
        batch: Batch = {}
        for seq, state in running:
            if budget <= 0:
                break
            self._admit(seq, state)
            if seq.logits is None:
                batch[seq] = seq.next_item(budget)
                budget -= len(batch[seq].tokens)
        # Draft tokens fill the room in a step that only decodes, and only while the KV cache has room too.
        if self._max_draft_tokens and not self._crowded_limit and all(len(i.tokens) == 1 for i in batch.values()):
            self._add_draft_tokens(batch, dict(running))
        return batch

    def preempt(self, batch: Batch) -> None:
        """`batch` did not fit: free the youngest sequence, which is computed again later, and run fewer at once."""
        first = next(iter(batch if len(batch) == 1 else self.waiting()))
        holders = [seq for seq in self.sequences() if seq.num_computed and seq is not first]
        if holders:
            holders[-1].truncate(0)
        elif len(batch) == 1 and not first.draft_tokens:
            raise Error("The KV cache cannot hold this sequence. Lower --context, or shorten the prompt.")
        self._crowded_limit = max(1, min(len(batch) - 1, len(holders)))

    def _admit(self, seq: Seq, state: RequestState) -> None:
        """Drop what a change of RoPE table has outdated, and take what the prefix cache has."""
        table = self._rope.table(len(seq.tokens))
        if table.outdates(seq.rope_table):
            seq.truncate(0)
        seq.rope_table, seq.draft_tokens = table, []
        if seq.reuse and not seq.num_computed:
            self.prefix_cache.restore(seq, self.sequences())
        if state.cached_tokens is None or seq.num_computed < state.cached_tokens:
            state.cached_tokens = seq.num_computed

    def _add_draft_tokens(self, batch: Batch, states: dict[Seq, RequestState]) -> None:
        budgets: dict[Seq, DraftBudget] = {}
        for seq in batch:
            room = min(self._max_draft_tokens, self._rope.room(len(seq.tokens)))
            if seq.is_decoding and (budget := states[seq].draft_budget(seq, room)):
                budgets[seq] = budget
        for seq, tokens in self._speculator.propose(budgets, len(batch), self._max_draft_tokens).items():
            seq.draft_tokens = tokens
            batch[seq] = seq.next_item(1)
