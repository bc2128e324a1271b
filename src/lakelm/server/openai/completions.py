"""/v1/chat/completions and /v1/completions."""

from functools import partial

from lakelm.server.api import Answer
from lakelm.server.exchange import Exchange
from lakelm.server.openai import requests, schemas
from lakelm.server.openai.chunks import ChatWriter, TextWriter
from lakelm.server.reply import reply


async def chat(exchange: Exchange, body: schemas.Chat) -> Answer:
    served = await exchange.find(body.model)
    await exchange.work(requests.check, body, exchange.remarks)
    return await reply(exchange, served, partial(requests.chat, body), ChatWriter(exchange, body), stream=body.stream)


async def plain(exchange: Exchange, body: schemas.Completion) -> Answer:
    served = await exchange.find(body.model)
    await exchange.work(requests.check, body, exchange.remarks)
    prepare = partial(requests.completion, body)
    return await reply(exchange, served, prepare, TextWriter(exchange, body), stream=body.stream)
