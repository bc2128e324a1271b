"""Errors as Ollama's API reports them."""

from lakelm.chat.messages import Json
from lakelm.server.errors import HttpError


def error_body(error: HttpError) -> Json:
    return {"error": error.message}
