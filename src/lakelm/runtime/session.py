"""One loaded model: its folder, its device, and the host that runs it."""

import threading
from collections.abc import Mapping
from typing import Any

from lakelm.backends.devices import CPU, DEVICES, Placement
from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.errors import UsageError
from lakelm.families.facts import Facts
from lakelm.runtime import cache, library
from lakelm.runtime.link import Call, Link, Sink, ThreadLink, closed
from lakelm.runtime.process import ProcessLink


def device_name(device: object) -> str:
    if str(device).lower() not in DEVICES:
        raise UsageError(f"Unknown device {device!r}. Use {', '.join(DEVICES)}.")
    return str(device).lower()


class Session:
    def __init__(self, *, isolate: bool) -> None:
        self._isolate = isolate
        self._link: Link | None = None
        self._loading: Call | None = None
        self._closed = False
        self._lock = threading.RLock()

    def open(self, source: Source, recipe: Recipe, context: int | None, properties: Mapping[str, Any]) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile."""
        self.link()
        self.model = library.obtain(source, recipe, self.link)
        self.facts = Facts.read(self.model.folder)
        exact = self.model.manifest.weights == "fp32"
        compiled = cache.compiled_folder(self.model.manifest.identity)
        self.placement = Placement(
            self.model.folder, compiled, CPU, self.facts.context(context), exact, dict(properties)
        )
        self._loading = self.link().start("loading the model", "tasks.load", self.placement)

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
            link = self.link()
            self._loading = self._loading or link.start("loading the model", "tasks.load", self.placement)
            if not self._loading.finished:
                try:
                    self._loading.wait()
                except Exception:
                    self._loading = None
                    raise
            return link

    def start(self, stage: str, name: str, *arguments: Any, sink: Sink | None = None) -> Call:
        return self.ready().start(stage, name, *arguments, sink=sink)

    def close(self) -> None:
        self._closed = True
        if self._link:
            self._link.close()
