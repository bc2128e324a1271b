"""A reply as reasoning, text and tool calls. The result is the same however the text is cut into pieces."""

from collections.abc import Callable, Collection

from lakelm.chat.messages import Event, Finish, Message, Reasoning, Text, ToolCall
from lakelm.chat.tool_formats import ToolFormat
from lakelm.checkpoint.tokenizer import THINK, THINK_END
from lakelm.engine.detokenizer import partial_match
from lakelm.engine.results import FinishReason


class OutputParser:
    """Each state takes what it can from the text so far, and says whether the next should go on."""

    def __init__(
        self, tool_format: ToolFormat | None, tools: Collection[str], *, thinking: bool, parallel_calls: bool = True
    ) -> None:
        """`thinking` tells that the prompt has opened the tag. Without `parallel_calls`, later calls are dropped."""
        self._format, self._tools, self._parallel_calls = tool_format, tools, parallel_calls
        self._text, self._finished, self._called = "", False, False
        self._events: list[Event] = []
        self._in_thought = thinking
        self._state: Callable[[], bool] = self._start
        #: Drop the white space that comes next, since a tag ended before it.
        self._trim = thinking
        #: The text that opened the calls being read, and how far they have been searched for their closer.
        self._opener, self._searched = "", 0

    def feed(self, text: str, finish_reason: FinishReason | None = None) -> list[Event]:
        """The events that this text completes. The last text comes with the reason."""
        self._text, self._finished = self._text + text, finish_reason is not None
        while self._state():
            pass
        if finish_reason:
            self._events.append(Finish("tool_calls" if finish_reason == "stop" and self._called else finish_reason))
        events, self._events = self._events, []
        return events

    def message(self, reply: str) -> Message:
        """A whole reply as a turn of the history."""
        events = self.feed(reply, "stop")
        content = "".join(event.text for event in events if isinstance(event, Text))
        reasoning = "".join(event.text for event in events if isinstance(event, Reasoning))
        return Message("assistant", content, reasoning or None, [e for e in events if isinstance(e, ToolCall)])

    def _add_calls(self, calls: list[ToolCall]) -> None:
        self._events += calls if self._parallel_calls else [] if self._called else calls[:1]
        self._called = True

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
        self._events += [Reasoning(text)] if text else []
        if marker:
            self._state, self._trim = self._answer, True
        return bool(marker)

    def _answer(self) -> bool:
        bare = self._format is not None and self._format.bare
        head = self._text.lstrip()
        if bare and not self._finished and head[:1] in "{[":
            return False
        if self._format and bare and (calls := self._format.calls(head)) and all(c.name in self._tools for c in calls):
            self._add_calls(calls)
            self._text = ""
        self._state = self._content
        return True

    def _content(self) -> bool:
        text, gap, marker = self._until(self._format.openers if self._format else ())
        self._events += [Text(text)] if text else []
        if marker:
            self._state, self._opener, self._searched = self._calls, gap + marker, 0
        return bool(marker)

    def _calls(self) -> bool:
        assert self._format
        closer, calls = self._format.closer, list[ToolCall]()
        # A closer may also stand inside a string, so each one is tried.
        while closer and not calls and (place := self._text.find(closer, self._searched)) >= 0:
            self._searched, calls = place + len(closer), self._format.calls(self._text[:place])
        if not calls and not self._finished:
            return False
        if not calls:
            self._searched, calls = len(self._text), self._format.calls(self._text)
        if calls:
            self._add_calls(calls)
        else:  # what is no call after all is shown as it was written
            self._events.append(Text(self._opener + self._text))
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
