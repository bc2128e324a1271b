"""A refusal or a failure, before an API gives it its shape."""

from collections.abc import Mapping

from lakelm.chat.tool_choice import ToolChoiceError
from lakelm.checkpoint.prompts import PromptTooLong
from lakelm.errors import Error, UsageError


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
        self.status, self.code, self.param, self.headers = status, code, param, headers
        self.message = message.encode(errors="replace").decode()

    @staticmethod
    def of(error: Exception) -> "HttpError":
        if isinstance(error, HttpError):
            return error
        if isinstance(error, ToolChoiceError):
            return HttpError(400, str(error), param="tool_choice")
        if isinstance(error, UsageError):
            return HttpError(400, str(error), "context_length_exceeded" if isinstance(error, PromptTooLong) else None)
        # Another exception's own words might quote a prompt, or a path of this machine.
        return HttpError(500, str(error) if isinstance(error, Error) else f"Unexpected {type(error).__name__}.")


def refuse(field: str, given: object, remedy: str) -> None:
    """For a field without which the answer would not be the one that was asked for."""
    if given:
        raise HttpError(400, f"lakelm does not support this use of {field}. {remedy}", "unsupported_parameter", field)
