"""OpenAI's built-in tools that the client runs. The model sees each as a function that is named after its type."""

import json
from collections.abc import Mapping
from typing import Any

from lakelm.chat.messages import Json, Tool, ToolCall
from lakelm.server.openai.responses import schemas

#: By a tool's type, the field of its call item that holds the arguments.
ARGUMENT_FIELDS = {"apply_patch": "operation", "shell": "action", "local_shell": "action", "tool_search": "arguments"}

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT, "minItems": 1}
_OPERATION = {"type": "string", "enum": ["create_file", "update_file", "delete_file"]}
_DIFF = (
    "For create_file, every line of the file with + before it. For update_file, hunks that each begin with a line @@, "
    "and whose lines begin with a space (unchanged), - (removed) or + (added). For delete_file, empty."
)
#: The description and the arguments, all required, of the tools that a request does not describe.
_FUNCTIONS: dict[str, tuple[str, Json]] = {
    "apply_patch": (
        "Create, update or delete one file.",
        {"type": _OPERATION, "path": _TEXT, "diff": _TEXT | {"description": _DIFF}},
    ),
    "shell": ("Run shell commands in order, and get their output.", {"commands": _TEXTS}),
    "local_shell": ("Run a program, given as its name and its arguments, and get its output.", {"command": _TEXTS}),
}


def as_function(tool: schemas.BuiltIn) -> Tool:
    """Return the function that stands for a tool. Where its arguments fill an item of a fixed shape, it is strict."""
    if tool.type == "tool_search":
        return Tool(tool.type, tool.description or "Search for more tools.", tool.parameters)
    description, properties = _FUNCTIONS[tool.type]
    parameters = {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
    return Tool(tool.type, description, parameters, strict=True)


def call_item(tool_type: str, arguments: Mapping[str, Any]) -> Json:
    """Return the fields of the item that stands for the model's call of such a function."""
    given, item = dict(arguments), dict[str, Any](type=f"{tool_type}_call")
    if tool_type == "local_shell":
        given |= {"type": "exec", "env": {}}
    elif tool_type == "tool_search":
        item["execution"] = "client"
    elif given.get("type") == "delete_file":
        given.pop("diff", None)
    return item | {ARGUMENT_FIELDS[tool_type]: given}


def read_call(item: Json) -> ToolCall:
    """Return a call item of the conversation as the call of the function that stands for its tool."""
    tool_type = item["type"].removesuffix("_call")
    arguments = item.get(ARGUMENT_FIELDS[tool_type])
    if tool_type in _FUNCTIONS and isinstance(arguments, dict):
        arguments = {name: arguments.get(name, "") for name in _FUNCTIONS[tool_type][1]}
    return ToolCall.read({"id": item["call_id"], "name": tool_type, "arguments": arguments})


def read_output(item: Json) -> str:
    """Return an output item of the conversation as the text of a tool's result."""
    output = item.get("output") or ""
    if item["type"] == "tool_search_output":
        names = [tool["name"] for tool in item.get("tools", ()) if isinstance(tool.get("name"), str)]
        return f"These tools are now available: {', '.join(names)}." if names else "No tools were found."
    if item["type"] == "apply_patch_call_output":
        return f"{item.get('status')}\n{output}".strip()
    return output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)
