"""A conversation as Ollama's clients send it, whose calls may have no ids."""

from collections.abc import Sequence
from itertools import count

from lakelm.chat.messages import Message, ToolCall
from lakelm.server.errors import refuse
from lakelm.server.history import unreadable_output
from lakelm.server.ollama import schemas

#: Ollama takes any role. These are other APIs' and libraries' names for the usual ones.
_ROLES = {
    "developer": "system",
    "human": "user",
    **dict.fromkeys(("ai", "bot", "chatbot", "model"), "assistant"),
    **dict.fromkeys(("function", "ipython"), "tool"),
}


def read(given: Sequence[schemas.Message]) -> list[Message]:
    """A result answers the open call with its id, or else the first of its tool, or else the first."""
    messages, waiting, ids = [], list[ToolCall](), (f"call_{number}" for number in count())
    for one in given:
        calls = [ToolCall.read({"id": call.id or next(ids), **call.function.model_dump()}) for call in one.tool_calls]
        role, content, answered = _ROLES.get(one.role.lower(), one.role.lower()), one.content, None
        refuse("images", one.images and role != "tool", "Its models read only text.")
        if role == "assistant":
            waiting = list(calls)
        elif role == "tool":
            content = "\n".join(filter(None, [content, unreadable_output("image")])) if one.images else content
            near = waiting[:128]
            call = max(near, key=lambda call: (call.id == one.tool_call_id, call.name == one.tool_name), default=None)
            answered = waiting.pop(near.index(call)).id if call else one.tool_call_id or next(ids)
        messages.append(Message(role, content, one.thinking or None, calls, answered))
    return messages
