"""A request's body: its limits, and reading it into a schema."""

import math
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json
from starlette.requests import Request

from lakelm.engine.sampling_params import RANGES
from lakelm.server.errors import HttpError

MAX_BYTES = 8_000_000
MAX_NESTING = 64


class Body(BaseModel):
    """A field that a schema does not list is ignored."""

    model_config = ConfigDict(strict=True)


B = TypeVar("B", bound=Body)


def range_of(option: str) -> Any:
    """The engine's range. Where an API has another, its field states that."""
    allowed = RANGES[option]
    high = allowed.high if allowed.high < math.inf else None
    return Field(gt=allowed.low, le=high) if allowed.above else Field(ge=allowed.low, le=high)


async def read(request: Request) -> bytes:
    data, stated = bytearray(), int(request.headers.get("content-length", 0))
    parts = request.stream()
    while max(stated, len(data)) <= MAX_BYTES:
        if not (part := await anext(parts, b"")):
            return bytes(data)
        data += part
    raise HttpError(413, f"The body is larger than the limit of {MAX_BYTES // 10**6} MB. Shorten it.")


def parse(kind: type[B], data: bytes) -> B:
    try:
        level = [value := from_json(data.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)]
    except ValueError as error:
        raise HttpError(400, f"The body is not valid JSON in UTF-8, or is nested too deeply: {error}.") from error
    for _ in range(MAX_NESTING):
        containers = (
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        )
        level = [item for container in containers for item in container]
    if level:
        raise HttpError(400, f"The body is nested more than {MAX_NESTING} levels deep.")
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        # The deepest complaint is about the alternative that the client most likely meant.
        first = max(error.errors(include_input=False), key=lambda problem: len(problem["loc"]))
        place = ".".join(str(part) for part in first["loc"] if "[" not in str(part))[:200]
        raise HttpError(400, f"Invalid {place or 'body'}: {first['msg']}.", param=place or None) from error
