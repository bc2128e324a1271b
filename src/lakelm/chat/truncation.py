"""A conversation that has outgrown the context, for a caller that wants to go on without its start."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from lakelm.chat.messages import ChatRequest, Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.checkpoint.prompts import PromptTooLong

#: Tokens that old turns give up for the answer, at most.
_ANSWER_ROOM = 1024


def truncated(
    chat: ChatRequest, prompt_of: Callable[[ChatRequest], ChatPrompt], context: int, limit: int | None
) -> tuple[ChatPrompt, int]:
    """The prompt, and how many messages it lacks. `limit` is the answer's.

    Every system message and the last question stay, whether they fit or not.
    """
    room = min(limit or _ANSWER_ROOM, _ANSWER_ROOM, context // 4) or 1

    @cache
    def since(cut: int) -> tuple[ChatPrompt, int]:
        kept = [message for at, message in enumerate(chat.messages) if at >= cut or message.role == "system"]
        return prompt_of(replace(chat, messages=kept)), len(chat.messages) - len(kept)

    def fits(cut: int) -> bool:
        try:
            return len(since(cut)[0].tokens) + room <= context
        except PromptTooLong:
            return False

    # An eighth of the context in English, and never more than half.
    cuts = _cuts(chat.messages, context // 2 or 1)
    return since(0 if fits(0) else cuts[bisect_left(cuts, True, hi=len(cuts) - 1, key=fits)])


def _cuts(messages: Sequence[Message], stride: int) -> list[int]:
    """Questions about `stride` bytes apart, so that the next turns are cut alike and find their prefix cached."""
    cuts, last, length, passed = [], 0, 0, 0
    for at, message in enumerate(messages):
        if message.role == "user":
            last = at
            if length // stride > passed:
                cuts.append(at)
                passed = length // stride
        length += len(message.content.encode(errors="replace"))
    return [*cuts, last]
