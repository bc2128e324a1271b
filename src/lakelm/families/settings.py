"""Typed access to config values, with errors that name the key."""

import math
from collections.abc import Mapping
from typing import Any

from lakelm.errors import Error
from lakelm.transformer.ops import Activation

_ACTIVATIONS: dict[str, Activation] = {
    "silu": "silu",
    "swish": "silu",
    "gelu_new": "gelu_tanh",
    "gelu_fast": "gelu_tanh",
    "gelu_pytorch_tanh": "gelu_tanh",
    "gelu": "gelu",
    "relu": "relu",
}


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

    def count_or_zero(self, key: str, *, limit: int = 2**31 - 1) -> int:
        return 0 if self.get(key) in (None, 0) else self.count(key, limit=limit)

    def integers(self, key: str, length: int | None = None) -> list[int] | None:
        value = self.get(key)
        if value is not None and not (
            isinstance(value, list) and length in (None, len(value)) and all(isinstance(n, int) for n in value)
        ):
            raise self._wrong(key, f"a list of {f'{length} ' if length else ''}whole numbers")
        return value

    def activation(self) -> Activation:
        if (name := str(self.get("hidden_act"))) not in _ACTIVATIONS:
            raise self.unsupported("hidden_act")
        return _ACTIVATIONS[name]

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

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        return Settings({**self.values, **changes}, self._spellings)

    def unsupported(self, key: str, hint: str = "") -> Error:
        return unsupported(self._spellings.get(key, key), self.get(key), hint)

    def _wrong(self, key: str, expected: str) -> Error:
        found = "is missing" if self.get(key) is None else f"is {self.get(key)!r:.60}"
        return Error(
            f"In config.json, {self._spellings.get(key, key)} must be {expected}, but {found}. Repair the file."
        )


def _positive(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < math.inf
