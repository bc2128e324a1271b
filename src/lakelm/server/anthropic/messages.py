"""/v1/messages and /v1/messages/count_tokens."""

from functools import partial

from lakelm.chat.messages import ChatRequest, Json
from lakelm.server.anthropic import requests, schemas
from lakelm.server.anthropic.events import MessageWriter
from lakelm.server.api import Answer
from lakelm.server.catalog import Served
from lakelm.server.counting import prompt_length
from lakelm.server.errors import refuse
from lakelm.server.exchange import Exchange
from lakelm.server.reply import reply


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
        hides_thoughts=bool(body.thinking and body.thinking.display == "omitted"),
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
