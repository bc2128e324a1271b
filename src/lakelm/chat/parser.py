"""Splits a reply into reasoning, text and tool calls. The result is the same however the reply is cut into pieces.

A model also mentions and shows calls without making them. A call in prose is made at once. A call in reasoning or in
Markdown code is tentative: it is made only if the reply ends with it, and otherwise it is shown as it was written.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import islice

from lakelm.chat.call_readers import BARE, CALL_START, NAME, RECIPIENT
from lakelm.chat.literals import Reader
from lakelm.chat.messages import Event, Finish, Message, Reasoning, Text, ToolCall
from lakelm.chat.reasoning import ReasoningFormat
from lakelm.chat.reply_text import NOTHING, MarkdownCode, ReplyText, one_of
from lakelm.chat.tool_formats import ToolFormat
from lakelm.engine.request import Delta
from lakelm.engine.results import FinishReason
from lakelm.engine.structured.json_schema import Schema

Kind = type[Text | Reasoning]

#: So many characters show whether a call begins: at the start of an answer, and after an opener, where a name may come.
_ANSWER_HEAD, _CALL_HEAD = 40, 160
#: Each try reads a call from its start, so their number is bounded: for one call, and for calls that prove to be none.
_MAX_TRIES, _MAX_BROKEN = 4, 16
#: What opens or closes Markdown code: a fence with its language, or the backticks of a span.
_CODE_DELIMITER = re.compile(r"(?:`{3,}|~{3,})(?:[\w-]*(?=[\s{<]))?|`+")
_PARTIAL_DELIMITER = re.compile(r"(?:`{3,}|~{3,})[\w-]*|`+|~+")
_BLANK_LINE = "\n\n"


@dataclass
class _Tentative:
    """Calls that are held back, and the text that is shown instead if the reply goes on after them."""

    kind: Kind
    written: list[str]
    calls: list[ToolCall] = field(default_factory=list)


class OutputParser:
    """A state machine. Each state takes what it can from the text so far, and returns whether the next should go on."""

    def __init__(
        self,
        tool_format: ToolFormat | None,
        tools: Mapping[str, Schema],
        reasoning_format: ReasoningFormat,
        *,
        begun: str = "",
        continues: bool = False,
        parallel_calls: bool = True,
    ) -> None:
        """`begun` is the markers that the prompt ends with, or that come before the text which the reply `continues`.

        Without `parallel_calls`, later calls are dropped.
        """
        self._format, self._tools, self._parallel_calls = tool_format, tools, parallel_calls
        self._thinking, self._continues = reasoning_format, continues
        self._unread = ReplyText(begun)
        #: The model itself ended the reply, so a call that lacks only its last brackets is complete.
        self._whole = False
        self._called = self._in_reasoning = False
        self._events: list[Event] = []
        self._state: Callable[[], bool] = self._start
        #: The kinds of text that the reply has had, and what separates the next text of a kind from the earlier.
        self._shown: set[Kind] = set()
        self._separators: dict[Kind, str] = {}
        self._code: dict[Kind, MarkdownCode] = {Text: MarkdownCode(), Reasoning: MarkdownCode()}
        self._tentative: _Tentative | None = None
        #: The text that opened the calls being read, and how many of their possible ends have been tried.
        self._opener, self._tried, self._broken = "", 0, 0
        #: The state that goes on after those calls.
        self._after_calls: Callable[[], bool] = self._content

    def read(self, piece: Delta) -> list[Event]:
        return self.feed(piece.text, piece.finish_reason, piece.stop_string)

    def feed(self, text: str, finish_reason: FinishReason | None = None, stop_string: str | None = None) -> list[Event]:
        """Return the events that this text completes. The last text comes with the reason why the reply ended."""
        self._whole = finish_reason == "stop" and stop_string in (None, self._format and self._format.closer)
        if self._unread.add(text, last=finish_reason is not None):
            while self._state():
                pass
        if finish_reason:
            if finish_reason == "stop" and self._tentative and self._tentative.calls:
                self._make_calls(self._tentative.calls)
            else:
                self._show_tentative()
            called = finish_reason == "stop" and self._called
            self._events.append(Finish("tool_calls") if called else Finish(finish_reason, stop_string))
        events, self._events = self._events, []
        return events

    def message(self, reply: str, finish_reason: FinishReason = "stop", stop_string: str | None = None) -> Message:
        """Return a whole reply as a turn of the history."""
        events = self.feed(reply, finish_reason, stop_string)
        content = "".join(event.text for event in events if isinstance(event, Text))
        reasoning = "".join(event.text for event in events if isinstance(event, Reasoning))
        return Message("assistant", content, reasoning or None, [e for e in events if isinstance(e, ToolCall)])

    @property
    def _openers(self) -> tuple[str, ...]:
        return self._format.openers if self._format and self._broken < _MAX_BROKEN else ()

    def _add(self, kind: Kind, text: str) -> None:
        """Show text. Anything but white space proves that the tentative calls before it were not meant."""
        if self._tentative and not text.strip():
            self._tentative.written.append(text)
        elif text:
            self._show_tentative()
            text = self._separators.pop(kind, "") + text
            self._events.append(kind(text))
            self._shown.add(kind)
            self._code[kind].add(text)

    def _show_tentative(self) -> None:
        if tentative := self._tentative:
            self._tentative = None
            self._add(tentative.kind, "".join(tentative.written))

    def _hold(self, kind: Kind, text: str = "") -> None:
        """Hold this text back, and make the calls that follow it tentative."""
        if self._tentative and self._tentative.kind is not kind:
            self._show_tentative()
        self._tentative = self._tentative or _Tentative(kind, [])
        self._tentative.written.append(text)

    def _separate(self, kind: Kind, separator: str = _BLANK_LINE) -> None:
        """Keep the next text of this kind apart from the earlier, if there was any."""
        if kind in self._shown:
            self._separators.setdefault(kind, separator)

    def _make_calls(self, calls: list[ToolCall]) -> None:
        self._events += calls if self._parallel_calls else [] if self._called else calls[:1]
        self._called, self._tentative = True, None
        self._separate(Text)

    def _start(self) -> bool:
        unread, opener = self._unread, self._thinking.start
        at = unread.first_visible()
        if unread.text.startswith(opener, at):  # a model may repeat the one that its prompt ends with
            unread.at, unread.trim, self._in_reasoning = at + len(opener), not self._continues, True
        elif opener.startswith(unread.text[at : at + len(opener)]) and not unread.finished:
            return False
        else:
            self._state = self._thought if self._in_reasoning else self._answer_start
        return True

    def _thought(self) -> bool:
        unread = self._unread
        openers = self._openers[:1] if self._format and self._format.ends_reasoning else ()
        text, gap, marker = unread.until([self._thinking.end, *openers])
        self._add(Reasoning, text)
        if marker in openers:
            self._hold(Reasoning)
            self._begin_calls(gap + marker, self._thought)
        elif marker:
            if (quoted := self._is_quoted_in_reasoning(gap + marker)) is None:
                return False
            if quoted:
                self._add(Reasoning, gap + marker)
            else:
                self._state, unread.trim = self._answer_start, True
        return bool(marker)

    def _is_quoted_in_reasoning(self, marker: str) -> bool | None:
        """Return whether the marker just taken is the end of a code span. If that is still open, put it back.

        The rule is narrower than the answer's, since a mistake here would hide the whole answer in the reasoning.
        """
        unread = self._unread
        if not self._code[Reasoning].is_in_span() or "\n" in marker:
            return False
        if unread.at == len(unread.text) and not unread.finished:
            unread.at -= len(marker)
            return None
        return unread.text.startswith("`", unread.at)

    def _answer_start(self) -> bool:
        """Read the calls that only the start of an answer can hold: those without an opener, and those in a fence."""
        unread = self._unread
        if self._format and Text not in self._shown:
            at = unread.first_visible()
            unread.at = at if unread.trim else unread.at
            head = unread.text[at : at + _ANSWER_HEAD]
            may_grow = len(head) < _ANSWER_HEAD and not unread.finished
            if may_grow and (_PARTIAL_DELIMITER.fullmatch(head) or any(o.startswith(head) for o in self._openers)):
                return False
            if delimiter := _CODE_DELIMITER.match(head):
                self._hold(Text, unread.take(at + delimiter.end()))
                unread.trim = False
                return True
            is_fenced = bool(self._tentative and self._tentative.kind is Text)
            if is_fenced and (opener := one_of(*self._openers).match(head)):
                self._begin_calls(unread.take(at + opener.end()), self._answer_start)
                return True
            if self._format.bare and BARE.match(head):
                if not unread.finished:
                    unread.awaited = NOTHING
                    return False
                self._begin_calls("", self._answer_start if is_fenced else self._content)
                if not is_fenced:
                    self._show_tentative()
                if self._take_calls(len(unread.text), whole=self._whole, only_listed=True):
                    return True
            elif self._format.bare and may_grow and head[:1] in "{[":
                return False
        self._state = self._content
        return True

    def _content(self) -> bool:
        unread, thinking = self._unread, self._thinking
        text, gap, marker = unread.until([*self._openers, *thinking.dropped, *[thinking.start] * thinking.anywhere])
        self._add(Text, text)
        if not marker:
            return False
        if not (marker in self._openers and self._tentative and self._tentative.kind is Text):
            self._show_tentative()
        place = "code" if self._tentative else self._code[Text].place_of_marker(gap)
        if place == "example" or (place == "code" and marker not in self._openers):
            self._add(Text, gap + marker)
        elif marker in self._openers:
            if place == "code":  # the model may have forgotten to close its code
                self._hold(Text)
            self._begin_calls(gap + marker, self._content)
        elif marker == thinking.start:
            self._separate(Text, gap or _BLANK_LINE)
            self._separate(Reasoning)
            self._state, unread.trim = self._thought, True
        elif Text in self._shown:
            self._add(Text, gap)
        else:
            self._state, unread.trim = self._answer_start, True
        return True

    def _begin_calls(self, opener: str, after: Callable[[], bool]) -> None:
        self._state, self._opener, self._tried, self._after_calls = self._after_opener, opener, 0, after

    def _after_opener(self) -> bool:
        """Let the text flow on soon after an opener that is only mentioned."""
        unread = self._unread
        at = unread.first_visible()
        head = unread.text[at : at + _CALL_HEAD]
        if CALL_START.match(head) or (len(head) < _CALL_HEAD and unread.finished):
            self._state = self._calls
        elif len(head) < _CALL_HEAD:
            return False
        else:
            self._show_as_written()
        return True

    def _show_as_written(self) -> None:
        """Show what proved to be no call as it was written."""
        self._add(self._tentative.kind if self._tentative else Text, self._opener)
        self._state, self._unread.trim = self._after_calls, False

    def _calls(self) -> bool:
        """Read calls up to the closer, or lacking that up to the next opener. Either may also stand inside a string."""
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
            self._broken += 1
            self._show_as_written()
        return True

    def _take_calls(self, end: int, *, whole: bool, closed: int = 0, only_listed: bool = False) -> bool:
        """Take the calls before `end`, if there are any. `closed` is where the closer ends, if one stands at `end`."""
        assert self._format
        unread = self._unread
        calls = self._format.calls(reader := Reader(unread.text, unread.at, end, whole=whole), self._tools)
        # In GLM's form, any word after an opener would be a call without arguments.
        only_listed = only_listed or bool(NAME.fullmatch(unread.text, unread.at, reader.at))
        if not calls or (only_listed and any(call.name not in self._tools for call in calls)):
            return False
        if self._format.closer:
            reader.accept(self._format.closer)
        written = self._opener + unread.take(closed if closed and reader.done else reader.at)
        self._state, unread.trim = self._after_calls, not self._tentative
        if self._tentative:
            self._tentative.written.append(written)
            self._tentative.calls += calls
        else:
            self._make_calls(calls)
        return True


class HarmonyParser(OutputParser):
    """Parses gpt-oss's replies, which are a row of messages. A header names the channel, and for a call the tool."""

    _kind: Kind = Text
    _is_final = False

    def _start(self) -> bool:
        self._state = self._content
        return True

    def _content(self) -> bool:
        """Read the header of the next message."""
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
        channel = header.rpartition("<|channel|>")[2]
        self._kind, self._is_final = Reasoning if "analysis" in channel else Text, "final" in channel
        self._separate(self._kind)
        self._code[self._kind] = MarkdownCode()
        self._state, unread.at, unread.trim = self._body, found.end(), False
        return True

    def _body(self) -> bool:
        text, gap, marker = self._unread.until(["<|end|>", "<|start|>", "<|channel|>"])
        self._add(self._kind, text)
        if not marker:
            return False
        if self._kind is Text:
            place = self._code[Text].place_of_marker(gap)
            quoted: bool | None = place == "example" or (place == "code" and self._is_final)
        elif (quoted := self._is_quoted_in_reasoning(gap + marker)) is None:
            return False
        if quoted:
            self._add(self._kind, gap + marker)
        else:
            self._unread.at -= len(marker)
            self._state = self._content
        return True

    def _show_as_written(self) -> None:
        """Show the whole message of a broken call, since there is no opener that the text could go on after."""
        unread = self._unread
        end = one_of("<|end|>").search(unread.text, unread.at) if self._broken < _MAX_BROKEN else None
        self._add(Text, unread.take(end.end() if end else len(unread.text)))
        self._state = self._content
