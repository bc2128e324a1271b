"""The page's routes. It chats through OpenAI's API, like any other client."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

from pydantic import Field
from starlette.responses import Response

from lakelm.chat.messages import Json
from lakelm.server.access import PAGE_FILES
from lakelm.server.api import Operation
from lakelm.server.body import Body
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.openai import models
from lakelm.server.page import markdown

#: Not from `mimetypes`: Windows' registry may call a script text/plain, and a browser then refuses to run it.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {path.name: path for path in Path(__file__).with_name("static").iterdir() if path.suffix in _MEDIA_TYPES}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Or a browser would look up the host of each link that a model writes.
    "X-DNS-Prefetch-Control": "off",
    "Cache-Control": "no-cache",
}
#: --max-requests does not limit this work, so it gets none of the threads that other requests need.
_MARKDOWN_THREAD = ThreadPoolExecutor(1, thread_name_prefix="lakelm-markdown")


class Source(Body):
    text: Annotated[str, Field(max_length=200_000)]


async def _file(exchange: Exchange) -> Response:
    if not (path := _FILES.get(exchange.request.path_params.get("name", "index.html"))):
        raise HttpError(404, "The chat page has no such file. Reload the page.")
    return Response(await exchange.work(path.read_bytes), headers=_HEADERS, media_type=_MEDIA_TYPES[path.suffix])


async def _markdown(exchange: Exchange, body: Source) -> Json:
    return await asyncio.wrap_future(_MARKDOWN_THREAD.submit(markdown.parse, body.text))


OPERATIONS = [
    Operation("GET", "/", _file),
    Operation("GET", PAGE_FILES + "{name}", _file, housekeeping=True),
    Operation("GET", "/page/models", models.listing, housekeeping=True),
    Operation("POST", "/page/markdown", _markdown, Source, housekeeping=True),
]
