"""How each family of models writes tool calls."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat import call_readers, history
from lakelm.chat.literals import RAW_QUOTE, Reader
from lakelm.chat.messages import ToolCall
from lakelm.engine.json_schema import Schema
from lakelm.engine.output_format import Item, OutputFormat, Syntax, Texts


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
    ends_thought: bool = False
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

    def form(self, schemas: Mapping[str, str], *, several: bool) -> OutputFormat:
        """Only calls, of the tools with these names and schemas."""
        items = tuple(Item(schema, self._before(name), self.after, self.syntax) for name, schema in schemas.items())
        return OutputFormat(items, self.prefix, self.separator if several else None, self.suffix)

    def optional_form(self, schemas: Mapping[str, str], *, several: bool) -> OutputFormat:
        """It holds from where the model begins a call, if it does."""
        form = self.form(schemas, several=several)
        start = "".join((*self.prefix, *self.before))
        openers = [opener for opener in (*self.openers, _RECIPIENT) if opener in start]
        named = [f'{{"name": "{name}"' for name in schemas if '{"name": "NAME"' in start and self.bare]
        return replace(form, triggers=(*openers, *named))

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
    ends_thought=True,
)
GLM = ToolFormat(
    ("<tool_call>",),
    "</tool_call>",
    ("<tool_call>", "NAME\n"),
    ("</tool_call>",),
    separator=("\n",),
    syntax=Syntax(("<arg_key>", "KEY", "</arg_key>", "\n", "<arg_value>"), ("", "</arg_value>", "\n"), quote=""),
    read=call_readers.glm,
    ends_thought=True,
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
    ends_thought=True,
    others=("<tool_response|>",),
    ends=("<turn|>", "<|tool_response>"),
    rewritings=(history.prefaces_as_thought, history.named_results),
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
    rewritings=(history.prefaces_as_thought, history.one_call_a_turn),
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
