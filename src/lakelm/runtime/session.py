"""One loaded model: its folder, its device, and the host that runs it."""

import os
import threading
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakelm.backends.placement import Placement, device_name
from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.engine.messages import Request
from lakelm.errors import DeviceError, Error, UsageError
from lakelm.feedback import note
from lakelm.folder.info import ModelInfo
from lakelm.runtime import device_selection, failures
from lakelm.store import cache, preflight, resolve
from lakelm.worker.client import Call, Sink, WorkerClient, WorkerThread, closed
from lakelm.worker.supervisor import GENERATING, WorkerProcess

if TYPE_CHECKING:
    from lakelm.arrays import Floats

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class LoadOptions:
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
    ) -> "LoadOptions":
        if context is not None and (not isinstance(context, int) or context < 2):
            raise UsageError(f"context must be a whole number of tokens from 2 up, not {context!r}.")
        if properties is not None and not isinstance(properties, Mapping):
            raise UsageError("properties must be a mapping from OpenVINO's property names to values.")
        device, recipe = device_name(device), Recipe.parse(weights, effort, check, force, calibration)
        device_selection.refuse_asymmetric(device, recipe.weights)
        return LoadOptions(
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
        self._link: WorkerClient | None = None
        self._loading: Call | None = None
        self._closed = False
        self._lock = threading.RLock()

    def open(self, wanted: LoadOptions) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile."""
        recipe = wanted.recipe
        choices = device_selection.choose(wanted.device, wanted.properties, self.link, force=recipe.force)
        choices = device_selection.usable_with(recipe.weights, choices)
        recipe = replace(recipe, for_npu=recipe.for_npu or choices[0][0].npu_graphs)
        self.model = resolve.obtain(wanted.source, recipe, self.link)
        self.info, manifest = ModelInfo.read(self.model.folder), self.model.manifest
        context = preflight.fitting_context(
            self.info, manifest.weights, manifest.size, wanted.context, force=recipe.force
        )
        self._draft = None
        if wanted.draft:
            # Only its speed matters, since the main model checks every guess.
            self._draft = resolve.obtain(wanted.draft, Recipe(check=False, for_npu=recipe.for_npu), self.link)
        self.placement, *self._fallbacks = [
            _placement(self.model, choice, context, wanted.properties)
            for choice in device_selection.usable_with(manifest.weights, choices)
        ]
        while wanted.device == "auto" and self._fallbacks and failures.known(self.placement):
            target = self.placement.target
            self._step_down(f"This model failed on {target.label} before; --device {target.device} tries it again.")
        self._loading = self._load(self.link())

    def link(self) -> WorkerClient:
        with self._lock:
            if self._closed:
                raise closed()
            if self._link is None or self._link.ended:
                self._link, self._loading = WorkerProcess() if self._isolate else WorkerThread(), None
            return self._link

    def ready(self) -> WorkerClient:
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

    def submit(self, request: Request, sink: Sink | None = None) -> Call:
        return self.start(GENERATING, "submit", request, sink=sink)

    def logits(self, tokens: list[int]) -> "list[Floats]":
        """Every token's logits, in chunks."""
        *chunks, _ = self.start(GENERATING, "tasks.logits", tokens)
        return chunks

    def close(self) -> None:
        self._closed = True
        if self._link:
            self._link.close()

    def _load(self, link: WorkerClient) -> Call:
        stage, name = f"loading the model on {self.placement.target.label}", self.model.manifest.source
        if isinstance(link, WorkerProcess) and self.placement.target.device in ("npu", "gpu"):
            link.remedy = "a newer driver (see `lakelm doctor`), --weights int4_sym_cw, or --device cpu"
        main, draft = self.placement, None
        if self._draft:
            context = min(main.context, ModelInfo.read(self._draft.folder).positions)
            draft = _placement(self._draft, (main.target, main.device), context, main.properties)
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
        note(f"{reason} Falling back to {self.placement.target.label}.")


def _placement(
    model: resolve.ResolvedModel, choice: device_selection.Choice, context: int, properties: Mapping[str, Any]
) -> Placement:
    target, device = choice
    f32 = model.manifest.weights == "fp32" and target.device in ("cpu", "npu-sim")
    compiled = cache.compiled_folder(model.manifest.identity)
    as_it_is = bool(model.survey and (model.survey.not_static if target.backend == "static" else model.survey.as_it_is))
    return Placement(model.folder, compiled, target, device, context, f32, model.manifest.rotated, properties, as_it_is)


def convert_to(wanted: LoadOptions, out: Path) -> resolve.ResolvedModel:
    with closing(Session(isolate=True)) as session:
        # A named device need not be present: the folder may be for another machine.
        for_npu = "npu" in (
            device_selection.find_devices(session.link(), "npu") if wanted.device == "auto" else wanted.device
        )
        return resolve.convert_to(wanted.source, replace(wanted.recipe, for_npu=for_npu), out, session.link())
