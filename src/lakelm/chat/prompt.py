"""From a chat request to its prompt, the form that the reply is held to, and the way that the reply is read."""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from lakelm.chat.encoder import PromptTooLong
from lakelm.chat.history import extended
from lakelm.chat.messages import ChatRequest, Message, Tool, ToolChoiceError
from lakelm.chat.parser import HarmonyParser, OutputParser
from lakelm.chat.template import ChatTemplate
from lakelm.engine.detokenizer import ReasoningMarkers
from lakelm.engine.structured.output_format import Grammar, Item, OutputFormat, ReasoningSpan, SchemaChecker
from lakelm.errors import UsageError

# From a chat request to its prompt, the form that the reply is held to, and the way that the reply is read.


@dataclass(frozen=True)
class ChatPrompt:
    tokens: list[int]
    output_format: OutputFormat | None
    #: Special tokens that the parser needs to see in the text.
    markers: frozenset[int]
    #: Those that a caller needs who takes the reply as one text.
    text_markers: frozenset[int]
    #: Makes a parser for one reply.
    parser: Callable[[], OutputParser]
    #: If the reply may begin with a thought.
    reasoning: ReasoningMarkers | None
    #: The reply goes on with the last message.
    continues: bool
    #: What the caller should be told, such as a schema's keywords that are not enforced. Never a user's text.
    remarks: tuple[str, ...] = ()


def chat_prompt(request: ChatRequest, template: ChatTemplate) -> ChatPrompt:
    tools, thinking = () if request.tool_choice == "none" else request.tools, template.thinking
    required, checker = request.tool_choice == "required", SchemaChecker()
    answer = None if required else _answer(request.schema, request.grammar, checker, strict=request.strict_schema)
    reads_calls = bool(tools) and bool(_callable(request))
    output_format = OutputFormat((answer,)) if answer else None
    if required or (answer and reads_calls):
        output_format = _call_format(request, template, checker, optional=False)
    if request.continues and output_format:
        raise UsageError("A continued message cannot be held to a schema, a grammar or a call. Leave one of them out.")

    reasoning, wanted = thinking.format, thinking.wanted(request)
    listed = [tool for tool in tools if not tool.deferred]
    # An answer that is held to a form comes without a thought, unless the template opens one whatever it is told.
    arguments = thinking.arguments(request, bool(wanted) if output_format else wanted)
    encode = partial(template.encode, tools=listed, arguments=arguments, continues=request.continues)
    tokens = _with_schema_shown(request.messages, answer, encode, template.encoder.context, may_call=reads_calls)
    if output_format and wanted is None and reasoning.answer_header:
        wanted = False
    if lead := "" if request.continues else thinking.lead(tokens, wanted, may_call=reads_calls):
        tokens += template.encoder.continuation(lead)

    is_open, header = thinking.is_open(tokens), "".join(reasoning.answer_header)
    if request.continues:
        last = str(request.messages[-1].content)
        is_open = last.rfind(reasoning.start) > last.rfind(reasoning.end)
    begun = reasoning.start if is_open else header if request.continues or lead.endswith(header) else ""
    if output_format and (is_open or (wanted and thinking.is_known)):
        output_format = replace(
            output_format, reasoning=ReasoningSpan(() if is_open else reasoning.opener, reasoning.closer)
        )
    if output_format and answer:
        answer = replace(answer, before=() if begun == header else reasoning.answer_header)
        output_format = (
            replace(output_format, answer=answer) if reads_calls else replace(output_format, items=(answer,))
        )
    if reads_calls and not output_format and (request.allowed_tools is not None or any(tool.strict for tool in tools)):
        output_format = _call_format(request, template, checker, optional=True)
    if reasoning.prompted and not wanted:
        reasoning = replace(reasoning, dropped=())  # unasked for, they are the answer's own text

    def ids(markers: Iterable[str]) -> frozenset[int]:
        found = map(template.encoder.tokenizer.token_id, {*reasoning.markers, *markers})
        return frozenset(token for token in found if token is not None)

    calls = template.tool_format if reads_calls else None
    calls = calls.beside_answers() if calls and answer else calls
    dropped = ", ".join(sorted(checker.dropped))
    schemas = {tool.name: tool.parameters if isinstance(tool.parameters, dict) else {} for tool in tools}
    parser = partial(HarmonyParser if header else OutputParser, calls, schemas, reasoning, begun=begun)
    return ChatPrompt(
        tokens,
        output_format,
        ids(calls.markers if calls else ()),
        ids(calls.markers if calls and not calls.is_plain_json else ()),
        partial(parser, continues=request.continues, parallel_calls=request.parallel_calls),
        None if header and begun == header else ReasoningMarkers(reasoning.start, reasoning.end, is_open),
        request.continues,
        (f"A schema that is not strict has keywords that are not enforced: {dropped}.",) if dropped else (),
    )


def answer_format(schema: object, grammar: Grammar | None) -> OutputFormat | None:
    answer = _answer(schema, grammar, SchemaChecker(), strict=True)
    return OutputFormat((answer,)) if answer else None


def _answer(schema: object, grammar: Grammar | None, checker: SchemaChecker, *, strict: bool) -> Item | None:
    if grammar and schema is not None:
        raise UsageError("An answer cannot be held to both a schema and a grammar. Leave one of them out.")
    held = grammar or (None if schema is None else checker.text(schema, strict=strict))
    return Item(held) if held else None


def _with_schema_shown(
    messages: Sequence[Message],
    answer: Item | None,
    encode: Callable[[Sequence[Message]], list[int]],
    context: int,
    *,
    may_call: bool,
) -> list[int]:
    """Return the prompt, with the answer's schema at the end of the system message where that helps and fits.

    No grammar can convey a schema's descriptions, so a schema that has any is shown. A short one is also shown where
    the messages do not ask for JSON: the model then fills it in better. Where they do, it only distracts a small model.
    """
    schema = answer.schema if answer and isinstance(answer.schema, str) else ""
    is_short = '"properties"' in schema and len(schema) <= context // 8
    instructions = (str(message.content).lower() for message in messages if message.role in ("system", "user"))
    if messages and ('"description": "' in schema or (is_short and not any("json" in text for text in instructions))):
        schema = json.dumps(json.loads(schema), ensure_ascii=False)
        text = f"{'Call a tool, or answer' if may_call else 'Answer'} in JSON that follows this schema:\n{schema}"
        system, *turns = messages if messages[0].role == "system" else (Message("system"), *messages)
        with suppress(PromptTooLong):
            if len(tokens := encode([extended(system, "\n\n", text), *turns])) <= context - context // 4:
                return tokens
    return encode(messages)


def continuation_format(output_format: OutputFormat, tokens: list[int], template: ChatTemplate) -> OutputFormat:
    """For a prompt that came as text or ids, which may end in an open thought."""
    if not template.thinking.is_open(tokens):
        return output_format
    reasoning = template.thinking.format
    return replace(output_format, prefix=reasoning.answer_header, reasoning=ReasoningSpan((), reasoning.closer))


def _callable(request: ChatRequest) -> list[Tool]:
    names = [request.required_tool] if request.required_tool else request.allowed_tools
    if unknown := sorted({*(names or ())} - {tool.name for tool in request.tools}):
        raise ToolChoiceError(f"tool_choice asks for {unknown[0]:.130}, which tools does not list.")
    return [tool for tool in request.tools if names is None or tool.name in names]


def _call_format(
    request: ChatRequest, template: ChatTemplate, checker: SchemaChecker, *, optional: bool
) -> OutputFormat:
    """Return the form of the calls. A tool is held to its schema if it is strict, or if a call is required."""
    if not (tools := _callable(request)):
        raise ToolChoiceError("tool_choice asks for a tool, which tools does not list.")
    required, several = request.tool_choice == "required", not request.required_tool and request.parallel_calls
    schemas: dict[str, str | None] = dict.fromkeys(tool.name for tool in tools)
    for tool in tools:
        if required or tool.strict:
            parameters = {"type": "object", **(tool.parameters or {"properties": {}})}
            schemas[tool.name] = checker.text(parameters, strict=tool.strict)
    tool_format = template.tool_format
    return (tool_format.optional_output_format if optional else tool_format.output_format)(schemas, several=several)


# Shortens a conversation that has outgrown the context, for a caller that would rather go on than get an error.


#: The most tokens that old messages give up for the answer.
_ANSWER_ROOM = 1024


def truncated(
    chat: ChatRequest, prompt_of: Callable[[ChatRequest], ChatPrompt], context: int, limit: int | None
) -> tuple[ChatPrompt, int]:
    """Return the chat's prompt, and how many messages were left out of it. `limit` is the answer's token limit.

    A chat that leaves room for even one token stays whole. Any other loses as few of its oldest messages as will leave
    a quarter of the context for the answer, or `limit` or 1,024 tokens if that is less. The system messages, the last
    question and the latest tool round stay, whether they fit or not.
    """
    groups = _droppable_groups(chat.messages)

    @cache
    def without(count: int) -> tuple[ChatPrompt, int]:
        dropped = {at for group in groups[:count] for at in group}
        kept = [message for at, message in enumerate(chat.messages) if at not in dropped]
        return prompt_of(replace(chat, messages=kept)), len(dropped)

    def fits(count: int, room: int) -> bool:
        try:
            return len(without(count)[0].tokens) + room <= context
        except PromptTooLong:
            return False

    if not groups or fits(0, room=1):
        return without(0)
    room = min(limit or _ANSWER_ROOM, _ANSWER_ROOM, context // 4) or 1
    return without(bisect_left(range(len(groups)), True, lo=1, key=lambda count: fits(count, room)))


def _droppable_groups(messages: Sequence[Message]) -> list[list[int]]:
    """Return the indexes of the messages that may be dropped, in groups that go together, the first to go first.

    A turn first loses its tool rounds, each of which is calls with their results. Its question goes last, together
    with the round or the answer that ends the turn.
    """
    groups: list[list[int]] = []
    question: list[int] = []
    last_round: list[int] = []
    for at, message in enumerate(messages):
        if message.role == "system":
            continue
        if message.role == "user":
            groups.append(question + last_round)
            question, last_round = [at], []
        elif message.role != "tool" and last_round and messages[last_round[-1]].role == "tool":
            groups.append(last_round)
            last_round = [at]
        else:
            last_round.append(at)
    return [group for group in groups if group]
