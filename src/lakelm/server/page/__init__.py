"""The chat page."""

import base64
import hashlib
import re
from importlib import resources

from starlette.responses import HTMLResponse, Response

from lakelm.server.api import Operation
from lakelm.server.exchange import Exchange


async def _page(exchange: Exchange) -> Response:
    html = resources.files(__name__).joinpath("chat.html").read_text(encoding="utf-8")
    script, style = (
        base64.b64encode(
            hashlib.sha256(re.findall(f"<{tag}>(.*)</{tag}>", html, re.DOTALL)[0].encode()).digest()
        ).decode()
        for tag in ("script", "style")
    )
    policy = "default-src 'none'; connect-src 'self'; img-src data:; frame-ancestors 'none'; "
    policy += f"script-src 'sha256-{script}'; style-src 'sha256-{style}'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


OPERATIONS = [Operation("GET", "/", _page)]
