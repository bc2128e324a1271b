"""Holding an answer to its form, by ruling out the tokens that could not lead to it."""

import re
import threading
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

import numpy as np

from lakelm.arrays import Floats
from lakelm.engine.detokenizer import AnswerFinder, ReasoningMarkers
from lakelm.engine.structured.lark import lark_grammar
from lakelm.engine.structured.output_format import OutputFormat, unenforceable
from lakelm.errors import UsageError, summary
from lakelm.formats.tokenizer import Tokenizer

# Holding an answer to its form, by ruling out the tokens that could not lead to it.


#: Schemas compile on threads, which should not each make the vocabulary.
_FIRST_USE = threading.Lock()
#: Above llguidance's own limits on one step: the parser looks out for all of an object's properties at once, and the
#: lexer for every spelling of an enum's values. A user's grammar keeps the defaults, since it may be ambiguous.
_SCHEMA_LIMITS: dict[str, Any] = {"max_items_in_row": 10_000, "step_max_items": 200_000, "step_lexer_fuel": 600_000}


class Constraint:
    """One sequence's place in its form."""

    def __init__(self, matcher: Any, vocabulary: Any, subject: str) -> None:
        self._matcher, self._vocabulary, self._subject = matcher, vocabulary, subject
        self._mask: bytes | None = None

    @staticmethod
    def of(output_format: OutputFormat, tokenizer: Tokenizer, ends: Sequence[int]) -> "Constraint":
        from llguidance import LLMatcher, LLParserLimits  # most requests never need it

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
        constraint.mask()  # some faults show only now
        return constraint

    def fork(self) -> "Constraint":
        twin = copy(self)
        twin._matcher = self._matcher.deep_copy()
        return twin

    def push(self, token: int) -> None:
        self._matcher.consume_token(token)
        self._mask = None

    @property
    def is_complete(self) -> bool:
        """Whether the answer may end here."""
        return bool(self._matcher.is_accepting())

    def mask(self) -> bytes:
        """A bit for each token that may come next. It can take long, and is kept until the next push."""
        if self._mask is None:
            mask: bytes = self._matcher.compute_bitmask()
            self._require_sound()
            self._mask = mask
        return self._mask

    def applied(self, scores: Floats, logits: Floats) -> Floats:
        """`scores` with what the form forbids ruled out. If penalties have ruled out the rest, the form wins."""
        bits = np.frombuffer(self.mask(), np.uint8)
        allowed = np.unpackbits(bits, count=len(scores), bitorder="little").view(bool)
        kept: Floats = np.where(allowed, scores, np.float32(-np.inf))
        return kept if kept.max() > -np.inf else np.where(allowed, logits, np.float32(-np.inf))

    def _require_sound(self) -> None:
        if self._matcher.is_error():
            # What comes before is a place in our own grammar, which the user has never seen.
            reason = summary(Exception(self._matcher.get_error())).rpartition("failed to compile JSON schema: ")[2]
            raise unenforceable(self._subject, "it allows no value" if "NoExtension" in reason else reason)


@lru_cache(maxsize=2)
def _vocabulary(tokenizer: Tokenizer, ends: tuple[int, ...]) -> Any:
    from llguidance import LLTokenizer

    size = max(tokenizer.backend.get_vocab_size(), max(ends) + 1)
    try:
        return LLTokenizer(tokenizer.backend.to_str(), n_vocab=size, eos_token=list(ends))
    except ValueError as error:
        raise UsageError(f"A schema cannot be enforced with this model's tokenizer: {summary(error)}.") from error


# A grammar that holds only while the model writes a call to a strict tool, which it is free not to make.


#: No trigger matches more characters than this.
_TRIGGER_CHARACTERS = 400


class LazyConstraint(Constraint):
    """The reply is free until a trigger matches, is held until the grammar is complete, and is then free again."""

    def __init__(
        self, held: Constraint, output_format: OutputFormat, tokenizer: Tokenizer, reasoning: ReasoningMarkers | None
    ) -> None:
        super().__init__(held._matcher, held._vocabulary, held._subject)
        self._tokenizer, self._answer, self._recent, self._free = tokenizer, AnswerFinder(reasoning), "", True
        #: The matcher at the start of a call. It is only ever copied.
        self._unused = held._matcher
        self._triggers = [(re.compile(trigger.pattern), trigger.start) for trigger in output_format.triggers]
        ids = {
            text: tokenizer.token_id(text)
            for item in output_format.items
            for text in (*output_format.prefix, *item.before)
        }
        self._special = {text: n for text, n in ids.items() if n is not None and self._vocabulary.is_special_token(n)}

    def fork(self) -> Constraint:
        twin = super().fork()
        assert isinstance(twin, LazyConstraint)
        twin._answer = copy(self._answer)
        return twin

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
                if found.end() > len(before) and self._hold(found.expand(start) + text[found.end() :]):
                    return

    def mask(self) -> bytes:
        return b"" if self._free else super().mask()

    def applied(self, scores: Floats, logits: Floats) -> Floats:
        return scores if self._free else super().applied(scores, logits)

    def _hold(self, written: str) -> bool:
        """Hold the reply to the grammar from here on, and return True, if a call can begin with this text."""
        parts = re.split(f"({'|'.join(map(re.escape, self._special)) or '(?!)'})", written)
        runs = ([self._special[p]] if p in self._special else self._vocabulary.greedy_tokenize(p) for p in parts)
        tokens, matcher = [token for run in runs for token in run], self._unused.deep_copy()
        if matcher.validate_tokens(tokens) < len(tokens):
            return False
        matcher.consume_tokens(tokens)
        self._matcher, self._mask, self._free = matcher, None, matcher.is_accepting()
        return True
