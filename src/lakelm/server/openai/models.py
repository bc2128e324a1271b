"""/v1/models."""

from lakelm.chat.messages import Json
from lakelm.server.catalog import Served
from lakelm.server.exchange import Exchange


async def listing(exchange: Exchange) -> Json:
    models = await exchange.work(exchange.service.catalog.listing)
    return {"object": "list", "data": [_described(served, exchange) for served in models]}


async def one(exchange: Exchange) -> Json:
    return _described(await exchange.find(exchange.request.path_params["model"]), exchange)


def _described(served: Served, exchange: Exchange) -> Json:
    """Its device and its context are chosen when it is loaded."""
    facts: Json = {"device": None, "weights": served.model.weights, "context": None}
    if resident := exchange.service.pool.residents.get(served.name):
        facts = {name: getattr(resident.model, name) for name in facts}
    facts["type"] = "embedding" if served.model.embeds else "chat"
    return {"id": served.name, "object": "model", "created": int(served.model.modified), "owned_by": "lakelm", **facts}
