"""A request's tools as the model sees them: one flat list, with none that a server would have to run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from lakelm.chat.messages import ChatRequest, Json, Tool
from lakelm.chat.tool_choice import with_tool_choice
from lakelm.engine.output_format import Grammar
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai.responses import built_in_tools, schemas

_CALLABLE = ("function", "custom")
#: The client runs these, but their results are screenshots.
_NEED_SIGHT = ("computer", "computer_use_preview")


def full_name(namespace: str | None, name: str) -> str:
    """Not with a dot, which some models' call syntax uses."""
    return f"{namespace.removesuffix('__')}__{name}" if namespace else name


@dataclass(frozen=True)
class Named:
    """What the client calls a tool."""

    name: str
    namespace: str | None = None
    is_custom: bool = False
    #: It is one of OpenAI's built-in tools, and `name` is its type.
    is_built_in: bool = False


class Toolbox:
    def __init__(self, given: Iterable[schemas.Tool], added: Iterable[schemas.Tool]) -> None:
        """`added` are those of the conversation's items. A later one takes the place of an earlier of its name."""
        self._tools: dict[str, tuple[Tool, Named]] = {}
        #: The types of those that the model is not told of.
        self.left_out: set[str] = set()
        for tool in given:
            self._add(tool, replacing=False)
        for tool in added:
            self._add(tool, replacing=True)
        #: The full names, by the name without a namespace.
        self._full_names: defaultdict[str, list[str]] = defaultdict(list)
        for name, (_, named) in self._tools.items():
            self._full_names[named.name].append(name)

    def offered(self, chat: ChatRequest, choice: str | schemas.Choice | None) -> ChatRequest:
        chat = replace(chat, tools=[tool for tool, _ in self._tools.values()])
        if not isinstance(choice, schemas.Choice):
            return with_tool_choice(chat, choice)
        if choice.type != "allowed_tools":
            remedy = f"It does not run {choice.type} tools. Name a function or a custom tool."
            refuse("tool_choice", not self._is_callable(choice), remedy)
            return with_tool_choice(chat, self._chosen(choice))
        allowed = [self._chosen(tool) for tool in choice.tools or () if self._is_callable(tool)]
        return with_tool_choice(chat, {"type": choice.type, "mode": choice.mode or "auto", "tools": allowed})

    def named(self, written: str) -> Named:
        """A model may leave out the namespace, or invent a name."""
        return self._tools[found][1] if (found := self._resolved(written)) in self._tools else Named(written)

    def _resolved(self, name: str) -> str:
        alike = [] if name in self._tools else self._full_names.get(name, [])
        return alike[0] if len(alike) == 1 else name

    def _is_callable(self, choice: schemas.NamedChoice) -> bool:
        return choice.type in _CALLABLE or self.named(choice.type).is_built_in

    def _chosen(self, choice: schemas.NamedChoice) -> Json:
        if choice.type not in _CALLABLE:
            return {"type": "function", "name": choice.type}
        if not choice.name:
            message = "tool_choice names a tool as {'type': 'function', 'name': 'f'}."
            raise HttpError(400, message, param="tool_choice")
        return {"type": "function", "name": self._resolved(full_name(choice.namespace, choice.name))}

    def _add(self, given: schemas.Tool, *, replacing: bool) -> None:
        if isinstance(given, schemas.Other):
            # Hosted tools have no name, so this is a misspelt one of the client's own.
            refuse("tools", given.name, f"A tool's type is function, custom or namespace, not {given.type}.")
            refuse("tools", given.type in _NEED_SIGHT, f"Its models cannot see a screen. Leave out {given.type}.")
        if _is_hosted(given):
            self.left_out.add(given.type)
        for tool, named in _functions(given):
            if tool.name in self._tools and not replacing:
                raise HttpError(400, f"Two tools have the name {tool.name}. Rename one.", param="tools")
            self._tools[tool.name] = tool, named


def _is_hosted(tool: schemas.Tool) -> bool:
    return isinstance(tool, schemas.Other) or (isinstance(tool, schemas.BuiltIn) and tool.is_hosted)


def _functions(given: schemas.Tool) -> Iterator[tuple[Tool, Named]]:
    """Yield the functions that the model sees for one of a request's tools. A hosted tool has none."""
    if isinstance(given, schemas.BuiltIn) and not given.is_hosted:
        yield built_in_tools.as_function(given), Named(given.type, is_built_in=True)
    elif isinstance(given, schemas.Function | schemas.Custom):
        tool = _tool(given, given.name, (given.description or "").strip())
        yield tool, Named(given.name, None, tool.is_custom)
    elif isinstance(given, schemas.Namespace):
        preface = given.description  # Only its first member carries this.
        for member in given.tools:
            description, preface = f"{preface}\n\n{member.description or ''}".strip(), ""
            tool = _tool(member, full_name(given.name, member.name), description)
            yield tool, Named(member.name, given.name, tool.is_custom)


def _tool(given: schemas.Function | schemas.Custom, name: str, description: str) -> Tool:
    if isinstance(given, schemas.Function):
        return Tool(name, description, given.parameters, strict=bool(given.strict))
    form = given.format
    grammar = Grammar(form.syntax, form.definition) if isinstance(form, schemas.Grammar) else None
    return Tool.custom(name, description, grammar)


def echoed(tools: Iterable[schemas.Tool]) -> list[Json]:
    """Those that the model was offered."""
    return [
        ({"parameters": None, "strict": False} if tool.type == "function" else {}) | tool.model_dump(exclude_none=True)
        for tool in tools
        if not _is_hosted(tool)
    ]
