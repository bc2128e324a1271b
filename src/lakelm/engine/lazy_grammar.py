"""A grammar that holds only while the model writes a call to a strict tool, which it is free not to make."""

import re
from copy import copy

from lakelm.arrays import Floats
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.grammar import Constraint
from lakelm.engine.output_format import OutputFormat
from lakelm.engine.thoughts import AnswerFinder, ThoughtMarkers

#: No trigger matches more characters than this.
_TRIGGER_CHARACTERS = 400


class LazyConstraint(Constraint):
    """The reply is free until a trigger matches, is held until the grammar is complete, and is then free again."""

    def __init__(
        self, held: Constraint, form: OutputFormat, tokenizer: Tokenizer, thought: ThoughtMarkers | None
    ) -> None:
        super().__init__(held._matcher, held._vocabulary, held._subject)
        self._tokenizer, self._answer, self._recent, self._free = tokenizer, AnswerFinder(thought), "", True
        #: The matcher at the start of a call. It is only ever copied.
        self._unused = held._matcher
        self._triggers = [(re.compile(trigger.pattern), trigger.start) for trigger in form.triggers]
        ids = {text: tokenizer.token_id(text) for item in form.items for text in (*form.prefix, *item.before)}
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
