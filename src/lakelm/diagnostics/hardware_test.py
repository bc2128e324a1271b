"""The hardware test of `lakelm doctor --report`.

Two random models run on every backend of a device, and their logits are compared with the CPU's. The report is meant to
be shared, so whatever identifies the user is removed from its messages.
"""

import getpass
import os
import platform
import re
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from lakelm.backends.devices import CPU, NATIVE, NPU_PLUGIN, THREADS, Device, Placement, Target
from lakelm.backends.memory import USUAL_CONTEXT
from lakelm.backends.npu_shapes import LAYERS_TO_FOLD
from lakelm.errors import Error
from lakelm.feedback import Note, listening
from lakelm.system.machine import SELF_TEST, Finding, default_threads
from lakelm.worker import jobs
from lakelm.worker.client import WorkerClient
from lakelm.worker.supervisor import WorkerLost, WorkerProcess, WorkerSlot

_SIZES = {"hidden_size": 512, "intermediate_size": 1536, "num_attention_heads": 8, "num_hidden_layers": LAYERS_TO_FOLD}
_COMMON = {"vocab_size": 512, "num_key_value_heads": 2, "max_position_embeddings": USUAL_CONTEXT}
_MODELS: dict[str, dict[str, Any]] = {
    # This is a Llama with sharper attention. Random weights would spread it too thin to show a wrong key.
    "dense": {"model_type": "granite", "attention_multiplier": 0.2},
    "hybrid": {"model_type": "qwen3_5_text", "full_attention_interval": 2, "head_dim": 64}
    | {"linear_num_key_heads": 2, "linear_num_value_heads": 4, "linear_key_head_dim": 64, "linear_value_head_dim": 64},
}
#: The cases that are compared with the CPU, and the model that each one runs.
_CASES = {"step sizes": "dense", "beams": "dense", "long prompt": "dense", "recurrent state": "hybrid"}
#: The last case runs the checks of a user's first load, on the dense model.
_CHECKS = "first-use checks"
CASE_SECONDS = 600.0
#: A backend is given up after this many crashes and hangs, each of which may take minutes.
_MAX_LOSSES = 2
#: An error's advice is about the user's own model, so the report leaves it out.
_ADVICE = re.compile(r" Try [^.]*\.")
#: A path that starts at a root, a drive, a share or ~. Its folders may have spaces, and so may a quoted file name.
_PATH = re.compile(
    r"""(?<![\w./\\])(?!/dev/)(?:<path>|[A-Za-z]:|~)?(?:[\\/]+[^\\/\s"'][^\\/"\n:]*(?<![\s~])(?=[\\/]))*"""
    r"""[\\/]+(?P<file>[^\\/"'\n:]+(?=["'])|[^\\/\s"':,;)]*[^\\/\s"':,;).])"""
)
_LIBRARY = re.compile(r"(lib|openvino|ze_|npu_|ig)[\w-]*\.(so[.\d]*|dll)")


class HardwareTest:
    """Runs the test cases on one device after another. The models and the CPU's logits are kept in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def run(self, target: Target, device: Device) -> Iterator[Finding]:
        """Yield a finding for each case. After a failure, the next case gets a new worker."""
        name, losses = choice_label(target, device), 0
        if self._setup_error:
            yield Finding(SELF_TEST, "problem", f"{name} is not tested: {self._setup_error}")
            return
        common = {"device": target.device, "backend": target.backend, "compiler": _compiler(device)}
        with closing(WorkerSlot(isolate=True)) as slot:
            for case in (case for case in (*_CASES, _CHECKS) if _applies(case, target)):
                title, facts = f"{name}, {case}", common | {"case": case}
                if losses == _MAX_LOSSES:
                    yield Finding(SELF_TEST, "note", f"{title}: not tried after two crashes or hangs", facts=facts)
                    continue
                try:
                    worker = slot.get()
                    faults, figures = self._run_case(worker, case, target, device)
                except Error as error:
                    faults, figures = [str(error)], {"log": _log(error)}
                    if isinstance(error, WorkerLost):
                        losses += 1
                if faults:
                    worker.close()
                detail = " ".join(_ADVICE.sub("", fault) for fault in faults) or _success(figures)
                yield Finding(SELF_TEST, "problem" if faults else "ok", f"{title}: {detail}", facts=facts | figures)

    @cached_property
    def _setup_error(self) -> str:
        """Write the models and the CPU's logits for them, once. Return why that failed, or "" if it did not."""
        with closing(WorkerProcess()) as worker, listening(lambda event: None):
            try:
                for model, config in _MODELS.items():
                    cases = [case for case in _CASES if _CASES[case] == model]
                    # Each kind of layer must repeat often enough for the NPU's compiler to fold it.
                    layers = _SIZES["num_hidden_layers"] * config.get("full_attention_interval", 1)
                    arguments = self._folder / model, _COMMON | _SIZES | config | {"num_hidden_layers": layers}, cases
                    worker.start("computing the right answers on the CPU", jobs.set_exercises, *arguments).wait()
            except Error as error:
                return str(error)
        return ""

    def _run_case(
        self, worker: WorkerClient, case: str, target: Target, device: Device
    ) -> tuple[list[str], dict[str, Any]]:
        """Return what went wrong in a case, and its measurements."""
        folder, notes = self._folder / _CASES.get(case, "dense"), list[str]()
        properties = {THREADS: default_threads()} if target == NATIVE else {}
        placement = Placement(folder, folder / "compiled", target, device, USUAL_CONTEXT, False, properties=properties)
        if target == NATIVE and isinstance(worker, WorkerProcess):
            worker.blame_kernels()
        # A backend gives a note only when it falls back, so every note counts as a fault.
        with _deadline(worker), listening(lambda event: notes.append(event.text) if isinstance(event, Note) else None):
            if case == _CHECKS:
                failures = worker.start("checking", jobs.first_use_checks, placement).wait()
                return list(dict.fromkeys(failures)) or notes, {}
            figures = worker.start("computing", jobs.exercise, placement, case).wait()
        if wrong := [f"{what} ({figures['deviations'][what]:.0%})" for what in figures.pop("wrong")]:
            notes.append(f"It gives other numbers than the CPU for {', '.join(wrong)}.")
        return notes, figures


def choice_label(target: Target, device: Device) -> str:
    """Return a name for a target on a device that tells it apart from all the others in a report."""
    name = {NATIVE: "the native backend", CPU: "OpenVINO on the CPU"}.get(target, target.label)
    if target.device == "gpu":
        return name.replace("the GPU", device.label(target))
    return f"{name} ({kind.lower()} compiler)" if (kind := _compiler(device)) else name


def _compiler(device: Device) -> str:
    return device.compiler or next((compiler.kind for compiler in device.compilers), "")


def _applies(case: str, target: Target) -> bool:
    return not (case == _CHECKS and target.on_cpu) and not (_CASES.get(case) == "hybrid" and target == NPU_PLUGIN)


def _success(figures: dict[str, Any]) -> str:
    times = figures.get("milliseconds", {}).items()
    speeds = ", ".join(f"{what} {ms:.3g} ms" if ms < 999 else f"{what} {ms / 1000:.1f} s" for what, ms in times)
    return f"right; {speeds}" if speeds else "right"


def _log(error: Error) -> list[str]:
    """Return the last lines of the plugin's whole message, or of what a crashed worker printed."""
    return [anonymized(line)[:400] for line in error.trace.splitlines() if line and not line.startswith(" ")][-20:]


@contextmanager
def _deadline(worker: WorkerClient) -> Iterator[None]:
    """End the worker if the block takes too long. The supervisor alone would allow a busy compiler hours."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        worker.close()

    timer = threading.Timer(CASE_SECONDS, expire)
    timer.start()
    try:
        yield
    except Error as error:
        if expired.is_set():
            raise WorkerLost(f"It did not end within {CASE_SECONDS:.0f} s.") from error
        raise
    finally:
        timer.cancel()


def anonymized(text: str) -> str:
    """Remove paths, the user's name and the host's name from a text. A library's path keeps its file name."""
    for folder in sorted(_private_folders(), key=len, reverse=True):
        pattern = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]+", folder)))
        text = re.sub(rf"(?<![\w.]){pattern}(?!\w)", "<path>", text, flags=re.IGNORECASE)
    text = _PATH.sub(lambda path: "<path>" + (f"/{path['file']}" if _LIBRARY.fullmatch(path["file"]) else ""), text)
    for name in sorted(_private_names(), key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", "<private>", text, flags=re.IGNORECASE)
    return text


def _private_folders() -> set[str]:
    """Return the user's known folders, which may hold characters that `_PATH` would stop at."""
    folders = {sys.prefix, os.environ.get("LAKELM_HOME", "")}
    for find in (Path.home, Path.cwd, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            folders.add(str(find()))
    return {folder.rstrip("\\/") for folder in folders if len(Path(folder).parts) > 1}


def _private_names() -> set[str]:
    names = {platform.node(), platform.node().partition(".")[0]}
    with suppress(OSError, KeyError, ImportError):  # a container's user may have no name
        names.add(getpass.getuser())
    # These names identify nobody, and the findings use them as ordinary words.
    return {name for name in names if name.lower() not in ("", "intel", "lakelm", "npu", "gpu", "test")}
