"""Messages and tools, reshaped to what this model's chat template takes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from lakelm.chat.escaping import escaped
from lakelm.chat.history import extended, joined, one_system_message
from lakelm.chat.messages import Json, Message, Tool, ToolCall
from lakelm.chat.output_parser import HarmonyParser
from lakelm.chat.thinking import Thinking
from lakelm.chat.tool_formats import HERMES, PHI, ToolFormat, tool_format_of
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.errors import Error, UsageError, summary

PROBE = "lakelm_probe"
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

    def encode(self, messages: Sequence[Message], tools: Sequence[Tool], arguments: Mapping[str, Any]) -> list[int]:
        if self.thinking.format.answer_header:
            messages = [self._unpacked(message) for message in messages]
        messages, listed = escaped(messages, [tool.for_template() for tool in tools], self._reserved, self._markers)
        if any(message.role == "system" for message in messages[1:]) and not self._takes_late_system:
            messages = one_system_message(messages)
        if listed or any(m.tool_calls or m.role == "tool" or m.tool_call_id is not None for m in messages):
            if self._takes_tools:
                for rewriting in self.tool_format.rewritings:
                    messages = rewriting(messages)
                messages = [self._calls_as_text(m) if m.tool_calls and not self._takes_calls else m for m in messages]
            else:
                messages, listed = self._with_tools_as_text(messages, listed), []
        if messages[0].role == "system" and not self._takes_system:
            messages = joined([replace(messages[0], role="user"), *messages[1:]])
        plain = [self._with_thought(message).for_template() for message in messages]
        return self.encoder.encode(plain, tools=listed or None, template_args=arguments)

    def probe(
        self, messages: list[Json], tools: list[Json] | None = None, arguments: Mapping[str, Any] | None = None
    ) -> str:
        """The rendering, or nothing if the template refuses."""
        try:
            return self.encoder.render(messages, tools=tools, template_args=arguments)
        except Error:
            return ""

    @cached_property
    def _own_format(self) -> ToolFormat | None:
        templates = self.encoder.templates
        return tool_format_of(templates.get("tool_use") or templates.get("default", ""))

    @cached_property
    def _markers(self) -> set[str]:
        return self.thinking.format.markers | (self._own_format or HERMES).markers

    @cached_property
    def _reserved(self) -> list[str]:
        """Markers count even where the vocabulary does not call them special."""
        added = self.encoder.tokenizer.backend.get_added_tokens_decoder().values()
        markers = {*self._markers, *(self._own_format or HERMES).ends}
        return [t.content for t in added if (t.special or t.content in markers) and len(t.content.strip()) > 1]

    @cached_property
    def _takes_tools(self) -> bool:
        return self._own_format is not None and PROBE in self.probe([_USER], [Tool(PROBE).for_template()])

    @cached_property
    def _takes_calls(self) -> bool:
        """Some templates drop an earlier call in silence. One that refuses ours is left to say so."""
        call = Message("assistant", tool_calls=[ToolCall(PROBE, {}, "123456789")]).for_template()
        return PROBE in (self.probe([_USER, call], [Tool("f").for_template()]) or PROBE)

    @cached_property
    def _takes_system(self) -> bool:
        return PROBE in self.probe([_SYSTEM, _USER])

    @cached_property
    def _takes_late_system(self) -> bool:
        return PROBE in self.probe([_USER, _USER | {"role": "assistant"}, _SYSTEM, _USER])

    def _unpacked(self, message: Message) -> Message:
        """Python gives a reply as one text with its headers, and the template refuses to take that back."""
        if message.role != "assistant" or not isinstance(message.content, str) or "<|message|>" not in message.content:
            return message
        read = HarmonyParser(self._own_format, {}, self.thinking.format).message(message.content)
        calls = message.tool_calls or read.tool_calls
        return replace(message, content=read.content, reasoning=message.reasoning or read.reasoning, tool_calls=calls)

    def _with_thought(self, message: Message) -> Message:
        form = self.thinking.format
        if not (form.inline and message.reasoning):
            return message
        return replace(message, content=f"{form.start}{message.reasoning}{form.end}{message.content}", reasoning=None)

    def _with_tools_as_text(self, given: Sequence[Message], tools: list[Json]) -> list[Message]:
        messages = [self._result_as_text(self._calls_as_text(m) if m.tool_calls else m) for m in given]
        if tools:
            system = messages.pop(0) if messages[0].role == "system" else Message("system")
            if self.tool_format is PHI:
                functions = [tool.get("function", tool) for tool in tools]
                system = replace(system, extra={**system.extra, "tools": _json(functions)})
            else:
                system = extended(system, "\n\n", _INSTRUCTION.format(tools="\n".join(map(_json, tools))))
            messages.insert(0, system)
        return joined(messages) if any(message.role == "tool" for message in given) else messages

    def _calls_as_text(self, message: Message) -> Message:
        return extended(replace(message, tool_calls=()), "\n", self.tool_format.write(message.tool_calls))

    def _result_as_text(self, message: Message) -> Message:
        if message.role != "tool":
            return message
        if self.tool_format is PHI:
            return replace(message, role="tool_response")
        return replace(message, role="user", content=f"<tool_response>\n{message.content}\n</tool_response>")


def _json(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise UsageError(f"tools must be a list of JSON schemas ({summary(error)}).") from error
