"""What an Ollama model's Modelfile means here: its system message, its first turns and its decoding defaults."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lakelm.chat.messages import ChatRequest, Message
from lakelm.checkpoint.ollama import Preset
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.engine.sampling_params import checked
from lakelm.errors import UsageError
from lakelm.feedback import note

_SAMPLING = {"temperature", "top_k", "top_p", "min_p"}
_OUR_NAMES = {name: name for name in (*_SAMPLING, "seed", "stop", "presence_penalty", "frequency_penalty")} | {
    "repeat_penalty": "repetition_penalty",
    "num_predict": "max_new_tokens",
}
#: These change what Ollama answers. The rest say how it loads the model.
_LACKING = ("typical_p", "tfs_z", "mirostat", "repeat_last_n")


def applied(preset: Preset, chat: ChatRequest) -> ChatRequest:
    """A chat's own system message takes the place of the Modelfile's."""
    own = list(chat.messages[:1]) if chat.messages and chat.messages[0].role == "system" else []
    system = own or ([Message("system", preset.system)] if preset.system else [])
    return replace(chat, messages=[*system, *map(Message.read, preset.messages), *chat.messages[len(own) :]])


def defaults(preset: Preset, model_defaults: Mapping[str, Any], encoder: PromptEncoder, name: str) -> dict[str, Any]:
    if preset.has_template and not encoder.templates:
        note(
            f"{name} has its chat template only in Ollama's own language, so prompts go in as plain text. "
            "For a chat, give the model's GGUF repository on the hub."
        )
    stated, ignored = dict[str, Any](), [key for key in _LACKING if key in preset.parameters]
    for key, value in preset.parameters.items():
        # A negative number leaves the limit or the seed open.
        if key in _OUR_NAMES and not (key in ("num_predict", "seed", "top_k") and str(value).startswith("-")):
            try:
                stated |= checked({_OUR_NAMES[key]: value})
            except UsageError:
                ignored.append(f"{key} {value!r:.40}")
    if ignored:
        note(f"The Modelfile of {name} sets {', '.join(ignored)}, which lakelm does not apply.")
    if stated.keys() & _SAMPLING:
        stated["do_sample"] = True
    # Ollama looks for its stop strings in text that shows special tokens. Ours does not, so these end it by their id.
    tokenizer = encoder.tokenizer
    ends = {
        text: token for text in stated.get("stop", ()) if (token := tokenizer.token_id(text)) in tokenizer.special_ids
    }
    stated["stop"] = tuple(
        text for text in (*model_defaults.get("stop", ()), *stated.get("stop", ())) if text not in ends
    )
    stated["eos_token_id"] = tuple(dict.fromkeys([*model_defaults["eos_token_id"], *ends.values()]))
    return {**model_defaults, **stated}
