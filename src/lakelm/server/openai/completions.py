"""/v1/chat/completions and /v1/completions."""

import json

from lakelm.chat.messages import Json
from lakelm.server.api import Answer, Stream
from lakelm.server.exchange import Exchange
from lakelm.server.openai import requests, schemas
from lakelm.server.openai.chunks import Completion
from lakelm.server.openai.errors import error_body


async def create(exchange: Exchange, body: schemas.Chat | schemas.Completion) -> Answer:
    runner = await exchange.model(body.model)
    if isinstance(body, schemas.Chat):
        generation, echo = await exchange.work(requests.chat, body, runner), False
    else:
        generation, echo = await exchange.work(requests.completion, body, runner), bool(body.echo)
    completion = Completion(generation, exchange.model_name, runner.tokenizer, exchange.usage, echo=echo)
    events = await exchange.generate(generation.requests)
    if not body.stream:
        return await completion.whole(events)
    usage = bool(body.stream_options and body.stream_options.include_usage)
    return Stream(completion.chunks(events, usage=usage), error_body, _event, end="data: [DONE]\n\n")


def _event(chunk: Json) -> str:
    return f"data: {json.dumps(chunk)}\n\n"
