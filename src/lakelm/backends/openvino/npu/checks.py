"""Brings the NPU's graphs into use: each is compiled, perhaps in the background, and then checked once or given up."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.device_check import F16, Deviation, require_match
from lakelm.backends.faults import SMALLER_STEPS, Graph, Record, Suspect, fault_of, watcher
from lakelm.backends.openvino.npu.steps import Bound, StepInputs, Steps, Token
from lakelm.errors import DeviceFault, Error, Overflow
from lakelm.feedback import listening, progress, warn

#: How many tokens a check copies over the pool, and the most copies. With more, each copy's share of the attention
#: would be too small for f16.
_PAST, _MOST_COPIES = 5, 4096
#: A check compares the logits of this many rows, those that differ most.
_ROWS = 4
#: The limit for the median of those rows.
_WORST_OF_A_STEP = Deviation(error=0.1, kl=0.05)
_STATE_SLOT = -1


class CheckedGraphs:
    """Hands out graphs that are compiled, bound to their buffers and checked, and remembers which have failed.

    Compiling may run on another thread. Without a `record`, every graph is waited for and none is checked.
    """

    def __init__(self, steps: Steps, check: Callable[[Graph, Bound], None], label: str, record: Record | None) -> None:
        self._steps, self._check, self._label, self._record = steps, check, label, record
        self.ready: dict[Graph, Bound] = {}
        self._outcomes = record.read() if record else {}
        #: The smallest pool with which each size has failed.
        self._failed = record.failures() if record else {}
        self._background: dict[Graph, Future[Any]] = {}
        #: The graph that `get` is working on, and the same graph once its check has begun.
        self._foreground: Graph | None = None
        self._checking: Graph | None = None
        self._watcher = watcher.get()

    def get(self, graph: Graph, *, wait: bool) -> Bound | None:
        """Return a graph that is ready to run, or None if it has failed.

        Without `wait`, a graph that has yet to be compiled also gives None, and starts compiling in the background.
        """
        if graph in self.ready or self.has_failed(graph):
            return self.ready.get(graph)
        if not (wait or self.is_compiled_or_started(graph)):
            return None
        with self._trying(graph):
            # The compiler shows its own progress, unless it runs in the background.
            ahead = self._background.get(graph)
            with progress(f"Compiling for {self._label} to {graph.purpose}", shown=bool(ahead and not ahead.done())):
                compiled = ahead.result() if ahead else self._steps.compile(graph)
                self._background.pop(graph, None)
            bound = self._steps.bind(graph, compiled)
            if self._record and not self.has_passed(graph):
                self._checking = graph
                self._announce()
                with progress(f"Checking that {self._label} can {graph.purpose}"):
                    self._check(graph, bound)
                self._remember(graph, "passed")
            self.ready[graph] = bound
        return self.ready.get(graph)

    def is_compiled_or_started(self, graph: Graph) -> bool:
        """Return whether a graph is already compiled. If it is not, start compiling it in the background."""
        if self.has_failed(graph):
            return False
        if not self._record or graph in self.ready or self._is_compiled(graph):
            return True
        self.compile_next([graph])
        return False

    def has_passed(self, graph: Graph) -> bool:
        return not self._record or self._outcomes.get(str(graph)) == "passed"

    def has_failed(self, graph: Graph) -> bool:
        return graph.slots >= self._failed.get(str(graph._replace(slots=0)), graph.slots + 1)

    def failure(self, graph: Graph) -> str:
        """Return why a graph has failed, or "" if it has not."""
        if not self.has_failed(graph):
            return ""
        return str(self._outcomes[str(graph._replace(slots=0))].get("error"))

    def compile_next(self, graphs: Iterable[Graph]) -> None:
        """Start compiling the first of these graphs that has never been compiled, unless a compile is under way."""
        if not self._record or not all(future.done() for future in self._background.values()):
            return
        for graph in graphs:
            if not (graph in self.ready or self._is_compiled(graph) or self.has_failed(graph)):
                self._background[graph] = future = Future[Any]()
                # Not a daemon: Python aborts if it ends while a thread is in the compiler.
                thread = threading.Thread(target=self._compile_ahead, args=(graph, future), daemon=False)
                return thread.start()

    def drop_pool(self, slots: int) -> None:
        """Forget the graphs that read the pool of this size."""
        self.ready = {graph: bound for graph, bound in self.ready.items() if graph.slots != slots}
        self._background = {
            graph: future for graph, future in self._background.items() if graph.slots != slots or not future.done()
        }

    @contextmanager
    def running(self, graph: Graph) -> Iterator[None]:
        """Blame an error in this block on the graph that it runs."""
        try:
            yield
        except RuntimeError as error:
            if not self._record:
                raise
            raise self._blamed(graph, error, has_worked=True) from error

    @contextmanager
    def _trying(self, graph: Graph) -> Iterator[None]:
        """Record a failure of the graph in this block, and swallow it if the device can go on without the graph."""
        outer, self._foreground, self._checking = (self._foreground, self._checking), graph, None
        self._announce()
        try:
            yield
        except (RuntimeError, MemoryError, Error) as error:
            if not self._record:
                raise
            fault = self._blamed(graph, error)
            # The blame may lie with another graph, as when a check had to load the one-token step first.
            fatal = isinstance(fault, DeviceFault) and (fault.lost or (fault.suspect and fault.suspect.graph.essential))
            if graph.essential or fatal:
                raise fault from (error.__cause__ if fault is error else error)
            if isinstance(fault, DeviceFault):  # and not a lack of memory
                self._record.fail(graph, fault)
            name = str(graph._replace(slots=0))
            self._failed[name], self._outcomes[name] = graph.slots, {"error": str(fault)}
            warn(f"{fault} {SMALLER_STEPS}")
        finally:
            self._foreground, self._checking = outer
            self._announce()

    def _blamed(self, graph: Graph, error: Exception, *, has_worked: bool = False) -> Error:
        fault = fault_of(error, self._label, f"On {self._label}, {graph} failed", has_worked=has_worked)
        if isinstance(fault, DeviceFault) and self._record and not fault.suspect:
            fault.suspect, fault.context = Suspect(graph, self._record, not self.has_passed(graph)), graph.slots
        return fault

    def _compile_ahead(self, graph: Graph, future: Future[Any]) -> None:
        # Nobody sees this progress, but it tells the supervisor that a wait for another process is not a hang.
        with suppress(SystemExit), listening(lambda event: self._announce()):  # the model may be closed meanwhile
            self._announce()
            try:
                compiled = self._steps.compile(graph)
            except Exception as error:
                future.set_exception(error)
            else:
                self._remember(graph, "compiled")
                future.set_result(compiled)
            self._announce()

    def _is_compiled(self, graph: Graph) -> bool:
        """Return whether a graph's compile has ended. If it ended in an error, `get` reports that."""
        ahead = self._background.get(graph)
        return ahead.done() if ahead else self._outcomes.get(str(graph)) in ("compiled", "passed")

    def _remember(self, graph: Graph, outcome: str) -> None:
        assert self._record
        self._outcomes[str(graph)] = outcome
        self._record.write(graph, outcome)

    def _announce(self) -> None:
        """Tell the watcher which graph to blame for a crash.

        Intel calls parallel compiles unstable, so if two are under way, the one in the background is blamed.
        """
        ahead = (graph for graph, future in list(self._background.items()) if not future.done())
        graph = self._checking or next(ahead, self._foreground)
        if self._record:
            self._watcher(graph and Suspect(graph, self._record, not self.has_passed(graph), not self._checking))


class GraphCheck:
    """Compares one of the NPU's graphs with another that has passed, without disturbing the live sequences.

    Checking a long context needs no long text. A few tokens' keys and values are copied all over the pool, and the mask
    divides each token's attention among its copies. The graph then works as it would with a full pool, and must still
    give what the short text gives.
    """

    def __init__(self, steps: Steps, text: list[int], context: int, label: str, *, recurrent: bool) -> None:
        self._steps, self._text, self._context, self._label, self._recurrent = steps, text, context, label, recurrent
        #: The trusted hidden states of the text, which is repeated to any length.
        self._expected: Floats = np.empty((0, 0), np.float32)

    def expect(self, size: int, trusted: Bound) -> Floats:
        """Return the hidden states that a step of this size must give. They are kept to outlive the trusted graphs."""
        length = self._length(size)
        if len(self._expected) < length:
            inputs = self._inputs(length)
            with self._borrowing(inputs.slots):
                self._expected = np.concatenate(self._run(trusted, inputs, 0, length))
        return self._expected[:length]

    def check_step(self, step: Bound, trusted: Bound, head: Bound) -> None:
        """Check a step graph. A last token then reads the keys, values and recurrent state that the step wrote."""
        expected = self.expect(step.graph.size, trusted)
        length, inputs = len(expected), self._inputs(len(expected))
        past = min(_PAST, length - 1) if step.graph.slots else 0
        free = self._steps.slots - length
        spread = np.linspace(0, free - 1, min(free, _MOST_COPIES) if past else 0).astype(np.intp)
        copies = list(zip(inputs.slots, np.array_split(spread, past or 1), strict=False))[:past]
        end = min(past + step.graph.size, length)
        with self._borrowing(np.concatenate([spread, inputs.slots])):
            try:
                rows = self._run(step, inputs, 0, past)
                for _, keys, values in self._steps.pool:
                    for slot, others in copies:
                        keys[:, :, others], values[..., others] = keys[:, :, [slot]], values[..., [slot]]
                rows += self._run(step, inputs, past, end, copies)
                rows += self._run(step if past else trusted, inputs, end, length, copies)
            except Overflow:
                rows = [np.full_like(expected, np.nan)]
        actual = np.concatenate(rows)
        worst = np.argsort(np.linalg.norm(actual - expected, axis=1) / np.linalg.norm(expected, axis=1))[-_ROWS:]
        self._require_match(step, self._logits(head, expected[worst]), self._logits(head, actual[worst]))

    def check_head(self, head: Bound, step: Bound, trusted: Bound) -> None:
        hidden = self.expect(1, step)
        rows = np.arange(head.graph.size) % len(hidden)
        expected, actual = self._logits(trusted, hidden)[rows], self._steps.logits(head, hidden[rows])
        worst = np.argsort((actual - expected).std(axis=1))[-_ROWS:]
        self._require_match(head, expected[worst], actual[worst])

    def _length(self, size: int) -> int:
        return min(_PAST + size + 1, self._context, self._steps.slots)

    def _inputs(self, length: int) -> StepInputs:
        """Return the inputs for `length` tokens of the text, placed in the pool's highest slots."""
        slots = np.arange(self._steps.slots - length, self._steps.slots)
        lookups = self._steps.host_inputs(
            np.resize(self._text, length), np.arange(length), np.full(length, self._context)
        )
        tokens = [Token(0, _STATE_SLOT if n else None, _STATE_SLOT, length - n) for n in range(length)]
        return StepInputs(lookups, slots, [slots[: n + 1] for n in range(length)], tokens if self._recurrent else [])

    def _run(
        self, step: Bound, inputs: StepInputs, start: int, end: int, copies: Sequence[tuple[int, Array]] = ()
    ) -> list[Floats]:
        size = step.graph.size
        parts = (inputs.part(slice(at, min(at + size, end))) for at in range(start, end, size))
        return [self._steps.run(step, part, copies) for part in parts]

    def _logits(self, head: Bound, hidden: Floats) -> Floats:
        return np.concatenate([self._steps.logits(head, row[None]) for row in hidden])

    def _require_match(self, bound: Bound, expected: Floats, actual: Floats) -> None:
        other = "in a short text" if bound.graph.essential else "in smaller steps"
        kind = "in its worst rows"
        tolerance = F16._replace(typical=_WORST_OF_A_STEP)
        require_match({kind: expected}, {kind: actual}, tolerance, self._label, f"the graph for {bound.graph}", other)

    @contextmanager
    def _borrowing(self, slots: Array) -> Iterator[None]:
        """Let a check overwrite these slots of the pool, and restore them afterwards."""
        held = [(keys[:, :, slots], values[..., slots]) for _, keys, values in self._steps.pool]
        try:
            yield
        finally:
            for (_, keys, values), own in zip(self._steps.pool, held, strict=True):
                keys[:, :, slots], values[..., slots] = own
