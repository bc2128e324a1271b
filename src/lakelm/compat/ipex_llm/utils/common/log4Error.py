from lakelm.compat._shared import Failure

__all__ = ["invalidInputError"]


def invalidInputError(condition: object, errMsg: str, fixMsg: str | None = None) -> None:
    if not condition:
        raise Failure(f"{errMsg} {fixMsg or ''}".strip())
