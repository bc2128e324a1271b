"""The chat in a terminal."""

import sys
from collections.abc import Callable
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.output import create_output

from lakelm.api import Stream
from lakelm.chat.messages import ChatRequest, Message
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.prompt import ChatPrompt
from lakelm.checkpoint.prompts import PromptTooLong, require_room
from lakelm.cli.answers import Printer
from lakelm.engine.messages import Request
from lakelm.errors import Error
from lakelm.feedback import note
from lakelm.runner import Runner


def chat(
    runner: Runner, printer: Printer, system: list[Message], schema: Any, options: dict[str, Any], *, raw: bool
) -> None:
    def prompt_for(messages: list[Message]) -> ChatPrompt:
        return runner.chat_prompt(ChatRequest(messages, schema=schema))

    def show(request: Request, parser: OutputParser | None = None) -> str:
        return printer.show(Stream(runner, (request, None)), parser, survive_interrupt=True).text

    if not raw and not system and not runner.encoder.templates:
        note("This model has no chat template, so it continues each line by itself.")
        raw = True
    note("Ctrl-C stops an answer, /clear forgets the chat, Ctrl-D or /exit leaves.")
    # History stays in memory: what people type is not ours to keep.
    lines: PromptSession[str] = PromptSession(output=create_output(sys.stderr))
    turns: list[Message] = []
    room = min(options["max_new_tokens"] or 512, runner.context // 4) or 1
    while True:
        try:
            line = lines.prompt("> ")
            if line.strip() == "/exit":
                return
            if line.strip() == "/clear":
                turns = []
            elif line.strip() and raw:
                show(runner.request(line, raw=True, schema=schema, **options))
            elif line.strip():
                asked, prompt = fit(prompt_for, system, [*turns, Message("user", line)], runner.context, room)
                reply = show(runner.chat_request(prompt, **options), prompt.parser())
                turns = [*asked, prompt.parser().message(reply)]
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        except Error as error:
            note(f"lakelm: {error}")


def fit(
    prompt_for: Callable[[list[Message]], ChatPrompt],
    system: list[Message],
    turns: list[Message],
    context: int,
    room: int,
) -> tuple[list[Message], ChatPrompt]:
    """The latest turns that leave `room` for an answer, and their prompt. Questions are dropped with their answers."""
    for start in range(0, len(turns), 2):
        newest = start == len(turns) - 1
        try:
            prompt = prompt_for([*system, *turns[start:]])
            require_room(len(prompt.tokens), context, answer=1 if newest else room)
            break
        except PromptTooLong:
            if newest:
                raise
    if start:
        dropped = "the oldest turn was" if start == 2 else f"the {start // 2} oldest turns were"
        note(f"The chat outgrew the context of {context} tokens, so {dropped} dropped.")
    return turns[start:], prompt
