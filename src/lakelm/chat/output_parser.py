"""A reply as reasoning, text and tool calls. The result is the same however the text is cut into pieces."""

from collections.abc import Callable, Collection, Mapping

from lakelm.chat.call_readers import RECIPIENT
from lakelm.chat.messages import Event, Finish, Message, Reasoning, Text, ToolCall
from lakelm.chat.thought_formats import ThoughtFormat
from lakelm.chat.tool_formats import ToolFormat
from lakelm.engine.detokenizer import partial_match
from lakelm.engine.json_schema import Schema
from lakelm.engine.messages import Delta
from lakelm.engine.results import FinishReason


class OutputParser:
    """Each state takes what it can from the text so far, and says whether the next should go on."""

    def __init__(
        self,
        tool_format: ToolFormat | None,
        tools: Mapping[str, Schema],
        thought_format: ThoughtFormat,
        *,
        begun: str = "",
        parallel_calls: bool = True,
    ) -> None:
        """`begun` is the markers that the prompt ends with. Without `parallel_calls`, later calls are dropped."""
        self._format, self._tools, self._parallel_calls = tool_format, tools, parallel_calls
        self._thinking = thought_format
        self._text, self._finished, self._called = begun, False, False
        self._events: list[Event] = []
        self._in_thought = False
        self._state: Callable[[], bool] = self._start
        #: Drop the white space that comes next, since a marker ended before it.
        self._trim = False
        #: The kinds of text that the reply has had.
        self._shown: set[type] = set()
        #: The text that opened the calls being read, and how far they have been searched for their closer.
        self._opener, self._searched = "", 0

    def read(self, piece: Delta) -> list[Event]:
        return self.feed(piece.text, piece.finish_reason, piece.stop_string)

    def feed(self, text: str, finish_reason: FinishReason | None = None, stop_string: str | None = None) -> list[Event]:
        """The events that this text completes. The last text comes with the reason."""
        self._text, self._finished = self._text + text, finish_reason is not None
        while self._state():
            pass
        if finish_reason:
            called = finish_reason == "stop" and self._called
            self._events.append(Finish("tool_calls") if called else Finish(finish_reason, stop_string))
        events, self._events = self._events, []
        return events

    def message(self, reply: str) -> Message:
        """A whole reply as a turn of the history."""
        events = self.feed(reply, "stop")
        content = "".join(event.text for event in events if isinstance(event, Text))
        reasoning = "".join(event.text for event in events if isinstance(event, Reasoning))
        return Message("assistant", content, reasoning or None, [e for e in events if isinstance(e, ToolCall)])

    def _add(self, kind: type[Text | Reasoning], text: str) -> None:
        if text:
            self._events.append(kind(text))
            self._shown.add(kind)

    def _add_calls(self, calls: list[ToolCall]) -> None:
        self._events += calls if self._parallel_calls else [] if self._called else calls[:1]
        self._called = True

    def _start(self) -> bool:
        head, opener = self._text.lstrip(), self._thinking.start
        if head.startswith(opener):  # a model may repeat the one that its prompt ends with
            self._text, self._in_thought, self._trim = head[len(opener) :], True, True
        elif opener.startswith(head) and not self._finished:
            return False
        else:
            self._state = self._thought if self._in_thought else self._answer
        return True

    def _thought(self) -> bool:
        openers = self._format.openers[:1] if self._format and self._format.ends_thought else ()
        text, _, marker = self._until([self._thinking.end, *openers])
        self._add(Reasoning, text)
        if marker:
            self._text = marker + self._text if marker in openers else self._text
            self._state, self._trim = self._answer, Text not in self._shown
        return bool(marker)

    def _answer(self) -> bool:
        bare = self._format is not None and self._format.bare
        head = self._text.lstrip()
        if bare and not self._finished and head[:1] in "{[":
            return False
        calls = self._format.calls(head, self._tools) if self._format and bare else []
        if calls and all(call.name in self._tools for call in calls):
            self._add_calls(calls)
            self._text = ""
        self._state = self._content
        return True

    def _content(self) -> bool:
        openers, thinking = self._format.openers if self._format else (), self._thinking
        text, gap, marker = self._until([*openers, *thinking.dropped, *[thinking.start] * thinking.anywhere])
        self._add(Text, text)
        if marker in openers:
            self._state, self._opener, self._searched = self._calls, gap + marker, 0
        elif marker:
            self._add(Text, gap if Text in self._shown else "")
            self._state = self._thought if marker == thinking.start else self._content
            self._trim = marker == thinking.start or Text not in self._shown
        return bool(marker)

    def _calls(self) -> bool:
        assert self._format
        closer, calls = self._format.closer, list[ToolCall]()
        # A closer may also stand inside a string, so each one is tried.
        while closer and not calls and (place := self._text.find(closer, self._searched)) >= 0:
            self._searched, calls = place + len(closer), self._format.calls(self._text[:place], self._tools)
        if not calls and not self._finished:
            return False
        if not calls:
            self._searched, calls = len(self._text), self._format.calls(self._text, self._tools)
        if calls:
            self._add_calls(calls)
        else:  # what is no call after all is shown as it was written
            self._add(Text, self._opener + self._text)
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


class HarmonyParser(OutputParser):
    """A reply is a row of messages. A header names the channel, and for a call the tool."""

    _kind: type[Text | Reasoning] = Text
    #: Parts a message from an earlier one of its kind.
    _gap = ""

    def _start(self) -> bool:
        self._state = self._content
        return True

    def _content(self) -> bool:
        """Between messages."""
        header, marker, body = self._text.partition("<|message|>")
        if not marker:
            if self._finished:  # a header that was cut off, or a model that wrote none
                self._add(Text, "" if "<|" in header or header.lstrip().startswith("to=") else header)
                self._text = ""
            return False
        if RECIPIENT.search(header) and self._format:
            self._state, self._searched = self._calls, 0
            return True
        self._kind = Reasoning if "analysis" in header.rpartition("<|channel|>")[2] else Text
        self._text, self._state, self._trim, self._gap = body, self._body, False, "\n\n" * (self._kind in self._shown)
        return True

    def _body(self) -> bool:
        text, _, marker = self._until(["<|end|>", "<|start|>", "<|channel|>"])
        if text:
            self._add(self._kind, self._gap + text)
            self._gap = ""
        if marker:
            self._text, self._state = marker + self._text, self._content
        return bool(marker)
