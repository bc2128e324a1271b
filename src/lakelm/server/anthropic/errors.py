"""Errors as Anthropic's API reports them."""

from lakelm.chat.messages import Json
from lakelm.server.errors import HttpError

TOO_LONG = "context_length_exceeded"
_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    503: "overloaded_error",
}


def error_body(error: HttpError) -> Json:
    kind = _TYPES.get(error.status, "api_error" if error.status >= 500 else "invalid_request_error")
    # At these words, agents compact their history and try again.
    message = f"prompt is too long: {error.message}" if error.code == TOO_LONG else error.message
    return {"type": "error", "error": {"type": kind, "message": message}}
