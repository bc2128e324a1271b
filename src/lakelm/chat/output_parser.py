"""A reply as reasoning, text and tool calls. The result is the same however the text is cut into pieces."""

from collections.abc import Callable, Mapping
from itertools import islice

from lakelm.chat.call_readers import BARE, RECIPIENT
from lakelm.chat.literals import Reader
from lakelm.chat.messages import Event, Finish, Message, Reasoning, Text, ToolCall
from lakelm.chat.reply_text import NOTHING, ReplyText, one_of
from lakelm.chat.thought_formats import ThoughtFormat
from lakelm.chat.tool_formats import ToolFormat
from lakelm.engine.json_schema import Schema
from lakelm.engine.messages import Delta
from lakelm.engine.results import FinishReason

#: So many characters show whether a reply starts as a call with no opener does.
_BARE_START = 40
#: Each try reads a call from its start, so their number is bounded: for one call, and for calls that prove to be none.
_MAX_TRIES, _MAX_BROKEN = 4, 16


class OutputParser:
    """Each state takes what it can from the text so far, and says whether the next should go on."""

    def __init__(
        self,
        tool_format: ToolFormat | None,
        tools: Mapping[str, Schema],
        thought_format: ThoughtFormat,
        *,
        begun: str = "",
        continues: bool = False,
        parallel_calls: bool = True,
    ) -> None:
        """`begun` is the markers that the prompt ends with, or that come before the text which the reply `continues`.

        Without `parallel_calls`, later calls are dropped.
        """
        self._format, self._tools, self._parallel_calls = tool_format, tools, parallel_calls
        self._thinking, self._continues = thought_format, continues
        self._unread = ReplyText(begun)
        #: The model itself ended the reply.
        self._whole = False
        self._called = self._in_thought = False
        self._events: list[Event] = []
        self._state: Callable[[], bool] = self._start
        #: The kinds of text that the reply has had.
        self._shown: set[type] = set()
        #: The text that opened the calls being read, and how many of their possible ends have been tried.
        self._opener, self._tried, self._broken = "", 0, 0

    def read(self, piece: Delta) -> list[Event]:
        return self.feed(piece.text, piece.finish_reason, piece.stop_string)

    def feed(self, text: str, finish_reason: FinishReason | None = None, stop_string: str | None = None) -> list[Event]:
        """The events that this text completes. The last text comes with the reason."""
        self._whole = finish_reason == "stop" and stop_string in (None, self._format and self._format.closer)
        if self._unread.add(text, last=finish_reason is not None):
            while self._state():
                pass
        if finish_reason:
            called = finish_reason == "stop" and self._called
            self._events.append(Finish("tool_calls") if called else Finish(finish_reason, stop_string))
        events, self._events = self._events, []
        return events

    def message(self, reply: str, finish_reason: FinishReason = "stop", stop_string: str | None = None) -> Message:
        """A whole reply as a turn of the history."""
        events = self.feed(reply, finish_reason, stop_string)
        content = "".join(event.text for event in events if isinstance(event, Text))
        reasoning = "".join(event.text for event in events if isinstance(event, Reasoning))
        return Message("assistant", content, reasoning or None, [e for e in events if isinstance(e, ToolCall)])

    def _add(self, kind: type[Text | Reasoning], text: str) -> None:
        if text:
            self._events.append(kind(text))
            self._shown.add(kind)

    def _start(self) -> bool:
        unread, opener = self._unread, self._thinking.start
        at = unread.first_visible()
        if unread.text.startswith(opener, at):  # a model may repeat the one that its prompt ends with
            unread.at, unread.trim, self._in_thought = at + len(opener), not self._continues, True
        elif opener.startswith(unread.text[at : at + len(opener)]) and not unread.finished:
            return False
        else:
            self._state = self._thought if self._in_thought else self._answer
        return True

    def _thought(self) -> bool:
        openers = self._format.openers[:1] if self._format and self._format.ends_thought else ()
        text, _, marker = self._unread.until([self._thinking.end, *openers])
        self._add(Reasoning, text)
        if marker:
            self._unread.at -= len(marker) if marker in openers else 0
            self._state, self._unread.trim = self._answer, Text not in self._shown
        return bool(marker)

    def _answer(self) -> bool:
        unread = self._unread
        if self._format and self._format.bare and Text not in self._shown:
            at = unread.first_visible()
            head = unread.text[at : at + _BARE_START]
            if BARE.match(head):
                if not unread.finished:
                    unread.awaited = NOTHING
                    return False
                self._take_calls(len(unread.text), whole=self._whole, only_listed=True)
            elif head[:1] in "{[`" and len(head) < _BARE_START and not unread.finished:
                return False
        self._state = self._content
        return True

    def _content(self) -> bool:
        openers, thinking = self._format.openers if self._format else (), self._thinking
        text, gap, marker = self._unread.until([*openers, *thinking.dropped, *[thinking.start] * thinking.anywhere])
        self._add(Text, text)
        if marker in openers:
            self._state, self._opener, self._tried = self._calls, gap + marker, 0
        elif marker:
            self._add(Text, gap if Text in self._shown else "")
            self._state = self._thought if marker == thinking.start else self._content
            self._unread.trim = marker == thinking.start or Text not in self._shown
        return bool(marker)

    def _calls(self) -> bool:
        """They end at the closer, or lacking that at the next opener. Either may also stand inside a string."""
        assert self._format
        unread, closer = self._unread, self._format.closer
        ends = one_of(*filter(None, (closer, *self._format.openers[:1])))
        for end in islice(ends.finditer(unread.text, unread.at), self._tried, _MAX_TRIES):
            self._tried += 1
            if self._take_calls(end.start(), whole=True, closed=end.end() if end[0] == closer else 0):
                return True
        if not unread.finished:
            unread.awaited = ends if self._tried < _MAX_TRIES else NOTHING
            return False
        if not self._take_calls(len(unread.text), whole=self._whole):
            # What is no call after all is shown as it was written.
            self._broken += 1
            first = ends.search(unread.text, unread.at) if self._broken < _MAX_BROKEN else None
            place = len(unread.text) if not first else first.end() if first[0] == closer else first.start()
            self._add(Text, self._opener + unread.take(place))
            self._state, unread.trim = self._content, False
        return True

    def _take_calls(self, end: int, *, whole: bool, closed: int = 0, only_listed: bool = False) -> bool:
        """`closed` is where the closer ends, if one stands at `end`."""
        assert self._format
        unread = self._unread
        calls = self._format.calls(reader := Reader(unread.text, unread.at, end, whole=whole), self._tools)
        if not calls or (only_listed and any(call.name not in self._tools for call in calls)):
            return False
        self._events += calls if self._parallel_calls else [] if self._called else calls[:1]
        if self._format.closer:
            reader.accept(self._format.closer)
        unread.at = closed if closed and reader.done else reader.at
        self._state, self._called, unread.trim = self._content, True, True
        return True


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
        unread, body = self._unread, one_of("<|message|>")
        if not (found := body.search(unread.text, unread.at)):
            if unread.finished:  # a header that was cut off, or a model that wrote none
                header = unread.take(len(unread.text))
                self._add(Text, "" if "<|" in header or header.lstrip().startswith("to=") else header)
            unread.awaited = body
            return False
        header = unread.text[unread.at : found.start()]
        if RECIPIENT.search(header) and self._format:
            self._state, self._tried = self._calls, 0
            return True
        self._kind = Reasoning if "analysis" in header.rpartition("<|channel|>")[2] else Text
        self._state, self._gap = self._body, "\n\n" * (self._kind in self._shown)
        unread.at, unread.trim = found.end(), False
        return True

    def _body(self) -> bool:
        text, _, marker = self._unread.until(["<|end|>", "<|start|>", "<|channel|>"])
        if text:
            self._add(self._kind, self._gap + text)
            self._gap = ""
        if marker:
            self._unread.at -= len(marker)
            self._state = self._content
        return bool(marker)
