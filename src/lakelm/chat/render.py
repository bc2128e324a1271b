"""Messages and tools, reshaped to what this model's chat template takes."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from lakelm.chat.messages import Json, Message, Tool
from lakelm.chat.tool_formats import HERMES, LLAMA, MISTRAL, MISTRAL_NAMED, PHI, ToolFormat, tool_format_of
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.checkpoint.records import short_digest
from lakelm.errors import Error, UsageError, summary

_PROBE = "lakelm_probe"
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

    def encode(self, messages: Sequence[Message], tools: Sequence[Tool], arguments: Mapping[str, Any]) -> list[int]:
        listed = [tool.for_template() for tool in tools]
        if tools or any(m.tool_calls or m.role == "tool" or m.tool_call_id is not None for m in messages):
            if not self._takes_tools:
                messages, listed = self._with_tools_as_text(messages, listed), []
            elif self.tool_format is LLAMA:
                messages = _one_call_a_turn(messages)
            elif self.tool_format in (MISTRAL, MISTRAL_NAMED):
                messages = [_with_short_ids(message) for message in messages]
        if messages[0].role == "system" and not self._takes_system:
            messages = _joined([replace(messages[0], role="user"), *messages[1:]])
        return self.encoder.encode([m.for_template() for m in messages], tools=listed or None, template_args=arguments)

    @cached_property
    def _own_format(self) -> ToolFormat | None:
        return tool_format_of(self.encoder.template(with_tools=True))

    @cached_property
    def _takes_tools(self) -> bool:
        return self._own_format is not None and self._shows_probe([], [Tool(_PROBE).for_template()])

    @cached_property
    def _takes_system(self) -> bool:
        return self._shows_probe([{"role": "system", "content": _PROBE}], None)

    def _shows_probe(self, system: list[Json], tools: list[Json] | None) -> bool:
        with suppress(Error):
            return _PROBE in self.encoder.render([*system, {"role": "user", "content": "Hi"}], tools=tools)
        return False

    def _with_tools_as_text(self, given: Sequence[Message], tools: list[Json]) -> list[Message]:
        messages = [self._as_text(message) for message in given]
        if tools:
            system = messages.pop(0) if messages[0].role == "system" else Message("system")
            if self.tool_format is PHI:
                functions = [tool.get("function", tool) for tool in tools]
                system = replace(system, extra={**system.extra, "tools": _json(functions)})
            else:
                system = _extended(system, "\n\n", _INSTRUCTION.format(tools="\n".join(map(_json, tools))))
            messages.insert(0, system)
        return _joined(messages) if any(message.role == "tool" for message in given) else messages

    def _as_text(self, message: Message) -> Message:
        if message.tool_calls:
            message = _extended(replace(message, tool_calls=()), "\n", self.tool_format.write(message.tool_calls))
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


def _extended(message: Message, gap: str, text: str) -> Message:
    return replace(message, content=f"{message.content}{gap}{text}" if message.content else text)


def _joined(messages: list[Message]) -> list[Message]:
    """Many templates insist that turns alternate."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1].role == message.role == "user":
            joined[-1] = replace(joined[-1], content=f"{joined[-1].content}\n\n{message.content}")
        else:
            joined.append(message)
    return joined


def _one_call_a_turn(messages: Sequence[Message]) -> list[Message]:
    """Llama's template takes no more, so each later call moves to just before its result."""
    turns: list[Message] = []
    waiting: list[Message] = []
    for message in messages:
        if message.role != "tool":
            turns += waiting
            waiting = [replace(message, tool_calls=[call]) for call in message.tool_calls]
        elif waiting:
            turns.append(next((turn for turn in waiting if turn.tool_calls[0].id == message.tool_call_id), waiting[0]))
            waiting.remove(turns[-1])
        if not message.tool_calls:
            turns.append(message)
    return turns + waiting


def _with_short_ids(message: Message) -> Message:
    """Mistral's template insists on nine letters and digits."""
    calls = [replace(call, id=short_digest(call.id)[:9]) for call in message.tool_calls]
    answered = None if message.tool_call_id is None else short_digest(message.tool_call_id)[:9]
    return replace(message, tool_calls=calls, tool_call_id=answered)
