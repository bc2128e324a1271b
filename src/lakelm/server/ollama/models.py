"""Ollama's routes that describe models: /api/tags, /api/ps, /api/show and /api/version."""

import hashlib
import json
import time
from contextlib import suppress
from datetime import datetime, timezone

from lakelm.chat.messages import Json
from lakelm.errors import Error
from lakelm.formats import ollama
from lakelm.formats.folder.manifest import MODEL_XML
from lakelm.server.catalog import Served, facts_of
from lakelm.server.exchange import Exchange
from lakelm.server.ollama import schemas

#: The version of Ollama that the tests compare this API with. Clients choose their features by it.
_VERSION = "0.24.0"
#: The seconds that stand for "forever" in Ollama, which is as far as Go's durations reach.
_FOREVER = 9e9
#: How Ollama writes a number of parameters.
_UNITS = ((1e9, "{:.1f}B"), (1e6, "{:.2f}M"), (1e3, "{:.0f}K"))


async def version(exchange: Exchange) -> Json:
    return {"version": _VERSION}


async def tags(exchange: Exchange) -> Json:
    def listed() -> list[Json]:
        newest_first = sorted(exchange.service.catalog.listing(), key=lambda served: -served.model.modified)
        return [_entry(served) | {"modified_at": timestamp(served.model.modified)} for served in newest_first]

    return {"models": await exchange.work(listed)}


async def ps(exchange: Exchange) -> Json:
    states = [
        (
            one.served,
            {
                "expires_at": timestamp(time.time() + min(one.seconds_left, _FOREVER)),
                "size_vram": 0 if one.model.device == "cpu" or "-sim" in one.model.device else one.served.model.size,
                "context_length": one.model.context,
            },
        )
        for one in exchange.service.pool.residents.values()
    ]
    return {"models": await exchange.work(lambda: [_entry(served) | state for served, state in states])}


async def show(exchange: Exchange, body: schemas.Show) -> Json:
    served = await exchange.find(body.model or body.name)
    resident = exchange.service.pool.residents.get(served.name)
    return await exchange.work(_shown, served, resident.model.context if resident else None)


def _shown(served: Served, context: int | None) -> Json:
    """Return the reply of /api/show. `context` is the model's context if it is loaded."""
    facts, info, stored = facts_of(served.model), served.info, _in_ollama(served)
    sizes = {
        # Clients fill this much context, so it is what the server really holds, as far as that is known.
        "context_length": context or min(served.options.get("context") or info.positions, info.reach),
        "embedding_length": facts["width"],
        "block_count": facts["layers"],
        "vocab_size": info.vocabulary,
    }
    general = {
        "architecture": facts["family"],
        "basename": served.name.rpartition("/")[2].removesuffix(":latest"),
        "parameter_count": facts.get("parameters"),
    }
    groups = {"general": general, facts["family"]: sizes}
    return _modelfile(served.name, stored.preset() if stored else ollama.Preset("", [], {}, "")) | {
        "template": facts["template"] or "{{ .Prompt }}",
        "details": _details(served, facts),
        "model_info": {f"{group}.{key}": value for group in groups for key, value in groups[group].items() if value},
        "capabilities": ["embedding"] if info.task == "embed" else ["completion", *facts["abilities"]],
        "modified_at": timestamp(served.model.modified),
    }


def _modelfile(name: str, preset: ollama.Preset) -> Json:
    """Return the fields of /api/show that come from a Modelfile."""
    settings = [
        (key, json.dumps(one, ensure_ascii=False))
        for key, value in preset.parameters.items()
        for one in (value if isinstance(value, list) else [value])
    ]
    lines = [f"FROM {name}", f'SYSTEM """{preset.system}"""'] if preset.system else [f"FROM {name}"]
    fields = {
        "modelfile": "\n".join([*lines, *(f"PARAMETER {key} {value}" for key, value in settings), ""]),
        "parameters": "\n".join(f"{key:30} {value}" for key, value in settings),
        "system": preset.system,
        "messages": preset.messages,
    }
    return {key: value for key, value in fields.items() if value}


def _entry(served: Served) -> Json:
    """Return a model's item in the lists of /api/tags and /api/ps."""
    model, facts = served.model, {}
    identity = f"{served.name} {model.revision} {model.weights}".encode()
    with suppress(Error, OSError):  # one that cannot be read hides no other, and says why when it is asked for
        identity = stored.manifest.read_bytes() if (stored := _in_ollama(served)) else identity
        facts = facts_of(model)
    return {
        "name": served.name,
        "model": served.name,
        "size": model.size,
        "digest": hashlib.sha256(identity).hexdigest(),
        "details": _details(served, facts),
    }


def _details(served: Served, facts: Json) -> Json:
    family, parameters = facts.get("family", ""), facts.get("parameters", 0)
    return {
        "parent_model": "",
        "format": "openvino" if (served.model.path / MODEL_XML).exists() else "gguf",
        "family": family,
        "families": [family] if family else [],
        "parameter_size": next((text.format(parameters / unit) for unit, text in _UNITS if parameters >= unit), ""),
        "quantization_level": served.model.weights.upper(),
    }


def _in_ollama(served: Served) -> ollama.OllamaModel | None:
    return ollama.find(served.model.runs_as) if served.model.runs_as.startswith(ollama.PREFIX) else None


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat().replace("+00:00", "Z")
