"""The chat in a terminal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lakelm.chat.messages import Message
from lakelm.cli import chat_commands
from lakelm.cli.answers import Printer, filled_context
from lakelm.cli.chat_input import line_reader
from lakelm.cli.conversation import Conversation
from lakelm.errors import Error
from lakelm.feedback import note, print_error
from lakelm.runner import Runner
from lakelm.stream import Stream


def chat(runner: Runner, printer: Printer, system: list[Message], options: Mapping[str, Any]) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    if not given.get("raw") and not system and runner.is_base_model:
        note("This model has no chat template, so it continues each line by itself.")
        given["raw"] = True
    runner.think_by_default(None)  # the options say it, so that /set can take it back
    runner.sample_by_default()
    conversation, lines = Conversation(runner, given, system).checked(), line_reader()
    note("/help lists the commands. Ctrl-C stops an answer, and Ctrl-D leaves.")
    while True:
        try:
            line = lines.prompt()
            if chat_commands.is_command(line):
                conversation = chat_commands.obey(conversation, line)
            elif (text := chat_commands.as_text(line)).strip():
                conversation = _answered(conversation, text, printer)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        except Error as error:
            print_error(f"lakelm: {error}")


def _answered(conversation: Conversation, text: str, printer: Printer) -> Conversation:
    runner, (asked, (request, prompt)) = conversation.runner, conversation.ask(text)
    result = printer.show(Stream(runner, (request, prompt)), prompt, "schema" in asked.options, survive_interrupt=True)
    if prompt is None:
        return asked
    if filled_context(result, runner):
        note("You can go on: the oldest turns make room, and /save still keeps them.")
    return replace(asked, turns=[*asked.turns, Message.read(result.message)])
