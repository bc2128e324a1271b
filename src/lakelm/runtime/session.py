"""One loaded model: its folder, its device, and the worker that runs it."""

import math
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar, cast
from weakref import WeakSet

from lakelm.backends.devices import NATIVE, Placement
from lakelm.backends.faults import REMEDY, SETUP, SMALLER_STEPS, Graph, Record
from lakelm.chat.encoder import require_room
from lakelm.engine.request import Delta, LogitsRequest, Request
from lakelm.engine.results import Result
from lakelm.errors import DeviceError, DeviceFault, Error
from lakelm.feedback import note, warn
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.planning import Prepared, prepare
from lakelm.store import hub
from lakelm.worker import tasks
from lakelm.worker.client import Pending, Sink, WorkerClient, require_process
from lakelm.worker.protocol import GENERATING, Answer, Cancel, Message
from lakelm.worker.supervisor import WorkerLost, WorkerProcess, WorkerSlot

if TYPE_CHECKING:
    from lakelm.arrays import Floats


# A request that outlives its worker: after a device's fault it goes on in the next, from where it was.


class Call(Pending[Result]):
    def __init__(
        self,
        request: Request,
        sink: Sink | None,
        successor: Callable[[WorkerClient, int], WorkerClient | None],
    ) -> None:
        """A `sink` takes the events on another thread, and must not block.

        `successor` gives the worker that takes over from a lost one, for so many tokens, if there is any.
        """
        super().__init__(GENERATING, sink)
        if request.params.do_sample and request.params.seed is None:
            request = replace(request, params=replace(request.params, seed=secrets.randbits(64)))
        self._request, self._successor = request, successor
        self._deltas: list[Delta] = []
        self._sent: tuple[WorkerClient, int] | None = None
        self._cancelled = self._asked = False

    def __iter__(self) -> Iterator[Delta | LogitsRequest | Result]:
        """LogitsRequests come only if the request asks for them. The Result is last."""
        return cast("Iterator[Delta | LogitsRequest | Result]", self.events())

    def start(self, worker: WorkerClient) -> None:
        self._sent = worker, (key := worker.new_key())
        worker.submit(key, replace(self._request, resumed=self._written()), self._take)
        if self._cancelled:
            worker.send(Cancel(key))

    def cancel(self) -> None:
        self._cancelled = True
        self._send(Cancel)

    def answer(self, scores: "Floats | None") -> None:
        """Reply to a LogitsRequest."""
        self._send(lambda key: Answer(key, scores))

    def _send(self, message: Callable[[int], Message]) -> None:
        if self._sent:
            worker, key = self._sent
            worker.send(message(key))

    def _take(self, event: object) -> None:
        assert self._sent
        if isinstance(event, Delta):
            self._deltas.append(event)
        # A script's logits processors have state of their own, and cannot be asked a second time.
        self._asked |= isinstance(event, LogitsRequest)
        if isinstance(event, Error) and self._sent[0].ended and not self._asked:
            with suppress(RuntimeError):  # Python is ending
                return threading.Thread(target=self._resume, args=(self._sent[0], event), daemon=True).start()
        self.deliver(event)

    def _resume(self, lost: WorkerClient, error: Error) -> None:
        tokens = len(self._request.prompt) + max((len(delta.token_ids) for delta in self._written()), default=0)
        try:
            if worker := self._successor(lost, tokens):
                return self.start(worker)
        except Error as failure:
            error = copy(failure)
        except BaseException:
            self.deliver(error)
            raise
        self.deliver(error)

    def _written(self) -> tuple[Delta, ...]:
        """Each answer so far, as one delta. Beams have none before their end, and so start again."""
        answers: dict[int, list[Delta]] = {}
        for delta in self._deltas:
            answers.setdefault(delta.index, []).append(delta)
        return tuple(
            replace(
                deltas[-1],
                text="".join(delta.text for delta in deltas),
                token_ids=[token for delta in deltas for token in delta.token_ids],
                logprobs=[logprob for delta in deltas for logprob in delta.logprobs],
            )
            for deltas in answers.values()
        )


# What follows a device's fault: a new worker, smaller steps, or the next placement.


#: A loss this long after the last is a first one again: a laptop may cause one whenever it wakes.
_FORGIVEN_SECONDS = 3600
#: A device that takes down more workers than this, each over another graph, is not worth keeping.
_MOST_GRAPHS = 2
_RETRY = "`lakelm pull` tries again."


class Fallback:
    _lost_at: float
    _given_up: set[Graph]

    def __init__(self, placements: list[Placement], *, retry: bool) -> None:
        """It starts from the first placement that has not failed. If all have, or with `retry`, all are forgiven."""
        if retry or all(map(_has_failed, placements)):
            for placement in placements:
                Record.of(placement).forget_failures()
        self._placements = placements
        self._start_at(min(range(len(placements)), key=lambda index: _has_failed(placements[index])))
        if self.placement is not placements[0]:
            warn(f"This model failed on {placements[0].target.label} before. {_RETRY} {self._falling(placements[0])}")
        elif graphs := sorted(Record.of(self.placement).failures().keys() - {SETUP}):
            warn(f"On {self.placement.target.label}, {' and '.join(graphs)} failed before. {_RETRY} {SMALLER_STEPS}")

    @property
    def placement(self) -> Placement:
        return self._placements[0]

    def recover(self, error: Error, *, loading: bool, tokens: int) -> bool:
        """Whether work can go on in a new worker. `tokens` is the context that the open requests need."""
        target, killed = self.placement.target, isinstance(error, WorkerLost) and error.killed
        if not isinstance(error, DeviceError) or killed or target.device == "cpu":
            return False
        if isinstance(error, DeviceFault):
            suspect = error.suspect if error.suspect and not error.suspect.graph.essential else None
            passing = error.lost or (isinstance(error, WorkerLost) and not loading)
            if passing and not (suspect and suspect.new) and time.monotonic() - self._lost_at > _FORGIVEN_SECONDS:
                self._lost_at = time.monotonic()
                warn(f"{error} Starting {target.label} again.")
                return True
            if suspect and suspect.graph not in self._given_up and len(self._given_up) < _MOST_GRAPHS:
                self._given_up.add(suspect.graph)
                suspect.record.fail(suspect.graph, error)
                warn(f"{error} {SMALLER_STEPS}")
                return True
            Record.of(self.placement).fail(None, error, error.context or self.placement.context)
        return self._step_down(error, tokens)

    def _step_down(self, error: Error, tokens: int) -> bool:
        failed, later = self.placement, list(enumerate(self._placements))[1:]
        if not later:
            self._start_at(0)  # the next request may try again
            return False
        self._start_at(min(later, key=lambda pair: (pair[1].context <= tokens, _has_failed(pair[1])))[0])
        warn(f"{error} {self._falling(failed)}")
        return True

    def _start_at(self, index: int) -> None:
        self._placements = self._placements[index:]
        self._lost_at, self._given_up = -math.inf, set()

    def _falling(self, failed: Placement) -> str:
        now = self.placement
        if now.target == failed.target and now.device.compiler:
            return f"Falling back to {now.target.label}'s other compiler."
        another_gpu = now.target.device == failed.target.device == "gpu" and now.device != failed.device
        shorter = f", with a context of {now.context}" if now.context < failed.context else ""
        return f"Falling back to {now.device.label(now.target) if another_gpu else now.target.label}{shorter}."


def _has_failed(placement: Placement) -> bool:
    """A failure says nothing of half its context or less, which has other graphs and needs less memory."""
    return placement.context > Record.of(placement).failures().get(SETUP, math.inf) / 2


# One loaded model: its folder, its device, and the worker that runs it.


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
