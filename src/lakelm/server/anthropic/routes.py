"""The routes of Anthropic's API."""

from datetime import datetime, timezone
from functools import partial

from lakelm.chat.messages import ChatRequest, Json
from lakelm.server.anthropic import requests, schemas
from lakelm.server.anthropic.events import MessageWriter
from lakelm.server.anthropic.schemas import error_body
from lakelm.server.api import Answer, Api, Operation
from lakelm.server.catalog import Served
from lakelm.server.errors import refuse
from lakelm.server.exchange import Exchange
from lakelm.server.reply import prompt_length, reply

# /v1/messages and /v1/messages/count_tokens.


async def create(exchange: Exchange, body: schemas.Create) -> Answer:
    refuse("compaction", body.compaction is not None, "Ask for a summary in a message.")
    refuse("thread", body.thread and body.thread.get("type") != "create", "Send the whole conversation each time.")
    served, chat = await _read(exchange, body)
    writer = MessageWriter(
        # By the name that was asked for: agents drop from their history the thoughts of what seems another model.
        body.model or exchange.model_name,
        exchange.usage,
        body.max_tokens,
        thinks=bool(chat.thinking),
        hides_reasoning=bool(body.thinking and body.thinking.display == "omitted"),
    )
    return await reply(exchange, served, partial(requests.generation, body, chat), writer, stream=body.stream)


async def count_tokens(exchange: Exchange, body: schemas.Count) -> Json:
    served, chat = await _read(exchange, body)
    return {"input_tokens": await exchange.work(prompt_length, await exchange.model(served), chat)}


async def _read(exchange: Exchange, body: schemas.Count) -> tuple[Served, ChatRequest]:
    """Find the model and read the chat, so that what is wrong with the body shows before a model is loaded."""
    served = await exchange.find(body.model)
    chat, left_out = await exchange.work(requests.chat, body, served.think)
    exchange.remarks += [f"left out: {' '.join(left_out[:8])}"] if left_out else []
    return served, chat


# /v1/models, for the clients of Anthropic's API.


async def listing(exchange: Exchange) -> Json:
    """All on one page."""
    listed = await exchange.work(exchange.service.catalog.listing)
    data = [_described(served, exchange) for served in listed if not served.model.embeds]
    first, last = (data[0]["id"], data[-1]["id"]) if data else (None, None)
    return {"data": data, "has_more": False, "first_id": first, "last_id": last}


async def one(exchange: Exchange) -> Json:
    return _described(await exchange.find(exchange.request.path_params["model"]), exchange)


def _described(served: Served, exchange: Exchange) -> Json:
    """Its context is chosen when it is loaded."""
    resident = exchange.service.pool.residents.get(served.name)
    room = resident.model.context - 1 if resident else None
    return {
        "type": "model",
        "id": served.name,
        "display_name": served.name,
        "created_at": datetime.fromtimestamp(served.model.modified, timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "lifecycle": "active",
        "max_input_tokens": room,
        "max_tokens": room,
    }


# The routes of Anthropic's API.


API = Api(
    "Anthropic's API",
    [
        Operation("POST", "/v1/messages", create, schemas.Create),
        Operation("POST", "/v1/messages/count_tokens", count_tokens, schemas.Count),
        Operation("GET", "/v1/models", listing),
        Operation("GET", "/v1/models/{model:path}", one),
    ],
    error_body,
    claims=lambda request: request.scope["path"].startswith("/v1/messages") or "anthropic-version" in request.headers,
)
