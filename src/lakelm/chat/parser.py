"""Parsing a reply into reasoning, text and tool calls. The result does not depend on how the stream is chunked.

A model also mentions and shows calls without making them. A call in prose is made at once. A call in reasoning or in
Markdown code is tentative: it is made only if the reply ends with it, and otherwise it is shown as it was written.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Literal

from lakelm.chat.literals import Reader
from lakelm.chat.messages import Event, Finish, Message, Reasoning, Text, ToolCall
from lakelm.chat.reasoning import ReasoningFormat
from lakelm.chat.tool_formats import BARE_CALL, CALL_START, NAME, RECIPIENT, ToolFormat
from lakelm.engine.detokenizer import partial_match
from lakelm.engine.results import FinishReason
from lakelm.engine.structured.json_schema import Schema

Kind = type[Text | Reasoning]

#: How many characters decide whether a call begins: at the start of an answer, and after an opener.
_ANSWER_HEAD, _CALL_HEAD = 40, 160
#: Each attempt rereads a call from its start. So these limit the attempts on one call, and a reply's broken calls.
_MAX_TRIES, _MAX_BROKEN = 4, 16
#: What opens or closes Markdown code: a fence with its language, or the backticks of a span.
_CODE_DELIMITER = re.compile(r"(?:`{3,}|~{3,})(?:[\w-]*(?=[\s{<]))?|`+")
_PARTIAL_DELIMITER = re.compile(r"(?:`{3,}|~{3,})[\w-]*|`+|~+")
_BLANK_LINE = "\n\n"

#: Where a marker stands. An "example" is a JSON string or code that begins with a marker. "code" is any other code.
Place = Literal["prose", "code", "example"]

_ANYTHING, _VISIBLE, _NOTHING = re.compile(""), re.compile(r"\S"), re.compile("(?!)")
_LONGEST_MARKER = 32
_CODE_TOKEN = re.compile(r"(?P<indent>^[ \t>]*)?(?P<run>`+|~{3,})|\n", re.MULTILINE)
_INFO_STRING = re.compile(r"[^`\n]{0,200}\n")
_LANGUAGE = re.compile(r"([\w+#.-]*)[ \t\r]*\n")
_JSON_START = re.compile(r'\s*[\[{][\s\[{]*"')
_ESCAPE_OR_QUOTE = re.compile(r'\\.|"')
_LINE_END = re.compile(r"[ \t\r]*(?:\n|\Z)")


@dataclass
class _Tentative:
    """Calls that are held back, and the text that is shown instead if the reply goes on after them."""

    kind: Kind
    written: list[str]
    calls: list[ToolCall] = field(default_factory=list)


class OutputParser:
    """A streaming parser for one reply, written as a state machine.

    Each state is a method that consumes what it can. It returns True to go on, or False to wait for more text.
    """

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
        """`begun` is any marker that the prompt has already written for the reply, such as the reasoning's opener.

        `continues` says that the reply continues a message. Without `parallel_calls`, only the first call is kept.
        """
        self._format, self._tools, self._parallel_calls = tool_format, tools, parallel_calls
        self._reasoning_format, self._continues = reasoning_format, continues
        self._unread = _ReplyText(begun)
        #: Whether the model itself ended the reply. If so, a call that lacks only its last brackets is complete.
        self._whole = False
        self._called = self._in_reasoning = False
        self._events: list[Event] = []
        self._state: Callable[[], bool] = self._start
        #: The kinds of text that were emitted so far, and the separator to put before the next text of each kind.
        self._shown: set[Kind] = set()
        self._separators: dict[Kind, str] = {}
        self._code = {Text: _MarkdownCode(), Reasoning: _MarkdownCode()}
        self._tentative: _Tentative | None = None
        #: The opener of the calls being read, how many of their possible ends were tried, and the broken calls so far.
        self._opener, self._tried, self._broken = "", 0, 0
        #: The state to return to after those calls.
        self._after_calls: Callable[[], bool] = self._content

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
        """Parse a whole reply into an assistant message."""
        events = self.feed(reply, finish_reason, stop_string)
        content = "".join(event.text for event in events if isinstance(event, Text))
        reasoning = "".join(event.text for event in events if isinstance(event, Reasoning))
        return Message("assistant", content, reasoning or None, [e for e in events if isinstance(e, ToolCall)])

    @property
    def _openers(self) -> tuple[str, ...]:
        return self._format.openers if self._format and self._broken < _MAX_BROKEN else ()

    def _add(self, kind: Kind, text: str) -> None:
        """Emit text. Anything but white space shows that the tentative calls before it were only quoted."""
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
        """Put a separator before the next text of this kind, if there was any earlier."""
        if kind in self._shown:
            self._separators.setdefault(kind, separator)

    def _make_calls(self, calls: list[ToolCall]) -> None:
        if self._parallel_calls:
            self._events += calls
        elif not self._called:
            self._events += calls[:1]
        self._called, self._tentative = True, None
        self._separate(Text)

    def _start(self) -> bool:
        """Find out whether the reply opens with reasoning."""
        unread, opener = self._unread, self._reasoning_format.start
        at = unread.first_visible()
        if unread.text.startswith(opener, at):  # a model may repeat the opener that its prompt ends with
            unread.at, unread.trim, self._in_reasoning = at + len(opener), not self._continues, True
        elif opener.startswith(unread.text[at : at + len(opener)]) and not unread.finished:
            return False
        else:
            self._state = self._reasoning if self._in_reasoning else self._answer_start
        return True

    def _reasoning(self) -> bool:
        """Read reasoning, up to its closer or to a call that interrupts it."""
        unread = self._unread
        openers = self._openers[:1] if self._format and self._format.ends_reasoning else ()
        text, gap, marker = unread.until([self._reasoning_format.end, *openers])
        self._add(Reasoning, text)
        if marker in openers:
            self._hold(Reasoning)
            self._begin_calls(gap + marker, self._reasoning)
        elif marker:
            if (quoted := self._is_quoted_in_reasoning(gap + marker)) is None:
                return False
            if quoted:
                self._add(Reasoning, gap + marker)
            else:
                self._state, unread.trim = self._answer_start, True
        return bool(marker)

    def _is_quoted_in_reasoning(self, marker: str) -> bool | None:
        """Return whether the marker just read ends a code span. If it is too early to tell, unread it and return None.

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
            if is_fenced and (opener := _one_of(*self._openers).match(head)):
                self._begin_calls(unread.take(at + opener.end()), self._answer_start)
                return True
            if self._format.bare and BARE_CALL.match(head):
                if not unread.finished:
                    unread.awaited = _NOTHING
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
        """Read the answer's text, up to the next marker."""
        unread, reasoning = self._unread, self._reasoning_format
        reasoning_opener = [reasoning.start] if reasoning.anywhere else []
        text, gap, marker = unread.until([*self._openers, *reasoning.dropped, *reasoning_opener])
        self._add(Text, text)
        if not marker:
            return False
        if not (marker in self._openers and self._tentative and self._tentative.kind is Text):
            self._show_tentative()
        place = "code" if self._tentative else self._code[Text].place_of_marker(gap)
        if place == "prose" and gap.endswith("\n\n    "):  # Markdown's indented code block
            place = "code"
        if place == "example" or (place == "code" and marker not in self._openers):
            self._add(Text, gap + marker)
        elif marker in self._openers:
            if place == "code":  # the model may have forgotten to close its code
                self._hold(Text)
            self._begin_calls(gap + marker, self._content)
        elif marker == reasoning.start:
            self._separate(Text, gap or _BLANK_LINE)
            self._separate(Reasoning)
            self._state, unread.trim = self._reasoning, True
        elif Text in self._shown:
            self._add(Text, gap)
        else:
            self._state, unread.trim = self._answer_start, True
        return True

    def _begin_calls(self, opener: str, after: Callable[[], bool]) -> None:
        self._state, self._opener, self._tried, self._after_calls = self._after_opener, opener, 0, after

    def _after_opener(self) -> bool:
        """Decide early whether a call follows the opener, so that a mere mention of it does not stall the stream."""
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
        """Emit, as plain text, an opener that turned out to start no call."""
        self._add(self._tentative.kind if self._tentative else Text, self._opener)
        self._state, self._unread.trim = self._after_calls, False

    def _calls(self) -> bool:
        """Read calls up to the closer, or else up to the next opener. Either marker may also occur inside a string."""
        assert self._format
        unread, closer = self._unread, self._format.closer
        ends = _one_of(*filter(None, (closer, *self._format.openers[:1])))
        for end in islice(ends.finditer(unread.text, unread.at), self._tried, _MAX_TRIES):
            self._tried += 1
            if self._take_calls(end.start(), whole=True, closed=end.end() if end[0] == closer else 0):
                return True
        if not unread.finished:
            unread.awaited = ends if self._tried < _MAX_TRIES else _NOTHING
            return False
        if not self._take_calls(len(unread.text), whole=self._whole):
            self._broken += 1
            self._show_as_written()
        return True

    def _take_calls(self, end: int, *, whole: bool, closed: int = 0, only_listed: bool = False) -> bool:
        """Read the calls before `end`, and return whether there were any.

        `closed` is where the closer ends, if one stands at `end`. With `only_listed`, an unknown tool makes no call.
        """
        assert self._format
        unread = self._unread
        reader = Reader(unread.text, unread.at, end, whole=whole)
        calls = self._format.calls(reader, self._tools)
        # In GLM's format, any word after an opener would parse as a call without arguments.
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
    """Parses gpt-oss's replies: a sequence of messages, whose headers name a channel and, for a call, the tool."""

    _kind: Kind = Text
    _is_final = False

    def _start(self) -> bool:
        self._state = self._content
        return True

    def _content(self) -> bool:
        """Read the header of the next message."""
        unread, body = self._unread, _one_of("<|message|>")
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
        self._code[self._kind] = _MarkdownCode()
        self._state, unread.at, unread.trim = self._body, found.end(), False
        return True

    def _body(self) -> bool:
        """Read a message's text, up to the marker that ends it or starts the next header."""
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
        """Emit the whole message of a broken call as text, since it has no opener after which text could resume."""
        unread = self._unread
        end = _one_of("<|end|>").search(unread.text, unread.at) if self._broken < _MAX_BROKEN else None
        self._add(Text, unread.take(end.end() if end else len(unread.text)))
        self._state = self._content


@lru_cache(maxsize=64)
def _one_of(*markers: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(markers)))) if markers else _NOTHING


class _ReplyText:
    """The part of a reply that has arrived and is not parsed yet. No character is scanned more than a few times."""

    def __init__(self, begun: str) -> None:
        self.text, self.at, self.finished = begun, 0, False
        #: The pattern that the parser is waiting for. Until it arrives, pieces are only collected.
        self.awaited = _ANYTHING
        #: Whether to skip the white space that comes next, because it follows a marker.
        self.trim = False
        self._pieces: list[str] = []
        self._recent = ""

    def add(self, piece: str, *, last: bool) -> bool:
        """Append a piece of the reply, and return whether there may now be something to parse."""
        self._pieces.append(piece)
        recent = self._recent + piece
        self._recent, self.finished = recent[-_LONGEST_MARKER:], last
        if not (last or self.awaited.search(recent)):
            return False
        self.text, self.at = "".join([self.text[self.at :], *self._pieces]), 0
        self._pieces, self.awaited = [], _ANYTHING
        return True

    def first_visible(self) -> int:
        """Return the index of the first unread character that is not white space. If there is none, wait for one."""
        if found := _VISIBLE.search(self.text, self.at):
            return found.start()
        self.awaited = _VISIBLE
        return len(self.text)

    def take(self, end: int) -> str:
        taken, self.at = self.text[self.at : end], end
        return taken

    def until(self, markers: Collection[str]) -> tuple[str, str, str]:
        """Consume and return the text before the first marker, the white space between the two, and the marker.

        If no marker has arrived, the last two are empty, and text that may be the start of a marker stays unread.
        """
        if self.trim:
            self.at = self.first_visible()
            self.trim = self.at == len(self.text)
        if found := _one_of(*markers).search(self.text, self.at):
            before, marker = self.take(found.start()), self.take(found.end())
            text = before.rstrip()
            return text, before[len(text) :], marker
        if self.finished or not markers:
            return self.take(len(self.text)), "", ""
        rest = self.text[self.at :]
        text = self.take(self.at + len(rest[: len(rest) - partial_match(rest, markers)].rstrip()))
        self.first_visible()
        return text, "", ""


class _MarkdownCode:
    """Tracks whether a text is inside Markdown code or a JSON string, where a model only quotes a marker.

    To allow for models' mistakes, it departs from CommonMark in three ways. A fence may stand at the end of a line of
    other text, a block may hold another whose fence names a language, and a span ends with its line unless it is an
    example, so that a stray backtick does little harm.
    """

    def __init__(self) -> None:
        self._unscanned: list[str] = []
        #: The fences of the open blocks, outermost first, and the backticks of the open span.
        self._fences: list[str] = []
        self._span = ""
        self._is_example = False
        #: Whether the text looks like JSON (None until that is known), and whether one of its strings is open.
        self._is_json: bool | None = None
        self._in_string = False

    def add(self, text: str) -> None:
        self._unscanned.append(text)

    def place_of_marker(self, gap: str = "") -> Place:
        """Return where a marker would stand if it followed the text added so far and the white space `gap`.

        Text is scanned only here, from one marker to the next, so the pieces that it came in do not matter.
        """
        text, self._unscanned = "".join(self._unscanned) + gap, []
        if self._is_json is None and text.strip():
            self._is_json = bool(_JSON_START.match(text))
        if self._is_json:
            self._in_string ^= _ESCAPE_OR_QUOTE.findall(text).count('"') % 2 == 1
        code_start = None
        for token in _CODE_TOKEN.finditer(text):
            if self._fences:
                self._read_in_block(token)
            elif self._span:
                self._read_in_span(token)
            elif token["run"]:
                code_start = self._open(token)
        if not (self._fences or self._span):
            return "example" if self._in_string else "prose"
        if code_start is not None:
            self._is_example = not text[code_start:].strip(" \t\r\n>")
        return "example" if self._is_example or self._in_string else "code"

    def is_in_span(self) -> bool:
        """Return whether the text added so far ends inside a code span of one or two backticks."""
        return self.place_of_marker() != "prose" and self._span in ("`", "``")

    def _open(self, token: re.Match[str]) -> int:
        """Open the block or span that this run of backticks or tildes begins, and return where its code starts."""
        run, starts_line = token["run"], token["indent"] is not None
        self._is_example = False
        info = (_INFO_STRING if starts_line else _LANGUAGE).match(token.string, token.end())
        if info and len(run) >= 3 and (starts_line or run[0] == "`"):
            self._fences.append(run)
            return info.end()
        self._span = run if run[0] == "`" else ""
        return token.end()

    def _read_in_span(self, token: re.Match[str]) -> None:
        is_blank_line = token.string.startswith("\n\n", token.start())
        if token["run"] == self._span or is_blank_line or (token[0] == "\n" and not self._is_example):
            self._span = ""

    def _read_in_block(self, token: re.Match[str]) -> None:
        run, starts_line = token["run"], token["indent"] is not None
        if not (run and run.startswith(self._fences[-1])):
            return
        language = _LANGUAGE.match(token.string, token.end())
        if starts_line and language and language[1]:
            self._fences.append(run)
        elif starts_line or _LINE_END.match(token.string, token.end()):
            self._fences.pop()
