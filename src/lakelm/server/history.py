"""What clients put into a conversation that no chat template takes: roles of their own, and what is not text."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lakelm.chat.messages import ChatRequest, Message
from lakelm.server.errors import HttpError

_TEMPLATE_ROLES = ("system", "user", "assistant", "tool")


def unreadable_output(kind: str) -> str:
    """Return the line that stands for an image or a file in a tool's output. `kind` is the type of its part.

    A refusal would end the conversation for good, since the client sends that output again with every request.
    """
    what = "an image" if "image" in kind else "a file"
    return f"[The tool returned {what}. This model reads only text, and cannot see it.]"


def with_template_roles(chat: ChatRequest, remark: Callable[[str], None]) -> ChatRequest:
    """Return the chat with only the roles that templates know.

    A `thinking` message, which Continue sends, becomes the reasoning of the assistant's message after it. A `control`
    message that says "thinking", which is how Ollama's Granite models are asked to think, turns thinking on. Other
    roles are left out, as Ollama's templates leave them out.
    """
    messages, reasoning, thinking, left_out = list[Message](), list[str](), chat.thinking, 0
    for message in chat.messages:
        if message.role == "thinking":
            reasoning.append(message.content or message.reasoning or "")
        elif message.role == "control" and message.content.strip() == "thinking":
            thinking = thinking is not False
        elif message.role in _TEMPLATE_ROLES:
            messages.append(_with_reasoning(message, reasoning) if message.role == "assistant" else message)
            reasoning = []
        else:
            left_out += 1
    if not messages:
        raise HttpError(400, "No message has the role system, user, assistant or tool. Add one.", param="messages")
    if left_out:
        remark(f"messages with an unknown role left out: {left_out}")
    return replace(chat, messages=messages, thinking=thinking)


def _with_reasoning(message: Message, reasoning: Sequence[str]) -> Message:
    return replace(message, reasoning=message.reasoning or "\n\n".join(filter(None, reasoning)) or None)
