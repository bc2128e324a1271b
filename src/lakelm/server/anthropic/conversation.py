"""Anthropic's messages, blocks and tools, as the chat layer's."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lakelm.chat.messages import Message, Tool, ToolCall
from lakelm.server.anthropic import schemas
from lakelm.server.errors import HttpError
from lakelm.server.history import unreadable_output
from lakelm.server.packed_thoughts import unpacked

#: Coding agents begin with this line. It changes with each request, so no prefix would ever be cached.
_BILLING = re.compile(r"^x-anthropic-billing-header:.*\n*", re.MULTILINE | re.IGNORECASE)
#: Blocks that only Anthropic's servers write and read.
_FOREIGN = re.compile(r"redacted_thinking|\w+_tool_(use|result|listing)")
#: Anthropic's own tools. Its servers run them, or its models know them with no schema.
_BUILT_IN = re.compile(r"\w+_\d{8}|mcp_toolset|tool_search_\w+")
_ROLES = {schemas.ToolUse: "assistant", schemas.Thought: "assistant", schemas.ToolResult: "user"}


class Conversation:
    def __init__(self, body: schemas.Count) -> None:
        self.tools: dict[str, Tool] = {}
        #: The types of the tools and blocks that the model does not get.
        self.left_out: set[str] = {"mcp_servers"} if body.mcp_servers else set()
        for given in body.tools or ():
            if isinstance(given, schemas.CustomTool) and given.name in self.tools:
                raise HttpError(400, f"Two tools are called {given.name}. Give each a name of its own.")
            self._add(given)
        # With no search to find them by, deferred tools would stay unknown.
        lost_search = any(kind.startswith("tool_search") for kind in self.left_out)
        if lost_search or all(tool.deferred for tool in self.tools.values()):
            self.tools = {name: replace(tool, deferred=False) for name, tool in self.tools.items()}
        self._unseen = {name for name, tool in self.tools.items() if tool.deferred}

        system = _BILLING.sub("", self._text(body.system, "system"))
        self.messages = [Message("system", system)] if system else []
        asked = max((at for at, message in enumerate(body.messages) if message.role == "user"), default=0)
        for at, message in enumerate(body.messages):
            if message.clear_at != "next_user_message" or at >= asked:
                self.messages += self._turns(message, f"messages.{at}.content")

    def _add(self, given: schemas.Tool) -> None:
        if isinstance(given, schemas.Other):
            if not _BUILT_IN.fullmatch(given.type):
                raise HttpError(
                    400, f"No tool has the type {given.type}. Give a name and an input_schema, and no type."
                )
            self.left_out.add(given.type)
            return
        examples = [f"Example input: {json.dumps(one, ensure_ascii=False)}" for one in given.input_examples or ()]
        description = "\n".join(filter(None, [given.description, *examples]))
        strict, deferred = bool(given.strict), bool(given.defer_loading)
        self.tools[given.name] = Tool(given.name, description, given.input_schema, strict=strict, deferred=deferred)

    def _turns(self, message: schemas.Message, place: str) -> Iterator[Message]:
        """Results come first, since templates want them right after the calls."""
        thoughts, calls, answered = list[str](), list[ToolCall](), False
        for at, block in enumerate(() if isinstance(message.content, str) else message.content):
            if (role := _ROLES.get(type(block), message.role)) != message.role:
                raise HttpError(400, f"Invalid {place}.{at}: this block belongs in a message with the role {role}.")
            if isinstance(block, schemas.Thought):
                thoughts.append(block.thinking or unpacked(block.signature))
            elif isinstance(block, schemas.ToolUse):
                calls.append(ToolCall(block.name, block.input, block.id))
            elif isinstance(block, schemas.ToolResult):
                result, answered = self._text(block.content, f"{place}.{at}.content", in_result=True), True
                failed = block.is_error or block.status == "failed"
                yield Message("tool", f"Error: {result}" if failed else result, tool_call_id=block.tool_use_id)
        text = self._text(message.content, place)
        if text or not (answered or message.role == "system"):
            yield Message(message.role, text, "\n\n".join(filter(None, thoughts)) or None, tuple(calls))

    def _text(self, content: str | Sequence[schemas.Block] | None, place: str, *, in_result: bool = False) -> str:
        """Return the text of some blocks. An image or a PDF is refused, unless it is in a tool's result."""
        if content is None or isinstance(content, str):
            return content or ""
        texts = (self._read(block, f"{place}.{at}", in_result=in_result) for at, block in enumerate(content))
        return "\n".join(filter(None, texts))

    def _read(self, block: schemas.Block, place: str, *, in_result: bool) -> str:
        match block:
            case schemas.Text():
                return block.text
            case schemas.Document(source=source) if source.type in ("text", "content"):
                text = self._text(source.data or source.content, f"{place}.source.content", in_result=in_result)
                return _enclosed("document", text, title=block.title, context=block.context)
            case schemas.Document() if in_result:
                return unreadable_output("document")
            case schemas.Document():
                raise _unreadable(place, "Could not process PDF", "a PDF or an uploaded file")
            case schemas.SearchResult():
                text = self._text(block.content, place)
                return _enclosed("search_result", text, title=block.title, source=block.source)
            case schemas.ToolReference():
                return self._offered(block.tool_name)
            case schemas.ToolChange(type="tool_removal"):
                return f"The tool {block.tool.name} is no longer available." if block.tool.name else ""
            case schemas.ToolChange(tool=schemas.ChangedTool(definition=schemas.CustomTool() as defined)):
                listed = defined.name in self.tools and not self.tools[defined.name].deferred
                self._add(defined.model_copy(update={"defer_loading": not listed}))
                self._unseen.add(defined.name)
                return self._offered(defined.name)
            case schemas.ToolChange(tool=tool):
                self.left_out.update([tool.definition.type] if isinstance(tool.definition, schemas.Other) else [])
                return self._offered(tool.name) if tool.name else ""
            case schemas.Other(type="image") if in_result:
                return unreadable_output("image")
            case schemas.Other(type="image"):
                raise _unreadable(place, "Could not process image", "an image")
            case schemas.Other() if _FOREIGN.fullmatch(block.type):
                self.left_out.add(block.type)
            case schemas.Other():
                raise _unreadable(
                    place, "Unsupported block", f"of the type {block.type}, which lakelm cannot read here"
                )
        return ""

    def _offered(self, name: str) -> str:
        """A deferred tool is defined where it is first named, which leaves the cached prefix good."""
        if name not in self._unseen:
            return f"The tool {name} is available."
        self._unseen.remove(name)
        return f"This tool is now available: {json.dumps(self.tools[name].for_template(), ensure_ascii=False)}"


def _enclosed(tag: str, text: str, **facts: str | None) -> str:
    return "\n".join([f"<{tag}>", *(f"{name}: {fact}" for name, fact in facts.items() if fact), text, f"</{tag}>"])


def _unreadable(place: str, words: str, what: str) -> HttpError:
    """`words` are those at which agents drop the attachment and go on."""
    return HttpError(400, f"{words}: {place} is {what}. This model reads only text: send that, or leave the block out.")
