"""The hardware test of `lakelm doctor --report`: two random models, on every route of a device, against the CPU."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from lakelm.backends.budget import USUAL_CONTEXT
from lakelm.backends.ov.npu import LAYERS_TO_FOLD
from lakelm.backends.placement import CPU, NATIVE, NPU_PLUGIN, THREADS, Device, Placement, Target
from lakelm.errors import Error
from lakelm.feedback import Note, listening
from lakelm.system.cores import default_threads
from lakelm.system.machine import SELF_TEST, Finding
from lakelm.worker import tasks
from lakelm.worker.supervisor import WorkerLost, WorkerProcess

SIZES = {"hidden_size": 512, "intermediate_size": 1536, "num_attention_heads": 8, "num_hidden_layers": LAYERS_TO_FOLD}
_COMMON = {"vocab_size": 512, "num_key_value_heads": 2, "max_position_embeddings": USUAL_CONTEXT}
_MODELS: dict[str, dict[str, Any]] = {
    # A Llama with sharper attention. Random weights otherwise spread it so thin that a wrong key would not show.
    "dense": {"model_type": "granite", "attention_multiplier": 0.2},
    "hybrid": {"model_type": "qwen3_5_text", "full_attention_interval": 2, "head_dim": 64}
    | {"linear_num_key_heads": 2, "linear_num_value_heads": 4, "linear_key_head_dim": 64, "linear_value_head_dim": 64},
}
_CHECKS = "first-use checks"
#: Each with its model.
CASES = {"step sizes": "dense", "beams": "dense", "long prompt": "dense", "recurrent state": "hybrid", _CHECKS: "dense"}
#: The CPU's 8-bit activations give about 0.1, and other keys beyond 2,048 tokens about 0.6.
_MOST_DEVIATION = 0.3
CASE_SECONDS = 600.0
#: A route is given up after so many crashes and hangs, each of which may take minutes.
_MOST_LOSSES = 2


def route_name(target: Target, device: Device) -> str:
    name = {NATIVE: "the native backend", CPU: "OpenVINO on the CPU"}.get(target, target.label)
    if target.device == "gpu":
        return name.replace("the GPU", device.label(target))
    return f"{name} ({kind.lower()} compiler)" if (kind := _compiler(device)) else name


def _compiler(device: Device) -> str:
    return device.compiler or next((compiler.kind for compiler in device.compilers), "")


class HardwareTest:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def run(self, target: Target, device: Device) -> Iterator[Finding]:
        """A failure costs one case, and the next has a new worker."""
        name, losses, worker = route_name(target, device), 0, None
        if self._failure:
            yield Finding(SELF_TEST, "problem", f"{name} is not tested: {self._failure}")
            return
        try:
            for case in CASES:
                if (case == _CHECKS and target.on_cpu) or (CASES[case] == "hybrid" and target == NPU_PLUGIN):
                    continue
                facts = {
                    "device": target.device,
                    "backend": target.backend,
                    "compiler": _compiler(device),
                    "case": case,
                }
                if losses == _MOST_LOSSES:
                    yield Finding(
                        SELF_TEST, "note", f"{name}, {case}: not tried after two crashes or hangs", None, facts
                    )
                    continue
                worker = worker or WorkerProcess()
                try:
                    faults, figures = self._try(worker, case, target, device)
                except Error as error:
                    faults, figures, losses = [str(error)], {}, losses + isinstance(error, WorkerLost)
                if faults:
                    worker.close()
                    worker = None
                speeds = ", ".join(
                    f"{what} {time:.3g} ms" if time < 1000 else f"{what} {time / 1000:.1f} s"
                    for what, time in figures.get("milliseconds", {}).items()
                )
                detail = " ".join(faults) or "; ".join(filter(None, ["right", speeds]))
                yield Finding(
                    SELF_TEST, "problem" if faults else "ok", f"{name}, {case}: {detail}", None, facts | figures
                )
        finally:
            if worker:
                worker.close()

    @cached_property
    def _failure(self) -> str:
        """Writes the models, and what the CPU makes of them."""
        with closing(WorkerProcess()) as worker, listening(lambda event: None):
            try:
                for model, config in _MODELS.items():
                    cases = [case for case in CASES if CASES[case] == model and case != _CHECKS]
                    layers = SIZES["num_hidden_layers"] * config.get("full_attention_interval", 1)  # each kind folds
                    arguments = self._folder / model, _COMMON | SIZES | config | {"num_hidden_layers": layers}, cases
                    worker.start("computing the right answers on the CPU", tasks.set_exercises, *arguments).wait()
            except Error as error:
                return str(error)
        return ""

    def _try(
        self, worker: WorkerProcess, case: str, target: Target, device: Device
    ) -> tuple[list[str], dict[str, Any]]:
        folder, said = self._folder / CASES[case], list[str]()
        properties = {THREADS: default_threads()} if target == NATIVE else {}
        placement = Placement(folder, folder / "compiled", target, device, USUAL_CONTEXT, False, properties=properties)
        if target == NATIVE:
            worker.blame_kernels()
        # A backend has something to say only where it gives way.
        with _deadline(worker), listening(lambda event: said.append(event.text) if isinstance(event, Note) else None):
            if case == _CHECKS:
                failures = worker.start("checking", tasks.first_use_checks, placement).wait()
                return list(dict.fromkeys(failures)) or said, {}
            figures, failures = worker.start("computing", tasks.exercise, placement, case).wait()
        faults = list(dict.fromkeys(failures)) or said
        if wrong := [f"{what} ({off:.0%})" for what, off in figures["deviations"].items() if off > _MOST_DEVIATION]:
            faults.append(f"It gives other numbers than the CPU for {', '.join(wrong)}.")
        return faults, figures


@contextmanager
def _deadline(worker: WorkerProcess) -> Iterator[None]:
    """The supervisor gives a busy compiler hours."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        worker.close()

    (timer := threading.Timer(CASE_SECONDS, expire)).start()
    try:
        yield
    except Error as error:
        if expired.is_set():
            raise WorkerLost(f"It did not end within {CASE_SECONDS:.0f} s.") from error
        raise
    finally:
        timer.cancel()
