"""Messages and tools, reshaped to what this model's chat template takes."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from os.path import commonprefix
from typing import Any

from lakelm.chat import history
from lakelm.chat.encoder import SEAM, PromptEncoder, require_message_room
from lakelm.chat.history import PROBE, extended, fitted
from lakelm.chat.messages import Json, Message, Tool, ToolCall
from lakelm.chat.parser import HarmonyParser
from lakelm.chat.reasoning import Thinking
from lakelm.chat.sandbox import TemplateFailure, TemplateTimeout, plain_data
from lakelm.chat.tool_formats import HERMES, PHI, ToolFormat, tool_format_of
from lakelm.errors import Error, UsageError, summary

# Keeping text as text: where a message spells a special token, the model reads the letters.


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


# Messages and tools, reshaped to what this model's chat template takes.


_CONTINUES = "lakelm_continues "
#: Gemma 4 thinks if its system message starts with this token.
_THINK_SWITCH = "<|think|>"
_USER: Json = {"role": "user", "content": "Hi"}
_SYSTEM: Json = {"role": "system", "content": PROBE}
_INSTRUCTION = """\
These tools are at your disposal:
<tools>
{tools}
</tools>

To use one, write its name and its arguments as JSON between tags, once for each call:
<tool_call>
{{"name": "the tool's name", "arguments": {{"an argument": "its value"}}}}
</tool_call>
Its result then comes between <tool_response> tags."""


class ChatTemplate:
    """What the template takes is found by trying it, and only once a chat needs to know."""

    def __init__(self, encoder: PromptEncoder) -> None:
        self.encoder = encoder

    @cached_property
    def tool_format(self) -> ToolFormat:
        found = self._own_format
        return found if found and (self._takes_tools or found is PHI) else HERMES

    @cached_property
    def thinking(self) -> Thinking:
        source = self.encoder.templates.get("default", "")
        return Thinking(source, self.encoder.tokenizer, lambda arguments: self.probe([_USER], None, arguments))

    def ends(self, stated: Sequence[int]) -> tuple[int, ...]:
        """The tokens that end a turn. Files lack some of a family's, or list one that only ends a thought."""
        token_id = self.encoder.tokenizer.token_id
        own = map(token_id, self._own_format.ends if self._own_format else ())
        inner = token_id(self.thinking.format.closer[0])
        return tuple(dict.fromkeys(end for end in (*stated, *own) if end is not None and end != inner))

    def encode(
        self,
        messages: Sequence[Message],
        tools: Sequence[Tool],
        arguments: Mapping[str, Any],
        *,
        continues: bool = False,
    ) -> list[int]:
        """With `continues`, the prompt ends inside the last message."""
        self._require_fit(messages)
        if self.thinking.format.answer_header:
            messages = [self._unpacked(message) for message in messages]
        # Apps put retrieved documents into system messages, so those are escaped too. A reply keeps its markers.
        escape = self._escapers["user"]
        messages = [escape.message(m, self._escapers.get(m.role, escape)) for m in history.results_in_order(messages)]
        listed = escape([tool.for_template() for tool in tools])
        arguments = {name: value if name.endswith("_token") else escape(value) for name, value in arguments.items()}
        if continues:
            messages[-1] = extended(messages[-1], "", _CONTINUES)
            arguments["add_generation_prompt"] = False
        as_text = _has_tools(messages, listed) and not self._takes_tools
        try:
            text = self._render(messages, listed, arguments, tools_as_text=as_text)
        except TemplateFailure:
            # Hermes' templates fail on some schemas, such as a list of types. Our instruction has their call format.
            if as_text or not listed or self.tool_format is not HERMES:
                raise
            text = self._render(messages, listed, arguments, tools_as_text=True)
        return self.encoder.encode_rendered(_left_open(text) if continues else text)

    def probe(
        self, messages: list[Json], tools: list[Json] | None = None, arguments: Mapping[str, Any] | None = None
    ) -> str:
        """The rendering, or nothing if the template refuses."""
        try:
            return self.encoder.render(messages, tools=tools, template_args=arguments)
        except TemplateTimeout:
            raise
        except Error:
            return ""

    def _render(
        self, messages: Sequence[Message], tools: list[Json], arguments: Mapping[str, Any], *, tools_as_text: bool
    ) -> str:
        if tools_as_text:
            messages, tools = self._with_tools_as_text(messages, tools), []
        if len(messages) > 1 or messages[0].role != "user":
            example = [Tool("f").for_template()] if tools else None
            messages = fitted(messages, self._rewritings, lambda m: self.probe(self._plain(m), example, arguments))
        return self.encoder.render(self._plain(messages), tools=tools or None, template_args=arguments)

    @cached_property
    def _own_format(self) -> ToolFormat | None:
        templates = self.encoder.templates
        return tool_format_of(templates.get("tool_use") or templates.get("default", ""))

    @cached_property
    def _markers(self) -> set[str]:
        return self.thinking.format.markers | (self._own_format or HERMES).markers

    @cached_property
    def _escapers(self) -> dict[str, Escaper]:
        """The escaper for each role's content. Markers count even where the vocabulary does not call them special."""
        added = self.encoder.tokenizer.backend.get_added_tokens_decoder().values()
        markers = {*self._markers, *(self._own_format or HERMES).ends}
        reserved = {t.content for t in added if (t.special or t.content in markers) and len(t.content.strip()) > 1}
        # Mistral's reasoning models are told to think by a system message that shows the markers.
        thought = self.thinking.format
        return {
            "user": Escaper(reserved),
            "assistant": Escaper(reserved - self._markers),
            "system": Escaper(reserved - thought.markers if thought.prompted else reserved, switch=_THINK_SWITCH),
        }

    @cached_property
    def _rewritings(self) -> list[tuple[int, history.Rewriting]]:
        # A template that takes a system message and yet loses it writes it only into a last user message.
        system_as_question = partial(history.system_as_question, last=PROBE in self.probe([_SYSTEM, _USER]))
        return [
            (7, self._all_as_text),
            (6, history.stray_results_as_text),
            (1, history.one_system_message),
            (5, system_as_question),
            (2, history.joined),
            (3, history.prefaces_apart),
            (4, history.alternating),
        ]

    @cached_property
    def _takes_tools(self) -> bool:
        return self._own_format is not None and PROBE in self.probe([_USER], [Tool(PROBE).for_template()])

    @cached_property
    def _takes_calls(self) -> bool:
        """Some templates drop an earlier call in silence. One that refuses ours is left to say so."""
        call = Message("assistant", tool_calls=[ToolCall(PROBE, {}, "123456789")]).for_template()
        return PROBE in (self.probe([_USER, call], [Tool("f").for_template()]) or PROBE)

    def _require_fit(self, messages: Sequence[Message]) -> None:
        """Before any work on them. Templates trim texts, and may leave out the thoughts in a reply."""
        if not messages:
            raise UsageError("The conversation is empty. Give a message.")
        require_message_room(len(messages), self.encoder.context)
        texts = [m.content for m in messages if isinstance(m.content, str) and m.role != "assistant"]
        closer = self.thinking.format.closer[0]
        replies = [m.content for m in messages if isinstance(m.content, str) and m.role == "assistant"]
        self.encoder.require_fit([text.strip() for text in (*texts, *(r.rpartition(closer)[2] for r in replies))])

    def _plain(self, messages: Sequence[Message]) -> list[Json]:
        if _has_tools(messages):
            for rewriting in self.tool_format.rewritings:
                messages = rewriting(messages)
            messages = [self._calls_as_text(m) if m.tool_calls and not self._takes_calls else m for m in messages]
        return [self._with_reasoning(message).for_template() for message in messages]

    def _unpacked(self, message: Message) -> Message:
        """Python gives a reply as one text with its headers, and the template refuses to take that back."""
        if message.role != "assistant" or not isinstance(message.content, str) or "<|message|>" not in message.content:
            return message
        read = HarmonyParser(self._own_format, {}, self.thinking.format).message(message.content)
        calls = message.tool_calls or read.tool_calls
        return replace(message, content=read.content, reasoning=message.reasoning or read.reasoning, tool_calls=calls)

    def _with_reasoning(self, message: Message) -> Message:
        form = self.thinking.format
        if not (form.inline and message.reasoning):
            return message
        return replace(message, content=f"{form.start}{message.reasoning}{form.end}{message.content}", reasoning=None)

    def _with_tools_as_text(self, given: Sequence[Message], tools: list[Json]) -> list[Message]:
        messages = self._all_as_text(given)
        if tools:
            system = messages.pop(0) if messages[0].role == "system" else Message("system")
            if self.tool_format is PHI:
                functions = [tool.get("function", tool) for tool in tools]
                system = replace(system, extra={**system.extra, "tools": _json(functions)})
            else:
                system = extended(system, "\n\n", _INSTRUCTION.format(tools="\n".join(map(_json, tools))))
            messages.insert(0, system)
        return history.joined(messages) if any(message.role == "tool" for message in given) else messages

    def _all_as_text(self, messages: Sequence[Message]) -> list[Message]:
        return [self._result_as_text(self._calls_as_text(m) if m.tool_calls else m) for m in messages]

    def _calls_as_text(self, message: Message) -> Message:
        return extended(replace(message, tool_calls=()), "\n", self.tool_format.write(message.tool_calls))

    def _result_as_text(self, message: Message) -> Message:
        if message.role != "tool":
            return message
        return replace(message, role="tool_response") if self.tool_format is PHI else history.result_as_text(message)


def _has_tools(messages: Sequence[Message], tools: Sequence[Json] = ()) -> bool:
    return bool(tools) or any(message.tool_calls or message.role == "tool" for message in messages)


def _left_open(text: str) -> str:
    """As in Transformers: a template that trims the message loses the white space at its end."""
    before, found, after = text.rpartition(_CONTINUES.rstrip())
    if not found:
        raise UsageError("The model's chat template does not show the last message, so it cannot be continued.")
    return before if after.startswith(" ") else before.rstrip()


def _json(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise UsageError(f"tools must be a list of JSON schemas ({summary(error)}).") from error


# Where turns begin among a prompt's tokens: the places at which a model with recurrent state keeps checkpoints.
#
# The template is rendered once, to learn its headers. So this also serves prompts that come as text or as ids.


class Turns:
    def __init__(self, template: ChatTemplate) -> None:
        def gaps(*messages: Message) -> list[str]:
            """What the template writes after each message, or nothing if it does not show them all."""
            parts = template.probe([message.for_template() for message in messages]).split(PROBE)[1:]
            return parts if len(parts) == 3 else ["", "", ""]

        def pattern(text: str) -> str:
            # White space at the end may share a token with the content.
            return re.escape(_as_text(template.encoder.continuation(text.rstrip()))) or "(?!)"

        user, call = Message("user", PROBE), Message("assistant", tool_calls=[ToolCall(PROBE, {}, "123456789")])
        earlier_answer, question, answer = gaps(user, Message("assistant", PROBE), user)
        result = gaps(user, call, Message("tool", PROBE, tool_call_id="123456789"))[1]
        # Some templates show a tool's result as a user's turn, which is no new question.
        result = result[result.find(question) :] if question in result and not result.endswith(question) else ""
        self._question = re.compile(f"(?!{pattern(result)}){pattern(question)}")
        self._answer = re.compile(pattern(commonprefix([earlier_answer, answer])))  # noqa: RUF071 (texts, not paths)

    def checkpoints(self, tokens: Sequence[int]) -> tuple[int, ...]:
        """After the system prompt, and before the answers that the next prompt may show in another way.

        Those are the answer that is asked for, and the first since the last question: templates drop old thoughts.
        """
        text = _as_text(tokens)
        answers = [found.end() for found in self._answer.finditer(text)]
        questions = [found.end() for found in self._question.finditer(text)]
        if not answers:
            return ()
        system = [at for at in questions[:1] if at < answers[0]]
        since_question = [at for at in answers if at > max(questions[-1:], default=0)]
        return tuple(sorted({*system, *since_question[:1], answers[-1]}))


def _as_text(tokens: Sequence[int]) -> str:
    """A character for each token, so that they can be searched quickly."""
    return "".join(map(chr, tokens))
