"""`check --npu-platform`: every graph through Intel's compiler, with its estimate of a step's time."""

import queue
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lakelm.backends.ov import npu
from lakelm.feedback import note, progress
from lakelm.worker.supervisor import WorkerProcess


@dataclass(frozen=True)
class StepCost:
    tokens: int
    compile_s: float
    #: All layers and the output head, by the compiler's cost model. None if it gave no usable figure.
    estimated_us: float | None
    #: The head's part of that, which a step in the middle of a prompt leaves out.
    head_us: float | None


class NpuCheck:
    def __init__(self, link: WorkerProcess) -> None:
        self._link = link
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        link.start("looking for the NPU compiler", "tasks.require_npu_compiler").wait()
        link.on_line = self._lines.put

    def steps(self, folder: Path, platform: str, context: int, properties: Mapping[str, Any]) -> list[StepCost]:
        """At the pool's first size. The last is the step that opens a long prompt."""
        self._link.start("reading the model", "tasks.cut_for_npu", folder).wait()
        sizes = (*npu.STEP_SIZES, npu.first_prefill_size(platform))
        graphs = [("head", size) for size in npu.HEAD_SIZES] + [("step", size) for size in sizes]
        slots, costs = npu.pool_sizes(context)[0], {}
        self._rough = False
        with progress(f"Compiling for NPU {platform}", len(graphs)) as advance:
            for kind, size in graphs:
                arguments = (kind, size, slots if size in npu.STEP_SIZES else 0, platform, dict(properties))
                compiled = self._link.start(f"compiling for NPU {platform}", "tasks.compile_for_npu", *arguments).wait()
                costs[kind, size] = compiled.seconds, self._estimate(compiled.calls)
                advance()
        if self._rough:
            note("The compiler lacks costs for some operations, so its estimates are rough.")
        steps = []
        for size in sizes:
            # Small steps write tokens, and need every row's logits. Large ones read a prompt, and need one.
            (seconds, layers), (head_seconds, head) = costs["step", size], costs["head", size if size <= 8 else 1]
            total = None if layers is None or head is None else round(layers + head, 1)
            steps.append(StepCost(size, round(seconds + (head_seconds if size <= 8 else 0), 2), total, head))
        return steps

    def _estimate(self, calls: Sequence[int]) -> float | None:
        lines = []
        with suppress(queue.Empty):
            while (line := self._lines.get(timeout=30)) != npu.END_OF_LOG:
                lines.append(line)
                if line == npu.START_OF_LOG:
                    lines.clear()
        self._rough |= npu.has_invalid_costs(lines)
        return npu.estimated_us(npu.latencies(lines), calls)
