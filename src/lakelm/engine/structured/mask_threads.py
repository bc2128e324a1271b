"""Schemas compile, and masks are computed, on threads beside the steps. A slow one holds up only its own group."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from weakref import WeakValueDictionary

from lakelm.engine.request_state import RequestState
from lakelm.engine.structured.lark import STACK_BYTES
from lakelm.errors import Error, summary

#: How long a step waits for masks. One that takes longer is used in a later step.
_PATIENCE_SECONDS = 0.005


@dataclass
class _Work:
    thread: ThreadPoolExecutor
    #: None once what it prepared has been used.
    job: "Future[None] | None" = None
    awaited: bool = False


class MaskThreads:
    def __init__(self) -> None:
        self._work: dict[RequestState, _Work] = {}
        #: By group. A thread ends with its group's last request.
        self._threads: WeakValueDictionary[int, ThreadPoolExecutor] = WeakValueDictionary()

    def begin(self, states: Iterable[RequestState]) -> None:
        """On what their next tokens need."""
        for state in states:
            if not state.request.output_format:
                continue
            if state not in self._work:
                self._work[state] = _Work(self._threads.setdefault(state.group, ThreadPoolExecutor(1, "lakelm-form")))
            if not (work := self._work[state]).job:
                # llguidance compiles by recursion, and a thread's usual stack is as small as 1 MB on some systems.
                usual = threading.stack_size(STACK_BYTES)
                try:
                    work.job, work.awaited = work.thread.submit(state.prepare_masks), False
                finally:
                    threading.stack_size(usual)

    def compile_now(self, state: RequestState) -> None:
        """Compile a request's grammar on its thread, and wait for it. This raises what compiling does."""
        self.begin([state])
        if (work := self._work.pop(state, None)) and work.job:
            work.job.result()

    def wait(self, *, idle: bool) -> None:
        """Briefly, and once for each job, unless there is nothing else to do."""
        due = {state: work for state, work in self._work.items() if (idle or not work.awaited) and state.ready}
        if jobs := [work.job for work in due.values() if work.job]:
            late = wait(jobs, _PATIENCE_SECONDS).not_done
            for state, work in due.items():
                state.has_slow_masks, work.awaited = work.awaited or work.job in late, True

    def is_done(self, state: RequestState) -> bool:
        """It raises what the job did."""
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
        if (work := self._work.get(state)) and work.job and work.job.done():
            work.job = None

    def drop(self, state: RequestState) -> None:
        if (work := self._work.pop(state, None)) and work.job:
            work.job.cancel()
