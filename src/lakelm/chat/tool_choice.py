"""OpenAI's `tool_choice`, in the forms of Chat Completions and of Responses."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lakelm.chat.messages import ChatRequest
from lakelm.errors import UsageError


class ToolChoiceError(UsageError):
    pass


def with_tool_choice(request: ChatRequest, choice: Any) -> ChatRequest:
    """None changes nothing. A tool's bare name is also taken."""
    if choice is None:
        return request
    if choice in ("auto", "none", "required"):
        return replace(request, tool_choice=choice)
    if isinstance(choice, Mapping) and choice.get("type") == "allowed_tools":
        stated = choice.get("allowed_tools", choice)
        mode, tools = (stated.get("mode", "auto"), stated.get("tools")) if isinstance(stated, Mapping) else (None, None)
        if mode in ("auto", "required") and isinstance(tools, list | tuple):
            return replace(request, tool_choice=mode, allowed_tools=tuple(map(_name, tools)))
        raise ToolChoiceError("allowed_tools in tool_choice needs a list of tools, and the mode auto or required.")
    if isinstance(choice, str) and all(tool.name != choice for tool in request.tools):
        raise ToolChoiceError(f"tool_choice must be 'auto', 'none', 'required' or a tool's name, not {choice!r:.60}.")
    return replace(request, tool_choice="required", required_tool=_name(choice))


def _name(tool: Any) -> str:
    named = tool.get("function") or tool.get("custom") or tool if isinstance(tool, Mapping) else tool
    if not isinstance(name := named.get("name") if isinstance(named, Mapping) else named, str):
        raise ToolChoiceError("tool_choice names a tool as {'type': 'function', 'function': {'name': 'f'}}.")
    return name
