"""Suggestions for a mistyped command or flag, or for one that comes from another tool."""

import difflib
from collections.abc import Collection, Sequence

import click

#: Each of our commands and flags, with the words that Ollama, llama.cpp, vLLM and OpenAI use for it.
_COMMANDS = {
    "run": "chat generate complete ask prompt",
    "inspect": "show info",
    "list": "ls models ps",
    "rm": "remove delete uninstall",
    "pull": "download get install update",
    "serve": "server start",
    "convert": "create export quantize",
    "embed": "embeddings embedding",
    "bench": "benchmark",
    "--help": "help",
    "--version": "version",
}
_OPTIONS = {
    "temperature": "temp",
    "max-new-tokens": "n n-predict predict num-predict max-tokens max-length",
    "context": "c ctx ctx-size n-ctx num-ctx max-model-len context-length",
    "repetition-penalty": "repeat-penalty",
    "system": "sys system-prompt",
    "prompt-file": "f file",
    "schema": "format json-schema",
    "threads": "t num-thread",
    "device": "d cpu gpu npu ngl n-gpu-layers gpu-layers",
    "weights": "quantize quantization dtype weight-format",
    "draft": "md model-draft",
    "debug": "v verbose",
    "quiet": "silent",
}


def closest(word: str, known: Collection[str], synonyms: dict[str, str] = _OPTIONS) -> str | None:
    """Return the known name that `word` most likely means: as a synonym, as its prefix, or as a misspelling."""
    word = word.lower().replace("_", "-")
    names = {name.replace("_", "-"): name for name in known}
    listed = [name for name, words in synonyms.items() if word in words.split() and name in names]
    completions = [name for name in names if len(word) > 2 and name.startswith(word)]
    found = listed or completions or difflib.get_close_matches(word, names, n=1, cutoff=0.7)
    return names[found[0]] if found else None


def for_command(word: str, known: Collection[str]) -> str:
    """Return the error message for an unknown command."""
    if meant := closest(word, [*known, "--help", "--version"], _COMMANDS):
        return f"There is no command {word!r:.60}. Did you mean `lakelm {meant}`?"
    if any(sign in word for sign in "/\\:."):
        return f"A command comes first. Did you mean `lakelm run {word:.200}`?"
    return f"There is no command {word!r:.60}. The commands are {', '.join(known)}."


def for_option(error: click.NoSuchOption, arguments: Sequence[str]) -> str:
    """Return the error message for an unknown flag."""
    if error.ctx is None:
        return error.format_message()
    # click reports "-temp" as "-t", so look up what was really typed.
    typed = next((word for word in arguments if word.startswith(error.option_name)), error.option_name)
    flag, command = typed.partition("=")[0], error.ctx.command_path
    shown = [item for item in error.ctx.command.get_params(error.ctx) if not getattr(item, "hidden", True)]
    known = [name[2:] for item in shown for name in (*item.opts, *item.secondary_opts) if name.startswith("--")]
    if any(letter.isspace() for letter in flag):
        hint = "Put -- before a text that begins with a dash."
    elif error.ctx.parent is None and flag.lstrip("-").lower() not in ("v", "version"):
        hint = "Options come after the command, as in `lakelm run MODEL --device cpu`."
    elif error.ctx.parent is None:
        hint = "Did you mean --version?"
    elif flag in ("-m", "--model", "-hf", "-p", "--prompt"):
        hint = f"Write `{command} {' '.join(error.ctx.command.collect_usage_pieces(error.ctx)[1:])}`."
    elif meant := closest(flag.lstrip("-"), known):
        hint = f"Did you mean --{meant}?"
    else:
        hint = f"`{command} --help` lists the options."
    return f"There is no option {flag!r:.60}. {hint}"
