"""Keeping text as text: where a message spells a special token, the model reads the letters."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from lakelm.chat.messages import Message
from lakelm.checkpoint.prompts import SEAM
from lakelm.checkpoint.sandbox import plain_data
from lakelm.errors import UsageError

#: What is left of a shorter token without one of its brackets is too common in ordinary text.
_SHORTEST_COMPLETED = 5


class Escaper:
    """Puts a seam into each spelling of one of `tokens`, so that the tokenizer reads it as ordinary text."""

    def __init__(self, tokens: Collection[str], *, switch: str = "") -> None:
        """`switch` stays a token where it is the start of a text."""
        self._switch = switch if switch in tokens else ""
        starts = [
            f"{re.escape(first)}(?={'|'.join(re.escape(token[1:]) for token in group)})"
            for first, group in groupby(sorted(tokens), lambda token: token[0])
        ]
        self._starts = re.compile("|".join(starts) or "(?!)")
        # A template's own bracket, as in <function=NAME>, could complete these.
        long = [token for token in tokens if len(token) >= _SHORTEST_COMPLETED]
        self._heads, self._tails = tuple(token[:-1] for token in long), tuple(token[1:] for token in long)

    def __call__(self, value: Any) -> Any:
        """Return `value` with every string in it escaped, keys too."""
        if self._switch and isinstance(value, str) and value.lstrip().startswith(self._switch):
            space, switch, rest = value.partition(self._switch)
            return f"{space}{switch}{self._escaped(rest)}"
        try:
            return self._escaped(plain_data(value))
        except RecursionError:
            raise UsageError("A message or a tool is nested too deeply. Flatten it.") from None

    def message(self, message: Message, content: "Escaper") -> Message:
        return replace(
            message,
            content=content(message.content),
            reasoning=self(message.reasoning),
            tool_call_id=self(message.tool_call_id),
            tool_calls=[replace(call, **self(vars(call))) for call in message.tool_calls],
            extra=self(message.extra),
        )

    def _escaped(self, value: Any) -> Any:
        if isinstance(value, str):
            text = self._starts.sub(rf"\g<0>{SEAM}", value)
            return f"{SEAM * value.startswith(self._tails)}{text}{SEAM * value.endswith(self._heads)}"
        if isinstance(value, Mapping):
            return {self._escaped(key): self._escaped(item) for key, item in value.items()}
        return [self._escaped(item) for item in value] if isinstance(value, list | tuple) else value
