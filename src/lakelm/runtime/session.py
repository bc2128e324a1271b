"""One loaded model: its folder, its device, and the worker that runs it."""

import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakSet

from lakelm.backends.faults import REMEDY
from lakelm.backends.placement import NATIVE, Placement
from lakelm.checkpoint import hub
from lakelm.checkpoint.prompts import require_room
from lakelm.engine.messages import Request
from lakelm.errors import DeviceFault, Error
from lakelm.feedback import note
from lakelm.runtime.call import Call
from lakelm.runtime.fallback import Fallback
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.prepare import Prepared, prepare
from lakelm.worker import tasks
from lakelm.worker.client import Pending, Sink, WorkerClient, require_process
from lakelm.worker.protocol import GENERATING
from lakelm.worker.slot import WorkerSlot
from lakelm.worker.supervisor import WorkerProcess

if TYPE_CHECKING:
    from lakelm.arrays import Floats

R = TypeVar("R")


class Session:
    _worker: WorkerClient
    #: The name of the backend that runs, once `ready` has returned.
    backend: str

    def __init__(self, slot: WorkerSlot) -> None:
        self._slot, self._owner = slot, os.getpid()
        #: The load that `_worker` was given. None if it failed, or the worker was lost.
        self._loading: Pending[str] | None = None
        #: The worker, once it has the model.
        self._loaded: WorkerClient | None = None
        self._unloadable = False
        #: The lost workers whose work goes on in the next.
        self._recovered: WeakSet[WorkerClient] = WeakSet()
        self._reloader: threading.Thread | None = None
        self._said: set[str] = set()
        self._lock = threading.RLock()

    @property
    def placement(self) -> Placement:
        return self._fallback.placement

    def open(self, options: LoadOptions, *, retry: bool = False) -> None:
        """Start loading; `ready` waits for the end, so that the caller can do its own part meanwhile.

        With `retry`, what has failed before is tried again.
        """
        for name, value in options.properties.items():
            self._slot.get().start(f"passing on the property {name}", tasks.accept, value).wait()
        self._options = options
        self._take(prepare(options, self._slot), retry=retry)
        self._load()

    def ready(self, tokens: int = 0) -> WorkerClient:
        """The worker, with the model loaded; a new one if the last was lost. A fallback should hold `tokens`."""
        require_process(self._owner)  # a fork may have copied the lock while it was held
        with self._lock:
            while True:
                if self._loading and not self._loading.finished:
                    try:
                        self.backend = self._loading.wait()
                    except Error as error:
                        self._unloadable = not self._recover(error, tokens, loading=True)
                        if self._unloadable:
                            raise
                    else:
                        self._loaded, self._unloadable = self._worker, False
                if self._loading:
                    if not self._worker.ended:
                        return self._worker
                    self._recover(self._worker.ended, tokens)
                self._restore_files()
                self._load()

    def health(self) -> str:
        """At once: "ok", or what is wrong. A lost worker is replaced meanwhile, since no request may come to do so."""
        worker = self._loaded
        if worker and not worker.ended:
            return "ok"
        if self._unloadable:
            status = "the model cannot be loaded"
        elif worker:
            lost = isinstance(worker.ended, DeviceFault) and worker.ended.lost
            status = f"loading again: the {'device' if lost else 'worker'} was lost"
        else:
            status = "loading"
        if not (self._reloader and self._reloader.is_alive()):
            self._reloader = threading.Thread(target=self._reload, daemon=True)
            self._reloader.start()
        return status

    def submit(self, request: Request, sink: Sink | None = None) -> Call:
        call = Call(request, sink, self._successor)
        call.start(self._ready_for(len(request.prompt)))
        return call

    def logits(self, tokens: list[int]) -> "list[Floats]":
        """Every token's logits, in chunks."""
        return self._run(lambda worker: list(worker.stream(GENERATING, tasks.logits, tokens)), len(tokens) - 1)

    def embed(self, texts: Sequence[Sequence[int]], skipped: int) -> "Floats":
        """A vector for each text, whose first `skipped` tokens are not pooled."""
        longest = max(map(len, texts))
        return self._run(lambda worker: worker.start("embedding", tasks.embed, texts, skipped).wait(), longest - 1)

    def try_graphs(self, tokens: int) -> dict[str, str]:
        """Compile and check now what so many tokens of context may need. Returns why each graph failed, or nothing."""
        return self._run(lambda worker: worker.start("compiling", tasks.try_graphs, tokens).wait(), 0)

    def close(self) -> None:
        self._slot.close()

    def _run(self, work: Callable[[WorkerClient], R], tokens: int) -> R:
        """Again from its start, if a device's fault ends it."""
        worker = self._ready_for(tokens)
        while True:
            try:
                return work(worker)
            except Error:
                if not (worker.ended and (successor := self._successor(worker, tokens))):
                    raise
                worker = successor

    def _ready_for(self, tokens: int) -> WorkerClient:
        worker = self.ready(tokens)
        require_room(tokens, self.placement.context)  # a fallback's may be shorter
        return worker

    def _successor(self, lost: WorkerClient, tokens: int) -> WorkerClient | None:
        with self._lock:
            if lost is self._worker and self._loading and lost.ended:
                self._recover(lost.ended, tokens)
            return self._ready_for(tokens) if lost in self._recovered else None

    def _reload(self) -> None:
        with suppress(Error):
            self.ready()

    def _take(self, prepared: Prepared, *, retry: bool) -> None:
        self.model, self.info, self.recipe = prepared.model, prepared.info, prepared.recipe
        self._fallback = Fallback(prepared.placements, retry=retry)

    def _restore_files(self) -> None:
        """If `lakelm rm` has taken them since the first load. Nobody has asked for a download."""
        if all(one.folder.is_dir() for one in (self.placement, self.placement.draft) if one):
            return
        self._slot.get()  # a closed model says so
        gone = f"The files of {self.model.manifest.source} were removed while it was in use"
        try:
            with hub.offline():
                prepared = prepare(self._options, self._slot)
        except Error as error:
            self._unloadable = True
            raise Error(f"{gone}, and converting it again failed. {error}") from error
        if prepared.model.manifest.revision != self.model.manifest.revision:  # the caller has the old tokenizer
            self._unloadable = True
            raise Error(f"{gone}, and it has changed since. Load it again, or restart the server.")
        self._take(prepared, retry=False)

    def _load(self) -> None:
        target = self.placement.target
        for text in self.placement.notes:
            if text not in self._said:
                self._said.add(text)
                note(text)
        # A worker that has converted or looked for devices would keep OpenVINO's memory and threads.
        self._worker = worker = self._slot.get(unused=target == NATIVE)
        if isinstance(worker, WorkerProcess) and target.device in ("npu", "gpu"):
            worker.remedy = REMEDY
        elif isinstance(worker, WorkerProcess) and target == NATIVE:
            worker.blame_kernels()
        stage, name = f"loading the model on {target.label}", self.model.manifest.source
        self._loading = worker.start(stage, tasks.load, self.placement, name)

    def _recover(self, error: Error, tokens: int, *, loading: bool = False) -> bool:
        self._loading = None
        if recovered := self._fallback.recover(error, loading=loading, tokens=tokens):
            self._recovered.add(self._worker)
        if recovered or isinstance(error, DeviceFault):
            self._worker.close()  # a device that has failed may have left the process in any state
        return recovered
