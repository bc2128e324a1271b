"""How each family of models writes tool calls."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat import call_readers, history
from lakelm.chat.literals import RAW_QUOTE, Reader
from lakelm.chat.messages import ToolCall
from lakelm.engine.structured.json_schema import Schema
from lakelm.engine.structured.output_format import Item, OutputFormat, Syntax, Texts, Trigger


@dataclass(frozen=True)
class ToolFormat:
    #: What starts calls, and what ends them if the reply's end does not.
    openers: Texts
    closer: str | None
    #: A call as it is written. NAME stands for the tool's name.
    before: Texts
    after: Texts
    prefix: Texts = ()
    separator: Texts | None = None
    suffix: Texts = ()
    #: Of the arguments, unless they are JSON.
    syntax: Syntax | None = None
    read: call_readers.CallReader = call_readers.named_objects
    #: A reply that starts with JSON which names a tool is a call too.
    bare: bool = False
    #: The model may start a call without closing its thought.
    ends_reasoning: bool = False
    #: Markers that the model may write besides, and tokens that end its turn.
    others: Texts = ()
    ends: Texts = ()
    #: What the family's template needs done to a conversation.
    rewritings: tuple[history.Rewriting, ...] = ()

    @property
    def markers(self) -> set[str]:
        texts = {*self.openers, self.closer or "", *self.before, *self.after, *self.prefix, *self.suffix, *self.others}
        if self.syntax:
            texts |= {*self.syntax.before, *self.syntax.after, self.syntax.quote or ""}
        return {text for text in texts if len(text) > 2 and text[0] in "<["}

    @property
    def is_plain_json(self) -> bool:
        """With the special tokens left out, what remains of calls is JSON."""
        return self.before[0].startswith("{")

    def calls(self, reader: Reader, tools: Mapping[str, Schema]) -> list[ToolCall]:
        """Those that follow an opener; none if the text is anything else."""
        try:
            calls = self.read(reader)
            json.dumps([call.arguments for call in calls], allow_nan=False)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return []
        sound = all(isinstance(c.name, str) and c.name and isinstance(c.arguments, dict) for c in calls)
        return [call_readers.typed(call, tools) for call in calls] if sound else []

    def output_format(self, schemas: Mapping[str, str | None], *, several: bool) -> OutputFormat:
        """Return the form of a reply that is only calls, of the tools with these names and schemas.

        A tool whose schema is None takes any arguments.
        """
        items = tuple(self._item(name, schema or '{"type": "object"}') for name, schema in schemas.items())
        return OutputFormat(items, self.prefix, self.separator if several else None, self.suffix)

    def optional_output_format(self, schemas: Mapping[str, str | None], *, several: bool) -> OutputFormat:
        """Return the form that holds each call from where the model begins it, and leaves other text free.

        A call of a tool whose schema is None is free after its name. That cannot be done where all calls stand in one
        list, since nothing would show where the next one begins.
        """
        triggers = tuple(self._triggers([name for name, schema in schemas.items() if schema]))
        if self.prefix:
            return replace(self.output_format(schemas, several=several), triggers=triggers)
        items = ([self._item(name, schema)] if schema else self._heads(name) for name, schema in schemas.items())
        return OutputFormat(tuple(item for some in items for item in some), triggers=triggers)

    def beside_answers(self) -> "ToolFormat":
        """Return this format for a reply that is held either to `form` or to a schema, whose JSON is no call."""
        if self.prefix or not self.is_plain_json:
            return replace(self, bare=False)
        head = re.compile(self._json_head('[^"]+'))

        def read(reader: Reader) -> list[ToolCall]:
            return self.read(reader) if reader.peek(head) else []

        return replace(self, read=read)

    def _item(self, name: str, schema: str) -> Item:
        is_json = '"NAME"' in "".join(self.before)
        return Item(schema, self._before(name), self.after, self.syntax, any_order=True, is_json_call=is_json)

    def _heads(self, name: str) -> list[Item]:
        """Return the starts of a call, as far as the sign that the tool's name is complete."""
        at = next(at for at, text in enumerate(self.before) if "NAME" in text)
        start, _, rest = self.before[at].partition("NAME")
        head = (*self.before[:at], start + name + rest[:1])
        following = self.before[at + 1 : at + 2] or (*(self.syntax.before[:1] if self.syntax else ()), *self.after[:1])
        heads = [head] if rest else [(*head, text) for text in following]
        return [replace(self._item(name, ""), schema=None, before=head, after=()) for head in heads]

    def _triggers(self, strict_names: Sequence[str]) -> Iterator[Trigger]:
        start = "".join((*self.prefix, *self.before))
        for opener in (*self.openers, _RECIPIENT):
            lead, found, rest = start.partition(opener)
            # A model that only mentions its opener, in backticks or within a sentence, has not begun a call.
            if found and rest.startswith("\n"):
                yield Trigger(rf"{re.escape(opener)}(\n|\{{)", rf"{lead}{opener}\1")
            elif found:
                yield Trigger(f"(?<!`){re.escape(opener)}", lead + opener)
        if self.bare and strict_names and '"NAME"' in start:
            head = self._json_head("|".join(map(re.escape, strict_names)))
            yield Trigger(rf"(?:^\s*\[?|[\n;>]){head}", start.removesuffix(": ").replace("NAME", r"\1"))

    @staticmethod
    def _json_head(names: str) -> str:
        """Return a regular expression for a call in JSON, up to its arguments. Its group is the name."""
        return rf'\s*\{{\s*"name"\s*:\s*"({names})"\s*,\s*"(?:arguments|parameters)"'

    def write(self, calls: Sequence[ToolCall]) -> str:
        texts = ("".join((*self._before(c.name), self._arguments(c.arguments), *self.after)) for c in calls)
        return "".join(
            (*self.prefix, ("; " if self.separator is None else "".join(self.separator)).join(texts), *self.suffix)
        )

    def _before(self, name: str) -> Texts:
        return tuple(text.replace("NAME", name) for text in self.before)

    def _arguments(self, arguments: Mapping[str, Any]) -> str:
        if not (syntax := self.syntax):
            return json.dumps(arguments, ensure_ascii=False)

        def written(value: Any) -> str:
            if syntax.quote is None and (value is None or isinstance(value, bool)):
                return repr(value)
            raw = syntax.quote is not None and isinstance(value, str)
            return f"{syntax.quote}{value}{syntax.quote}" if raw else json.dumps(value, ensure_ascii=False)

        before, after = "".join(syntax.before), "".join(syntax.after)
        return syntax.separator.join(before.replace("KEY", k) + written(v) + after for k, v in arguments.items())


_OBJECT, _RECIPIENT = '{"name": "NAME", "arguments": ', "to=functions."
HERMES = ToolFormat(
    ("<tool_call>",),
    "</tool_call>",
    ("<tool_call>", f"\n{_OBJECT}"),
    ("}\n", "</tool_call>"),
    separator=("\n",),
    bare=True,
)
XML = ToolFormat(
    ("<tool_call>", "<function="),  # Qwen3-Coder often leaves the first out
    "</tool_call>",
    ("<tool_call>", "\n", "<function=", "NAME>\n"),
    ("</function>", "\n", "</tool_call>"),
    separator=("\n",),
    syntax=Syntax(("<parameter=", "KEY>\n"), ("\n", "</parameter>", "\n"), quote=""),
    read=call_readers.xml,
    ends_reasoning=True,
)
GLM = ToolFormat(
    ("<tool_call>",),
    "</tool_call>",
    ("<tool_call>", "NAME\n"),
    ("</tool_call>",),
    separator=("\n",),
    syntax=Syntax(("<arg_key>", "KEY", "</arg_key>", "\n", "<arg_value>"), ("", "</arg_value>", "\n"), quote=""),
    read=call_readers.glm,
    ends_reasoning=True,
    ends=("<|observation|>", "<|user|>"),
)
GLM_COMPACT = replace(
    GLM,
    before=("<tool_call>", "NAME"),
    separator=(),
    syntax=Syntax(("<arg_key>", "KEY", "</arg_key>", "<arg_value>"), ("", "</arg_value>"), quote=""),
)
GEMMA = ToolFormat(
    ("<|tool_call>",),
    "<tool_call|>",
    ("<|tool_call>", "call:NAME{"),
    ("}", "<tool_call|>"),
    separator=(),
    syntax=Syntax(("KEY:",), separator=",", quote=RAW_QUOTE, nested=True),
    read=call_readers.gemma,
    ends_reasoning=True,
    others=("<tool_response|>",),
    ends=("<turn|>", "<|tool_response>"),
    rewritings=(history.prefaces_as_reasoning, history.named_results),
)
PYTHON = ToolFormat(
    ("<|tool_call_start|>",),
    "<|tool_call_end|>",
    ("NAME(",),
    (")",),
    ("<|tool_call_start|>", "["),
    (", ",),
    ("]", "<|tool_call_end|>"),
    syntax=Syntax(("KEY=",), separator=", "),
    read=call_readers.python,
)
HARMONY = ToolFormat(
    (),  # a message's header tells that it is a call
    "<|end|>",
    ("<|channel|>", "commentary ", _RECIPIENT, "NAME ", "<|constrain|>", "json", "<|message|>"),
    (),
    read=call_readers.harmony,
    ends=("<|return|>", "<|call|>"),
    rewritings=(history.prefaces_as_reasoning, history.one_call_a_turn),
)
LLAMA = ToolFormat(
    ("<|python_tag|>",),
    None,
    ('{"name": "NAME", "parameters": ',),
    ("}",),
    bare=True,
    rewritings=(history.one_call_a_turn,),
)
MISTRAL = ToolFormat(
    ("[TOOL_CALLS]",),
    None,
    (_OBJECT,),
    ("}",),
    ("[TOOL_CALLS]", "["),
    (", ",),
    ("]",),
    read=call_readers.mistral,
    bare=True,
    others=("[ARGS]", "[CALL_ID]"),
    rewritings=(history.short_ids,),
)
MISTRAL_NAMED = replace(
    MISTRAL, before=("[TOOL_CALLS]", "NAME", "[ARGS]"), after=(), prefix=(), separator=(), suffix=()
)
GRANITE = ToolFormat(("<|tool_call|>",), None, (_OBJECT,), ("}",), ("<|tool_call|>", "["), (", ",), ("]",), bare=True)
PHI = replace(GRANITE, openers=("<|tool_call|>", "functools"), closer="<|/tool_call|>", suffix=("]", "<|/tool_call|>"))

#: What a chat template must hold, all of it. The first that fits is taken.
_SIGNS: dict[Texts, ToolFormat] = {
    ("<|channel|>", "<|call|>"): HARMONY,
    ("<|tool_call>",): GEMMA,
    ("[ARGS]",): MISTRAL_NAMED,
    ("[TOOL_CALLS]",): MISTRAL,
    ("<tool_call>", "<parameter="): XML,
    ("<tool_call>", "</arg_key><arg_value>"): GLM_COMPACT,
    ("<tool_call>", "<arg_key>"): GLM,
    ("<tool_call>",): HERMES,
    ("<|tool_call_start|>",): PYTHON,
    ("List of tools: ", "<|im_start|>"): PYTHON,
    ("<|tool_call|>", "<|start_of_role|>"): GRANITE,
    ("<|/tool|>",): PHI,
    ("ipython",): LLAMA,
}


def tool_format_of(template: str) -> ToolFormat | None:
    return next((found for signs, found in _SIGNS.items() if all(sign in template for sign in signs)), None)
