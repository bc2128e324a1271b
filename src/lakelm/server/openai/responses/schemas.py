"""The body of a request for a response."""

from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, Tag

from lakelm.server.body import Body, Kind, by_type
from lakelm.server.openai.schemas import Common, Count, Part, ToolName

_by_type = partial(by_type, untyped=lambda value: "item_reference" if value.keys() - {"type"} == {"id"} else "message")


class Other(Body):
    type: Kind
    name: Any = None


class Function(Body):
    type: Literal["function"]
    name: ToolName
    description: str | None = None
    parameters: dict[str, Any] | None = None
    strict: bool | None = None


class FreeText(Body):
    type: Literal["text"]


class Grammar(Body):
    type: Literal["grammar"]
    syntax: Literal["lark", "regex"]
    definition: str


class Custom(Body):
    type: Literal["custom"]
    name: ToolName
    description: str | None = None
    format: Annotated[FreeText | Grammar, Field(discriminator="type")] | None = None


class Namespace(Body):
    type: Literal["namespace"]
    name: ToolName
    description: str = ""
    tools: list[Annotated[Function | Custom, Field(discriminator="type")]]


Tool = Annotated[
    Annotated[Function, Tag("<function>")]
    | Annotated[Custom, Tag("<custom>")]
    | Annotated[Namespace, Tag("<namespace>")]
    | Annotated[Other, Tag("<other>")],
    _by_type("function", "custom", "namespace"),
]


class Message(Body):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[Part]


class Call(Body):
    call_id: str
    name: str
    namespace: str | None = None


class FunctionCall(Call):
    type: Literal["function_call"]
    arguments: str


class CustomCall(Call):
    type: Literal["custom_tool_call"]
    input: str


class CallOutput(Body):
    type: Literal["function_call_output", "custom_tool_call_output"]
    call_id: str | None = None
    output: str | list[Part]


class Thought(Body):
    id: str | None = None
    summary: list[Part] | None = None
    content: list[Part] | None = None
    encrypted_content: str | None = None


class Reference(Body):
    id: str


class AdditionalTools(Body):
    tools: list[Tool]


_ITEMS = (
    *("message", "function_call", "custom_tool_call", "function_call_output", "custom_tool_call_output"),
    *("reasoning", "item_reference", "additional_tools"),
)
Item = Annotated[
    Annotated[Message, Tag("<message>")]
    | Annotated[FunctionCall, Tag("<function_call>")]
    | Annotated[CustomCall, Tag("<custom_tool_call>")]
    | Annotated[CallOutput, Tag("<function_call_output>")]
    | Annotated[CallOutput, Tag("<custom_tool_call_output>")]
    | Annotated[Thought, Tag("<reasoning>")]
    | Annotated[Reference, Tag("<item_reference>")]
    | Annotated[AdditionalTools, Tag("<additional_tools>")]
    | Annotated[Other, Tag("<other>")],
    _by_type(*_ITEMS),
]


class PlainFormat(Body):
    type: Literal["text", "json_object"]


class SchemaFormat(Body):
    type: Literal["json_schema"]
    name: str = "response"
    value: dict[str, Any] = Field(alias="schema")
    description: str | None = None
    strict: bool | None = None


class TextOptions(Body):
    format: Annotated[PlainFormat | SchemaFormat, Field(discriminator="type")] | None = None


class ReasoningOptions(Body):
    effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    summary: Literal["auto", "concise", "detailed"] | None = None


class NamedChoice(Body):
    type: Kind
    name: str | None = None
    namespace: str | None = None


class Choice(NamedChoice):
    mode: Literal["auto", "required"] | None = None
    tools: list[NamedChoice] | None = None


class CacheOptions(Body):
    prewarm: bool | None = None


class Create(Common):
    input: str | list[Item] | None = None
    instructions: str | None = None
    previous_response_id: str | None = None
    store: bool | None = None
    include: list[str] | None = None
    max_output_tokens: Count | None = None
    truncation: Literal["auto", "disabled"] | None = None
    tools: list[Tool] | None = None
    tool_choice: Literal["none", "auto", "required"] | Choice | None = None
    parallel_tool_calls: bool | None = None
    reasoning: ReasoningOptions | None = None
    text: TextOptions | None = None
    metadata: dict[str, str] | None = None
    chat_template_kwargs: dict[str, Any] | None = None
    # Read only to be refused: without them the answer would not be the one that was asked for.
    background: bool | None = None
    conversation: Any = None
    prompt: Any = None
    context_management: Any = None
    moderation: Any = None
    top_logprobs: int | None = None
    prompt_cache_options: CacheOptions | None = None
    messages: Any = None
    reasoning_effort: Any = None
