"""Prefix caching: finished sequences stay in the KV cache, and a new one starts from the longest match."""

from collections.abc import Iterable

from lakelm.engine.sequence import Seq, shared_length

_MAX_PREFIXES = 64


class PrefixCache:
    def __init__(self, max_sequences: int | None) -> None:
        self._capacity = min(max_sequences or _MAX_PREFIXES, _MAX_PREFIXES)
        #: The least recently used comes first.
        self._prefixes: list[Seq] = []

    def insert(self, seq: Seq) -> None:
        """Take over a finished sequence."""
        seq.truncate(len(seq.tokens) if seq.reuse else 0)
        if not seq.num_computed:
            return
        seq.tokens, seq.logits = seq.tokens[: seq.num_computed], None
        for old in list(self._prefixes):
            if old.rope_table is seq.rope_table and seq.tokens[: len(old.tokens)] == old.tokens:
                self._remove(old)
        self._prefixes.append(seq)
        if len(self._prefixes) > self._capacity:
            self.evict()

    def restore(self, seq: Seq, running: Iterable[Seq]) -> None:
        """Start `seq` from the cached or running sequence that shares most with it."""

        def match(other: Seq) -> int:
            shared = min(shared_length(other.tokens, seq.tokens), other.num_computed)
            same_prompt = other.prompt_logits is not None and other.prompt_logits[0] == len(seq.tokens)
            # The last token is computed for its logits, unless those were kept.
            return shared if same_prompt else min(shared, len(seq.tokens) - 1)

        matches = {
            other: match(other)
            for other in (*self._prefixes, *running)
            if other.num_computed and other.reuse and seq.rope_table.shares_with(other.rope_table)
        }
        if not matches:
            return
        source = max(matches, key=matches.__getitem__)
        seq.start_from(source, matches[source])
        if seq.num_computed == len(seq.tokens) and source.prompt_logits:
            seq.prompt_logits, seq.logits = source.prompt_logits, source.prompt_logits[1]
        # A shared system prompt alone does not make a chat recent.
        if source in self._prefixes and 2 * seq.num_computed > source.num_computed:
            self._prefixes.remove(source)
            self._prefixes.append(source)

    def evict(self) -> bool:
        """Free the least recently used prefix, if there is any."""
        if not self._prefixes:
            return False
        self._remove(self._prefixes[0])
        return True

    def _remove(self, seq: Seq) -> None:
        self._prefixes.remove(seq)
        seq.truncate(0)
