"""A conversation as Ollama's clients send it, whose calls may have no ids."""

from collections.abc import Sequence
from itertools import count

from lakelm.chat.messages import Message, ToolCall
from lakelm.server.ollama import schemas


def read(given: Sequence[schemas.Message]) -> list[Message]:
    """A result answers the open call with its id, or else the first of its tool, or else the first."""
    messages, waiting, ids = [], list[ToolCall](), (f"call_{number}" for number in count())
    for one in given:
        calls = [ToolCall.read({"id": call.id or next(ids), **call.function.model_dump()}) for call in one.tool_calls]
        answered = None
        if one.role == "assistant":
            waiting = list(calls)
        elif one.role == "tool":
            near = waiting[:128]
            call = max(near, key=lambda call: (call.id == one.tool_call_id, call.name == one.tool_name), default=None)
            answered = waiting.pop(near.index(call)).id if call else one.tool_call_id or next(ids)
        role = "system" if one.role == "developer" else one.role
        messages.append(Message(role, one.content, one.thinking or None, calls, answered))
    return messages
