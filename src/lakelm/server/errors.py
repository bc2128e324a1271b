"""Errors as OpenAI's API reports them."""

from collections.abc import Mapping
from typing import Any

from starlette.responses import JSONResponse

from lakelm.checkpoint.prompts import PromptTooLong
from lakelm.errors import Error, UsageError

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class HttpError(Exception):
    def __init__(
        self,
        status: int,
        message: str,
        code: str | None = None,
        param: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.headers = status, headers
        kind = _TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
        text = message.encode(errors="replace").decode()
        self.body: dict[str, Any] = {"error": {"message": text, "type": kind, "param": param, "code": code}}

    @staticmethod
    def of(error: Exception) -> "HttpError":
        if isinstance(error, HttpError):
            return error
        if isinstance(error, UsageError):
            return HttpError(400, str(error), "context_length_exceeded" if isinstance(error, PromptTooLong) else None)
        # Another exception's own words might quote a prompt, or a path of this machine.
        return HttpError(500, str(error) if isinstance(error, Error) else f"Unexpected {type(error).__name__}.")

    def response(self) -> JSONResponse:
        return JSONResponse(self.body, self.status, self.headers)
