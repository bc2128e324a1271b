"""Keeping text as text: where a message spells a special token, the model reads the letters."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from lakelm.chat.messages import Json, Message
from lakelm.checkpoint.prompts import SEAM
from lakelm.errors import UsageError


def escaped(
    messages: Sequence[Message], tools: list[Json], reserved: Collection[str], markers: Collection[str]
) -> tuple[Sequence[Message], list[Json]]:
    """A system message is the program's own, and stays as it is. So do the `markers` in an earlier reply."""

    def one(message: Message) -> Message:
        in_content = [token for token in spelled if message.role != "assistant" or token not in markers]
        return replace(
            message,
            content=_split(message.content, in_content),
            reasoning=_split(message.reasoning, spelled),
            tool_call_id=_split(message.tool_call_id, spelled),
            tool_calls=[replace(call, **_split(vars(call), spelled)) for call in message.tool_calls],
        )

    try:
        everything = repr((messages, tools))
        if not (spelled := [token for token in reserved if token in everything]):
            return messages, tools
        return [message if message.role == "system" else one(message) for message in messages], _split(tools, spelled)
    except RecursionError:
        raise UsageError("A message or a tool is nested too deeply. Flatten it.") from None


def _split(value: Any, tokens: Collection[str]) -> Any:
    if isinstance(value, str):
        for token in tokens:
            value = value.replace(token, f"{token[0]}{SEAM}{token[1:]}")
    elif isinstance(value, Mapping):
        return {_split(key, tokens): _split(item, tokens) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        return [_split(item, tokens) for item in value]
    return value
