"""The routes under /v1/responses."""

import json
from itertools import islice

from lakelm.chat.messages import Json
from lakelm.runtime.runner import Runner
from lakelm.server.api import Answer, Operation
from lakelm.server.body import MAX_BYTES
from lakelm.server.errors import HttpError, refuse
from lakelm.server.exchange import Exchange
from lakelm.server.reply import Generation, prompt_length, reply
from lakelm.server.responses import requests, schemas, store
from lakelm.server.responses.events import ResponseWriter

_KEPT = (
    f"This server keeps the last {store.MAX_RESPONSES} responses or {store.MAX_BYTES // 10**6} MB until it stops, "
    "and none that had store: false."
)
_MAX_LISTED = 100


async def create(exchange: Exchange, body: schemas.Create) -> Answer:
    sampling = await exchange.work(requests.sampling, body)
    asked, previous = await _read(exchange, body)
    served = await exchange.find(body.model)

    def prepare(runner: Runner) -> Generation:
        prompt = requests.prompt(asked, runner, exchange.remarks)
        return Generation([runner.chat_request(prompt, **sampling)], prompt)

    def keep(response: Json) -> None:
        if body.store is not False:
            turn = store.Turn(previous, [*asked.items, *map(json.dumps, response.pop("output"))], len(asked.items))
            exchange.service.responses.add(asked.id, store.Stored(json.dumps(response), turn))

    writer = ResponseWriter(exchange, asked, await exchange.work(requests.echo, asked, served.name), keep)
    return await reply(exchange, served, prepare, writer, stream=body.stream)


async def _read(exchange: Exchange, body: schemas.Create) -> tuple[requests.Asked, store.Turn | None]:
    responses, previous = exchange.service.responses, None
    if name := body.previous_response_id:
        if not (stored := responses.get(name)):
            message = f"Previous response with id {name!r:.80} not found. {_KEPT} Send the whole conversation as input."
            raise HttpError(400, message, "previous_response_not_found", "previous_response_id")
        previous = stored.turn
    names = [
        item.id for item in body.input or () if isinstance(item, schemas.Reference | schemas.ReasoningItem) and item.id
    ]
    named = {name: item for name in names if (item := responses.item(name))}
    if sum(len(named.get(name, "")) for name in names) > MAX_BYTES:
        message = f"The items that the input refers to are larger than {MAX_BYTES // 10**6} MB. Refer to fewer."
        raise HttpError(400, message, param="input")
    return await exchange.work(requests.read, body, previous, named, exchange.remarks), previous


async def input_tokens(exchange: Exchange, body: schemas.Create) -> Json:
    asked, _ = await _read(exchange, body)
    runner = await exchange.model(await exchange.find(body.model))
    if body.truncation == "auto":
        tokens = len((await exchange.work(requests.prompt, asked, runner, exchange.remarks)).tokens)
    else:
        tokens = await exchange.work(prompt_length, runner, asked.chat)
    return {"object": "response.input_tokens", "input_tokens": tokens}


def _stored(exchange: Exchange) -> store.Stored:
    name = exchange.request.path_params["id"]
    if stored := exchange.service.responses.get(name):
        return stored
    raise HttpError(404, f"Response with id {name!r:.80} not found. {_KEPT}")


async def retrieve(exchange: Exchange) -> Json:
    streamed = exchange.request.query_params.get("stream", "").lower() == "true"
    refuse("stream", streamed, "A response's events are not kept. Retrieve it whole.")
    stored = _stored(exchange)
    return {**json.loads(stored.response), "output": list(map(json.loads, stored.turn.items[stored.turn.inputs :]))}


async def delete(exchange: Exchange) -> Json:
    _stored(exchange)
    exchange.service.responses.delete(name := exchange.request.path_params["id"])
    return {"id": name, "object": "response.deleted", "deleted": True}


async def input_items(exchange: Exchange) -> Json:
    turn, query = _stored(exchange).turn, exchange.request.query_params
    if (limit := query.get("limit", "20")) not in map(str, range(1, _MAX_LISTED + 1)):
        raise HttpError(400, f"limit must be a whole number from 1 to {_MAX_LISTED}.", param="limit")
    if (order := query.get("order", "desc")) not in ("asc", "desc"):
        raise HttpError(400, "order must be asc or desc.", param="order")
    return await exchange.work(_page, turn, order, query.get("after"), int(limit))


def _page(turn: store.Turn, order: str, after: str | None, limit: int) -> Json:
    """Of all that the model read, earlier turns included."""
    texts = [*(turn.previous.conversation() if turn.previous else ()), *turn.items[: turn.inputs]]
    listed = map(json.loads, texts if order == "asc" else reversed(texts))
    if after and not any(item["id"] == after for item in listed):
        raise HttpError(404, f"This response's input has no item with id {after!r:.80}.", param="after")
    data = list(islice(listed, limit))
    ids = {"first_id": data[0]["id"] if data else "", "last_id": data[-1]["id"] if data else ""}
    return {"object": "list", "data": data, **ids, "has_more": next(listed, None) is not None}


OPERATIONS = (
    Operation("POST", "/v1/responses", create, schemas.Create),
    Operation("POST", "/v1/responses/input_tokens", input_tokens, schemas.Create),
    Operation("GET", "/v1/responses/{id}", retrieve),
    Operation("DELETE", "/v1/responses/{id}", delete),
    Operation("GET", "/v1/responses/{id}/input_items", input_items),
)
