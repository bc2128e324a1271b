"""The state of a chat in the terminal, and the prompt that it makes."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat.keywords import as_chat, sampling_options
from lakelm.chat.messages import Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.checkpoint.prompts import PromptTooLong, require_room
from lakelm.engine.messages import Request
from lakelm.feedback import note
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
        turns = [*self.turns, *chat.messages]
        room = min(self.options.get("max_new_tokens", 512), runner.context // 4) or 1
        kept, prompt = fit(
            lambda messages: runner.chat_prompt(replace(chat, messages=messages)),
            self.system,
            turns,
            runner.context,
            room,
        )
        asked = replace(self, dropped=[*self.dropped, *turns[: -len(kept)]], turns=kept)
        return asked, (runner.chat_request(prompt, **sampling_options(self.options)), prompt)

    def checked(self) -> "Conversation":
        """Itself, if the model can go on with it."""
        asked = self.ask("Hi")[0]
        return replace(asked, turns=asked.turns[:-1])


def fit(
    prompt_for: Callable[[list[Message]], ChatPrompt],
    system: Sequence[Message],
    turns: list[Message],
    context: int,
    room: int,
) -> tuple[list[Message], ChatPrompt]:
    """The latest turns that leave `room` for an answer, and their prompt. Questions are dropped with their answers."""
    starts = [at for at, message in enumerate(turns) if at == 0 or message.role == "user"]

    def fitted(start: int) -> ChatPrompt:
        prompt = prompt_for([*system, *turns[start:]])
        require_room(len(prompt.tokens), context, answer=1 if start == starts[-1] else room)
        return prompt

    def fits(start: int) -> bool:
        try:
            return bool(fitted(start))
        except PromptTooLong:
            return False

    try:
        return turns, fitted(0)
    except PromptTooLong:
        count = bisect_left(starts, True, hi=len(starts) - 1, key=fits)
    prompt = fitted(starts[count])
    dropped = "the oldest turn was" if count == 1 else f"the {count} oldest turns were"
    note(f"The chat outgrew the context of {context} tokens, so {dropped} dropped. /clear starts afresh.")
    return turns[starts[count] :], prompt
