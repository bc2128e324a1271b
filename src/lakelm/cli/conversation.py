"""The state of a chat in the terminal, and the prompt that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat.keywords import as_chat, sampling_options
from lakelm.chat.messages import Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.chat.truncation import truncated
from lakelm.engine.messages import Request
from lakelm.feedback import warn
from lakelm.runner import Runner


@dataclass(frozen=True)
class Conversation:
    """It never changes, so whatever fails leaves it as it was."""

    runner: Runner
    #: Python's, without those that are None.
    options: Mapping[str, Any]
    system: Sequence[Message] = ()
    #: Turns that the context no longer holds. They are still saved.
    dropped: Sequence[Message] = ()
    turns: Sequence[Message] = ()

    @property
    def messages(self) -> list[Message]:
        return [*self.system, *self.dropped, *self.turns]

    def ask(self, text: str) -> tuple["Conversation", tuple[Request, ChatPrompt | None]]:
        """The conversation with this question, and the request for its answer."""
        runner = self.runner
        if not (chat := as_chat(text, self.options, has_template=True)):
            return self, runner.prepare(text, self.options)
        turns, limit = [*self.turns, *chat.messages], self.options.get("max_new_tokens")
        whole = replace(chat, messages=[*self.system, *turns])
        prompt, count = truncated(whole, runner.chat_prompt, runner.context, limit)
        request = runner.chat_request(prompt, **sampling_options(self.options))
        if count:
            lost = f"its {count} oldest messages were dropped"
            warn(f"The chat outgrew the context of {runner.context} tokens, so {lost}. /clear starts afresh.")
        # A later system message among them stays.
        cut = [at for at, message in enumerate(turns) if message.role != "system"][count] if count else 0
        kept = [message for at, message in enumerate(turns) if at >= cut or message.role == "system"]
        asked = replace(self, dropped=[*self.dropped, *(m for m in turns[:cut] if m.role != "system")], turns=kept)
        return asked, (request, prompt)

    def checked(self) -> "Conversation":
        """Itself, if the model can go on with it."""
        asked = self.ask("Hi")[0]
        return replace(asked, turns=asked.turns[:-1])
