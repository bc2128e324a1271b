"""What the next step computes: continuous batching, chunked prefill, draft tokens and preemption."""

import math
import sys
from collections import Counter
from collections.abc import Iterator

from lakelm.backends.contract import BatchItem, Capabilities
from lakelm.engine.groups import Groups
from lakelm.engine.prefill_queue import PrefillQueue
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
        #: The requests that have had a turn. Only they hold anything in the KV cache.
        self.started: dict[RequestState, None] = {}
        self.prefix_cache = PrefixCache(capabilities)
        self._capabilities, self._rope, self._speculator = capabilities, rope, speculator
        self._max_running = min(capabilities.max_sequences or _MAX_RUNNING, _MAX_RUNNING)
        self.groups, self._prefills = Groups(self._max_running), PrefillQueue(self._remaining)
        rollback = capabilities.max_rollback
        self._max_draft_tokens = min(MAX_STEP_DRAFT_TOKENS, sys.maxsize if rollback is None else rollback)
        #: Those that were running when the KV cache was found full. Until one ends, only short sequences start.
        self._crowd: set[RequestState] = set()
        self._longest_new = math.inf
        self._steps = 0

    def sequences(self) -> Iterator[Seq]:
        return (seq for state in self.started for seq in state.seqs)

    def remove(self, state: RequestState) -> None:
        self.groups.remove(state)
        self.started.pop(state, None)
        if state in self._crowd:
            self._crowd, self._longest_new = set(), math.inf
        for seq in state.seqs:
            seq.truncate(0)

    def schedule(self) -> Batch:
        """Decodes first, then prefills as far as the step's budget goes."""
        running, batch = self.groups.turns(self._longest_new), Batch()
        self._steps += 1

        def take(seq: Seq, budget: int) -> int:
            self._admit(seq, running[seq])
            if seq.logits is not None:
                return 0
            batch[seq], seq.last_step = seq.next_item(budget), self._steps
            return len(batch[seq].tokens)

        decodes = [seq for seq in running if seq.is_decoding]
        prefills = [seq for seq in running if not seq.is_decoding]
        budget = self._capabilities.step_tokens
        if len(decodes) > (most := max(budget // 2, 1) if prefills else budget):
            decodes = sorted(decodes, key=lambda seq: seq.last_step)[:most]
        # Prompts that arrive together are not slowed for the sake of the first one's second token.
        if any(running[seq].num_output_tokens(seq) > 1 for seq in decodes):
            budget = min(budget, max(_SHARED_STEP_TOKENS, 2 * len(decodes)))
        for seq in decodes:
            budget -= take(seq, budget) if budget > 0 else 0
        self._prefills.share(prefills, budget, take)
        # Draft tokens fill the room in a step that only decodes, and only while the KV cache has room too.
        has_room = not self._crowd and len(running) <= self._max_running
        if self._max_draft_tokens and has_room and all(len(item.tokens) == 1 for item in batch.values()):
            self._add_draft_tokens(batch, running)
        return batch

    def preempt(self, batch: Batch) -> None:
        """`batch` did not fit: free a sequence, which is computed again later. It is never the first in line."""
        first = next(iter(batch if len(batch) == 1 else self.groups.turns(self._longest_new)))
        self._crowd = set(self.started)
        if any(item.num_drafts for item in batch.values()):
            return
        seqs = [seq for state in self.groups.in_order(self.started) for seq in state.seqs]
        if not (seqs := [seq for seq in seqs if (seq.num_computed or seq in batch) and seq is not first]):
            raise Error("The KV cache cannot hold this sequence. Lower --context, or shorten the prompt.")
        sizes: Counter[int] = Counter()
        for seq in seqs:
            sizes[seq.group] += len(seq.tokens)
        # The last in line, but not a short chat, which would free little.
        victim = next(seq for seq in reversed(seqs) if 2 * len(sizes) * sizes[seq.group] >= sizes.total())
        victim.truncate(0)
        self._longest_new = min(self._longest_new, len(victim.tokens) // 2)

    def _remaining(self, seq: Seq) -> int:
        if seq.num_computed:
            return len(seq.tokens) - seq.num_computed
        if seq.expected_cached is None:
            seq.rope_table = self._rope.table(len(seq.tokens))
            seq.expected_cached = max(self.prefix_cache.matches(seq, self.sequences()).values(), default=0)
        return len(seq.tokens) - seq.expected_cached

    def _admit(self, seq: Seq, state: RequestState) -> None:
        """Drop what a change of RoPE table has outdated, and take what the prefix cache has."""
        self.started[state] = None
        table = self._rope.table(len(seq.tokens))
        if table.outdates(seq.rope_table):
            seq.truncate(0)
        seq.rope_table, seq.draft_tokens, seq.expected_cached = table, [], 0
        if not seq.num_computed:
            self.prefix_cache.restore(seq, self.sequences())
        if state.cached_tokens is None or seq.num_computed < state.cached_tokens:
            state.cached_tokens = seq.num_computed

    def _add_draft_tokens(self, batch: Batch, states: dict[Seq, RequestState]) -> None:
        budgets: dict[Seq, DraftBudget] = {}
        for seq in batch:
            if states[seq].slow_form and len(self.groups) > 1:  # the masks after draft tokens hold up the step
                continue
            room = min(self._max_draft_tokens, self._rope.room(len(seq.tokens)))
            if seq.is_decoding and (budget := states[seq].draft_budget(seq, room)):
                budgets[seq] = budget
        for seq, tokens in self._speculator.propose(budgets, len(batch), self._max_draft_tokens).items():
            seq.draft_tokens = tokens
            batch[seq] = seq.next_item(1)
