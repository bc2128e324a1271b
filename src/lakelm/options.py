"""The keyword options of `generate` and its like, as types. docs/python.md explains each."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class PromptOptions(TypedDict, total=False):
    """Those that shape a conversation's prompt, besides `tools` and `template_args`."""

    tool_choice: str | Mapping[str, Any] | None
    parallel_tool_calls: bool | None
    think: bool | Effort | None
    continue_final_message: bool | None
    #: A JSON schema as a mapping or as text, or a Pydantic model.
    schema: Mapping[str, Any] | str | type | None
    #: In GBNF or Lark.
    grammar: str | None


class Options(PromptOptions, total=False):
    """None is the same as leaving one out."""

    raw: bool | None
    tools: Sequence[Mapping[str, Any]] | None
    template_args: Mapping[str, Any] | None
    max_new_tokens: int | None
    min_new_tokens: int | None
    eos_token_id: int | Sequence[int] | None
    stop: str | Sequence[str] | None
    do_sample: bool | None
    temperature: float | None
    top_k: int | None
    top_p: float | None
    min_p: float | None
    seed: int | None
    repetition_penalty: float | None
    presence_penalty: float | None
    frequency_penalty: float | None
    no_repeat_ngram_size: int | None
    suppress_tokens: int | Sequence[int] | None
    logit_bias: Mapping[int, float] | None
    num_return_sequences: int | None
    num_beams: int | None
    num_beam_groups: int | None
    diversity_penalty: float | None
    length_penalty: float | None
    early_stopping: bool | Literal["never"] | None
    speculate: bool | None
    logprobs: bool | int | None
