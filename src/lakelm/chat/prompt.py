"""From a chat request to its prompt, the form that the reply is held to, and the way that the reply is read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from lakelm.chat.messages import ChatRequest
from lakelm.chat.output_parser import HarmonyParser, OutputParser
from lakelm.chat.render import ChatTemplate
from lakelm.chat.tool_choice import ToolChoiceError
from lakelm.engine.output_format import Item, OutputFormat, Thought, schema_text


@dataclass(frozen=True)
class ChatPrompt:
    tokens: list[int]
    form: OutputFormat | None
    #: Special tokens that the parser needs to see in the text.
    markers: frozenset[int]
    #: Those that a caller needs who takes the reply as one text.
    text_markers: frozenset[int]
    #: Makes a parser for one reply.
    parser: Callable[[], OutputParser]


def chat_prompt(request: ChatRequest, template: ChatTemplate) -> ChatPrompt:
    tools, thinking = () if request.tool_choice == "none" else request.tools, template.thinking
    form = _call_form(request, template) if request.tool_choice == "required" else None
    reads_calls = bool(tools) and (form is not None or request.schema is None)
    if form is None and request.schema is not None:
        form = OutputFormat((Item(schema_text(request.schema)),))

    thought, wanted = thinking.format, thinking.wanted(request)
    listed = [tool for tool in tools if not tool.deferred]
    # An answer that is held to a form comes without a thought, unless the template opens one whatever it is told.
    tokens = template.encode(request.messages, listed, thinking.arguments(request, bool(wanted) if form else wanted))
    if form and wanted is None and thought.answer_header:
        wanted = False
    if lead := thinking.lead(tokens, wanted, may_call=reads_calls):
        tokens += template.encoder.continuation(lead)

    is_open, header = thinking.is_open(tokens), "".join(thought.answer_header)
    begun = thought.start if is_open else header if lead.endswith(header) else ""
    if form and (is_open or (wanted and thinking.is_known)):
        form = replace(form, thought=Thought(() if is_open else thought.opener, thought.closer))
    if form and not reads_calls and begun != header:
        form = replace(form, prefix=thought.answer_header)
    if thought.prompted and not wanted:
        thought = replace(thought, dropped=())  # unasked for, they are the answer's own text

    def ids(markers: Iterable[str]) -> frozenset[int]:
        found = map(template.encoder.tokenizer.token_id, {*thought.markers, *markers})
        return frozenset(token for token in found if token is not None)

    calls = template.tool_format if reads_calls else None
    schemas = {tool.name: tool.parameters if isinstance(tool.parameters, dict) else {} for tool in tools}
    parser = HarmonyParser if header else OutputParser
    return ChatPrompt(
        tokens,
        form,
        ids(calls.markers if calls else ()),
        ids(calls.markers if calls and not calls.is_plain_json else ()),
        partial(parser, calls, schemas, thought, begun=begun, parallel_calls=request.parallel_calls),
    )


def continuation_form(schema: object, tokens: list[int], template: ChatTemplate) -> OutputFormat:
    """For a prompt that came as text or ids, which may end in an open thought."""
    thought = Thought((), template.thinking.format.closer) if template.thinking.is_open(tokens) else None
    prefix = template.thinking.format.answer_header if thought else ()
    return OutputFormat((Item(schema_text(schema)),), prefix, thought=thought)


def _call_form(request: ChatRequest, template: ChatTemplate) -> OutputFormat:
    named = request.required_tool
    tools = [tool for tool in request.tools if named in (None, tool.name)]
    if not tools:
        raise ToolChoiceError(f"tool_choice asks for {named or 'a tool'}, which tools does not list.")
    schemas = {t.name: schema_text({"type": "object", **(t.parameters or {"properties": {}})}) for t in tools}
    return template.tool_format.form(schemas, several=named is None and request.parallel_calls)
