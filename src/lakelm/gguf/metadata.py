"""Typed access to a GGUF file's metadata, with errors that name the file and the key."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lakelm.errors import Error


def damaged(path: Path, fault: str) -> Error:
    return Error(f"{path} is a damaged GGUF file: {fault}. Download it again.")


def unsupported(path: Path, what: str, remedy: str = "Give the original model, or another file") -> Error:
    return Error(f"{path} {what}. {remedy}.")


class Metadata:
    """A key without a default must be there."""

    def __init__(self, path: Path, values: Mapping[str, Any], prefix: str = "") -> None:
        self.path, self.values, self.prefix = path, values, prefix
        #: The keys that have been asked for.
        self.asked: set[str] = set()

    def under(self, prefix: str) -> "Metadata":
        return Metadata(self.path, self.values, f"{self.prefix}{prefix}.")

    def __contains__(self, key: str) -> bool:
        return self.prefix + key in self.values

    def get(self, key: str, default: object = None) -> Any:
        self.asked.add(key)
        return self.values.get(self.prefix + key, default)

    def count(self, key: str, default: int | None = None, *, least: int = 1) -> int:
        value = self.get(key, default)
        if isinstance(value, list) and value and value.count(value[0]) == len(value):
            value = value[0]  # one for each layer
        if type(value) is not int or not least <= value < 2**31:
            raise self.wrong(key, f"a whole number from {least} up")
        return value

    def by_layer(self, key: str, layers: int, default: int | None = None) -> list[int]:
        """From a list, or from one number for all."""
        if isinstance(self.get(key), list):
            return self.array(key, int, bool, least=layers)[:layers]
        return [self.count(key, default, least=0)] * layers

    def number(self, key: str, default: float | None = None) -> float:
        value = self.get(key, default)
        if type(value) not in (int, float) or not 0 < value < math.inf:
            raise self.wrong(key, "a number above 0")
        return float(value)

    def flag(self, key: str, default: bool) -> bool:
        if type(value := self.get(key, default)) is not bool:
            raise self.wrong(key, "true or false")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        if not isinstance(value := self.get(key, default), str):
            raise self.wrong(key, "text")
        return value

    def array(self, key: str, *kinds: type, default: list[Any] | None = None, least: int = 0) -> list[Any]:
        value = self.get(key, default)
        # The items of an array all have one type.
        if not isinstance(value, list) or len(value) < least or (value and type(value[0]) not in kinds):
            raise self.wrong(key, f"a list of {least or 'some'} {kinds[0].__name__} values")
        return value

    def wrong(self, key: str, expected: str) -> Error:
        value = self.get(key)
        found = "missing" if value is None else f"{value[:60] if isinstance(value, list | str) else value!r}"[:60]
        return damaged(self.path, f"{self.prefix}{key} must be {expected}, but is {found}")
