"""The options of a load, which are validated before any work is done."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lakelm.backends.devices import THREADS, device_name
from lakelm.convert.recipe import Recipe
from lakelm.errors import UsageError
from lakelm.runtime import device_selection
from lakelm.store import names
from lakelm.store.source import Source

PathLike = str | os.PathLike[str]
_MAX_THREADS = 1024


@dataclass(frozen=True)
class LoadOptions:
    """The model to load, and how to convert and run it."""

    source: Source
    device: str
    recipe: Recipe
    context: int | None
    #: OpenVINO's properties, except for the number of threads.
    properties: Mapping[str, Any]
    draft: Source | None = None
    #: The number of CPU threads, or None to let the backend choose.
    threads: int | None = None
    #: The model's memory limit in bytes, if it shares a server with other models.
    memory: int | None = None

    @staticmethod
    def parse(
        model: PathLike,
        device: str = "auto",
        weights: str = "auto",
        effort: str = "fast",
        revision: str | None = None,
        check: bool = True,
        force: bool = False,
        calibration: PathLike | None = None,
        context: int | None = None,
        properties: Mapping[str, Any] | None = None,
        draft: PathLike | None = None,
        threads: int | None = None,
    ) -> "LoadOptions":
        """Validate the arguments of `lakelm.load`, which the command line shares."""
        if context is not None and (not isinstance(context, int) or context < 2):
            raise UsageError(f"context must be a whole number of tokens from 2 up, not {context!r}.")
        if properties is not None and not isinstance(properties, Mapping):
            raise UsageError("properties must be a mapping from OpenVINO's property names to values.")
        device, recipe = device_name(device), Recipe.parse(weights, effort, check, force, calibration)
        device_selection.refuse_asymmetric(device, recipe.weights)
        properties = dict(properties or {})
        threads = _threads(threads, properties.pop(THREADS, 0))
        source, draft_source = _source(model, revision), None if draft is None else _source(draft, None)
        return LoadOptions(source, device, recipe, context, properties, draft_source, threads)


def _threads(option: object, as_property: object) -> int | None:
    """Return the number of threads, which may be given as an option or as an OpenVINO property."""
    if option is not None and not (type(option) is int and 1 <= option <= _MAX_THREADS):
        raise UsageError(f"threads must be a whole number from 1 to {_MAX_THREADS}, not {option!r}.")
    text = str(as_property).strip()
    if not (text.isdecimal() and len(text) < 10 and (count := int(text)) <= _MAX_THREADS):
        raise UsageError(f"{THREADS} must be a whole number up to {_MAX_THREADS} (0 is the default), not {text!r}.")
    if option and count and option != count:
        raise UsageError(f"threads is {option} and {THREADS} is {count}, but they mean the same. Leave one out.")
    return option or count or None


def _source(model: PathLike, revision: str | None) -> Source:
    if not isinstance(model, str | os.PathLike):
        raise UsageError(f"A model is a name or a path, not {type(model).__name__}.")
    return names.parse(model if isinstance(model, str) else Path(model), revision)
