"""`check --npu-platform`: every graph through Intel's compiler, with its estimate of a step's time."""

import queue
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lakelm.backends.ov import npu
from lakelm.feedback import note, progress
from lakelm.folder.info import ModelInfo
from lakelm.worker import tasks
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
    def __init__(self, worker: WorkerProcess) -> None:
        self._worker = worker
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        worker.start("looking for the NPU compiler", tasks.require_npu_compiler).wait()
        worker.on_line = self._lines.put

    def steps(self, folder: Path, platform: str, context: int, properties: Mapping[str, Any]) -> list[StepCost]:
        """At the KV cache's first size. A size beyond the usual ones is the first prefill graph of a long prompt."""
        info = ModelInfo.read(folder)
        sizes: Sequence[int] = npu.step_sizes(
            platform, recurrent=bool(info.state_elements), widest_input=info.widest_input
        )
        slots = npu.pool_sizes(context)[0]
        shapes = [("head", size, 0) for size in npu.HEAD_SIZES]
        shapes += [("step", size, slots if size in npu.STEP_SIZES else 0) for size in sizes]
        if info.embeds:
            sizes = sorted({min(length, info.positions) for length in npu.TEXT_LENGTHS})
            shapes = [("step", size, 0) for size in sizes]
        costs, self._rough = {}, False
        with progress(f"Compiling for NPU {platform}", len(shapes)) as advance:
            stage = f"compiling for NPU {platform}"
            compiled = self._worker.stream(stage, tasks.compile_for_npu, folder, shapes, platform, dict(properties))
            for (kind, size, _), (seconds, calls) in zip(shapes, compiled, strict=True):
                costs[kind, size] = seconds, self._estimate(calls)
                advance()
        if self._rough:
            note("The compiler lacks costs for some operations, so its estimates are rough.")
        steps = []
        for size in sizes:
            # Small steps decode, and need every row's logits. Large ones prefill, and need one.
            seconds, layers = costs["step", size]
            head_seconds, head = costs.get(("head", size if size <= 8 else 1), (0.0, 0.0))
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
