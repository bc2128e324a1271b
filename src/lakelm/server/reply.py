"""One answer, as the chat layer's events. The APIs that give one answer at a time encode these."""

from collections.abc import AsyncIterator
from typing import Any

from lakelm.chat.messages import ChatRequest, Event, Finish, Text
from lakelm.chat.output_parser import OutputParser
from lakelm.engine.messages import Delta, Request
from lakelm.runner import Runner
from lakelm.server.exchange import Exchange


async def chat_reply(exchange: Exchange, runner: Runner, chat: ChatRequest, **options: Any) -> AsyncIterator[Event]:
    """Starts it. `options` are those of `SamplingParams`, and None leaves one to the model."""

    def prepared() -> tuple[Request, OutputParser]:
        prompt = runner.chat_prompt(chat)
        return runner.chat_request(prompt, **options, num_beams=1), prompt.parser()

    return await reply(exchange, *await exchange.work(prepared))


async def reply(exchange: Exchange, request: Request, parser: OutputParser | None) -> AsyncIterator[Event]:
    """Starts it. With no parser, all is text. When the Finish comes, `exchange.usage` is complete."""
    arriving = await exchange.generate([request])

    async def events() -> AsyncIterator[Event]:
        finish = None
        async for _, piece in arriving:
            if isinstance(piece, Delta):
                for event in parser.read(piece) if parser else _as_text(piece):
                    if isinstance(event, Finish):
                        finish = event
                    else:
                        yield event
        yield finish or Finish("cancelled")

    return events()


def _as_text(piece: Delta) -> list[Event]:
    text: list[Event] = [Text(piece.text)] if piece.text else []
    return [*text, Finish(piece.finish_reason, piece.stop_string)] if piece.finish_reason else text
