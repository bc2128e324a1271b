"""This API's items: as they are stored and listed, and as the chat layer's messages."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from lakelm.chat.messages import Json, Message, ToolCall
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai.responses import schemas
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
}
_TEXT_PARTS = ("input_text", "output_text", "text", "refusal", "reasoning_text", "summary_text")


def part(kind: str, text: str) -> Json:
    return {"type": kind, "text": text} | ({"annotations": [], "logprobs": []} if kind == "output_text" else {})


def read(item: schemas.Item, place: str, stored: Mapping[str, str]) -> Json | None:
    """In the form that is listed, less its id. `stored` has the items that the input names by their ids."""
    match item:
        case schemas.Message(role=role, content=content):
            kind = "output_text" if role == "assistant" else "input_text"
            return {"type": "message", "role": role, "content": _parts(kind, content, f"{place}.content")}
        case schemas.Call():
            return item.model_dump(exclude_none=True)
        case schemas.CallOutput(output=output):
            listed = output if isinstance(output, str) else _parts("input_text", output, f"{place}.output")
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
            return {"type": "additional_tools", "role": "developer"} | item.model_dump(exclude_none=True)
    # A search that another server made holds only its query.
    remedy = f"An item of the type {item.type} cannot be read here. Leave it out, or send its text in a message."
    refuse(f"{place}.type", item.type != "web_search_call", remedy)
    return None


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
    for is_assistants, row in groupby((item for item in items if "tools" not in item), _is_assistants):
        if is_assistants:
            turns.append(turn := _assistants_turn(list(row)))
            calls.update(call.id for call in turn.tool_calls)
            continue
        for item in row:
            if item["type"] == "message":
                turns.append(Message("user" if item["role"] == "user" else "system", _text(item["content"])))
            elif (call := item.get("call_id")) in calls:
                turns.append(Message("tool", _text(item["output"]), tool_call_id=call))
            else:
                message = f"No tool call found for the output with call_id {call!r:.80}."
                raise HttpError(400, f"{message} Send the call before it, or previous_response_id.", param="input")
    return turns


def _is_assistants(item: Json) -> bool:
    return item.get("role") == "assistant" or item["type"] in ("reasoning", "function_call", "custom_tool_call")


def _assistants_turn(items: Sequence[Json]) -> Message:
    texts = [_text(item["content"]) for item in items if item["type"] == "message"]
    thoughts = [_text(item.get("content") or item["summary"]) for item in items if item["type"] == "reasoning"]
    calls = [
        ToolCall.read(item | {"id": item["call_id"], "name": full_name(item.get("namespace"), item["name"])})
        for item in items
        if "call_id" in item
    ]
    return Message("assistant", "\n\n".join(filter(None, texts)), "\n\n".join(filter(None, thoughts)) or None, calls)
