"""How each family of models writes tool calls."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from lakelm.chat.messages import ToolCall
from lakelm.engine.output_format import Item, OutputFormat, Texts


def _named_objects(text: str) -> list[ToolCall]:
    """Objects with a name and arguments: one, a list of them, or several in a row."""
    values, text = [], text.strip()
    while text:
        value, end = _DECODER.raw_decode(text)
        values += value if isinstance(value, list) else [value]
        text = text[end:].lstrip(" \t\r\n;,")
    calls = []
    for value in values:
        arguments = value.get("arguments", value.get("parameters", {}))
        calls.append(ToolCall(value["name"], json.loads(arguments) if isinstance(arguments, str) else arguments))
    return calls


def _mistral(text: str) -> list[ToolCall]:
    """A list of objects, or in newer models each name before its arguments."""
    calls = []
    while found := re.match(r"\s*(?:\[TOOL_CALLS\])?([\w.:-]+)(?:\[CALL_ID\]\w*)?\[ARGS\]\s*", text):
        arguments, end = _DECODER.raw_decode(text, found.end())
        calls.append(ToolCall(found[1], arguments))
        text = text[end:]
    return calls + _named_objects(text)


def _no_constant(name: str) -> None:
    raise ValueError(name)


_DECODER = json.JSONDecoder(parse_constant=_no_constant)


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
    #: A reply that is nothing but JSON may be a call too.
    bare: bool = False
    read: Callable[[str], list[ToolCall]] = _named_objects

    @property
    def markers(self) -> set[str]:
        return {*self.openers, self.closer or "", "[ARGS]", "[CALL_ID]"}

    def calls(self, text: str) -> list[ToolCall]:
        """Those that stand between an opener and its closer; none if the text is anything else."""
        try:
            calls = self.read(text)
        except (ValueError, KeyError, AttributeError, RecursionError):
            return []
        return calls if all(isinstance(c.name, str) and c.name and isinstance(c.arguments, dict) for c in calls) else []

    def form(self, schemas: Mapping[str, str], *, several: bool) -> OutputFormat:
        """Only calls, of the tools with these names and schemas."""
        items = tuple(Item(schema, self._before(name), self.after) for name, schema in schemas.items())
        return OutputFormat(items, self.prefix, self.separator if several else None, self.suffix)

    def write(self, calls: Sequence[ToolCall]) -> str:
        texts = (
            "".join((*self._before(c.name), json.dumps(c.arguments, ensure_ascii=False), *self.after)) for c in calls
        )
        return "".join(
            (*self.prefix, ("; " if self.separator is None else "".join(self.separator)).join(texts), *self.suffix)
        )

    def _before(self, name: str) -> Texts:
        return tuple(text.replace("NAME", name) for text in self.before)


_OBJECT = '{"name": "NAME", "arguments": '
HERMES = ToolFormat(
    ("<tool_call>",), "</tool_call>", ("<tool_call>", f"\n{_OBJECT}"), ("}\n", "</tool_call>"), separator=("\n",)
)
LLAMA = ToolFormat(("<|python_tag|>",), None, ('{"name": "NAME", "parameters": ',), ("}",), bare=True)
MISTRAL = ToolFormat(("[TOOL_CALLS]",), None, (_OBJECT,), ("}",), ("[TOOL_CALLS]", "["), (", ",), ("]",), read=_mistral)
MISTRAL_NAMED = replace(
    MISTRAL, before=("[TOOL_CALLS]", "NAME", "[ARGS]"), after=(), prefix=(), separator=(), suffix=()
)
PHI = ToolFormat(
    ("<|tool_call|>", "functools"),
    "<|/tool_call|>",
    (_OBJECT,),
    ("}",),
    ("<|tool_call|>", "["),
    (", ",),
    ("]", "<|/tool_call|>"),
    bare=True,
)


def tool_format_of(template: str) -> ToolFormat | None:
    """By the markers in a chat template."""
    signs = {
        "[ARGS]": MISTRAL_NAMED,
        "[TOOL_CALLS]": MISTRAL,
        "<tool_call>": HERMES,
        "<|/tool|>": PHI,
        "ipython": LLAMA,
    }
    return next((tool_format for sign, tool_format in signs.items() if sign in template), None)
