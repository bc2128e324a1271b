"""The chat in a terminal."""

import sys
from collections.abc import Callable
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.output import create_output

from lakelm.api import Stream
from lakelm.checkpoint.prompts import Message, PromptTooLong, require_room
from lakelm.cli.answers import Printer
from lakelm.errors import Error
from lakelm.feedback import note
from lakelm.runner import Runner


def chat(
    runner: Runner, printer: Printer, opening: list[dict[str, str]], decoding: dict[str, Any], *, raw: bool
) -> None:
    if not raw and not opening and not runner.encoder.templates:
        note("This model has no chat template, so it continues each line by itself.")
        raw = True
    note("Ctrl-C stops an answer, /clear forgets the chat, Ctrl-D or /exit leaves.")
    # History stays in memory: what people type is not ours to keep.
    lines: PromptSession[str] = PromptSession(output=create_output(sys.stderr))
    turns: list[Message] = []
    room = min(decoding["max_new_tokens"] or 512, runner.context // 4) or 1
    while True:
        try:
            line = lines.prompt("> ")
            if line.strip() == "/exit":
                return
            if line.strip() == "/clear":
                turns = []
            elif line.strip() and raw:
                printer.show(Stream(runner, runner.request(line, raw=True, **decoding)), survive_interrupt=True)
            elif line.strip():
                asked = fit(runner.encode, opening, [*turns, {"role": "user", "content": line}], runner.context, room)
                result = printer.show(
                    Stream(runner, runner.request([*opening, *asked], **decoding)), survive_interrupt=True
                )
                turns = [*asked, {"role": "assistant", "content": result.text}]
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        except Error as error:
            note(f"lakelm: {error}")


def fit(
    encode: Callable[[list[Message]], list[int]],
    opening: list[dict[str, str]],
    turns: list[Message],
    context: int,
    room: int,
) -> list[Message]:
    """The latest turns that leave `room` for an answer. Questions are dropped with their answers."""
    for start in range(0, len(turns), 2):
        newest = start == len(turns) - 1
        try:
            require_room(len(encode([*opening, *turns[start:]])), context, answer=1 if newest else room)
            break
        except PromptTooLong:
            if newest:
                raise
    if start:
        dropped = "the oldest turn was" if start == 2 else f"the {start // 2} oldest turns were"
        note(f"The chat outgrew the context of {context} tokens, so {dropped} dropped.")
    return turns[start:]
