"""Counting a prompt's tokens. Clients count to learn how much to cut, so the prompt need not fit the context."""

import copy
import re

from lakelm.chat.messages import ChatRequest
from lakelm.chat.render import ChatTemplate
from lakelm.checkpoint.prompts import SEAM, PromptEncoder, PromptTooLong
from lakelm.runner import Runner

#: This bounds the time and the memory that one request takes.
MAX_TOKENS = 2_000_000
#: Tokenizing takes about 100 bytes for each character, so a long text is cut into parts, before a word if possible.
_PART = re.compile(r".{50000,100000}(?<=\w)(?= \w)|.{1,100000}", re.DOTALL)


def prompt_length(runner: Runner, chat: ChatRequest) -> int:
    """Return the number of tokens in a chat's prompt. Far beyond the context, it may be a few tokens off."""
    try:
        return len(runner.chat_prompt(chat).tokens)
    except PromptTooLong:
        unbounded = copy.copy(runner)
        unbounded.encoder = _UnboundedEncoder(runner.encoder)
        unbounded.template = ChatTemplate(unbounded.encoder)
    try:
        return len(unbounded.chat_prompt(chat).tokens)
    except PromptTooLong:
        raise PromptTooLong(f"The prompt has more than {MAX_TOKENS} tokens, too many to count. Split it.") from None


class _UnboundedEncoder(PromptEncoder):
    """A model's encoder without the limit of its context. It shares the original's tokenizer and templates."""

    def __init__(self, encoder: PromptEncoder) -> None:
        vars(self).update(vars(encoder), context=MAX_TOKENS)

    def encode_rendered(self, text: str) -> list[int]:
        return super().encode_rendered(SEAM.join(_PART.findall(text)))
