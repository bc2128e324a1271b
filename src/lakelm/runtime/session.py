"""One loaded model: its folder, its device, and the worker that runs it."""

import threading
from dataclasses import replace
from typing import TYPE_CHECKING

from lakelm.backends.placement import NATIVE
from lakelm.engine.messages import Request
from lakelm.errors import DeviceError, Error
from lakelm.feedback import note
from lakelm.runtime import device_selection
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.prepare import prepare
from lakelm.worker import tasks
from lakelm.worker.client import Call, Pending, Sink, WorkerClient
from lakelm.worker.protocol import GENERATING
from lakelm.worker.slot import WorkerSlot
from lakelm.worker.supervisor import WorkerLost, WorkerProcess

if TYPE_CHECKING:
    from lakelm.arrays import Floats


class Session:
    _worker: WorkerClient
    #: The name of the backend that runs, once `ready` has returned.
    backend: str

    def __init__(self, slot: WorkerSlot) -> None:
        self._slot = slot
        #: The load that `_worker` was given. None if it failed.
        self._loading: Pending[str] | None = None
        self._lock = threading.RLock()

    def open(self, options: LoadOptions) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile."""
        prepared = prepare(options, self._slot)
        self.model, self.info = prepared.model, prepared.info
        self.recipe = prepared.recipe
        self.placement, *self._fallbacks = prepared.placements
        while options.device == "auto" and self._fallbacks and device_selection.has_failed(self.placement):
            target = self.placement.target
            self._step_down(f"This model failed on {target.label} before; --device {target.device} tries it again.")
        self._load()

    def ready(self) -> WorkerClient:
        """The worker, with the model loaded; a new one if the last was lost."""
        with self._lock:
            while True:
                if self._loading and not self._loading.finished:
                    try:
                        self.backend = self._loading.wait()
                        device_selection.forget_failure(self.placement)
                    except Error as error:
                        self._loading = None
                        if not self._fall_back(error):
                            raise
                if self._loading:
                    if not self._worker.ended:
                        return self._worker
                    self._loading = None
                    self._fall_back(self._worker.ended)
                self._load()

    def submit(self, request: Request, sink: Sink | None = None) -> Call:
        return self.ready().submit(request, sink)

    def logits(self, tokens: list[int]) -> "list[Floats]":
        """Every token's logits, in chunks."""
        return list(self.ready().stream(GENERATING, tasks.logits, tokens))

    def close(self) -> None:
        self._slot.close()

    def _load(self) -> None:
        target = self.placement.target
        for text in self.placement.notes:
            note(text)
        self.placement = replace(self.placement, notes=())
        # A worker that has converted or looked for devices would keep OpenVINO's memory and threads.
        self._worker = worker = self._slot.get(unused=target == NATIVE)
        if isinstance(worker, WorkerProcess) and target.device in ("npu", "gpu"):
            worker.remedy = "a newer driver (see `lakelm doctor`), --weights int4_sym_cw, or --device cpu"
        elif isinstance(worker, WorkerProcess) and target == NATIVE:
            worker.blame_kernels()
        stage, name = f"loading the model on {target.label}", self.model.manifest.source
        self._loading = worker.start(stage, tasks.load, self.placement, name)

    def _fall_back(self, error: Error) -> bool:
        """Go on to the next target, if this one is to blame and there is one."""
        killed = isinstance(error, WorkerLost) and error.killed
        if not isinstance(error, DeviceError) or killed or not self._fallbacks:
            return False
        device_selection.remember_failure(self.placement, error)
        self._step_down(str(error))
        self._worker.close()  # a device that has failed may have left the process in any state
        return True

    def _step_down(self, reason: str) -> None:
        self.placement, *self._fallbacks = self._fallbacks
        note(f"{reason} Falling back to {self.placement.target.label}.")
