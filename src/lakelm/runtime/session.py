"""One loaded model: its folder, its device, and the host that runs it."""

import os
import threading
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lakelm.backends.devices import Placement, device_name
from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.errors import DeviceError, Error, UsageError
from lakelm.families.facts import Facts
from lakelm.feedback import note
from lakelm.runtime import cache, failures, library, preflight, routes
from lakelm.runtime.link import Call, Link, Sink, ThreadLink, closed
from lakelm.runtime.process import ProcessLink

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Wanted:
    """What to load, and how."""

    source: Source
    device: str
    recipe: Recipe
    context: int | None
    properties: Mapping[str, Any]
    draft: Source | None = None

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
    ) -> "Wanted":
        if context is not None and (not isinstance(context, int) or context < 2):
            raise UsageError(f"context must be a whole number of tokens from 2 up, not {context!r}.")
        if properties is not None and not isinstance(properties, Mapping):
            raise UsageError("properties must be a mapping from OpenVINO's property names to values.")
        device, recipe = device_name(device), Recipe.parse(weights, effort, check, force, calibration)
        routes.refuse_asymmetric(device, recipe.weights)
        return Wanted(
            _source(model, revision),
            device,
            recipe,
            context,
            dict(properties or {}),
            None if draft is None else _source(draft, None),
        )


def _source(model: PathLike, revision: str | None) -> Source:
    if not isinstance(model, str | os.PathLike):
        raise UsageError(f"A model is a hub name or a folder, not {type(model).__name__}.")
    return Source.parse(model if isinstance(model, str) else Path(model), revision)


class Session:
    def __init__(self, *, isolate: bool) -> None:
        self._isolate = isolate
        self._link: Link | None = None
        self._loading: Call | None = None
        self._closed = False
        self._lock = threading.RLock()

    def open(self, wanted: Wanted) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile."""
        recipe = wanted.recipe
        choices = routes.choose(wanted.device, wanted.properties, self.link, force=recipe.force)
        choices = routes.usable_with(recipe.weights, choices)
        recipe = replace(recipe, for_npu=recipe.for_npu or choices[0][0].npu_graphs)
        self.model = library.obtain(wanted.source, recipe, self.link)
        self.facts, manifest = Facts.read(self.model.folder), self.model.manifest
        context = preflight.fitting_context(
            self.facts, manifest.weights, manifest.size, wanted.context, force=recipe.force
        )
        self._draft = None
        if wanted.draft:
            # Only its speed matters, since the main model checks every guess.
            self._draft = library.obtain(wanted.draft, Recipe(check=False, for_npu=recipe.for_npu), self.link)
        self.placement, *self._fallbacks = [
            _placement(self.model, choice, context, wanted.properties)
            for choice in routes.usable_with(manifest.weights, choices)
        ]
        while wanted.device == "auto" and self._fallbacks and failures.known(self.placement):
            route = self.placement.route
            self._step_down(f"This model failed on {route.label} before; --device {route.device} tries it again.")
        self._loading = self._load(self.link())

    def link(self) -> Link:
        with self._lock:
            if self._closed:
                raise closed()
            if self._link is None or self._link.ended:
                self._link, self._loading = ProcessLink() if self._isolate else ThreadLink(), None
            return self._link

    def ready(self) -> Link:
        """The link, with the model loaded; a new worker if the last one was lost."""
        with self._lock:
            while True:
                if self._loading and not self._loading.finished:
                    try:
                        self._loading.wait()
                        failures.forget(self.placement)
                    except Error as error:
                        self._loading = None
                        if not self._fall_back(error):
                            raise
                elif self._loading and self._link and self._link.ended:
                    self._fall_back(self._link.ended)
                link = self.link()
                if self._loading:
                    return link
                self._loading = self._load(link)

    def start(self, stage: str, name: str, *arguments: Any, sink: Sink | None = None) -> Call:
        return self.ready().start(stage, name, *arguments, sink=sink)

    def close(self) -> None:
        self._closed = True
        if self._link:
            self._link.close()

    def _load(self, link: Link) -> Call:
        stage, name = f"loading the model on {self.placement.route.label}", self.model.manifest.source
        if isinstance(link, ProcessLink) and self.placement.route.device in ("npu", "gpu"):
            link.remedy = "a newer driver (see `lakelm doctor`), --weights int4_sym_cw, or --device cpu"
        main, draft = self.placement, None
        if self._draft:
            context = min(main.context, Facts.read(self._draft.folder).positions)
            draft = _placement(self._draft, (main.route, main.device), context, main.properties)
        return link.start(stage, "tasks.load", main, name, draft)

    def _fall_back(self, error: Error) -> bool:
        """Go on to the next route, if this one is to blame and there is one."""
        if not isinstance(error, DeviceError) or getattr(error, "killed", False) or not self._fallbacks:
            return False
        failures.remember(self.placement, error)
        self._step_down(str(error))
        if self._link:
            self._link.close()  # a device that has failed may have left the process in any state
        return True

    def _step_down(self, reason: str) -> None:
        self.placement, *self._fallbacks = self._fallbacks
        note(f"{reason} Falling back to {self.placement.route.label}.")


def _placement(
    model: library.Runnable, choice: routes.Choice, context: int, properties: Mapping[str, Any]
) -> Placement:
    route, device = choice
    exact = model.manifest.weights == "fp32" and route.device in ("cpu", "npu-sim")
    compiled = cache.compiled_folder(model.manifest.identity)
    as_it_is = bool(model.survey and (model.survey.not_static if route.backend == "static" else model.survey.as_it_is))
    return Placement(
        model.folder, compiled, route, device, context, exact, model.manifest.rotated, properties, as_it_is
    )


def convert_to(wanted: Wanted, out: Path) -> library.Runnable:
    with closing(Session(isolate=True)) as session:
        # A named device need not be present: the folder may be for another machine.
        for_npu = "npu" in (routes.find_devices(session.link(), "npu") if wanted.device == "auto" else wanted.device)
        return library.convert_to(wanted.source, replace(wanted.recipe, for_npu=for_npu), out, session.link())
