"""What a user meant who typed another tool's word for a command or an option, or nearly ours."""

import difflib
from collections.abc import Collection, Sequence

import click

#: Ollama's, llama.cpp's, vLLM's and OpenAI's words, by ours.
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


def near(word: str, known: Collection[str], others: dict[str, str] = _OPTIONS) -> str | None:
    """The known name that `word` most likely stands for."""
    word = word.lower().replace("_", "-")
    names = {name.replace("_", "-"): name for name in known}
    listed = [name for name, words in others.items() if word in words.split() and name in names]
    begun = [name for name in names if len(word) > 2 and name.startswith(word)]
    found = listed or begun or difflib.get_close_matches(word, names, n=1, cutoff=0.7)
    return names[found[0]] if found else None


def for_command(word: str, known: Collection[str]) -> str:
    if meant := near(word, [*known, "--help", "--version"], _COMMANDS):
        return f"There is no command {word!r:.60}. Did you mean `lakelm {meant}`?"
    if any(sign in word for sign in "/\\:."):
        return f"A command comes first. Did you mean `lakelm run {word:.200}`?"
    return f"There is no command {word!r:.60}. The commands are {', '.join(known)}."


def for_option(error: click.NoSuchOption, arguments: Sequence[str]) -> str:
    if error.ctx is None:
        return error.format_message()
    # Of "-temp", click names only "-t".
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
    elif meant := near(flag.lstrip("-"), known):
        hint = f"Did you mean --{meant}?"
    else:
        hint = f"`{command} --help` lists the options."
    return f"There is no option {flag!r:.60}. {hint}"
