"""openvino-genai's configuration classes, and their translation into lakelm's sampling parameters."""

import os
from copy import deepcopy
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from lakelm.compat._shared import Failure, as_runtime_errors, unsupported
from lakelm.engine import sampling_params as decoding
from lakelm.system.files import read_json

_USE_JSON_SCHEMA = "Use StructuredOutputConfig(json_schema=...)"
_PARSERS = (
    *("Parser", "IncrementalParser", "VLLMParserWrapper", "Llama3JsonToolParser", "Llama3PythonicToolParser"),
    *(f"{model}Reasoning{kind}Parser" for model in ("", "DeepSeekR1", "Phi4") for kind in ("", "Incremental")),
    "TextParserStreamer",
)
#: These unsupported classes are nested in StructuredOutputConfig.
_GRAMMAR_PARTS = (
    *("AnyText", "Concat", "ConstString", "EBNF", "JSONSchema", "QwenXMLParametersFormat", "Regex"),
    *("Tag", "TagsWithSeparator", "TriggeredTags", "Union"),
)
#: These classes of openvino-genai are unsupported. Each comes with its remedy.
UNSUPPORTED_CLASSES = {
    **dict.fromkeys(("StructuralTagItem", "StructuralTagsConfig"), _USE_JSON_SCHEMA),
    **dict.fromkeys(_PARSERS, "Use lakelm.load, whose results have tool_calls and reasoning"),
    **dict.fromkeys(("Adapter", "AdapterConfig"), "Merge the adapter into the model"),
}
_UNLIMITED = 2**64 - 1


@cache
def stand_in(name: str, remedy: str = _USE_JSON_SCHEMA) -> type:
    """Return a placeholder for an unsupported class. A script can import it, but fails when it makes an instance."""

    def refuse(*arguments: Any, **options: Any) -> None:
        raise unsupported(name, remedy)

    return type(name, (), {"__new__": refuse})


class StopCriteria(IntEnum):
    EARLY = 0
    HEURISTIC = 1
    NEVER = 2


_EARLY_STOPPING: dict[StopCriteria, bool | str] = {
    StopCriteria.EARLY: True,
    StopCriteria.HEURISTIC: False,
    StopCriteria.NEVER: "never",
}


@dataclass
class SchedulerConfig:
    """The scheduler's settings. Only `enable_prefix_caching` has an effect, as lakelm sizes its own KV cache."""

    enable_prefix_caching: bool = False
    max_num_batched_tokens: int = 256
    max_num_seqs: int = 256
    num_kv_blocks: int = 0
    cache_size: int = 0
    dynamic_split_fuse: bool = True
    use_cache_eviction: bool = False
    use_sparse_attention: bool = False


class StructuredOutputConfig(SimpleNamespace):
    json_schema: str | None = None


for _part in _GRAMMAR_PARTS:
    setattr(StructuredOutputConfig, _part, stand_in(f"StructuredOutputConfig.{_part}"))


class GenerationConfig:
    max_new_tokens: int = _UNLIMITED
    max_length: int = _UNLIMITED
    min_new_tokens: int = 0
    eos_token_id: int = -1
    stop_token_ids: set[int] = set()  # noqa: RUF012 (each config gets a copy)
    ignore_eos: bool = False
    stop_strings: set[str] = set()  # noqa: RUF012
    include_stop_str_in_output: bool = False
    do_sample: bool = False
    temperature: float = 1.0
    top_p: float = 1.0
    top_k: int = _UNLIMITED
    min_p: float = 0.0
    rng_seed: int = 0
    repetition_penalty: float = 1.0
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    num_beams: int = 1
    num_beam_groups: int = 1
    num_return_sequences: int = 1
    diversity_penalty: float = 0.0
    length_penalty: float = 1.0
    no_repeat_ngram_size: int = _UNLIMITED
    stop_criteria: StopCriteria = StopCriteria.HEURISTIC
    apply_chat_template: bool = True
    echo: bool = False
    structured_output_config: StructuredOutputConfig | None = None
    adapters: Any = None
    parsers: Any = None
    # These fields are accepted and ignored, since they cannot change the text.
    logprobs: int = 0
    num_assistant_tokens: int = 0
    assistant_confidence_threshold: float = 0.0
    max_ngram_size: int = 0
    branching_factor: int = 1
    tree_depth: int = 0

    def __init__(self, json_path: str | os.PathLike[str] | None = None, **fields: Any) -> None:
        vars(self).update({name: deepcopy(getattr(self, name)) for name in _FIELDS})
        if json_path is not None:
            with as_runtime_errors():
                self._read(read_json(Path(json_path)))
        self.update_generation_config(**fields)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in _FIELDS:
            raise AttributeError(f"GenerationConfig has no field {name!r}.")
        super().__setattr__(name, value)

    def update_generation_config(self, **fields: Any) -> None:
        """Set several fields. As in the original, unknown names are ignored."""
        for name in fields.keys() & _FIELDS - {"eos_token_id"}:
            setattr(self, name, fields[name])
        if "eos_token_id" in fields:
            self.set_eos_token_id(fields["eos_token_id"])

    def set_eos_token_id(self, tokenizer_eos_token_id: int) -> None:
        self.eos_token_id = tokenizer_eos_token_id
        self.stop_token_ids = {*self.stop_token_ids, tokenizer_eos_token_id}

    def is_beam_search(self) -> bool:
        return self.num_beams > 1

    def is_greedy_decoding(self) -> bool:
        return not self.do_sample and not self.is_beam_search()

    def is_multinomial(self) -> bool:
        return self.do_sample

    def is_assisting_generation(self) -> bool:
        return self.assistant_confidence_threshold > 0 or self.num_assistant_tokens > 0

    def is_prompt_lookup(self) -> bool:
        return self.max_ngram_size > 0 and self.num_assistant_tokens > 0

    def validate(self) -> None:
        """Check the fields as the original does, with three exceptions.

        Beam search may be combined with penalties, and with draft tokens, and beam groups need no `diversity_penalty`.
        """
        self._require_runnable()
        endless, beams = self.max_new_tokens == self.max_length == _UNLIMITED, self.is_beam_search()
        stops, tokens = self.stop_token_ids, self.num_assistant_tokens
        faults = {
            "stop_token_ids must not be negative": any(token < 0 for token in stops),
            "stop_token_ids lacks eos_token_id: use set_eos_token_id": self.eos_token_id not in {-1, *stops},
            "Nothing ends the answer: set max_new_tokens": endless and not (stops or self.stop_strings),
            "ignore_eos needs max_new_tokens or max_length": endless and self.ignore_eos,
            "With do_sample, top_p must be above 0": self.do_sample and self.top_p <= 0,
            "With do_sample, temperature must be above 0": self.do_sample and self.temperature <= 0,
            "With do_sample, min_p must be below 1": self.do_sample and self.min_p >= 1,
            "With beams, no_repeat_ngram_size must be above 0": beams and not self.no_repeat_ngram_size,
            "diversity_penalty needs num_beam_groups": beams and self.num_beam_groups == 1 and self.diversity_penalty,
            "num_assistant_tokens rules out a confidence threshold": tokens and self.assistant_confidence_threshold,
            "max_ngram_size needs num_assistant_tokens": self.max_ngram_size and not tokens,
        }
        if fault := next((text for text, found in faults.items() if found), None):
            raise Failure(f"{fault}.")

    @property
    def _only_echoes(self) -> bool:
        return self.echo and self.max_new_tokens == 0 and not self.min_new_tokens

    def _require_runnable(self) -> None:
        with as_runtime_errors():
            options = self._options(prompt_length=0)
            options.pop("schema")
            decoding.resolve({}, options, vocabulary=_UNLIMITED)

    def _read(self, saved: dict[str, Any]) -> None:
        saved = {name: value for name, value in saved.items() if value is not None}
        ends = saved.pop("eos_token_id", [])
        for end in reversed(ends if isinstance(ends, list) else [ends]):
            self.set_eos_token_id(end)
        criteria = {value: name for name, value in _EARLY_STOPPING.items()}
        self.stop_criteria = criteria.get(saved.get("early_stopping", False), StopCriteria.HEURISTIC)
        self.update_generation_config(**saved)

    def _options(self, prompt_length: int) -> dict[str, Any]:
        """Return the engine's options. All are given, so that none of the model's defaults applies."""
        for name in ("adapters", "parsers"):
            if getattr(self, name):
                raise unsupported(f"GenerationConfig.{name}")
        structure = dict(vars(self.structured_output_config)) if self.structured_output_config else {}
        schema = structure.pop("json_schema", None)
        if others := [name for name, value in structure.items() if value]:
            raise unsupported(f"StructuredOutputConfig.{others[0]}", "Use json_schema")
        limit = self.max_new_tokens if self.max_new_tokens != _UNLIMITED else self.max_length - prompt_length
        if self.max_new_tokens == _UNLIMITED and limit < 1:
            raise Failure(f"max_length ({self.max_length}) must be above the prompt's {prompt_length} tokens.")
        options = {
            "min_new_tokens": self.min_new_tokens,
            "repetition_penalty": self.repetition_penalty,
            "presence_penalty": self.presence_penalty,
            "frequency_penalty": self.frequency_penalty,
            "num_return_sequences": self.num_return_sequences,
            "max_new_tokens": 1 if self._only_echoes else limit,
            "eos_token_id": [] if self.ignore_eos else sorted({*self.stop_token_ids, self.eos_token_id} - {-1}),
            "stop": sorted(self.stop_strings),
            "do_sample": self.do_sample,
            "num_beams": self.num_beams,
            "schema": schema,
        }
        if self.do_sample:
            options |= {name: getattr(self, name) for name in ("temperature", "top_p", "top_k", "min_p")}
            options["seed"] = self.rng_seed
        if self.is_beam_search():
            options |= {name: getattr(self, name) for name in ("num_beam_groups", "length_penalty")}
            options["early_stopping"] = _EARLY_STOPPING[self.stop_criteria]
            options["no_repeat_ngram_size"] = self.no_repeat_ngram_size
            # Until release 2024.6 the default was 1, and older scripts rely on it. With 0, all groups would be alike.
            options["diversity_penalty"] = self.diversity_penalty or 1.0
        return options


_FIELDS = frozenset(GenerationConfig.__annotations__)
