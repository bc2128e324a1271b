"""This API's items: as they are stored and listed, and as the chat layer's messages."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from lakelm.chat.messages import Json, Message, ToolCall
from lakelm.server.errors import HttpError, refuse
from lakelm.server.history import unreadable_output
from lakelm.server.openai.responses import built_in_tools, schemas
from lakelm.server.openai.responses.tools import full_name
from lakelm.server.openai.schemas import Part
from lakelm.server.packed_thoughts import unpacked

ID_PREFIXES = {
    "message": "msg",
    "reasoning": "rs",
    "function_call": "fc",
    "function_call_output": "fco",
    "custom_tool_call": "ctc",
    "custom_tool_call_output": "ctco",
    "additional_tools": "at",
    "configuration_update": "cu",
    **dict.fromkeys(schemas.BUILT_IN_CALLS, "call"),
    **dict.fromkeys(schemas.BUILT_IN_OUTPUTS, "out"),
}
#: Items that record another server's use of its hosted tools, or a client's bookkeeping. They are left out.
_FOREIGN = re.compile(
    r"(web_search|file_search|code_interpreter|image_generation|computer|clock|video_\w+)_call(_output)?"
    r"|mcp_\w+|program(_output)?|reasoning_deadline|ghost_snapshot|other"
)
#: Items that change the settings, and say nothing to the model.
SETTINGS = ("additional_tools", "configuration_update")
_TEXT_PARTS = ("input_text", "output_text", "text", "refusal", "reasoning_text", "summary_text")


def part(kind: str, text: str) -> Json:
    return {"type": kind, "text": text} | ({"annotations": [], "logprobs": []} if kind == "output_text" else {})


def read(item: schemas.Item, place: str, stored: Mapping[str, str]) -> Json | None:
    """Return an item in the form that is stored and listed, less its id, or None if it is left out.

    `stored` has the items that the input names by their ids.
    """
    match item:
        case schemas.Message(role=role, content=content):
            kind = "output_text" if role == "assistant" else "input_text"
            return {"type": "message", "role": role, "content": _parts(kind, content, f"{place}.content")}
        case schemas.Call():
            return item.model_dump(exclude_none=True)
        case schemas.CallOutput(output=output):
            listed = output if isinstance(output, str) else [part("input_text", _output_text(one)) for one in output]
            return item.model_dump(exclude_none=True, exclude={"output"}) | {"output": listed}
        case schemas.Thought():
            summary = _parts("summary_text", item.summary or [], f"{place}.summary")
            thought = _parts("reasoning_text", item.content or unpacked(item.encrypted_content), f"{place}.content")
            if not _text(thought + summary) and item.id and item.id in stored:
                return dict(json.loads(stored[item.id]))
            return {"type": "reasoning", "summary": summary, "content": thought if _text(thought) else []}
        case schemas.Reference(id=name):
            if name not in stored:
                message = f"Item with id {name!r:.80} not found: its response is not stored. Send the item itself."
                raise HttpError(404, message, param="input")
            return dict(json.loads(stored[name]))
        case schemas.AdditionalTools():
            return {"type": "additional_tools", "role": "developer"} | _dumped(item)
        case schemas.AgentMessage(author=author, content=content):
            readable = content if isinstance(content, str) else list(map(_decrypted, content))
            sender = [part("input_text", f"A message from the agent {author}:")] if author else []
            parts = _parts("input_text", readable, f"{place}.content")
            return {"type": "message", "role": "user", "content": sender + parts}
        case schemas.TimeReminder(current_time=now):
            return {"type": "message", "role": "developer", "content": [part("input_text", f"The time is {now}.")]}
        case schemas.ConfigurationUpdate():
            refuse(f"{place}.text", item.text, "Send it as the request's text.")
            refuse(f"{place}.tools", item.tools, "Send them as the request's tools.")
            return {"type": "configuration_update"} | item.model_dump(exclude_none=True)
        case schemas.BuiltInCall() | schemas.BuiltInOutput():
            # A local shell's output names its call by `id`. What has no call's id at all was run by another server.
            call_id = item.id if item.type == "local_shell_call_output" and not item.call_id else item.call_id
            return _dumped(item) | {"call_id": call_id} if call_id else None
    remedy = f"An item of the type {item.type} cannot be read here. Leave it out, or send its text in a message."
    refuse(f"{place}.type", not _FOREIGN.fullmatch(item.type), remedy)
    return None


def _dumped(item: schemas.AdditionalTools | schemas.BuiltInCall | schemas.BuiltInOutput) -> Json:
    """Return an item's fields. Its tools are dumped singly, or pydantic would print a warning that quotes them."""
    fields = item.model_dump(exclude_none=True, exclude={"tools"})
    if isinstance(item, schemas.BuiltInCall) or item.tools is None:
        return fields
    return fields | {"tools": [tool.model_dump(exclude_none=True) for tool in item.tools]}


def _output_text(one: schemas.AgentPart) -> str:
    return unreadable_output(one.type) if (text := _decrypted(one).text) is None else text


def _decrypted(one: schemas.AgentPart) -> Part:
    """Only OpenAI's servers encrypt what agents tell each other. Through any other, the field holds plain text."""
    return Part(type="input_text", text=one.encrypted_content) if one.type == "encrypted_content" else one


def _parts(kind: str, content: str | Sequence[Part], place: str) -> list[Json]:
    if isinstance(content, str):
        return [part(kind, content)]
    for index, one in enumerate(content):
        if one.type not in _TEXT_PARTS:
            refuse(f"{place}.{index}", True, f"This model reads only text, not {one.type!r:.40}. Send input_text.")
        if one.text is None and one.refusal is None:
            raise HttpError(400, f"Invalid {place}.{index}.text: Field required.", param=f"{place}.{index}.text")
    return [part(kind, one.text or one.refusal or "") for one in content]


def _text(content: str | Iterable[Json]) -> str:
    return content if isinstance(content, str) else "\n".join(one["text"] for one in content if one["text"])


def messages(items: Iterable[Json]) -> list[Message]:
    """The assistant's thoughts, texts and calls in a row are one turn."""
    turns: list[Message] = []
    calls: set[str | None] = {None}
    for is_assistants, row in groupby((item for item in items if item["type"] not in SETTINGS), _is_assistants):
        if is_assistants:
            turns.append(turn := _assistants_turn(list(row)))
            calls.update(call.id for call in turn.tool_calls)
            continue
        for item in row:
            if item["type"] == "message":
                turns.append(Message("user" if item["role"] == "user" else "system", _text(item["content"])))
            elif (call := item.get("call_id")) in calls:
                built_in = item["type"] in schemas.BUILT_IN_OUTPUTS
                result = built_in_tools.read_output(item) if built_in else _text(item["output"])
                turns.append(Message("tool", result, tool_call_id=call))
            else:
                message = f"No tool call found for the output with call_id {call!r:.80}."
                raise HttpError(400, f"{message} Send the call before it, or previous_response_id.", param="input")
    return turns


def _is_assistants(item: Json) -> bool:
    if item["type"] == "message":
        return bool(item["role"] == "assistant")
    return item["type"] in ("reasoning", "function_call", "custom_tool_call", *schemas.BUILT_IN_CALLS)


def _call(item: Json) -> ToolCall:
    if item["type"] in schemas.BUILT_IN_CALLS:
        return built_in_tools.read_call(item)
    return ToolCall.read(item | {"id": item["call_id"], "name": full_name(item.get("namespace"), item["name"])})


def _assistants_turn(items: Sequence[Json]) -> Message:
    texts = [_text(item["content"]) for item in items if item["type"] == "message"]
    thoughts = [_text(item.get("content") or item["summary"]) for item in items if item["type"] == "reasoning"]
    calls = [_call(item) for item in items if "call_id" in item]
    return Message("assistant", "\n\n".join(filter(None, texts)), "\n\n".join(filter(None, thoughts)) or None, calls)
