"""A thought inside the opaque field that clients send back: Anthropic's signature, OpenAI's encrypted content.

It is no secret here and proves nothing, but the next prompt needs the thought.
"""

import base64
from contextlib import suppress

_MARK = base64.b64encode(b"lakelm").decode()


def packed(thought: str) -> str:
    return _MARK + base64.b64encode(thought.encode()).decode()


def unpacked(field: str | None) -> str:
    """Nothing, if it is another server's."""
    with suppress(ValueError):
        if field and field.startswith(_MARK):
            return base64.b64decode(field.removeprefix(_MARK)).decode()
    return ""
