"""A reply as reasoning, content and tool calls. The result is the same however the text is cut into pieces."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from lakelm.checkpoint.tokenizer import THINK, THINK_END
from lakelm.engine.detokenizer import partial_match
from lakelm.server.dialects import Dialect, ToolCall


@dataclass(frozen=True)
class Reasoning:
    text: str


Part = str | Reasoning | ToolCall


class ReplyParser:
    """Each state takes what it can from the text so far, and says whether the next should go on."""

    def __init__(self, dialect: Dialect | None, tools: Collection[str], *, thinking: bool) -> None:
        """`thinking` tells that the prompt has opened the tag."""
        self._dialect, self._tools = dialect, tools
        self._text, self._finished = "", False
        self._parts: list[Part] = []
        self._in_thought = thinking
        self._state: Callable[[], bool] = self._start
        #: Drop the white space that comes next, since a tag ended before it.
        self._trim = thinking
        #: The text that opened the calls being read, and how far they have been searched for their closer.
        self._opener, self._searched = "", 0

    def feed(self, text: str, *, last: bool = False) -> Iterator[Part]:
        self._text, self._finished = self._text + text, last
        while self._state():
            pass
        parts, self._parts = self._parts, []
        return iter(parts)

    def _start(self) -> bool:
        head = self._text.lstrip()
        if THINK.startswith(head) and head != THINK and not self._finished:
            return False
        if head.startswith(THINK):
            self._text, self._in_thought, self._trim = head[len(THINK) :], True, True
        self._state = self._thought if self._in_thought else self._answer
        return True

    def _thought(self) -> bool:
        text, _, marker = self._until([THINK_END])
        self._parts += [Reasoning(text)] if text else []
        if marker:
            self._state, self._trim = self._answer, True
        return bool(marker)

    def _answer(self) -> bool:
        bare = self._dialect is not None and self._dialect.bare
        head = self._text.lstrip()
        if bare and not self._finished and head[:1] in "{[":
            return False
        if (
            self._dialect
            and bare
            and (calls := self._dialect.calls(head))
            and all(c.name in self._tools for c in calls)
        ):
            self._parts += calls
            self._text = ""
        self._state = self._content
        return True

    def _content(self) -> bool:
        text, gap, marker = self._until(self._dialect.openers if self._dialect else ())
        self._parts += [text] if text else []
        if marker:
            self._state, self._opener, self._searched = self._calls, gap + marker, 0
        return bool(marker)

    def _calls(self) -> bool:
        assert self._dialect
        closer, calls = self._dialect.closer, list[ToolCall]()
        # A closer may also stand inside a string, so each one is tried.
        while closer and not calls and (place := self._text.find(closer, self._searched)) >= 0:
            self._searched, calls = place + len(closer), self._dialect.calls(self._text[:place])
        if not calls and not self._finished:
            return False
        if not calls:
            self._searched, calls = len(self._text), self._dialect.calls(self._text)
        # What is no call after all is shown as it was written.
        self._parts += calls or [self._opener + self._text]
        self._text, self._state, self._trim = self._text[self._searched :], self._content, True
        return True

    def _until(self, markers: Collection[str]) -> tuple[str, str, str]:
        """Take the text up to the first marker, the white space before that, and the marker if one has come."""
        if self._trim:
            self._text = self._text.lstrip()
            self._trim = not self._text
        found = [(place, marker) for marker in markers if (place := self._text.find(marker)) >= 0]
        end, marker = min(found, default=(len(self._text), ""))
        if not marker and not self._finished:
            end -= partial_match(self._text, markers)
        text = self._text[:end].rstrip() if markers and (marker or not self._finished) else self._text[:end]
        gap = self._text[len(text) : end] if marker else ""
        self._text = self._text[len(text) + len(gap) + len(marker) :]
        return text, gap, marker
