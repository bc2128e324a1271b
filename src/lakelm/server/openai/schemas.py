"""The bodies of OpenAI's requests. A field that is not listed here is ignored."""

import math
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from lakelm.engine.sampling_params import MAX_SEQUENCES, RANGES
from lakelm.server.errors import HttpError

MAX_NESTING = 64


def _range_of(option: str) -> Any:
    """The engine's range. Where OpenAI's API has another, a field states that."""
    allowed = RANGES[option]
    high = allowed.high if allowed.high < math.inf else None
    return Field(gt=allowed.low, le=high) if allowed.above else Field(ge=allowed.low, le=high)


Count = Annotated[int, _range_of("max_new_tokens")]
Alternatives = Annotated[int, Field(ge=0, le=20)]
ToolName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,128}$")]
Tokens = Annotated[list[int], Field(min_length=1)]


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Part(_Body):
    type: str
    text: str | None = None
    refusal: str | None = None


class Called(_Body):
    name: str
    arguments: str | dict[str, Any] | None = None


class ToolCall(_Body):
    id: str | None = None
    function: Called


class Message(_Body):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[Part] | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None
    tool_call_id: str | None = None


class Function(_Body):
    name: ToolName
    description: str | None = None
    parameters: dict[str, Any] | None = None


class Tool(_Body):
    type: Literal["function"] = "function"
    function: Function


class NamedSchema(_Body):
    value: dict[str, Any] = Field(alias="schema", default_factory=dict)


class ResponseFormat(_Body):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema | None = None


class StreamOptions(_Body):
    include_usage: bool | None = None


class Common(_Body):
    model: str | None = None
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Annotated[int, _range_of("num_return_sequences")] | None = None
    max_tokens: Count | None = None
    max_completion_tokens: Count | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, _range_of("top_p")] | None = None
    stop: str | Annotated[list[str], Field(max_length=64)] | None = None
    seed: int | None = None
    presence_penalty: Annotated[float, _range_of("presence_penalty")] | None = None
    frequency_penalty: Annotated[float, _range_of("frequency_penalty")] | None = None
    logit_bias: (
        dict[Annotated[str, Field(pattern=r"^[0-9]{1,9}$")], Annotated[float, Field(ge=-100, le=100)]] | None
    ) = None
    response_format: ResponseFormat | None = None
    # What other local servers have added.
    top_k: Annotated[int, Field(ge=-1)] | None = None
    min_p: Annotated[float, _range_of("min_p")] | None = None
    min_tokens: Annotated[int, _range_of("min_new_tokens")] | None = None
    repetition_penalty: Annotated[float, _range_of("repetition_penalty")] | None = None


class Chat(Common):
    messages: Annotated[list[Message], Field(min_length=1)]
    tools: Annotated[list[Tool], Field(max_length=128)] | None = None
    tool_choice: Literal["none", "auto", "required"] | Tool | None = None
    parallel_tool_calls: bool | None = None
    logprobs: bool | None = None
    top_logprobs: Alternatives | None = None
    reasoning_effort: str | None = None
    chat_template_kwargs: dict[str, Any] | None = None
    # Read only to be refused: without them the answer would not be the one that was asked for.
    functions: list[Any] | None = None
    modalities: list[str] | None = None


class Completion(Common):
    prompt: str | Tokens | Annotated[list[str] | list[Tokens], Field(min_length=1, max_length=MAX_SEQUENCES)]
    logprobs: Alternatives | None = None
    echo: bool | None = None
    suffix: str | None = None
    best_of: int | None = None


Body = TypeVar("Body", Chat, Completion)


def parse(kind: type[Body], data: bytes) -> Body:
    try:
        level = [value := from_json(data.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)]
    except ValueError as error:
        raise HttpError(400, f"The body is not valid JSON in UTF-8, or is nested too deeply: {error}.") from error
    for _ in range(MAX_NESTING):
        containers = (
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        )
        level = [item for container in containers for item in container]
    if level:
        raise HttpError(400, f"The body is nested more than {MAX_NESTING} levels deep.")
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        # The deepest complaint is about the alternative that the client most likely meant.
        first = max(error.errors(include_input=False), key=lambda problem: len(problem["loc"]))
        place = ".".join(str(part) for part in first["loc"] if "[" not in str(part))[:200]
        raise HttpError(400, f"Invalid {place or 'body'}: {first['msg']}.", param=place or None) from error
