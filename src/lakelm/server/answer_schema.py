"""The JSON schema of an answer. However a request spells it, it is either enforced or refused, and never ignored."""

from collections.abc import Mapping
from typing import Any

from lakelm.server.errors import HttpError

#: The fields in which one API or another asks for a format.
_FIELDS = (
    *("response_format", "response_schema", "format", "output_format", "structured_outputs"),
    *("schema", "json_schema", "guided_json", "grammar"),
)
#: These fields hold other settings too, and ask for a format only if they have the key `format`.
_GROUPS = ("text", "output_config")


def refuse_misplaced_format(unread: Mapping[str, Any] | None, proper: str, within: str = "") -> None:
    """Refuse a format in one of the `unread` fields of a body, or of the object `within` it.

    `proper` is the field in which this API takes a schema.
    """
    unread = unread or {}
    given = {name: unread.get(name) for name in _FIELDS}
    given |= {f"{name}.format": group.get("format") for name in _GROUPS if isinstance(group := unread.get(name), dict)}
    for name, value in given.items():
        if value and value not in ("text", {"type": "text"}):
            field = f"{within}.{name}" if within else name
            message = f"This API does not read {field}, so the answer would not follow it. Send it as {proper}."
            raise HttpError(400, message, "unsupported_parameter", field)


def require_bare_schema(schema: object, field: str) -> None:
    """Refuse a schema that is still inside another API's wrapper. Read as a schema, a wrapper would allow anything."""
    if not isinstance(schema, dict) or "properties" in schema:
        return
    for key in ("schema", "json_schema"):
        if isinstance(schema.get(key), dict):
            message = f"{field} has its JSON schema wrapped in the key {key}. Send the schema itself."
            raise HttpError(400, message, param=field)
