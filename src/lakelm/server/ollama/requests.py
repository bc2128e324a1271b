"""Translates a request to Ollama's /api/chat or /api/generate into the engine's request."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import Any

from lakelm.chat import modelfile
from lakelm.chat.messages import ChatRequest, Json, Message, Tool, ToolCall
from lakelm.chat.prompt import ChatPrompt
from lakelm.runtime.runner import Runner
from lakelm.server.chat_fields import (
    refuse_misplaced_format,
    require_bare_schema,
    unreadable_output,
    with_template_roles,
)
from lakelm.server.errors import HttpError, refuse
from lakelm.server.ollama import schemas
from lakelm.server.reply import MAX_STOPS, Generation, fitting_prompt

#: Ollama takes any role. These are other APIs' and libraries' names for the usual ones.
_ROLES = {
    "developer": "system",
    "human": "user",
    **dict.fromkeys(("ai", "bot", "chatbot", "model"), "assistant"),
    **dict.fromkeys(("function", "ipython"), "tool"),
}


class Translation:
    """One request being translated. The constructor checks all that needs no model, so a bad request loads none."""

    def __init__(self, body: schemas.Chat | schemas.Generate, remark: Callable[[str], None]) -> None:
        self._body, self._remark = body, remark
        self._options, self._schema = _options(body.options, remark), _schema(body)
        self.raw = isinstance(body, schemas.Generate) and _is_raw(body)
        self._chat = self._read_chat(body) if isinstance(body, schemas.Chat) and body.messages else None

    def generation(self, runner: Runner) -> Generation:
        body = self._body
        options = self._options | {"logprobs": body.top_logprobs if body.logprobs else None, "num_beams": 1}
        prompt = (
            self._chat_prompt(body, runner) if isinstance(body, schemas.Chat) else self._generate_prompt(body, runner)
        )
        if isinstance(prompt, ChatPrompt):
            request = runner.chat_request(prompt, **options)
        else:
            request = runner.request(prompt, raw=True, schema=self._schema, **options)
        if body.think and not runner.template.thinking.is_known:
            self._remark("the model has no way of thinking")
        params = request.params
        # A token limit or a seed that the request explicitly unsets must override the Modelfile's too.
        stated: Json = {name: None for name, value in self._options.items() if value is None}
        params = replace(params, **stated, **modelfile.stop_options(params.stop, params.eos_token_id, runner.tokenizer))
        return Generation([replace(request, params=params)], prompt if isinstance(prompt, ChatPrompt) else None)

    def _chat_request(self, messages: Sequence[Message], **fields: Any) -> ChatRequest:
        think = self._body.think
        fields |= {"effort": think} if isinstance(think, str) else {"thinking": think}
        # Ollama has no `strict`, and ignores the schema keywords that it cannot enforce.
        return ChatRequest(messages, schema=self._schema, strict_schema=False, **fields)

    def _read_chat(self, body: schemas.Chat) -> ChatRequest:
        messages = _read_history(body.messages)
        if len(messages) > 1 and messages[-1] == Message("assistant", tool_calls=[]):  # an app's empty placeholder
            messages.pop()
        continues = messages[-1].role == "assistant" and not messages[-1].tool_calls
        chat = self._chat_request(messages, tools=[_tool(tool.function) for tool in body.tools], continues=continues)
        return with_template_roles(chat, self._remark)

    def _chat_prompt(self, body: schemas.Chat, runner: Runner) -> ChatPrompt:
        assert self._chat
        if not body.truncate:
            return runner.chat_prompt(self._chat)
        return fitting_prompt(runner, self._chat, self._options.get("max_new_tokens"), self._remark)

    def _generate_prompt(self, body: schemas.Generate, runner: Runner) -> ChatPrompt | str | list[int]:
        """Return the prompt of /api/generate, which continues the tokens in `context` if there are any."""
        earlier = runner.encoder.encode(body.context) if body.context else []
        if self.raw or (runner.is_base_model and not body.system):
            return earlier + runner.encoder.continuation(body.prompt) if earlier else body.prompt
        is_new = body.system and body.system.strip() not in runner.tokenizer.decode(earlier)
        turn = [*([Message("system", body.system)] if is_new else []), Message("user", body.prompt)]
        if not earlier:
            return runner.chat_prompt(self._chat_request(turn))
        # Find the tokens that follow an earlier answer: render two different answers, and take the common suffix.
        chats = (self._chat_request([Message("user", "?"), Message("assistant", answer), *turn]) for answer in "AB")
        one, other = map(runner.chat_prompt, chats)
        pairs = zip(reversed(one.tokens), reversed(other.tokens), strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return replace(one, tokens=earlier + one.tokens[len(one.tokens) - same :])


def _schema(body: schemas.Common) -> Json | None:
    if isinstance(body.format, dict):
        require_bare_schema(body.format, "format")
        return body.format
    if body.format == "json":
        return {"type": "object"}
    refuse_misplaced_format(body.model_extra, "format")
    refuse_misplaced_format(body.options, "format", within="options")
    return None


def _read_history(given: Sequence[schemas.Message]) -> list[Message]:
    """Translate the messages, and give ids to tool calls, since Ollama's clients may send none.

    A tool result is matched to the unanswered call with its id, or else to the first of its tool, or else the first.
    """
    messages, waiting, ids = [], list[ToolCall](), (f"call_{number}" for number in count())
    for one in given:
        calls = [ToolCall.read({"id": call.id or next(ids), **call.function.model_dump()}) for call in one.tool_calls]
        role, content, answered = _ROLES.get(one.role.lower(), one.role.lower()), one.content, None
        refuse("images", one.images and role != "tool", "Its models read only text.")
        if role == "assistant":
            waiting = list(calls)
        elif role == "tool":
            content = "\n".join(filter(None, [content, unreadable_output("image")])) if one.images else content
            candidates = waiting[:128]
            call = max(
                candidates, key=lambda call: (call.id == one.tool_call_id, call.name == one.tool_name), default=None
            )
            answered = waiting.pop(candidates.index(call)).id if call else one.tool_call_id or next(ids)
        messages.append(Message(role, content, one.thinking or None, calls, answered))
    return messages


def _is_raw(body: schemas.Generate) -> bool:
    """Return whether a prompt bypasses the chat template, and refuse the unsupported fields of /api/generate."""
    bare = bool(re.fullmatch(r"\{\{-? *\.Prompt *-?\}\}", body.template))
    refuse("template", body.template and not bare, "It runs no Go templates. Send the whole prompt, with raw.")
    refuse("suffix", body.suffix, "Send the model's own fill-in-the-middle prompt, with raw.")
    refuse("images", body.images, "Its models read only text.")
    if (body.raw or bare) and (body.system or body.context):
        raise HttpError(400, "A raw prompt takes no system and no context. Write them into it, or leave out raw.")
    return body.raw or bare


def _options(given: Json, remark: Callable[[str], None]) -> Json:
    if isinstance(stop := given.get("stop"), list) and len(stop) > MAX_STOPS:
        raise HttpError(400, f"stop may have {MAX_STOPS} strings at most. Leave some out.")
    options: Json = {}
    for key, value in given.items():
        options |= modelfile.translate_parameter(key, value)
    unsupported = modelfile.unsupported(given)
    # The other unsupported options are only logged, because Ollama itself no longer applies them.
    refuse("typical_p", "typical_p" in unsupported and options.get("temperature") != 0, "Set it to 1, and use min_p.")
    if unsupported:
        remark(f"without {' and '.join(unsupported)}")
    return options


def _tool(function: schemas.Function) -> Tool:
    """Translate a tool. Clients in Go send the missing keys of its schema as null or "", so those are dropped."""
    stated = {key: value for key, value in (function.parameters or {}).items() if value not in (None, "")}
    parameters = {"type": "object", **stated, "properties": stated.get("properties", {})}
    return Tool(function.name, function.description, parameters)
