"""A chat request's messages and tools, as the prompt that this model's template needs."""

import json
from contextlib import suppress
from typing import Any

from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.checkpoint.records import short_digest
from lakelm.errors import Error, UsageError
from lakelm.server import schemas
from lakelm.server.dialects import HERMES, LLAMA, MISTRAL, MISTRAL_NAMED, PHI, ToolCall, dialect_of

Message = dict[str, Any]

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


class Conversations:
    def __init__(self, encoder: PromptEncoder) -> None:
        self._encoder = encoder
        probe = {"type": "function", "function": {"name": _PROBE, "description": "", "parameters": {"properties": {}}}}
        found = dialect_of(encoder.template(with_tools=True)) if encoder.templates else None
        self._takes_tools = found is not None and self._shows_probe([], [probe])
        self._takes_system = self._shows_probe([{"role": "system", "content": _PROBE}], None)
        self.dialect = found if found and (self._takes_tools or found is PHI) else HERMES

    def encode(self, given: list[schemas.Message], tools: list[schemas.Tool], arguments: dict[str, Any]) -> list[int]:
        messages = [_plain(message) for message in given]
        listed = [tool.model_dump(exclude_none=True) for tool in tools]
        for tool in listed:  # templates count on both
            tool["function"] = {
                "name": "",
                "description": "",
                "parameters": {"type": "object", "properties": {}},
            } | tool["function"]
        if not self._takes_tools:
            messages, listed = self._with_tools_as_text(messages, listed), []
        elif self.dialect is LLAMA:
            messages = _one_call_a_turn(messages)
        elif self.dialect in (MISTRAL, MISTRAL_NAMED):
            _shorten_ids(messages)
        if not self._takes_system and messages[0]["role"] == "system":
            messages = _joined([messages[0] | {"role": "user"}, *messages[1:]])
        return self._encoder.encode(messages, tools=listed or None, template_args=arguments)

    def _shows_probe(self, opening: list[Message], tools: list[Message] | None) -> bool:
        with suppress(Error):
            return _PROBE in self._encoder.render([*opening, {"role": "user", "content": "Hi"}], tools=tools)
        return False

    def _with_tools_as_text(self, messages: list[Message], tools: list[Message]) -> list[Message]:
        for message in messages:
            if calls := message.pop("tool_calls", None):
                written = self.dialect.write([ToolCall(**call["function"]) for call in calls])
                message["content"] = "\n".join(filter(None, (message["content"], written)))
        results = [message for message in messages if message["role"] == "tool"]
        for message in results:
            wrapped = {"role": "user", "content": f"<tool_response>\n{message['content']}\n</tool_response>"}
            message |= {"role": "tool_response"} if self.dialect is PHI else wrapped
        if tools:
            messages = messages if messages[0]["role"] == "system" else [{"role": "system", "content": ""}, *messages]
            if self.dialect is PHI:
                messages[0]["tools"] = json.dumps([tool["function"] for tool in tools], ensure_ascii=False)
            else:
                instruction = _INSTRUCTION.format(tools="\n".join(json.dumps(t, ensure_ascii=False) for t in tools))
                messages[0]["content"] = "\n\n".join(filter(None, (messages[0]["content"], instruction)))
        return _joined(messages) if results else messages


def _plain(message: schemas.Message) -> Message:
    content = message.content or ""
    if not isinstance(content, str):
        if other := next((part.type for part in content if part.type not in ("text", "refusal")), None):
            raise UsageError(f"This model reads only text, and a message has a part of the type {other!r:.40}.")
        content = "\n".join(part.text or part.refusal or "" for part in content)
    plain: Message = message.model_dump(include={"reasoning_content", "tool_call_id"}, exclude_none=True)
    plain |= {"role": "system" if message.role == "developer" else message.role, "content": content}
    if message.tool_calls:
        plain["tool_calls"] = [
            {
                "id": call.id or "",
                "type": "function",
                "function": {"name": call.function.name, "arguments": _arguments(call)},
            }
            for call in message.tool_calls
        ]
    return plain


def _arguments(call: schemas.ToolCall) -> Any:
    """Templates expect an object, where the API has its JSON text."""
    arguments = call.function.arguments or {}
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError) as error:
        raise UsageError(f"The arguments of a call of {call.function.name!r:.60} are not valid JSON.") from error


def _joined(messages: list[Message]) -> list[Message]:
    """Many templates insist that turns alternate."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"] == "user":
            joined[-1] = joined[-1] | {"content": f"{joined[-1]['content']}\n\n{message['content']}"}
        else:
            joined.append(message)
    return joined


def _one_call_a_turn(messages: list[Message]) -> list[Message]:
    """Llama's template takes no more, so each later call moves to just before its result."""
    turns: list[Message] = []
    waiting: list[Message] = []
    for message in messages:
        if message["role"] == "tool" and waiting:
            turns.append(
                next(
                    (turn for turn in waiting if turn["tool_calls"][0]["id"] == message.get("tool_call_id")), waiting[0]
                )
            )
            waiting.remove(turns[-1])
        elif message["role"] != "tool":
            turns, waiting = (
                turns + waiting,
                [message | {"tool_calls": [call]} for call in message.get("tool_calls", ())],
            )
        if "tool_calls" not in message:
            turns.append(message)
    return turns + waiting


def _shorten_ids(messages: list[Message]) -> None:
    """Mistral's template insists on nine letters and digits."""
    for message in messages:
        for holder, key in [(message, "tool_call_id"), *((call, "id") for call in message.get("tool_calls", ()))]:
            if key in holder:
                holder[key] = short_digest(holder[key])[:9]
