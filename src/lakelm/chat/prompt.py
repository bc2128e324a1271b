"""From a chat request to its prompt, the form that the reply is held to, and the way that the reply is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from lakelm.chat.messages import ChatRequest
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.render import ChatTemplate
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.checkpoint.tokenizer import THINK, THINK_END
from lakelm.engine.output_format import Item, OutputFormat, schema_text
from lakelm.errors import UsageError


class UnlistedTool(UsageError):
    pass


@dataclass(frozen=True)
class ChatPrompt:
    tokens: list[int]
    form: OutputFormat | None
    #: Special tokens that the parser needs to see in the text.
    markers: frozenset[int]
    #: Makes a parser for one reply.
    parser: Callable[[], OutputParser]


def chat_prompt(request: ChatRequest, template: ChatTemplate) -> ChatPrompt:
    encoder, tools = template.encoder, () if request.tool_choice == "none" else request.tools
    form = _call_form(request, template) if request.tool_choice == "required" else None
    reads_calls = bool(tools) and (form is not None or request.schema is None)
    if form is None and request.schema is not None:
        form = json_form(request.schema)

    stated = {} if request.thinking is None else {"enable_thinking": request.thinking}
    arguments = {**stated, **request.template_args}
    # Held to a form, a model cannot open the tag by itself.
    tokens = template.encode(request.messages, tools, {"enable_thinking": False} | arguments if form else arguments)
    tokens += _thinking_tag(encoder, tokens, arguments.get("enable_thinking"), held=form is not None)
    thinking = encoder.opens_thinking(tokens)

    tool_format = template.tool_format if reads_calls else None
    markers = map(encoder.tokenizer.token_id, {THINK, THINK_END, *(tool_format.markers if tool_format else ())})
    names = [tool.name for tool in tools]
    return ChatPrompt(
        tokens,
        form and replace(form, after_thinking=thinking),
        frozenset(token for token in markers if token is not None),
        partial(OutputParser, tool_format, names, thinking=thinking, parallel_calls=request.parallel_calls),
    )


def json_form(schema: object, *, after_thinking: bool = False) -> OutputFormat:
    return OutputFormat((Item(schema_text(schema)),), after_thinking=after_thinking)


def _thinking_tag(encoder: PromptEncoder, tokens: list[int], wanted: object, *, held: bool) -> list[int]:
    """What has to follow the template's own tokens, so that the model thinks only if that is wanted."""
    if encoder.opens_thinking(tokens):
        tag = f"\n{THINK_END}\n\n" if wanted is False else ""  # some templates open it whatever they are told
    else:
        tag = f"{THINK}\n" if wanted and held and encoder.tokenizer.token_id(THINK) is not None else ""
    return encoder.tokenizer.encode(tag, add_special_tokens=False) if tag else []


def _call_form(request: ChatRequest, template: ChatTemplate) -> OutputFormat:
    named = request.required_tool
    tools = [tool for tool in request.tools if named in (None, tool.name)]
    if not tools:
        raise UnlistedTool(f"tool_choice asks for {named or 'a tool'}, which tools does not list.")
    schemas = {t.name: schema_text({"type": "object", **(t.parameters or {"properties": {}})}) for t in tools}
    return template.tool_format.form(schemas, several=named is None and request.parallel_calls)
