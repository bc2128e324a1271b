"""Constrained decoding: masking out the tokens that would take a reply outside its output format."""

import re
import threading
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

import numpy as np

from lakelm.arrays import Floats
from lakelm.engine.detokenizer import AnswerFinder, ReasoningMarkers
from lakelm.engine.structured.output_format import OutputFormat, unenforceable
from lakelm.errors import UsageError, summary
from lakelm.formats.tokenizer import Tokenizer

#: Grammars compile on several threads. This keeps each from building llguidance's vocabulary again.
_FIRST_USE = threading.Lock()
#: A schema needs more than llguidance's default limits on one step: the parser tracks all of an object's properties at
#: once, and the lexer every spelling of an enum's values. A user's grammar keeps the defaults, as it may be ambiguous.
_SCHEMA_LIMITS: dict[str, Any] = {"max_items_in_row": 10_000, "step_max_items": 200_000, "step_lexer_fuel": 600_000}
#: No trigger matches more characters than this.
_TRIGGER_CHARACTERS = 400


class Constraint:
    """Tracks one sequence's position in its grammar, and says which tokens may come next."""

    def __init__(self, matcher: Any, vocabulary: Any, subject: str) -> None:
        self._matcher, self._vocabulary, self._subject = matcher, vocabulary, subject
        self._mask: bytes | None = None

    @staticmethod
    def of(output_format: OutputFormat, tokenizer: Tokenizer, ends: Sequence[int]) -> "Constraint":
        """Compile an output format, or raise a UsageError. `ends` are the tokens that may end the reply."""
        from llguidance import LLMatcher, LLParserLimits  # most requests never need it

        from lakelm.engine.structured.lark import lark_grammar

        if not ends:
            raise UsageError("A schema needs an end token, and none is set. Give eos_token_id.")
        with _FIRST_USE:
            vocabulary = _vocabulary(tokenizer, tuple(ends))

        def special_id(text: str) -> int | None:
            token = tokenizer.token_id(text)
            return token if token is not None and vocabulary.is_special_token(token) else None

        limits = LLParserLimits(**_SCHEMA_LIMITS) if output_format.subject == "schema" else None
        matcher = LLMatcher(vocabulary, lark_grammar(output_format, special_id), log_level=0, limits=limits)
        constraint = Constraint(matcher, vocabulary, output_format.subject)
        constraint.mask()  # some errors in a grammar show only in its first mask
        return constraint

    def fork(self) -> "Constraint":
        forked = copy(self)
        forked._matcher = self._matcher.deep_copy()
        return forked

    def push(self, token: int) -> None:
        self._matcher.consume_token(token)
        self._mask = None

    @property
    def is_complete(self) -> bool:
        """Whether the answer may end here."""
        return bool(self._matcher.is_accepting())

    def mask(self) -> bytes:
        """Return a bit for each token, set if it may come next. This can be slow, so it is cached until `push`."""
        if self._mask is None:
            mask: bytes = self._matcher.compute_bitmask()
            if self._matcher.is_error():
                # The message starts with a position in the generated grammar, which the user has never seen.
                reason = summary(Exception(self._matcher.get_error())).rpartition("failed to compile JSON schema: ")[2]
                raise unenforceable(self._subject, "it allows no value" if "NoExtension" in reason else reason)
            self._mask = mask
        return self._mask

    def applied(self, scores: Floats, logits: Floats) -> Floats:
        """Return `scores` with forbidden tokens at -inf. If penalties ban all others, fall back on `logits`."""
        bits = np.frombuffer(self.mask(), np.uint8)
        allowed = np.unpackbits(bits, count=len(scores), bitorder="little").view(bool)
        kept: Floats = np.where(allowed, scores, np.float32(-np.inf))
        return kept if kept.max() > -np.inf else np.where(allowed, logits, np.float32(-np.inf))


@lru_cache(maxsize=2)
def _vocabulary(tokenizer: Tokenizer, ends: tuple[int, ...]) -> Any:
    from llguidance import LLTokenizer

    size = max(tokenizer.backend.get_vocab_size(), max(ends) + 1)
    try:
        return LLTokenizer(tokenizer.backend.to_str(), n_vocab=size, eos_token=list(ends))
    except ValueError as error:
        raise UsageError(f"A schema cannot be enforced with this model's tokenizer: {summary(error)}.") from error


class LazyConstraint(Constraint):
    """A constraint for optional tool calls. It applies only from when a trigger matches until the call is complete."""

    def __init__(
        self, inner: Constraint, output_format: OutputFormat, tokenizer: Tokenizer, reasoning: ReasoningMarkers | None
    ) -> None:
        super().__init__(inner._matcher, inner._vocabulary, inner._subject)
        self._tokenizer, self._answer = tokenizer, AnswerFinder(reasoning)
        self._recent, self._free = "", True
        #: The matcher in its initial state. Each call gets a copy.
        self._initial = inner._matcher
        self._triggers = [(re.compile(trigger.pattern), trigger.start) for trigger in output_format.triggers]
        texts = (text for item in output_format.items for text in (*output_format.prefix, *item.before))
        ids = {text: tokenizer.token_id(text) for text in texts}
        self._special = {text: n for text, n in ids.items() if n is not None and self._vocabulary.is_special_token(n)}

    def fork(self) -> Constraint:
        forked = super().fork()
        assert isinstance(forked, LazyConstraint)
        forked._answer = copy(self._answer)
        return forked

    def push(self, token: int) -> None:
        piece = self._answer.split(self._tokenizer.token_bytes(token).decode(errors="replace"))[1]
        before, text = self._recent, self._recent + piece
        self._recent = text[-_TRIGGER_CHARACTERS:]
        if not self._free:
            super().push(token)
            self._free = self._matcher.is_accepting()
            return
        for pattern, start in self._triggers:
            for found in pattern.finditer(text):
                if found.end() > len(before) and self._engage(found.expand(start) + text[found.end() :]):
                    return

    def mask(self) -> bytes:
        return b"" if self._free else super().mask()

    def applied(self, scores: Floats, logits: Floats) -> Floats:
        return scores if self._free else super().applied(scores, logits)

    def _engage(self, written: str) -> bool:
        """Start constraining the reply, and return True, if the grammar lets a call begin with the `written` text."""
        parts = re.split(f"({'|'.join(map(re.escape, self._special)) or '(?!)'})", written)
        runs = ([self._special[p]] if p in self._special else self._vocabulary.greedy_tokenize(p) for p in parts)
        tokens, matcher = [token for run in runs for token in run], self._initial.deep_copy()
        if matcher.validate_tokens(tokens) < len(tokens):
            return False
        matcher.consume_tokens(tokens)
        self._matcher, self._mask, self._free = matcher, None, matcher.is_accepting()
        return True
