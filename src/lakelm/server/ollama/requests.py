"""From a request's body to the engine's request, and to the way that its text is read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from lakelm.chat import modelfile
from lakelm.chat.messages import ChatRequest, Json, Message, Tool
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.prompt import ChatPrompt
from lakelm.engine.messages import Request
from lakelm.runner import Runner
from lakelm.server.errors import HttpError, refuse
from lakelm.server.ollama import history, schemas
from lakelm.server.reply import fitting_prompt

_MAX_STOPS = 64


class Translation:
    """What needs no model is checked at once, so that a bad request loads none."""

    def __init__(self, body: schemas.Chat | schemas.Generate, remark: Callable[[str], None]) -> None:
        self._body, self._remark = body, remark
        self._options = _options(body.options, remark)
        self._schema = {"type": "object"} if body.format == "json" else None if body.format == "" else body.format
        self.raw = isinstance(body, schemas.Generate) and _is_raw(body)
        if isinstance(body, schemas.Chat):
            refuse("images", any(message.images for message in body.messages), "Its models read only text.")

    def request(self, runner: Runner) -> tuple[Request, OutputParser | None]:
        body = self._body
        options = self._options | {"logprobs": body.top_logprobs if body.logprobs else None, "num_beams": 1}
        prompt = self._chat(body, runner) if isinstance(body, schemas.Chat) else self._generate(body, runner)
        if isinstance(prompt, ChatPrompt):
            request, parser = runner.chat_request(prompt, **options), prompt.parser()
        else:
            request, parser = runner.request(prompt, raw=True, schema=self._schema, **options), None
        if body.think and not runner.template.thinking.is_known:
            self._remark("the model has no way of thinking")
        params = request.params
        # What the request leaves open overrides the Modelfile too.
        stated: Json = {name: None for name, value in self._options.items() if value is None}
        params = replace(params, **stated, **modelfile.endings(params.stop, params.eos_token_id, runner.tokenizer))
        return replace(request, params=params), parser

    def _asked(self, messages: Sequence[Message], **fields: Any) -> ChatRequest:
        think = self._body.think
        fields |= {"effort": think} if isinstance(think, str) else {"thinking": think}
        return ChatRequest(messages, schema=self._schema, **fields)

    def _chat(self, body: schemas.Chat, runner: Runner) -> ChatPrompt:
        messages = history.read(body.messages)
        if len(messages) > 1 and messages[-1] == Message("assistant", tool_calls=[]):  # an app's place for the answer
            messages.pop()
        continues = messages[-1].role == "assistant" and not messages[-1].tool_calls
        chat = self._asked(messages, tools=[_tool(tool.function) for tool in body.tools], continues=continues)
        limit = self._options.get("max_new_tokens")
        return fitting_prompt(runner, chat, limit, self._remark) if body.truncate else runner.chat_prompt(chat)

    def _generate(self, body: schemas.Generate, runner: Runner) -> ChatPrompt | str | list[int]:
        earlier = runner.encoder.encode(body.context) if body.context else []
        if self.raw or not (runner.encoder.templates or body.system):
            return earlier + runner.encoder.continuation(body.prompt) if earlier else body.prompt
        is_new = body.system and body.system.strip() not in runner.tokenizer.decode(earlier)
        turn = [*([Message("system", body.system)] if is_new else []), Message("user", body.prompt)]
        if not earlier:
            return runner.chat_prompt(self._asked(turn))
        # What the template puts after an answer is what stays the same when the answer changes.
        chats = (self._asked([Message("user", "?"), Message("assistant", answer), *turn]) for answer in "AB")
        one, other = map(runner.chat_prompt, chats)
        pairs = zip(reversed(one.tokens), reversed(other.tokens), strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return replace(one, tokens=earlier + one.tokens[len(one.tokens) - same :])


def _is_raw(body: schemas.Generate) -> bool:
    bare = bool(re.fullmatch(r"\{\{-? *\.Prompt *-?\}\}", body.template))
    refuse("template", body.template and not bare, "It runs no Go templates. Send the whole prompt, with raw.")
    refuse("suffix", body.suffix, "Send the model's own fill-in-the-middle prompt, with raw.")
    refuse("images", body.images, "Its models read only text.")
    if (body.raw or bare) and (body.system or body.context):
        raise HttpError(400, "A raw prompt takes no system and no context. Write them into it, or leave out raw.")
    return body.raw or bare


def _options(given: Json, remark: Callable[[str], None]) -> Json:
    if isinstance(stop := given.get("stop"), list) and len(stop) > _MAX_STOPS:
        raise HttpError(400, f"stop may have {_MAX_STOPS} strings at most. Leave some out.")
    options = {name: ours for key, value in given.items() for name, ours in modelfile.option(key, value).items()}
    lacking = modelfile.lacking(given)
    # Ollama itself no longer applies the others.
    refuse("typical_p", "typical_p" in lacking and options.get("temperature") != 0, "Set it to 1, and use min_p.")
    if lacking:
        remark(f"without {' and '.join(lacking)}")
    return options


def _tool(function: schemas.Function) -> Tool:
    """Clients in Go write what a schema lacks as null or as empty text."""
    stated = {key: value for key, value in (function.parameters or {}).items() if value not in (None, "")}
    return Tool(
        function.name, function.description, {"type": "object", **stated} | {"properties": stated.get("properties", {})}
    )
