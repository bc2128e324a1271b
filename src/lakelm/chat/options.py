"""A prompt and keyword options, as Python and the command line give them, read as a chat request."""

from collections.abc import Mapping
from typing import Any

from lakelm.chat.encoder import Prompt, is_token_ids, require_template_inputs
from lakelm.chat.messages import ChatRequest, Message, Tool, with_tool_choice
from lakelm.chat.reasoning import EFFORTS
from lakelm.engine.sampling_params import require_known
from lakelm.engine.structured.output_format import Grammar
from lakelm.errors import UsageError
from lakelm.feedback import warn

_FLAGS = ("parallel_tool_calls", "continue_final_message")
KEYWORDS = ("raw", "tools", "tool_choice", "think", "template_args", "schema", "grammar", *_FLAGS)


def sampling_options(options: Mapping[str, Any]) -> dict[str, Any]:
    require_known(options, KEYWORDS)
    return {name: value for name, value in options.items() if name not in KEYWORDS}


def grammar_of(options: Mapping[str, Any]) -> Grammar | None:
    given = options.get("grammar")
    return given if given is None or isinstance(given, Grammar) else Grammar.read(given)


def as_chat(prompt: Prompt, options: Mapping[str, Any], *, has_template: bool) -> ChatRequest | None:
    """None for what goes in with no chat template, and for what the encoder will refuse."""
    if not (messages := _messages(prompt, options, has_template)):
        _require_plain(options)
        return None
    tools, think, template_args = options.get("tools"), options.get("think"), options.get("template_args")
    require_template_inputs(tools, template_args)
    if think not in (None, True, False, *EFFORTS):
        raise UsageError(f"think must be True, False or an effort ({', '.join(EFFORTS)}), not {think!r:.60}.")
    for name in _FLAGS:
        if options.get(name) not in (None, True, False):
            raise UsageError(f"{name} must be True or False, not {options[name]!r:.60}.")
    chat = ChatRequest(
        messages,
        [Tool.read(tool) for tool in tools or ()],
        parallel_calls=options.get("parallel_tool_calls") in (None, True),
        schema=options.get("schema"),
        grammar=grammar_of(options),
        thinking=None if think is None or isinstance(think, str) else bool(think),
        effort=think if isinstance(think, str) else None,
        template_args=template_args or {},
        continues=bool(options.get("continue_final_message")),
    )
    return with_tool_choice(chat, options.get("tool_choice"))


def _messages(prompt: Prompt, options: Mapping[str, Any], has_template: bool) -> list[Message]:
    if options.get("raw") or not isinstance(prompt, str | list | tuple) or not prompt:
        return []
    if isinstance(prompt, str):
        return [Message("user", prompt)] if has_template or options.get("tools") else []
    return [] if is_token_ids(prompt) else [Message.read(message) for message in prompt]


def _require_plain(options: Mapping[str, Any]) -> None:
    if options.get("tool_choice") not in (None, "auto", "none"):
        raise UsageError("tool_choice needs tools and the chat template. Give messages or a string, without raw=True.")
    if idle := [name for name in ("tools", "template_args", "think") if options.get(name)]:
        warn(f"This prompt goes in with no chat template, so without {' and '.join(idle)}.")
