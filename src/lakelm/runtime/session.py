"""One loaded model: its folder, its device, and the host that runs it."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lakelm.backends.devices import Placement
from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.errors import DeviceError
from lakelm.families.facts import Facts
from lakelm.feedback import note
from lakelm.runtime import cache, library, routes
from lakelm.runtime.link import Call, Link, Sink, ThreadLink, closed
from lakelm.runtime.process import ProcessLink


class Session:
    def __init__(self, *, isolate: bool) -> None:
        self._isolate = isolate
        self._link: Link | None = None
        self._loading: Call | None = None
        self._closed = False
        self._lock = threading.RLock()

    def open(
        self, source: Source, device: str, recipe: Recipe, context: int | None, properties: Mapping[str, Any]
    ) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile."""
        routes.refuse_asymmetric(device, recipe.weights)
        choices = routes.usable_with(recipe.weights, routes.choose(device, properties, self.link()))
        self.model = library.obtain(source, replace(recipe, for_npu=choices[0][0].npu_graphs), self.link)
        self.facts = Facts.read(self.model.folder)
        manifest = self.model.manifest
        self.placement, *self._fallbacks = [
            Placement(
                folder=self.model.folder,
                compiled=cache.compiled_folder(manifest.identity),
                route=route,
                device=found,
                context=self.facts.context(context),
                exact=manifest.weights == "fp32" and route.device in ("cpu", "npu-sim"),
                properties=dict(properties),
            )
            for route, found in routes.usable_with(manifest.weights, choices)
        ]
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
                    except Exception as error:
                        self._loading = None
                        self._step_down(error)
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
        return link.start(f"loading the model on {self.placement.route.label}", "tasks.load", self.placement)

    def _step_down(self, error: Exception) -> None:
        if not isinstance(error, DeviceError) or not self._fallbacks:
            raise error
        self.placement, *self._fallbacks = self._fallbacks
        note(f"{error} Falling back to {self.placement.route.label}.")
