"""One answer, as the chat layer's events. The APIs that give one answer at a time encode these."""

from collections.abc import AsyncIterator, Callable

from lakelm.chat.messages import ChatRequest, Event, Finish, Text
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.prompt import ChatPrompt
from lakelm.chat.truncation import truncated
from lakelm.engine.messages import Delta, Request
from lakelm.runner import Runner
from lakelm.server.exchange import Exchange


def fitting_prompt(runner: Runner, chat: ChatRequest, limit: int | None, remark: Callable[[str], None]) -> ChatPrompt:
    prompt, dropped = truncated(chat, runner.chat_prompt, runner.context, limit)
    if dropped:
        remark(f"the oldest {dropped} messages did not fit and were left out")
    return prompt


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
