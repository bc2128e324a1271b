"""The file of `/save` and `/load`. docs/terminal-chat.md describes it, and every later release must read it."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from lakelm.chat.messages import Message
from lakelm.checkpoint.files import atomic_file, read_text
from lakelm.errors import Error, summary

_FORMAT, _VERSION = "lakelm-chat", 1
_ROLES = ("system", "user", "assistant", "tool")


def save(path: Path, model: str, messages: Sequence[Message], options: Mapping[str, Any]) -> None:
    """Write a chat to a file that only its owner can read. An earlier saved chat is replaced, and no other file."""
    plain = [{key: value for key, value in m.for_template().items() if value is not None} for m in messages]
    saved = {"format": _FORMAT, "version": _VERSION, "model": model, "options": options, "messages": plain}
    try:
        if path.exists() and not _may_replace(path):
            raise Error(f"{path} holds something else, so it is left alone. Save under another name.")
        with atomic_file(Path(os.path.realpath(path))) as file:
            with suppress(PermissionError):  # FAT has no permissions to set
                Path(file.name).chmod(0o600)
            file.write((json.dumps(saved, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace"))
    except OSError as error:
        raise Error(f"Cannot write {path}: {error.strerror or error}. Save under another name.") from error


def load(path: Path) -> tuple[list[Message], dict[str, Any]]:
    """The messages and the options. A list of OpenAI's messages is taken too, bare or in a request's body."""
    saved = _read(path)
    ours = saved.get("format") == _FORMAT
    if ours and (version := saved.get("version")) != _VERSION:
        remedy = "Upgrade lakelm to load it" if isinstance(version, int) else "Write it as a number"
        raise Error(f"{path} has version {version!r:.20} of the format. {remedy}.")
    listed, options = saved.get("messages"), saved.get("options", {}) if ours else {}
    if not isinstance(listed, list) or not isinstance(options, dict):
        raise Error(f"{path} holds no chat. Give a file from /save, or a JSON list of messages.")
    return [_message(given, f"Message {number} of {path}") for number, given in enumerate(listed, 1)], options


def _read(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise Error(f"{path} is not valid JSON ({summary(error)}). Repair it, or give a file from /save.") from error
    return value if isinstance(value, dict) else {"messages": value}


def _may_replace(path: Path) -> bool:
    with suppress(Error):
        return path.is_file() and (not path.stat().st_size or _read(path).get("format") == _FORMAT)
    return False


def _message(given: object, place: str) -> Message:
    if not isinstance(given, dict) or given.get("role") not in (*_ROLES, "developer"):
        raise Error(f"{place} needs a role, one of {', '.join(_ROLES)}. Repair the file.")
    try:
        message = Message.read(given)
    except Error as error:
        raise Error(f"{place} cannot be read. {error}") from error
    if not isinstance(message.content, str):
        raise Error(f"{place} has a content that is not text. Repair the file.")
    return message
