"""Typed access to config values, with errors that name the key."""

import math
from collections.abc import Mapping
from typing import Any

from lakelm.errors import Error


def unsupported(key: str, value: object, hint: str = "") -> Error:
    return Error(f"config.json sets {key} to {value!r}, which lakelm does not implement{hint}. Use another model.")


class Settings:
    def __init__(self, values: Mapping[str, Any], spellings: Mapping[str, str] | None = None) -> None:
        self.values = values
        self._spellings = spellings or {}

    def get(self, key: str) -> Any:
        return self.values.get(key)

    def count(self, key: str, default: int | None = None, *, limit: int = 2**31 - 1) -> int:
        value = default if self.get(key) is None else self.get(key)
        if isinstance(value, bool) or not isinstance(value, int) or not 0 < value <= limit:
            raise self._wrong(key, f"a whole number from 1 to {limit}")
        return value

    def number(self, key: str, default: float | None = None) -> float:
        value = default if self.get(key) is None else self.get(key)
        if not _positive(value):
            raise self._wrong(key, "a number above 0")
        return float(value or 0)

    def optional_number(self, key: str) -> float | None:
        return None if self.get(key) is None else self.number(key)

    def numbers(self, key: str, length: int) -> list[float]:
        value = self.get(key)
        if not isinstance(value, list) or len(value) != length or not all(map(_positive, value)):
            raise self._wrong(key, f"a list of {length} numbers above 0")
        return value

    def flag(self, key: str) -> bool:
        if self.get(key) not in (None, True, False):
            raise self._wrong(key, "true or false")
        return bool(self.get(key))

    def _wrong(self, key: str, expected: str) -> Error:
        found = "is missing" if self.get(key) is None else f"is {self.get(key)!r:.60}"
        return Error(
            f"In config.json, {self._spellings.get(key, key)} must be {expected}, but {found}. Repair the file."
        )


def _positive(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < math.inf
