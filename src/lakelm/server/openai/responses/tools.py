"""A request's tools as the model sees them: one flat list, with none that a server would have to run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from lakelm.chat.messages import ChatRequest, Json, Tool
from lakelm.chat.tool_choice import with_tool_choice
from lakelm.engine.output_format import Grammar
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai.responses import schemas

MAX_TOOLS = 512
_CALLABLE = ("function", "custom")


def full_name(namespace: str | None, name: str) -> str:
    """Not with a dot, which some models' call syntax uses."""
    return f"{namespace.removesuffix('__')}__{name}" if namespace else name


@dataclass(frozen=True)
class Named:
    """What the client calls a tool."""

    name: str
    namespace: str | None = None
    is_custom: bool = False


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

    def offered(self, chat: ChatRequest, choice: str | schemas.Choice | None) -> ChatRequest:
        chat = replace(chat, tools=[tool for tool, _ in self._tools.values()])
        if not isinstance(choice, schemas.Choice):
            return with_tool_choice(chat, choice)
        if choice.type != "allowed_tools":
            remedy = f"It does not run {choice.type} tools. Name a function or a custom tool."
            refuse("tool_choice", choice.type not in _CALLABLE, remedy)
            return with_tool_choice(chat, self._chosen(choice))
        allowed = [self._chosen(tool) for tool in choice.tools or () if tool.type in _CALLABLE]
        return with_tool_choice(chat, {"type": choice.type, "mode": choice.mode or "auto", "tools": allowed})

    def named(self, written: str) -> Named:
        """A model may leave out the namespace, or invent a name."""
        return self._tools[found][1] if (found := self._resolved(written)) in self._tools else Named(written)

    def _resolved(self, name: str) -> str:
        alike = [] if name in self._tools else [key for key, (_, named) in self._tools.items() if named.name == name]
        return alike[0] if len(alike) == 1 else name

    def _chosen(self, choice: schemas.NamedChoice) -> Json:
        if not choice.name:
            message = "tool_choice names a tool as {'type': 'function', 'name': 'f'}."
            raise HttpError(400, message, param="tool_choice")
        return {"type": "function", "name": self._resolved(full_name(choice.namespace, choice.name))}

    def _add(self, given: schemas.Tool, *, replacing: bool) -> None:
        if isinstance(given, schemas.Other):
            # Hosted tools have no name, so this is a misspelt one of the client's own.
            refuse("tools", given.name, f"A tool's type is function, custom or namespace, not {given.type}.")
            self.left_out.add(given.type)
            return
        members, namespace, preface = (
            (given.tools, given.name, given.description)
            if isinstance(given, schemas.Namespace)
            else ([given], None, "")
        )
        for member in members:
            name, description = full_name(namespace, member.name), f"{preface}\n\n{member.description or ''}".strip()
            if name in self._tools and not replacing:
                raise HttpError(400, f"Two tools have the name {name}. Rename one.", param="tools")
            tool, preface = _tool(member, name, description), ""
            self._tools[name] = tool, Named(member.name, namespace, tool.is_custom)
            if len(self._tools) > MAX_TOOLS:
                raise HttpError(400, f"A request may have {MAX_TOOLS} tools at most. Send fewer.", param="tools")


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
        if not isinstance(tool, schemas.Other)
    ]
