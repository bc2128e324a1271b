"""What Ollama's settings mean here: a Modelfile's system message and first turns, and its or a request's parameters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lakelm.chat.encoder import PromptEncoder
from lakelm.chat.messages import ChatRequest, Message
from lakelm.engine.sampling_params import checked
from lakelm.errors import UsageError
from lakelm.feedback import warn
from lakelm.formats.ollama import Preset
from lakelm.formats.tokenizer import Tokenizer

_SAMPLING = {"temperature", "top_k", "top_p", "min_p"}
_OUR_NAMES = {name: name for name in (*_SAMPLING, "seed", "stop", "presence_penalty", "frequency_penalty")} | {
    "repeat_penalty": "repetition_penalty",
    "num_predict": "max_new_tokens",
}
#: These ask for other answers, unless they have the values here. The rest say how Ollama loads the model.
_LACKING = {"typical_p": (0, 1), "tfs_z": (0, 1), "mirostat": (0,), "repeat_last_n": (-1,)}


def applied(preset: Preset, chat: ChatRequest) -> ChatRequest:
    """A chat's own system message takes the place of the Modelfile's."""
    own = list(chat.messages[:1]) if chat.messages and chat.messages[0].role == "system" else []
    system = own or ([Message("system", preset.system)] if preset.system else [])
    return replace(chat, messages=[*system, *map(Message.read, preset.messages), *chat.messages[len(own) :]])


def option(key: str, value: Any) -> dict[str, Any]:
    """One parameter as an option of ours, if it is one. None leaves the limit or the seed open."""
    if not (name := _OUR_NAMES.get(key)) or value is None:
        return {}
    if key in ("num_predict", "seed", "top_k") and type(value) in (int, float) and abs(value) < 1e30:
        value = int(value)
        if value < (key == "num_predict"):
            return {name: 0 if key == "top_k" else None}
    try:
        return checked({name: [text for text in value if text != ""] if isinstance(value, list) else value})
    except UsageError as error:
        raise UsageError(str(error).replace(name, key, 1)) from error


def lacking(parameters: Mapping[str, Any]) -> list[str]:
    return [key for key, inert in _LACKING.items() if parameters.get(key) not in (None, *inert)]


def endings(stop: Sequence[str], eos_token_id: Sequence[int], tokenizer: Tokenizer) -> dict[str, Any]:
    """Ollama looks for stop strings in text that shows special tokens. Ours does not, so these end it by their id."""
    ends = {text: token for text in stop if (token := tokenizer.token_id(text)) in tokenizer.special_ids}
    return {
        "stop": tuple(text for text in stop if text not in ends),
        "eos_token_id": tuple(dict.fromkeys([*eos_token_id, *ends.values()])),
    }


def defaults(preset: Preset, model_defaults: Mapping[str, Any], encoder: PromptEncoder, name: str) -> dict[str, Any]:
    stated, ignored = dict[str, Any](), lacking(preset.parameters)
    for key, value in preset.parameters.items():
        try:
            stated |= option(key, value)
        except UsageError:
            ignored.append(f"{key} {value!r:.40}")
    if ignored:
        warn(f"The Modelfile of {name} sets {', '.join(ignored)}, which lakelm does not apply.")
    if stated.keys() & _SAMPLING:
        stated["do_sample"] = True
    stop = [*model_defaults.get("stop", ()), *stated.get("stop", ())]
    return {**model_defaults, **stated, **endings(stop, model_defaults["eos_token_id"], encoder.tokenizer)}
