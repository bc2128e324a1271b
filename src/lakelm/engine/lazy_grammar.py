"""A form that holds only once the model has begun it, as a call to a strict tool that it is free not to make."""

import re
from copy import copy

from lakelm.arrays import Floats
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.grammar import Constraint
from lakelm.engine.output_format import OutputFormat
from lakelm.engine.thoughts import AnswerFinder, ThoughtMarkers


class LazyConstraint(Constraint):
    def __init__(
        self, held: Constraint, form: OutputFormat, tokenizer: Tokenizer, thought: ThoughtMarkers | None
    ) -> None:
        super().__init__(held._matcher, held._vocabulary, held._subject)
        self._tokenizer, self._answer, self._recent, self._free = tokenizer, AnswerFinder(thought), "", True
        starts = [(*form.prefix, *item.before) for item in form.items]
        #: What the form has before each trigger. A model that has left that out is held as if it had not.
        self._leads = {
            t: "".join(start).partition(t)[0] for t in form.triggers for start in starts if t in "".join(start)
        }
        self._longest = max(map(len, self._leads))
        ids = {text: tokenizer.token_id(text) for start in starts for text in start}
        self._special = {text: n for text, n in ids.items() if n is not None and self._vocabulary.is_special_token(n)}

    def fork(self) -> Constraint:
        twin = super().fork()
        assert isinstance(twin, LazyConstraint)
        twin._answer = copy(self._answer)
        return twin

    def push(self, token: int) -> None:
        if not self._free:
            return super().push(token)
        piece = self._answer.split(self._tokenizer.token_bytes(token).decode(errors="replace"))[1]
        before, text = self._recent, self._recent + piece
        self._recent = text[-self._longest :]
        for trigger, lead in self._leads.items():
            if (at := text.find(trigger, max(len(before) - len(trigger) + 1, 0))) >= 0:
                tokens = self._tokens(lead + text[at:])
                if self._matcher.validate_tokens(tokens) == len(tokens):  # the last token may go on as no call does
                    self._matcher.consume_tokens(tokens)
                    self._free = False
                    return

    def mask(self) -> bytes:
        return b"" if self._free else super().mask()

    def applied(self, scores: Floats, logits: Floats) -> Floats:
        return scores if self._free else super().applied(scores, logits)

    def _tokens(self, text: str) -> list[int]:
        parts = re.split(f"({'|'.join(map(re.escape, self._special)) or '(?!)'})", text)
        runs = ([self._special[p]] if p in self._special else self._vocabulary.greedy_tokenize(p) for p in parts)
        return [token for run in runs for token in run]
