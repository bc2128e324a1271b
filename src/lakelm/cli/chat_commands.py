"""The chat's commands. Each takes the conversation and the text after its name, and gives the next conversation."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from lakelm.chat.messages import Message
from lakelm.checkpoint.files import as_path
from lakelm.cli import hints, saved_chat
from lakelm.cli.chat_input import unquoted
from lakelm.cli.conversation import Conversation
from lakelm.errors import Error, UsageError
from lakelm.feedback import print_error as tell  # a reply to a command shows under --quiet too

_SETTINGS = (
    *("temperature", "top_p", "top_k", "min_p", "seed", "max_new_tokens", "min_new_tokens", "stop", "num_beams"),
    *("repetition_penalty", "presence_penalty", "frequency_penalty", "think", "schema"),
)
_WORDS = {"on": True, "true": True, "off": False, "false": False, "default": None}
_HELP = '''\
/system [TEXT]    Show or change the system message. /system "" removes it
/set NAME VALUE   Change an option, such as temperature or think. /set alone shows those in effect
/save FILE        Save the chat
/load FILE        Go on with a saved chat, or with a JSON list of messages
/clear            Forget the turns. The system message and the options stay
/exit             Leave, as Ctrl-D does
Ctrl-C stops an answer. For several lines, paste them, put """ around them, or press Alt-Enter.
To send text that begins with a slash, type two.'''


def is_command(line: str) -> bool:
    """A path or a comment in C is none."""
    return re.match(r"\s*/([\w?][^\s/]*(\s|$)|\s*$)", line) is not None


def as_text(line: str) -> str:
    return line.replace("/", "", 1) if re.match(r"\s*//[^\s/]", line) else unquoted(line)


def obey(chat: Conversation, line: str) -> Conversation:
    name, rest = _first_word(line.lstrip()[1:])
    if command := (_COMMANDS | _ALIASES).get(name.lower()):
        return command(chat, rest)
    meant = hints.near(name, _COMMANDS, {"clear": "new reset", "set": "think no-think show", "exit": "q"})
    hint = f"Did you mean /{meant}?" if meant else "/help lists them."
    raise UsageError(f"There is no command /{name:.40}. {hint} To send it as text, begin with //.")


def _help(chat: Conversation, rest: str) -> Conversation:
    tell(_HELP)
    return chat


def _exit(chat: Conversation, rest: str) -> Conversation:
    _require_nothing("exit", rest)
    raise EOFError


def _clear(chat: Conversation, rest: str) -> Conversation:
    _require_nothing("clear", rest)
    tell("The chat is cleared.")
    return replace(chat, turns=())


def _system(chat: Conversation, rest: str) -> Conversation:
    _require_history(chat)
    if not rest:
        tell("\n\n".join(m.content for m in chat.system) or "There is no system message. /system TEXT sets one.")
        return chat
    text = "" if rest in ('""', "''") else unquoted(rest)
    chat = replace(chat, system=[Message("system", text)] if text else []).checked()
    tell(f"The system message is {'set' if text else 'removed'}.")
    return chat


def _set(chat: Conversation, rest: str) -> Conversation:
    name, text = _first_word(rest)
    if name == "parameter":  # Ollama's forms
        return _set(chat, text)
    if name == "system":
        return _system(chat, text)
    if name in ("think", "nothink") and not text:
        name, text = "think", str(name == "think")
    name = name.lstrip("-").replace("-", "_").lower()
    if name and name not in _SETTINGS:
        hint = f"Did you mean {meant}?" if (meant := hints.near(name, _SETTINGS)) else "/set lists them."
        raise UsageError(f"There is no option {name!r:.40} to set. {hint}")
    if text:
        options = {**chat.options, name: _value(name, text)}
        chat = replace(chat, options={key: value for key, value in options.items() if value is not None}).checked()
    params = chat.sampling()
    in_effect = {**vars(params), "temperature": params.temperature if params.do_sample else 0, **chat.options}
    for key in [name] if name else _SETTINGS:
        if (value := in_effect.get(key)) in (None, ()):
            tell(f"{key} is not set")
        else:
            tell(f"{key} is {json.dumps(value, ensure_ascii=False)}{'' if key in chat.options else ' (default)'}")
    return chat


def _value(name: str, text: str) -> Any:
    if name != "stop" or text == "default" or text[0] in '"[':
        try:
            return _WORDS[text.lower()] if text.lower() in _WORDS else json.loads(re.sub(r"^\.", "0.", text))
        except (ValueError, RecursionError):
            pass
    return text


def _save(chat: Conversation, rest: str) -> Conversation:
    _require_history(chat)
    options = {name: value for name, value in chat.options.items() if name in _SETTINGS}
    saved_chat.save(path := _path("save", rest), chat.runner.source, chat.messages, options)
    tell(f"Saved {_counted(chat)} to {path}.")
    return chat


def _load(chat: Conversation, rest: str) -> Conversation:
    _require_history(chat)
    messages, saved = saved_chat.load(path := _path("load", rest))
    known = {name: value for name, value in saved.items() if name in _SETTINGS and value is not None}
    system = list(takewhile(lambda message: message.role == "system", messages))
    try:
        chat = Conversation(chat.runner, {**chat.options, **known}, system, messages[len(system) :]).checked()
    except Error as error:
        raise Error(f"Cannot go on with {path}. {error}") from error
    if unknown := saved.keys() - _SETTINGS:
        tell(f"The file sets {', '.join(sorted(unknown)):.200}, which lakelm does not apply.")
    tell(f"Loaded {_counted(chat)} from {path}.")
    for message in chat.turns[-2:]:
        tell(f"{message.role}: {message.content:.300}{'...' * (len(message.content) > 300)}")
    return chat


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = re.split(r"\s*=\s*|\s+", text.strip(), maxsplit=1)
    return word, "".join(rest)


def _path(command: str, rest: str) -> Path:
    # A terminal puts quotes around a file that is dropped on it.
    name = rest[1:-1] if len(rest) > 1 and rest[0] == rest[-1] in "\"'" else rest
    if not name or not name.isprintable():
        raise UsageError(f"Name a file: /{command} chat.json")
    return as_path(name)


def _counted(chat: Conversation) -> str:
    return f"{len(chat.messages)} message{'s' * (len(chat.messages) != 1)}"


def _require_nothing(command: str, rest: str) -> None:
    if rest:
        raise UsageError(f"Nothing may follow /{command}. To send it as text, begin with //.")


def _require_history(chat: Conversation) -> None:
    if chat.options.get("raw"):
        raise UsageError("With no chat template there are no messages. Use an instruction-tuned model, without --raw.")


Command = Callable[[Conversation, str], Conversation]
_COMMANDS: dict[str, Command] = {
    "help": _help,
    "system": _system,
    "set": _set,
    "save": _save,
    "load": _load,
    "clear": _clear,
    "exit": _exit,
}
_ALIASES: dict[str, Command] = {"": _help, "?": _help, "bye": _exit, "quit": _exit}
