"""The ways to run a model, by name. Nothing here loads OpenVINO."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DEVICES = ("auto", "cpu")


@dataclass(frozen=True)
class Route:
    device: str
    backend: str

    @property
    def label(self) -> str:
        return f"the {self.device.upper()}"


CPU = Route("cpu", "paged")


@dataclass(frozen=True)
class Placement:
    """A model, and how to run it."""

    folder: Path
    #: Where what is compiled from it is kept.
    compiled: Path
    route: Route
    context: int
    #: Compute and cache in f32.
    exact: bool
    properties: Mapping[str, Any] = field(default_factory=dict)
