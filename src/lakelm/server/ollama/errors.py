"""Errors as Ollama's API reports them."""

from lakelm.chat.messages import Json
from lakelm.server.errors import HttpError


def error_body(error: HttpError) -> Json:
    # Clients look for these words.
    return {"error": f"model not found. {error.message}" if error.code == "model_not_found" else error.message}
