"""The NPU's graphs as they come into use: compiled, perhaps in the background, checked once, or given up."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from lakelm.backends.faults import SMALLER_STEPS, Graph, Record, Suspect, fault_of, watcher
from lakelm.errors import DeviceFault, Error
from lakelm.feedback import listening, progress, warn

Bound = TypeVar("Bound")


class CheckedGraphs(Generic[Bound]):
    def __init__(
        self,
        compile: Callable[[Graph], Any],
        bind: Callable[[Graph, Any], Bound],
        check: Callable[[Graph, Bound], None],
        label: str,
        record: Record | None,
    ) -> None:
        """`compile` may be called on another thread. With no `record`, each graph is waited for, and trusted."""
        self._compile, self._bind, self._check, self._label, self._record = compile, bind, check, label, record
        self.ready: dict[Graph, Bound] = {}
        self._outcomes = record.read() if record else {}
        #: The smallest pool with which each size has failed.
        self._failed = record.failures() if record else {}
        self._background: dict[Graph, Future[Any]] = {}
        #: The graph that `get` is at, and the same once it is being checked.
        self._foreground: Graph | None = None
        self._checking: Graph | None = None
        self._watcher = watcher.get()

    def get(self, graph: Graph, *, wait: bool) -> Bound | None:
        """None if it has failed, or without `wait` if it has yet to be compiled, which then begins."""
        if graph in self.ready or self.has_failed(graph):
            return self.ready.get(graph)
        if not (wait or self.is_at_hand(graph)):
            return None
        with self._trying(graph):
            # The compiler shows its own progress, unless it runs in the background.
            ahead = self._background.get(graph)
            with progress(f"Compiling for {self._label} to {graph.purpose}", shown=bool(ahead and not ahead.done())):
                compiled = ahead.result() if ahead else self._compile(graph)
                self._background.pop(graph, None)
            bound = self._bind(graph, compiled)
            if self._record and not self.has_passed(graph):
                self._checking = graph
                self._announce()
                with progress(f"Checking that {self._label} can {graph.purpose}"):
                    self._check(graph, bound)
                self._remember(graph, "passed")
            self.ready[graph] = bound
        return self.ready.get(graph)

    def is_at_hand(self, graph: Graph) -> bool:
        """It needs no compiler. If it does, that begins."""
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
        if not self.has_failed(graph):
            return ""
        return str(self._outcomes[str(graph._replace(slots=0))].get("error"))

    def compile_next(self, graphs: Iterable[Graph]) -> None:
        """Begin the first of these that has never been compiled, unless one is under way."""
        if not self._record or not all(future.done() for future in self._background.values()):
            return
        for graph in graphs:
            if not (graph in self.ready or self._is_compiled(graph) or self.has_failed(graph)):
                self._background[graph] = future = Future[Any]()
                # Not a daemon: Python aborts if it ends while a thread is in the compiler.
                thread = threading.Thread(target=self._compile_ahead, args=(graph, future), daemon=False)
                return thread.start()

    def drop_pool(self, slots: int) -> None:
        self.ready = {graph: bound for graph, bound in self.ready.items() if graph.slots != slots}
        self._background = {
            graph: future for graph, future in self._background.items() if graph.slots != slots or not future.done()
        }

    @contextmanager
    def running(self, graph: Graph) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            if not self._record:
                raise
            raise self._blamed(graph, error, has_worked=True) from error

    @contextmanager
    def _trying(self, graph: Graph) -> Iterator[None]:
        """If the graph fails, and the device can go on without it, the block just ends."""
        outer, self._foreground, self._checking = (self._foreground, self._checking), graph, None
        self._announce()
        try:
            yield
        except (RuntimeError, MemoryError, Error) as error:
            if not self._record:
                raise
            fault = self._blamed(graph, error)
            if graph.essential or (isinstance(fault, DeviceFault) and (fault.lost or _needed(fault.suspect))):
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
        # Nobody watches this progress, but it shows that a wait for another process is no hang.
        with suppress(SystemExit), listening(lambda event: self._announce()):  # the model may be closed meanwhile
            self._announce()
            try:
                compiled = self._compile(graph)
            except Exception as error:
                future.set_exception(error)
            else:
                self._remember(graph, "compiled")
                future.set_result(compiled)
            self._announce()

    def _is_compiled(self, graph: Graph) -> bool:
        """Or its compile has failed, which `get` then reports."""
        ahead = self._background.get(graph)
        return ahead.done() if ahead else self._outcomes.get(str(graph)) in ("compiled", "passed")

    def _remember(self, graph: Graph, outcome: str) -> None:
        assert self._record
        self._outcomes[str(graph)] = outcome
        self._record.write(graph, outcome)

    def _announce(self) -> None:
        """Intel calls compiling in parallel unstable, so of two graphs the one that nobody waits for is blamed."""
        ahead = (graph for graph, future in list(self._background.items()) if not future.done())
        graph = self._checking or next(ahead, self._foreground)
        if self._record:
            self._watcher(graph and Suspect(graph, self._record, not self.has_passed(graph)))


def _needed(suspect: Suspect | None) -> bool:
    """A check may have to load the step of one token first."""
    return suspect is not None and suspect.graph.essential
