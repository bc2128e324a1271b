"""From a request's body, and the stored responses that it names, to the engine's request."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass

from lakelm.chat.messages import ChatRequest, Json, Message
from lakelm.chat.prompt import ChatPrompt
from lakelm.engine.messages import Request
from lakelm.engine.sampling_params import SamplingParams
from lakelm.runner import Runner
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai import options
from lakelm.server.openai.responses import items, schemas, store, tools
from lakelm.server.reply import fitting_prompt

_REFUSED = {
    "background": "Leave it out, and stream the response.",
    "conversation": "Use previous_response_id, or send the whole conversation as input.",
    "prompt": "It has no stored prompts. Send the text as instructions or input.",
    "context_management": "It does not compact a conversation. truncation: 'auto' drops the oldest turns.",
    "moderation": "It has no moderation model. Leave it out.",
    "top_logprobs": "/v1/chat/completions gives log-probabilities.",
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


def read(body: schemas.Create, previous: store.Turn | None, stored: Mapping[str, str]) -> Asked:
    """`stored` has the items that the input names by their ids."""
    _refuse_what_is_lacking(body)
    response_id, own = store.new_id(), list[Json]()
    given = [schemas.Message(role="user", content=body.input)] if isinstance(body.input, str) else body.input or []
    for index, one in enumerate(given):
        if item := items.read(one, f"input.{index}", stored):
            name = store.item_id(items.ID_PREFIXES[item["type"]], response_id, len(own))
            own.append(({} if "tools" in item else {"status": "completed"}) | item | {"id": name})
    conversation = [*map(json.loads, previous.conversation() if previous else ()), *own]
    messages = [*([Message("system", body.instructions)] if body.instructions else []), *items.messages(conversation)]
    if not messages:
        raise HttpError(400, "The request has no input. Send a text or a list of items.", param="input")
    added = [schemas.AdditionalTools.model_validate(item).tools for item in conversation if "tools" in item]
    toolbox = tools.Toolbox(body.tools or (), [tool for group in added for tool in group])
    chat = ChatRequest(
        messages,
        parallel_calls=body.parallel_tool_calls is not False,
        effort=body.reasoning.effort if body.reasoning else None,
        template_args=body.chat_template_kwargs or {},
        **options.constraint(body, _schema(body)),
    )
    return Asked(response_id, body, list(map(json.dumps, own)), toolbox.offered(chat, body.tool_choice), toolbox)


def _refuse_what_is_lacking(body: schemas.Create) -> None:
    for field, remedy in _REFUSED.items():
        refuse(field, getattr(body, field), remedy)
    refuse("include", "message.output_text.logprobs" in (body.include or ()), _REFUSED["top_logprobs"])
    refuse("n", (body.n or 1) > 1, "A response is one answer. /v1/chat/completions gives several.")
    prewarm = body.prompt_cache_options and body.prompt_cache_options.prewarm
    refuse("prompt_cache_options.prewarm", prewarm, "A request with max_output_tokens: 1 fills the cache.")


def _schema(body: schemas.Create) -> Json | None:
    wanted = body.text and body.text.format
    if isinstance(wanted, schemas.SchemaFormat):
        return wanted.value
    return {"type": "object"} if wanted and wanted.type == "json_object" else None


def prompt(asked: Asked, runner: Runner, remarks: list[str]) -> ChatPrompt:
    if asked.body.truncation == "auto":
        return fitting_prompt(runner, asked.chat, asked.body.max_output_tokens, remarks.append)
    return runner.chat_prompt(asked.chat)


def request(asked: Asked, runner: Runner, prompt: ChatPrompt) -> Request:
    sampling = options.sampling(asked.body)
    sampling["max_new_tokens"] = asked.body.max_output_tokens or sampling["max_new_tokens"]
    return runner.chat_request(prompt, **sampling)


def echo(asked: Asked, model: str, params: SamplingParams) -> Json:
    """The fields of the response that are known from its start."""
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
        "temperature": params.temperature if params.do_sample else 0.0,
        "top_p": params.top_p,
        "tools": tools.echoed(body.tools or ()),
        "tool_choice": choice if isinstance(choice, str) else choice.model_dump(exclude_none=True),
        "parallel_tool_calls": asked.chat.parallel_calls,
        "reasoning": (body.reasoning or schemas.ReasoningOptions()).model_dump(),
        "text": {"format": wanted.model_dump(by_alias=True, exclude_none=True) if wanted else {"type": "text"}},
        "metadata": body.metadata or {},
    }
