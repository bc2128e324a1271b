"""Applying Ollama's settings: a Modelfile's system message and example turns, and Ollama's decoding parameters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lakelm.chat.encoder import PromptEncoder
from lakelm.chat.messages import ChatRequest, Message
from lakelm.engine.sampling_params import IMPLY_SAMPLING, OPTIONS, checked
from lakelm.errors import UsageError
from lakelm.feedback import warn
from lakelm.formats.ollama import Preset
from lakelm.formats.tokenizer import Tokenizer

_OUR_NAMES = {option.ollama: name for name, option in OPTIONS.items() if option.ollama}
#: Ollama's parameters that change the answer and that lakelm does not support, each with its values that have no
#: effect. Ollama's remaining parameters only say how it loads the model.
_UNSUPPORTED = {"typical_p": (0, 1), "tfs_z": (0, 1), "mirostat": (0,), "repeat_last_n": (-1,)}


def apply_to_chat(preset: Preset, chat: ChatRequest) -> ChatRequest:
    """Return the chat with the Modelfile's turns first, and with its system message unless the chat has its own."""
    own = list(chat.messages[:1]) if chat.messages and chat.messages[0].role == "system" else []
    system = own or ([Message("system", preset.system)] if preset.system else [])
    return replace(chat, messages=[*system, *map(Message.read, preset.messages), *chat.messages[len(own) :]])


def translate_parameter(key: str, value: Any) -> dict[str, Any]:
    """Translate one of Ollama's parameters into our option, if there is one. A None means no limit, or no seed."""
    if not (name := _OUR_NAMES.get(key)) or value is None:
        return {}
    if key in ("num_predict", "seed", "top_k") and type(value) in (int, float) and abs(value) < 1e30:
        value = int(value)
        if value < (1 if key == "num_predict" else 0):  # Ollama's way to turn these off
            return {name: 0 if key == "top_k" else None}
    try:
        return checked({name: [text for text in value if text != ""] if isinstance(value, list) else value})
    except UsageError as error:
        raise UsageError(str(error).replace(name, key, 1)) from error


def unsupported(parameters: Mapping[str, Any]) -> list[str]:
    """Return the names of the parameters that would change the answer but that lakelm does not support."""
    return [key for key, inert in _UNSUPPORTED.items() if parameters.get(key) not in (None, *inert)]


def stop_options(stop: Sequence[str], eos_token_id: Sequence[int], tokenizer: Tokenizer) -> dict[str, Any]:
    """Return the options `stop` and `eos_token_id`, with each stop string that is a special token moved to the latter.

    Ollama searches text that includes special tokens. lakelm's text leaves them out, so it has to stop at their ids.
    """
    ends = {text: token for text in stop if (token := tokenizer.token_id(text)) in tokenizer.special_ids}
    return {
        "stop": tuple(text for text in stop if text not in ends),
        "eos_token_id": tuple(dict.fromkeys([*eos_token_id, *ends.values()])),
    }


def decoding_defaults(
    preset: Preset, model_defaults: Mapping[str, Any], encoder: PromptEncoder, name: str
) -> dict[str, Any]:
    """Return the model's decoding defaults with the Modelfile's applied, and warn of those that cannot be."""
    stated, ignored = dict[str, Any](), unsupported(preset.parameters)
    for key, value in preset.parameters.items():
        try:
            stated |= translate_parameter(key, value)
        except UsageError:
            ignored.append(f"{key} {value!r:.40}")
    if ignored:
        warn(f"The Modelfile of {name} sets {', '.join(ignored)}, which lakelm does not apply.")
    if stated.keys() & IMPLY_SAMPLING:
        stated["do_sample"] = True
    stop = [*model_defaults.get("stop", ()), *stated.get("stop", ())]
    return {**model_defaults, **stated, **stop_options(stop, model_defaults["eos_token_id"], encoder.tokenizer)}
