"""The routes of Ollama's API, the writer of its replies, and the format of its errors."""

import json
import secrets
import time
from collections.abc import Iterable, Sequence
from itertools import count

from starlette.responses import Response

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.engine.request import Delta
from lakelm.server.api import Answer, Api, Operation, StreamedBody, Write
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange, Usage
from lakelm.server.ollama import models, schemas
from lakelm.server.ollama.models import timestamp
from lakelm.server.ollama.requests import Translation
from lakelm.server.reply import Piece, Writer, embedded, reply

#: Vectors are sent in batches of this size, because the JSON for a whole corpus could take gigabytes.
_VECTORS_AT_ONCE = 64


def _error_body(error: HttpError) -> Json:
    # Clients look for these words.
    return {"error": f"model not found. {error.message}" if error.code == "model_not_found" else error.message}


async def _generate(exchange: Exchange, body: schemas.Chat | schemas.Generate) -> Answer:
    translation, seconds = await exchange.work(Translation, body, exchange.remarks.append), body.seconds
    served = await exchange.find(body.model)
    writer = _LineWriter(exchange, body, raw=translation.raw)
    if body.messages if isinstance(body, schemas.Chat) else body.prompt:
        return await reply(exchange, served, translation.generation, writer, stream=body.stream, keep_alive=seconds)
    # With nothing to answer, a request loads or unloads a model of either kind. Clients expect a single object.
    if seconds == 0:
        exchange.service.pool.unload(served.name)
    else:
        await exchange.acquire(served, served.model.task, seconds)
    return writer.line(end={"done_reason": "unload" if seconds == 0 else "load"})


class _LineWriter(Writer):
    """Writes a reply as lines of JSON."""

    media_type = "application/x-ndjson"

    def __init__(self, exchange: Exchange, body: schemas.Chat | schemas.Generate, *, raw: bool) -> None:
        self._exchange, self._model, self._start = exchange, body.model or exchange.model_name, time.monotonic_ns()
        self._is_chat = isinstance(body, schemas.Chat)
        self._gives_context = not (self._is_chat or raw)
        self._pieces: list[Piece] = []
        #: The fields that only the last line has.
        self._end: Json = {}
        self._call_numbers = count()

    def line(self, pieces: Sequence[Piece] = (), end: Json | None = None) -> Json:
        """Return one line with the content of all the `pieces`. The last line of a reply also has the fields `end`."""
        events = [event for piece in pieces for event in piece.events]
        text, reasoning = ("".join(e.text for e in events if isinstance(e, kind)) for kind in (Text, Reasoning))
        calls = [self._call(event) for event in events if isinstance(event, ToolCall)]
        extras = _nonempty(thinking=reasoning, tool_calls=calls)
        message = {"role": "assistant", "content": text, **extras}
        content = {"message": message} if self._is_chat else {"response": text, **extras}
        logprobs = [
            self._logprob(one.token_id, one.logprob) | _nonempty(top_logprobs=[self._logprob(*top) for top in one.top])
            for piece in pieces
            for one in piece.logprobs
        ]
        head = {"model": self._model, "created_at": timestamp(time.time())}
        return head | content | {"done": bool(end)} | (end or {}) | _nonempty(logprobs=logprobs)

    def keep_alive(self) -> Iterable[Json]:
        return [self.line()]

    def write(self, piece: Piece) -> Iterable[Json]:
        self._pieces.append(piece)
        return [self.line([piece])] if piece.events or piece.logprobs else []

    async def finish(self, finish: Finish) -> Iterable[Json]:
        usage = self._exchange.usage
        # Ollama has no reason for an answer that a shutdown cut short, so that is reported as "length".
        self._end = {"done_reason": "stop" if finish.reason in ("stop", "tool_calls") else "length"}
        if self._gives_context:
            self._end["context"] = await self._exchange.work(self._context, [piece.delta for piece in self._pieces])
        times = {"total_duration": time.monotonic_ns() - self._start, "load_duration": round(usage.load_ms * 1e6)}
        self._end |= times | _counts(usage)
        return [self.line(end=self._end)]

    def fail(self, error: HttpError) -> Iterable[Json]:
        return [_error_body(error)]

    def whole(self, chunks: list[Json]) -> Json:
        self._call_numbers = count()
        return self.line(self._pieces, self._end)

    def frame(self, chunk: Json) -> str:
        return f"{json.dumps(chunk)}\n"

    def _call(self, call: ToolCall) -> Json:
        function = {"index": next(self._call_numbers), "name": call.name, "arguments": call.arguments}
        return {"id": f"call_{secrets.token_hex(12)}", "function": function}

    def _logprob(self, token: int, logprob: float) -> Json:
        data = self.runner.tokenizer.token_bytes(token)
        return {"token": data.decode(errors="replace"), "logprob": logprob, "bytes": list(data)}

    def _context(self, deltas: list[Delta]) -> list[int]:
        """Return the tokens of the prompt and of the answer, without the token or the stop string that ended it."""
        (request,) = self.generation.requests
        if deltas and deltas[-1].stop_string:
            return request.prompt + self.runner.encoder.continuation("".join(delta.text for delta in deltas))
        written = (token for delta in deltas for token in delta.token_ids)
        return request.prompt + [token for token in written if token not in request.params.eos_token_id]


def _counts(usage: Usage) -> Json:
    """Return the token counts and their durations in nanoseconds.

    Clients divide each count by its duration, so no duration is 0, and the first token's step counts as decoding.
    """
    step = min(usage.token_ms, usage.first_token_ms / 2)
    return {
        "prompt_eval_count": usage.prompt_tokens,
        "prompt_eval_duration": max(round((usage.first_token_ms - step) * 1e6), 1),
        "eval_count": usage.completion_tokens,
        "eval_duration": max(round((step + usage.token_ms * (usage.completion_tokens - 1)) * 1e6), 1),
    }


def _nonempty(**fields: object) -> Json:
    """Return the fields that are not empty, since Ollama omits the others."""
    return {name: value for name, value in fields.items() if value}


async def _embed(exchange: Exchange, body: schemas.Embed) -> StreamedBody:
    """Return unit vectors, as Ollama's /api/embed always does. A request with no input only loads the model."""
    start = time.monotonic_ns()
    texts = [body.input] if body.input and isinstance(body.input, str) else body.input or []
    options = {"dimensions": body.dimensions or None, "normalize": True}
    rows = await embedded(exchange, body.model, texts, body.seconds, truncate=body.truncate, **options)
    fields = {
        "model": body.model or exchange.model_name,
        "total_duration": time.monotonic_ns() - start,
        "prompt_eval_count": exchange.usage.prompt_tokens,
    }

    def batch_json(at: int) -> str:
        return ", ".join(json.dumps(row.tolist()) for row in rows[at : at + _VECTORS_AT_ONCE])

    async def write_body(write: Write) -> None:
        await write(json.dumps(fields).removesuffix("}") + ', "embeddings": [')
        for at in range(0, len(rows), _VECTORS_AT_ONCE):
            await write((", " if at else "") + await exchange.work(batch_json, at))
        await write("]}")

    return StreamedBody("application/json", write_body, failure=lambda error: "")


async def _embed_one(exchange: Exchange, body: schemas.Embedding) -> Json:
    """Answer /api/embeddings, the older route that takes a single text."""
    texts = [body.prompt] if body.prompt else []
    rows = await embedded(exchange, body.model, texts, body.seconds, truncate=body.truncate)
    return {"embedding": rows[0].tolist() if rows else []}


async def _refuse_change(exchange: Exchange) -> Answer:
    remedy = "On the server's machine, `lakelm pull MODEL` adds one, and `lakelm rm MODEL` removes one."
    raise HttpError(403, f"A request cannot change this server's models. {remedy}")


async def _pull(exchange: Exchange, body: schemas.Show) -> Answer:
    """Succeed for a model that is served already, since scripts pull before they chat. Nothing is downloaded."""
    if not (name := body.model or body.name):
        raise HttpError(400, "The request names no model. Give one as model.", param="model")
    try:
        await exchange.find(name)
    except HttpError as error:
        if error.code == "model_not_found":
            return await _refuse_change(exchange)
        raise
    # One line serves both a client that streams and one that does not.
    return Response('{"status": "success"}\n', media_type="application/json")


API = Api(
    "Ollama's API",
    [
        Operation("POST", "/api/chat", _generate, schemas.Chat),
        Operation("POST", "/api/generate", _generate, schemas.Generate),
        Operation("POST", "/api/embed", _embed, schemas.Embed),
        Operation("POST", "/api/embeddings", _embed_one, schemas.Embedding),
        Operation("GET", "/api/tags", models.tags),
        Operation("POST", "/api/show", models.show, schemas.Show),
        Operation("GET", "/api/ps", models.ps),
        Operation("GET", "/api/version", models.version),
        Operation("POST", "/api/pull", _pull, schemas.Show),
        *(Operation("POST", f"/api/{verb}", _refuse_change, listed=False) for verb in ("push", "create", "copy")),
        *(Operation(method, "/api/blobs/{digest}", _refuse_change, listed=False) for method in ("POST", "HEAD")),
        Operation("DELETE", "/api/delete", _refuse_change, listed=False),
    ],
    _error_body,
    claims=lambda request: request.url.path.startswith("/api/"),
)
