"""The state of a chat in the terminal, and the prompt that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat.keywords import as_chat, sampling_options
from lakelm.chat.messages import Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.chat.truncation import truncated
from lakelm.engine import sampling_params
from lakelm.engine.messages import Request
from lakelm.feedback import warn
from lakelm.runner import Runner

Prepared = tuple[Request, ChatPrompt | None]


@dataclass(frozen=True)
class Conversation:
    """A chat so far. It is immutable, so whatever fails leaves it as it was."""

    runner: Runner
    #: The options as Python takes them, without those that are None.
    options: Mapping[str, Any]
    system: Sequence[Message] = ()
    #: Every later message, whether or not the context still holds it.
    turns: Sequence[Message] = ()

    @property
    def messages(self) -> list[Message]:
        return [*self.system, *self.turns]

    def ask(self, text: str) -> tuple["Conversation", Prepared]:
        """Return the conversation with this question, and the request for its answer."""
        prepared, dropped = self._prepare(text)
        if dropped:
            count = "1 old message is" if dropped == 1 else f"{dropped} old messages are"
            warn(
                f"The chat has outgrown the context of {self.runner.context} tokens, so {count} left out. "
                "/save still writes them all, and /clear starts afresh."
            )
        return replace(self, turns=[*self.turns, Message("user", text)]) if prepared[1] else self, prepared

    def sampling(self) -> sampling_params.SamplingParams:
        """Return how the next answer will be decoded, with the model's defaults applied."""
        (request, _), _ = self._prepare("Hi")
        return request.params

    def checked(self) -> "Conversation":
        """Return this conversation, or raise if the model cannot go on with it."""
        self._prepare("Hi")
        return self

    def _prepare(self, question: str) -> tuple[Prepared, int]:
        """Return the request for an answer, and how many messages did not fit into it."""
        runner = self.runner
        if not (chat := as_chat(question, self.options, has_template=True)):
            return runner.prepare(question, self.options), 0
        chat = replace(chat, messages=[*self.messages, *chat.messages])
        sampling = sampling_options(self.options)
        limit = sampling_params.checked(sampling).get("max_new_tokens")
        prompt, dropped = truncated(chat, runner.chat_prompt, runner.context, limit)
        return (runner.chat_request(prompt, **sampling), prompt), dropped
