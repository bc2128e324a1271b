"""/api/chat and /api/generate. A whole answer is the sum of its lines."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field

from lakelm.chat.messages import Event, Json, Reasoning, Text, ToolCall
from lakelm.chat.output_parser import OutputParser
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Logprob
from lakelm.runner import Runner
from lakelm.server.api import Answer, Stream
from lakelm.server.exchange import Exchange, Usage
from lakelm.server.ollama import schemas
from lakelm.server.ollama.errors import error_body
from lakelm.server.ollama.models import timestamp
from lakelm.server.ollama.requests import Translation


@dataclass
class _Part:
    """What one line says, or several."""

    events: list[Event] = field(default_factory=list)
    logprobs: list[Json] = field(default_factory=list)
    #: The fields that only the last line has.
    end: Json = field(default_factory=dict)


class _Lines:
    def __init__(self, model: str, *, chat: bool) -> None:
        self._model, self._chat, self._calls = model, chat, 0

    def line(self, part: _Part) -> Json:
        text, thought = ("".join(e.text for e in part.events if isinstance(e, kind)) for kind in (Text, Reasoning))
        calls = [self._call(event) for event in part.events if isinstance(event, ToolCall)]
        extras = _stated(thinking=thought, tool_calls=calls)
        said = (
            {"message": {"role": "assistant", "content": text, **extras}}
            if self._chat
            else {"response": text, **extras}
        )
        head = {"model": self._model, "created_at": timestamp(time.time())}
        return head | said | {"done": bool(part.end)} | part.end | _stated(logprobs=part.logprobs)

    def _call(self, call: ToolCall) -> Json:
        self._calls += 1
        function = {"index": self._calls - 1, "name": call.name, "arguments": call.arguments}
        return {"id": f"call_{secrets.token_hex(12)}", "function": function}


async def create(exchange: Exchange, body: schemas.Chat | schemas.Generate) -> Answer:
    start, chat = time.monotonic_ns(), isinstance(body, schemas.Chat)
    translation = await exchange.work(Translation, body, exchange.remarks.append)
    asks = body.messages if isinstance(body, schemas.Chat) else body.prompt
    if unloads := not asks and body.seconds == 0:
        exchange.service.pool.unload((await exchange.find(body.model)).name)
    elif not asks and (await exchange.find(body.model)).model.embeds:  # clients load any model in this way
        await exchange.embedder(body.model, body.seconds)
    else:
        runner = await exchange.model(body.model, body.seconds)
    lines, loading = _Lines(body.model or exchange.model_name, chat=chat), time.monotonic_ns() - start
    if not asks:
        return lines.line(_Part(end={"done_reason": "unload" if unloads else "load"}))
    request, parser = await exchange.work(translation.request, runner)

    async def parts() -> AsyncIterator[_Part]:
        pieces = []
        async for _, piece in await exchange.generate([request]):
            if isinstance(piece, Delta):
                pieces.append(piece)
                if (part := _part(piece, request, parser, runner.tokenizer)).events or part.logprobs:
                    yield part
        # Ollama has no word for an answer that a shutdown cut short.
        end: Json = {"done_reason": "stop" if pieces and pieces[-1].finish_reason == "stop" else "length"}
        if not (chat or translation.raw):
            end["context"] = request.prompt + await exchange.work(_answer_tokens, pieces, request, runner)
        times = {"total_duration": time.monotonic_ns() - start, "load_duration": loading}
        yield _Part(end=end | times | _counts(exchange.usage))

    if body.stream:
        chunks = (lines.line(part) async for part in parts())
        return Stream(chunks, error_body, lambda line: f"{json.dumps(line)}\n", "application/x-ndjson")
    return lines.line(_summed([part async for part in parts()]))


def _part(piece: Delta, request: Request, parser: OutputParser | None, tokenizer: Tokenizer) -> _Part:
    def entry(token: int, logprob: float) -> Json:
        data = tokenizer.token_bytes(token)
        return {"token": data.decode(errors="replace"), "logprob": logprob, "bytes": list(data)}

    def with_top(one: Logprob) -> Json:
        return entry(one.token_id, one.logprob) | _stated(top_logprobs=[entry(*top) for top in one.top])

    events: Iterable[Event] = parser.read(piece) if parser else [Text(piece.text)] * bool(piece.text)
    return _Part(
        [event for event in events if isinstance(event, Text | Reasoning | ToolCall)],
        [with_top(one) for one in piece.logprobs if one.token_id not in request.params.eos_token_id],
    )


def _summed(parts: list[_Part]) -> _Part:
    events = [event for part in parts for event in part.events]
    return _Part(events, [entry for part in parts for entry in part.logprobs], parts[-1].end)


def _answer_tokens(pieces: list[Delta], request: Request, runner: Runner) -> list[int]:
    """Without what ended it."""
    if pieces and pieces[-1].stop_string:
        return runner.encoder.continuation("".join(piece.text for piece in pieces))
    return [token for piece in pieces for token in piece.token_ids if token not in request.params.eos_token_id]


def _counts(usage: Usage) -> Json:
    """Clients divide each count by its duration, so the first token's step counts with the answer, and none is 0."""
    step = min(usage.token_ms, usage.first_token_ms / 2)
    return {
        "prompt_eval_count": usage.prompt_tokens,
        "prompt_eval_duration": max(round((usage.first_token_ms - step) * 1e6), 1),
        "eval_count": usage.completion_tokens,
        "eval_duration": max(round((step + usage.token_ms * (usage.completion_tokens - 1)) * 1e6), 1),
    }


def _stated(**fields: object) -> Json:
    """Ollama leaves out what is empty."""
    return {name: value for name, value in fields.items() if value}
