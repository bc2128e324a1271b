"""A conversation as Ollama's clients send it: calls may have no ids, and it may have outgrown the context."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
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


def shortened(messages: Sequence[Message], fits: Callable[[list[Message]], bool], stride: int) -> list[Message]:
    """Without its oldest turns, but with every system message and the last question, whether that fits or not.

    It is cut about every `stride` characters from its start, so that the next turns find their prefix cached.
    """
    cuts, last, length, passed = [], 0, 0, 0
    for at, message in enumerate(messages):
        if message.role == "user":
            last = at
            if length // stride > passed:
                cuts.append(at)
                passed = length // stride
        length += len(message.content)
    cuts.append(last)

    def since(cut: int) -> list[Message]:
        return [message for at, message in enumerate(messages) if at >= cut or message.role == "system"]

    return since(cuts[bisect_left(cuts, True, hi=len(cuts) - 1, key=lambda cut: fits(since(cut)))])
