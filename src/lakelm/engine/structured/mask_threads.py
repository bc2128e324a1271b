"""Compiling grammars and computing token masks on background threads, while the model runs its steps."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from weakref import WeakValueDictionary

from lakelm.engine.request_state import RequestState
from lakelm.engine.structured.output_format import STACK_BYTES
from lakelm.errors import Error, summary

#: How long a step waits for masks. A request whose mask takes longer joins a later step.
_WAIT_SECONDS = 0.005


@dataclass
class _Work:
    thread: ThreadPoolExecutor
    #: The job that computes the next masks, or None once they have been used.
    job: "Future[None] | None" = None
    #: Whether a step has already waited for this job.
    awaited: bool = False


class MaskThreads:
    """Gives each group of requests its own thread, so that a slow grammar holds up only that group."""

    def __init__(self) -> None:
        self._work: dict[RequestState, _Work] = {}
        #: Each group's thread. It ends with the group's last request.
        self._threads: WeakValueDictionary[int, ThreadPoolExecutor] = WeakValueDictionary()

    def begin(self, states: Iterable[RequestState]) -> None:
        """Start computing the masks that these requests need for their next tokens."""
        for state in states:
            if not state.request.output_format:
                continue
            if state not in self._work:
                self._work[state] = _Work(self._threads.setdefault(state.group, ThreadPoolExecutor(1, "lakelm-mask")))
            if not (work := self._work[state]).job:
                # llguidance compiles by recursion, and a thread's usual stack is as small as 1 MB on some systems.
                usual = threading.stack_size(STACK_BYTES)
                try:
                    work.job, work.awaited = work.thread.submit(state.prepare_masks), False
                finally:
                    threading.stack_size(usual)

    def compile_now(self, state: RequestState) -> None:
        """Compile a request's grammar on its thread and wait for it. An error in compiling is raised here."""
        self.begin([state])
        if (work := self._work.pop(state, None)) and work.job:
            work.job.result()

    def wait(self, *, idle: bool) -> None:
        """Wait briefly for pending masks. Each job is waited for only once, unless the engine is `idle`."""
        due = {state: work for state, work in self._work.items() if (idle or not work.awaited) and state.ready}
        if jobs := [work.job for work in due.values() if work.job]:
            late = wait(jobs, _WAIT_SECONDS).not_done
            for state, work in due.items():
                state.has_slow_masks = work.awaited or work.job in late
                work.awaited = True

    def is_done(self, state: RequestState) -> bool:
        """Return whether a request's masks are ready, or raise the error with which computing them failed."""
        if not (work := self._work.get(state)):
            return True
        if not (work.job and work.job.done()):
            return False
        if (error := work.job.exception()) is None:
            return True
        if isinstance(error, Error):
            raise error
        raise Error(f"The schema could not be prepared: {summary(error)}. Simplify it, or run `lakelm doctor`.")

    def used(self, state: RequestState) -> None:
        """Record that a request's masks were used, so that `begin` computes the next ones."""
        if (work := self._work.get(state)) and work.job and work.job.done():
            work.job = None

    def drop(self, state: RequestState) -> None:
        if (work := self._work.pop(state, None)) and work.job:
            work.job.cancel()
