"""Reading a message of one line or several."""

import sys

from prompt_toolkit import PromptSession
from prompt_toolkit.filters import is_searching
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

_QUOTES = '"""'


def line_reader() -> PromptSession[str]:
    """Pasted line breaks stay in the message. History stays in memory: what people type is not ours to keep."""
    keys = KeyBindings()

    @keys.add("enter", filter=~is_searching)
    def send(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if _is_open(buffer.text):
            buffer.insert_text("\n")
        else:
            buffer.validate_and_handle()

    @keys.add("escape", "enter")
    @keys.add("escape", "c-j")
    def new_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    output = create_output(sys.stderr)
    return PromptSession("> ", multiline=True, prompt_continuation=". ", key_bindings=keys, output=output)


def unquoted(text: str) -> str:
    """What stands between triple quotes, without the line breaks next to them. Other text stays as it is."""
    block = text.strip()
    if len(block) < 2 * len(_QUOTES) or not (block.startswith(_QUOTES) and block.endswith(_QUOTES)):
        return text
    return block[len(_QUOTES) : -len(_QUOTES)].removeprefix("\n").removesuffix("\n")


def _is_open(text: str) -> bool:
    before, quotes, after = text.partition(_QUOTES)
    # A command's text may be a block too.
    opens = bool(quotes) and (not before.strip() or before.split() in (["/system"], ["/set", "system"]))
    return opens and _QUOTES not in after.partition("\n")[0] and not after.rstrip().endswith(_QUOTES)
