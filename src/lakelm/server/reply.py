"""The reply loop that all the APIs share: it loads the model, generates, parses, and keeps a stream alive meanwhile.

An API supplies a function that turns its body into a `Generation`, and a `Writer` that turns the reply into its chunks.
The APIs that give embeddings call `embedded` instead.
"""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, cast

from lakelm.arrays import Floats
from lakelm.chat.messages import ChatRequest, Finish, Json, Reasoning, Text, ToolCall
from lakelm.chat.parser import OutputParser
from lakelm.chat.prompt import ChatPrompt, truncated_prompt
from lakelm.engine.request import Delta, Request
from lakelm.engine.results import Logprob
from lakelm.runtime.embedder import EmbedderRunner
from lakelm.runtime.runner import Runner
from lakelm.server.api import Answer, StreamedBody, Write
from lakelm.server.catalog import Served
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange

#: The longest that a stream stays silent, since clients and proxies hang up on a silent one.
PAUSE_SECONDS = 10.0
#: The most stop strings on the APIs that have no limit of their own. The engine looks for each one after every token.
MAX_STOPS = 1024
_LOOPED = "the answer was ended because it kept repeating itself"


@dataclass(frozen=True)
class Generation:
    """The work that one HTTP request asks of the engine."""

    #: The engine's requests. Their answers, in order, are the reply's choices.
    requests: list[Request]
    #: A chat's prompt, which knows how the answers are parsed. Without one, all of an answer is text.
    prompt: ChatPrompt | None = None


@dataclass(frozen=True)
class Piece:
    """What the engine has just added to one of the reply's choices."""

    choice: int
    request: Request
    delta: Delta
    #: The delta as it was parsed. This is empty while the parser holds text back, as it does within a tool call.
    events: Sequence[Text | Reasoning | ToolCall]
    #: How the choice ended. Only its last piece has this.
    finish: Finish | None

    @property
    def logprobs(self) -> list[Logprob]:
        """The log probabilities of the piece's tokens, except for an EOS token."""
        return [entry for entry in self.delta.logprobs if entry.token_id not in self.request.params.eos_token_id]


class Writer(ABC):
    """Translates one reply into the chunks of an API. Streamed and whole replies are made of the same chunks."""

    media_type = "text/event-stream; charset=utf-8"
    #: The text that follows the last chunk of a stream that succeeds.
    end = ""
    #: The runner and the generation are set by `ready`, which may come after `start`, `keep_alive` and `fail`.
    runner: Runner
    generation: Generation

    def ready(self, runner: Runner, generation: Generation) -> None:
        """Take note of the model, which is now loaded, and of what it is about to generate."""
        self.runner, self.generation = runner, generation

    def start(self) -> Iterator[Json]:
        """Yield the chunks that open the reply. They are asked for just before the first other chunk."""
        yield from ()

    @abstractmethod
    def keep_alive(self) -> Iterable[Json]:
        """Return at least one chunk that adds nothing to the reply, but that clients count as an event."""

    @abstractmethod
    def write(self, piece: Piece) -> Iterable[Json]:
        """Return the chunks for a piece of the reply."""

    @abstractmethod
    async def finish(self, finish: Finish) -> Iterable[Json]:
        """Return the chunks that close the reply. By now the exchange's usage is complete."""

    @abstractmethod
    def fail(self, error: HttpError) -> Iterable[Json]:
        """Return the chunks that report an error in a stream whose status has already been sent."""

    @abstractmethod
    def whole(self, chunks: list[Json]) -> Json:
        """Return the body of a reply that is not streamed, given all its chunks."""

    def frame(self, chunk: Json) -> str:
        """Return a chunk as it is sent. By default that is a server-sent event, named after the chunk's type."""
        return f"event: {chunk['type']}\ndata: {json.dumps(chunk)}\n\n"


async def reply(
    exchange: Exchange,
    served: Served,
    prepare: Callable[[Runner], Generation],
    writer: Writer,
    *,
    stream: bool | None,
    keep_alive: float | None = None,
) -> Answer:
    """Answer a request with the model `served`. `prepare` runs on a thread, once the model is loaded.

    A stream's status waits for its first chunk or sign of life, so a failure that comes sooner has a status of its own.
    """
    opening = writer.start()  # Whichever chunk comes first uses this iterator up.

    async def generate(emit: Callable[[list[Json]], Awaitable[None]]) -> None:
        runner = await exchange.model(served, keep_alive)
        generation = await exchange.work(prepare, runner)
        requests, prompt, finish = generation.requests, generation.prompt, Finish("cancelled")
        exchange.remarks += prompt.remarks if prompt else ()
        writer.ready(runner, generation)
        first_choices = [0, *accumulate(request.params.num_return_sequences for request in requests)]
        parsers = [prompt.parser() if prompt else None for _ in range(first_choices[-1])]
        async for index, delta in exchange.generate(requests):
            choice = first_choices[index] + delta.index
            piece = _parsed(choice, requests[index], delta, parsers[choice])
            finish = piece.finish or finish
            if delta.looped and _LOOPED not in exchange.remarks:
                exchange.remarks.append(_LOOPED)
            await emit([*opening, *writer.write(piece)])
        await emit(list(opening))
        await emit(list(await writer.finish(finish)))

    def framed(chunks: Iterable[Json]) -> str:
        return "".join(map(writer.frame, chunks))

    async def write_stream(write: Write) -> None:
        with _kept_alive(write, lambda: framed([*opening, *writer.keep_alive()])) as watched_write:
            await generate(lambda chunks: watched_write(framed(chunks)))
        await write(writer.end)

    if stream:
        return StreamedBody(writer.media_type, write_stream, lambda error: framed(writer.fail(error)))
    collected: list[Json] = []

    async def collect(chunks: list[Json]) -> None:
        collected.extend(chunks)

    await generate(collect)
    return writer.whole(collected)


@contextmanager
def _kept_alive(write: Write, sign_of_life: Callable[[], str]) -> Iterator[Write]:
    """Wrap `write`, and send a sign of life through it whenever it has sent nothing for `PAUSE_SECONDS`."""
    due, lock = time.monotonic() + PAUSE_SECONDS, asyncio.Lock()

    async def watched_write(text: str) -> None:
        nonlocal due
        if text:
            due = time.monotonic() + PAUSE_SECONDS
            async with lock:
                await write(text)

    async def watch() -> None:
        while True:
            await asyncio.sleep(due - time.monotonic())
            if time.monotonic() >= due:
                await watched_write(sign_of_life())

    watcher = asyncio.create_task(watch())
    try:
        yield watched_write
    finally:
        watcher.cancel()


def _parsed(choice: int, request: Request, delta: Delta, parser: OutputParser | None) -> Piece:
    if not parser:
        ending = Finish(delta.finish_reason, delta.stop_string) if delta.finish_reason else None
        return Piece(choice, request, delta, [Text(delta.text)] if delta.text else [], ending)
    events = parser.feed(delta.text, delta.finish_reason, delta.stop_string)
    finish = next((event for event in events if isinstance(event, Finish)), None)
    return Piece(choice, request, delta, [event for event in events if not isinstance(event, Finish)], finish)


def fitting_prompt(runner: Runner, chat: ChatRequest, limit: int | None, remark: Callable[[str], None]) -> ChatPrompt:
    """Return a chat's prompt, without its oldest messages if those do not fit beside an answer of `limit` tokens."""
    prompt, dropped = truncated_prompt(chat, runner.chat_prompt, runner.context, limit)
    if dropped:
        remark(f"the oldest {dropped} messages did not fit and were left out")
    return prompt


async def embedded(
    exchange: Exchange,
    model: str | None,
    texts: Sequence[str] | Sequence[list[int]],
    keep_alive: float | None = None,
    *,
    truncate: bool,
    **options: Any,
) -> list[Floats]:
    """Return a vector for each text. `truncate` and `options` are those of `EmbedderRunner.request`."""
    embedder = cast(EmbedderRunner, await exchange.acquire(await exchange.find(model), "embed", keep_alive))
    request = await exchange.work(embedder.request, texts, truncate=truncate, **options)
    exchange.usage.prompt_tokens = sum(map(len, request.texts))
    exchange.remarks += [request.remark] if request.remark else []
    vectors: list[Floats] = []
    for batch in request.batches():
        vectors.extend(request.rows([await exchange.wait(embedder.vectors, request, batch)]))
    return vectors
