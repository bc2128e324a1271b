"""/v1/models, for the clients of Anthropic's API."""

from datetime import datetime, timezone

from lakelm.chat.messages import Json
from lakelm.server.catalog import Served
from lakelm.server.exchange import Exchange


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
