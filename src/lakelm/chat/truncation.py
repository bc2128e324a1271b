"""Shortens a conversation that has outgrown the context, for a caller that would rather go on than get an error."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from lakelm.chat.messages import ChatRequest, Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.checkpoint.prompts import PromptTooLong

#: The most tokens that old messages give up for the answer.
_ANSWER_ROOM = 1024


def truncated(
    chat: ChatRequest, prompt_of: Callable[[ChatRequest], ChatPrompt], context: int, limit: int | None
) -> tuple[ChatPrompt, int]:
    """Return the chat's prompt, and how many messages were left out of it. `limit` is the answer's token limit.

    A chat that leaves room for even one token stays whole. Any other loses as few of its oldest messages as will leave
    a quarter of the context for the answer, or `limit` or 1,024 tokens if that is less. The system messages, the last
    question and the latest tool round stay, whether they fit or not.
    """
    groups = _droppable_groups(chat.messages)

    @cache
    def without(count: int) -> tuple[ChatPrompt, int]:
        dropped = {at for group in groups[:count] for at in group}
        kept = [message for at, message in enumerate(chat.messages) if at not in dropped]
        return prompt_of(replace(chat, messages=kept)), len(dropped)

    def fits(count: int, room: int) -> bool:
        try:
            return len(without(count)[0].tokens) + room <= context
        except PromptTooLong:
            return False

    if not groups or fits(0, room=1):
        return without(0)
    room = min(limit or _ANSWER_ROOM, _ANSWER_ROOM, context // 4) or 1
    return without(bisect_left(range(len(groups)), True, lo=1, key=lambda count: fits(count, room)))


def _droppable_groups(messages: Sequence[Message]) -> list[list[int]]:
    """Return the indexes of the messages that may be dropped, in groups that go together, the first to go first.

    A turn first loses its tool rounds, each of which is calls with their results. Its question goes last, together
    with the round or the answer that ends the turn.
    """
    groups: list[list[int]] = []
    question: list[int] = []
    last_round: list[int] = []
    for at, message in enumerate(messages):
        if message.role == "system":
            continue
        if message.role == "user":
            groups.append(question + last_round)
            question, last_round = [at], []
        elif message.role != "tool" and last_round and messages[last_round[-1]].role == "tool":
            groups.append(last_round)
            last_round = [at]
        else:
            last_round.append(at)
    return [group for group in groups if group]
