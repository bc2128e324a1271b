"""Errors as OpenAI's API reports them."""

from lakelm.chat.messages import Json
from lakelm.server.errors import HttpError

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


def error_body(error: HttpError) -> Json:
    kind = _TYPES.get(error.status, "server_error" if error.status >= 500 else "invalid_request_error")
    return {"error": {"message": error.message, "type": kind, "param": error.param, "code": error.code}}
