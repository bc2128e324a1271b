"""One line for each request. It never has a prompt, an answer, a key or a query."""

import time
from dataclasses import dataclass, field
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lakelm.feedback import note
from lakelm.server.exchange import Exchange

#: nginx's status for a client that left.
LEFT = 499
_KEY = "lakelm.log"


@dataclass
class LogLine:
    status: int = LEFT
    exchange: Exchange | None = None
    #: It succeeded and is of no interest, as the chat page's own housekeeping is.
    omitted: bool = False
    #: Why the request was refused before it reached a route.
    remarks: list[str] = field(default_factory=list)

    @staticmethod
    def of(scope: Scope) -> "LogLine":
        line: LogLine = scope[_KEY]
        return line

    def text(self, scope: Scope, seconds: float) -> str:
        parts = [f"{time.strftime('%X')} {scope['method']} {quote(scope['path'][:100], safe='/:')} {self.status}"]
        parts += [f"{seconds:.2f} s", *self.remarks]
        if exchange := self.exchange:
            usage = exchange.usage
            parts += [exchange.model_name] if exchange.model_name else []
            parts += [f"{usage.prompt_tokens} tokens in ({usage.cached_tokens} cached)"] if usage.prompt_tokens else []
            parts += [f"{usage.completion_tokens} out"] if usage.completion_tokens else []
            parts += [f"{1000 / usage.token_ms:.1f} tokens/s"] if usage.token_ms else []
            parts += exchange.remarks
        return ", ".join(parts).replace("\n", " ")


class Logged:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, line = time.monotonic(), LogLine()
        scope[_KEY] = line

        async def sending(message: Message) -> None:
            line.status = message.get("status", line.status)
            await send(message)

        try:
            await self._app(scope, receive, sending)
        finally:
            if not line.omitted:
                note(line.text(scope, time.monotonic() - start))
