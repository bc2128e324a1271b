"""From a request's body, and the stored responses that it names, to the engine's request."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lakelm.chat.messages import ChatRequest, Json, Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.runner import Runner
from lakelm.server.answer_schema import refuse_misplaced_format
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai import options
from lakelm.server.openai.responses import items, schemas, store, tools
from lakelm.server.openai.schemas import ResponseFormat
from lakelm.server.reply import fitting_prompt

#: Fields that would change the prompt in a way that lakelm lacks, each with its remedy.
_UNREADABLE = {
    "conversation": "Use previous_response_id, or send the whole conversation as input.",
    "prompt": "It has no stored prompts. Send the text as instructions or input.",
    "context_management": "It does not compact a conversation. truncation: 'auto' drops the oldest turns.",
    "messages": "In the Responses API, they are the input.",
    "response_format": "In the Responses API, that is text.format.",
    "reasoning_effort": "In the Responses API, that is reasoning.effort.",
}


@dataclass(frozen=True)
class Asked:
    """A request, as far as it can be read with no model."""

    id: str
    body: schemas.Create
    #: Its own input items, as they are stored.
    items: list[str]
    chat: ChatRequest
    toolbox: tools.Toolbox


def read(body: schemas.Create, previous: store.Turn | None, stored: Mapping[str, str], remarks: list[str]) -> Asked:
    """Read a body. `stored` has the items that its input names by their ids."""
    for field, remedy in _UNREADABLE.items():
        refuse(field, getattr(body, field), remedy)
    response_id, own, left_out = store.new_id(), list[Json](), set[str]()
    given = [schemas.Message(role="user", content=body.input)] if isinstance(body.input, str) else body.input or []
    for index, one in enumerate(given):
        if item := items.read(one, f"input.{index}", stored):
            name = store.item_id(items.ID_PREFIXES[item["type"]], response_id, len(own))
            own.append(({} if item["type"] in items.SETTINGS else {"status": "completed"}) | item | {"id": name})
        else:
            left_out.add(getattr(one, "type", ""))
    conversation = [*map(json.loads, previous.conversation() if previous else ()), *own]
    messages = [*([Message("system", body.instructions)] if body.instructions else []), *items.messages(conversation)]
    if not messages:
        raise HttpError(400, "The request has no input. Send a text or a list of items.", param="input")
    added = [schemas.AdditionalTools.model_validate(item).tools for item in conversation if "tools" in item]
    toolbox = tools.Toolbox(body.tools or (), [tool for group in added for tool in group])
    for what, kinds in (("hosted tools", toolbox.left_out), ("items", left_out)):
        remarks += [f"{what} left out: {' '.join(sorted(kinds)):.200}"] if kinds else []
    text = body.text or schemas.TextOptions()
    refuse_misplaced_format(text.model_extra, "text.format", within="text")
    chat = ChatRequest(
        messages,
        parallel_calls=body.parallel_tool_calls is not False,
        effort=_effort(body, conversation),
        template_args=body.chat_template_kwargs or {},
        strict_schema=options.is_strict(text.format),
        **options.constraint(body, text.format, "text.format"),
    )
    return Asked(response_id, body, list(map(json.dumps, own)), toolbox.offered(chat, body.tool_choice), toolbox)


def _effort(body: schemas.Create, conversation: list[Json]) -> str | None:
    """Return the reasoning effort. The last update within the conversation takes the place of the request's own."""
    updates = [item.get("reasoning", {}) for item in conversation if item["type"] == "configuration_update"]
    efforts = [body.reasoning.effort if body.reasoning else None, *(update.get("effort") for update in updates)]
    return next(filter(None, reversed(efforts)), None)


def sampling(body: schemas.Create) -> dict[str, Any]:
    """Return the options for generating, and refuse those that lakelm lacks. Counting tokens needs none of them."""
    logprobs = "/v1/chat/completions gives log-probabilities."
    refuse("top_logprobs", body.top_logprobs, logprobs)
    refuse("include", "message.output_text.logprobs" in (body.include or ()), logprobs)
    refuse("background", body.background, "Leave it out, and stream the response.")
    refuse("moderation", body.moderation, "It has no moderation model. Leave it out.")
    refuse("n", (body.n or 1) > 1, "A response is one answer. /v1/chat/completions gives several.")
    prewarm = body.prompt_cache_options and body.prompt_cache_options.prewarm
    refuse("prompt_cache_options.prewarm", prewarm, "A request with max_output_tokens: 1 fills the cache.")
    given = options.sampling(body)
    return given | {"max_new_tokens": body.max_output_tokens or given["max_new_tokens"]}


def prompt(asked: Asked, runner: Runner, remarks: list[str]) -> ChatPrompt:
    if asked.body.truncation == "auto":
        return fitting_prompt(runner, asked.chat, asked.body.max_output_tokens, remarks.append)
    return runner.chat_prompt(asked.chat)


def echo(asked: Asked, model: str) -> Json:
    """Return the fields of the response that are known before the model is loaded."""
    body = asked.body
    choice, wanted = body.tool_choice or "auto", body.text and body.text.format
    return {
        "id": asked.id,
        "object": "response",
        "created_at": int(time.time()),
        "model": model,
        "instructions": body.instructions,
        "previous_response_id": body.previous_response_id,
        "store": body.store is not False,
        "background": False,
        "max_output_tokens": body.max_output_tokens,
        "truncation": body.truncation or "disabled",
        "temperature": body.temperature,
        "top_p": body.top_p,
        "tools": tools.echoed(body.tools or ()),
        "tool_choice": choice if isinstance(choice, str) else choice.model_dump(exclude_none=True),
        "parallel_tool_calls": asked.chat.parallel_calls,
        "reasoning": (body.reasoning or schemas.ReasoningOptions()).model_dump(),
        "text": {"format": _echoed_format(wanted) if wanted else {"type": "text"}},
        "metadata": body.metadata or {},
    }


def _echoed_format(wanted: ResponseFormat) -> Json:
    """Return a format in this API's own spelling, whichever the request used."""
    named = wanted.json_schema or wanted
    if wanted.type == "text" or named.value is None:
        return {"type": wanted.type}
    fields = named.model_dump(by_alias=True, exclude_none=True, include={"name", "description", "value", "strict"})
    return {"type": "json_schema", "name": "response"} | fields
