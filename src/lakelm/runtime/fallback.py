"""What follows a device's fault: a new worker, smaller steps, or the next placement."""

import math
import time

from lakelm.backends.faults import SETUP, SMALLER_STEPS, Graph, Record
from lakelm.backends.placement import Placement
from lakelm.errors import DeviceError, DeviceFault, Error
from lakelm.feedback import warn
from lakelm.worker.supervisor import WorkerLost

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
