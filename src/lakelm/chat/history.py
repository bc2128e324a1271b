"""Rewritings of a conversation, for templates that refuse it as it is or would lose part of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lakelm.chat.messages import Message
from lakelm.checkpoint.records import short_digest

Rewriting = Callable[[Sequence[Message]], list[Message]]


def extended(message: Message, gap: str, text: str) -> Message:
    return replace(message, content=f"{message.content}{gap}{text}" if message.content else text)


def joined(messages: Sequence[Message]) -> list[Message]:
    """Many templates insist that turns alternate."""
    turns: list[Message] = []
    for message in messages:
        if turns and turns[-1].role == message.role == "user":
            turns[-1] = replace(turns[-1], content=f"{turns[-1].content}\n\n{message.content}")
        else:
            turns.append(message)
    return turns


def one_system_message(messages: Sequence[Message]) -> list[Message]:
    """A later one stays where it is, as part of what the model is told there, so the cached prefix stays good."""
    turns = list(messages[:1])
    for message in messages[1:]:
        if message.role != "system":
            turns.append(message)
        elif turns[-1].role == "assistant":
            turns.append(replace(message, role="user"))
        else:
            turns[-1] = extended(turns[-1], "\n\n", message.content)
    return joined(turns)


def one_call_a_turn(messages: Sequence[Message]) -> list[Message]:
    """Each later call moves to just before its result."""
    turns: list[Message] = []
    waiting: list[Message] = []
    for message in messages:
        if message.role != "tool":
            turns += waiting
            waiting = [replace(message, tool_calls=[call]) for call in message.tool_calls]
        elif waiting:
            turns.append(next((turn for turn in waiting if turn.tool_calls[0].id == message.tool_call_id), waiting[0]))
            waiting.remove(turns[-1])
            waiting = [replace(turn, content="", reasoning=None) for turn in waiting]
        if not message.tool_calls:
            turns.append(message)
    return turns + waiting


def short_ids(messages: Sequence[Message]) -> list[Message]:
    """Nine letters and digits."""
    return [
        replace(
            message,
            tool_calls=[replace(call, id=short_digest(call.id)[:9]) for call in message.tool_calls],
            tool_call_id=None if message.tool_call_id is None else short_digest(message.tool_call_id)[:9],
        )
        for message in messages
    ]


def named_results(messages: Sequence[Message]) -> list[Message]:
    """Each result gets the name of the call in its place, for a history without ids."""
    turns, names = [], list[str]()
    for message in messages:
        if message.role != "tool":
            names = [call.name for call in message.tool_calls]
        named = message.role == "tool" and names
        turns.append(replace(message, extra={**message.extra, "name": names.pop(0)}) if named else message)
    return turns


def prefaces_as_thought(messages: Sequence[Message]) -> list[Message]:
    """Text before a call joins the thought. Templates refuse the two together, or end the turn at such a text."""
    question = max((at for at, message in enumerate(messages) if message.role == "user"), default=0)
    return [
        replace(m, content="", reasoning=f"{m.reasoning}\n\n{m.content}" if m.reasoning else m.content)
        if m.tool_calls and m.content and (m.reasoning or at > question)
        else m
        for at, m in enumerate(messages)
    ]
