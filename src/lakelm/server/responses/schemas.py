"""The schemas of requests to the Responses API."""

from functools import partial
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, Tag

from lakelm.server.body import Body, Kind, by_type
from lakelm.server.openai.schemas import Common, Count, Effort, OpenBody, Part, ResponseFormat, ToolName

_by_type = partial(by_type, untyped=lambda value: "item_reference" if value.keys() - {"type"} == {"id"} else "message")


def _types_of(schema: type[Body]) -> tuple[str, ...]:
    return get_args(schema.model_fields["type"].annotation)


class Other(Body):
    """A tool or an item of any other type. It is either left out or refused, depending on the type."""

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


class BuiltIn(Body):
    """A tool that OpenAI's models know by its type alone, and that the client may be the one to run."""

    type: Literal["apply_patch", "shell", "local_shell", "tool_search"]
    #: This says where a shell runs.
    environment: dict[str, Any] | None = None
    #: This says who runs a tool search. If the client does, the next two fields describe the search.
    execution: Literal["server", "client"] | None = None
    description: str | None = None
    parameters: dict[str, Any] | None = None

    @property
    def is_hosted(self) -> bool:
        if self.type == "tool_search":
            return self.execution != "client"
        return bool(self.environment and self.environment.get("type", "local") != "local")


Tool = Annotated[
    Annotated[Function, Tag("<function>")]
    | Annotated[Custom, Tag("<custom>")]
    | Annotated[Namespace, Tag("<namespace>")]
    | Annotated[BuiltIn, Tag("<built_in>")]
    | Annotated[Other, Tag("<other>")],
    _by_type("function", "custom", "namespace", built_in=_types_of(BuiltIn)),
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


class AgentPart(Part):
    """A part that may hold what one of Codex's agents has written for another."""

    encrypted_content: str | None = None


class CallOutput(Body):
    type: Literal["function_call_output", "custom_tool_call_output"]
    call_id: str | None = None
    output: str | list[AgentPart]


class ReasoningItem(Body):
    id: str | None = None
    summary: list[Part] | None = None
    content: list[Part] | None = None
    encrypted_content: str | None = None


class Reference(Body):
    id: str


class AdditionalTools(Body):
    tools: list[Tool]


class BuiltInCall(OpenBody):
    """A call of a `BuiltIn` tool. Each type keeps its arguments in a field of its own."""

    type: Literal["apply_patch_call", "shell_call", "local_shell_call", "tool_search_call"]
    call_id: str | None = None


class BuiltInOutput(OpenBody):
    type: Literal["apply_patch_call_output", "shell_call_output", "local_shell_call_output", "tool_search_output"]
    id: str | None = None
    call_id: str | None = None
    #: The tools that a tool search has found.
    tools: list[Tool] | None = None


class AgentMessage(Body):
    """A message from one of Codex's agents to another, such as a sub-agent's task."""

    author: str | None = None
    content: str | list[AgentPart]


class TimeReminder(Body):
    current_time: str


class EffortUpdate(Body):
    effort: Effort = None


class ConfigurationUpdate(Body):
    reasoning: EffortUpdate | None = None
    # These fields are declared only to be refused.
    text: Any = None
    tools: Any = None


BUILT_IN_CALLS, BUILT_IN_OUTPUTS = _types_of(BuiltInCall), _types_of(BuiltInOutput)
_ITEMS = (
    *("message", "function_call", "custom_tool_call", "reasoning", "item_reference", "additional_tools"),
    *("agent_message", "current_time_reminder", "configuration_update"),
)
Item = Annotated[
    Annotated[Message, Tag("<message>")]
    | Annotated[FunctionCall, Tag("<function_call>")]
    | Annotated[CustomCall, Tag("<custom_tool_call>")]
    | Annotated[CallOutput, Tag("<output>")]
    | Annotated[ReasoningItem, Tag("<reasoning>")]
    | Annotated[Reference, Tag("<item_reference>")]
    | Annotated[AdditionalTools, Tag("<additional_tools>")]
    | Annotated[AgentMessage, Tag("<agent_message>")]
    | Annotated[TimeReminder, Tag("<current_time_reminder>")]
    | Annotated[ConfigurationUpdate, Tag("<configuration_update>")]
    | Annotated[BuiltInCall, Tag("<built_in_call>")]
    | Annotated[BuiltInOutput, Tag("<built_in_output>")]
    | Annotated[Other, Tag("<other>")],
    _by_type(*_ITEMS, output=_types_of(CallOutput), built_in_call=BUILT_IN_CALLS, built_in_output=BUILT_IN_OUTPUTS),
]


class TextOptions(OpenBody):
    format: ResponseFormat | None = None


class ReasoningOptions(Body):
    effort: Effort = None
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
    """The body of /v1/responses and of /v1/responses/input_tokens."""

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
    # These fields are declared only to be refused, because ignoring them would change the answer.
    background: bool | None = None
    conversation: Any = None
    prompt: Any = None
    context_management: Any = None
    moderation: Any = None
    top_logprobs: int | None = None
    prompt_cache_options: CacheOptions | None = None
    messages: Any = None
    reasoning_effort: Any = None
