"""What the benchmarks share: the peers' environment, interleaved rounds, and ratios with their spread."""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

HERE = Path(__file__).parent
LAKELM = [sys.executable, "-m", "lakelm"]


def parser(description: str | None, model: str = "1.7B") -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--model", default=f"HuggingFaceTB/SmolLM2-{model}-Instruct")
    arguments.add_argument(
        "--work", type=Path, default=HERE.parent / "build" / "benchmarks", help="for peers and models"
    )
    arguments.add_argument("--rounds", type=int, default=5)
    return arguments


def peer_program(work: Path, name: str = "python") -> str:
    """A program of the peers' environment, which is made on first use."""
    programs = work / "peer" / ("Scripts" if os.name == "nt" else "bin")
    if not (work / "peer" / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", work / "peer"], check=True)
        pip = [programs / "python", "-m", "pip", "-q"]
        subprocess.run([*pip, "install", "--no-compile", "-r", HERE / "requirements.txt"], check=True)
        subprocess.run([*pip, "uninstall", "-y", "torchvision"], check=True)  # it fails beside a CPU PyTorch
        (work / "peer" / "ready").touch()
    return str(programs / name)


def export_command(work: Path, model: str, out: Path, group: int, *flags: str) -> list[str]:
    """optimum-cli's symmetric int4. A group of -1 is channel-wise."""
    int4 = ["--weight-format", "int4", "--sym", "--ratio", "1.0", "--group-size", str(group)]
    return [peer_program(work, "optimum-cli"), "export", "openvino", "-m", model, *int4, *flags, str(out)]


def exported(work: Path, model: str, group: int) -> Path:
    out = work / f"{Path(model).name}-optimum-g{group}"
    if not (out / "openvino_model.bin").exists():
        timed(export_command(work, model, out, group, "--group-size-fallback", "adjust"))
    return out


@dataclass(frozen=True)
class Cost:
    seconds: float
    #: The most resident memory of the process and its children together, sampled every 50 ms.
    peak_bytes: int


def resident(process: psutil.Process) -> int:
    try:
        return sum(member.memory_info().rss for member in [process, *process.children(recursive=True)])
    except psutil.Error:
        return 0


def peak_resident(process: psutil.Process) -> int:
    """The peaks of the process and its children, added up. It needs Linux."""
    statuses = [
        Path(f"/proc/{member.pid}/status").read_text() for member in [process, *process.children(recursive=True)]
    ]
    return sum(1024 * int(status.partition("VmHWM:")[2].split()[0]) for status in statuses)


def timed(command: Sequence[object]) -> Cost:
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    while True:
        try:
            output, _ = process.communicate(timeout=0.05)
            break
        except subprocess.TimeoutExpired:
            peak = max(peak, resident(process))
    if process.returncode:
        sys.exit(f"{command} failed:\n{output.decode(errors='replace')[-3000:]}")
    return Cost(time.perf_counter() - start, peak)


class Side:
    """A program in a process of its own, which takes and gives one line of JSON for each job."""

    def __init__(self, python: str, script: str, *arguments: object) -> None:
        command = [python, str(HERE / "sides" / script), *map(str, arguments)]
        self.process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __call__(self, **job: Any) -> dict[str, Any]:
        print(json.dumps(job), file=self.process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self.process.stdout.readline())
        return reply

    def close(self) -> None:
        self.process.communicate()


_first_tokens = itertools.count(1000)


def unseen(prompt: Sequence[int]) -> list[int]:
    """With a first token of its own, which keeps it out of every prefix cache."""
    return [next(_first_tokens), *prompt[1:]]


def decode_ms(
    side: Side, prompt: Sequence[int], tokens: int, _round: int = 0, *, requests: int = 1, **options: Any
) -> float:
    """The time for each token after the first, by the clock on both sides."""
    whole, first = (
        side(prompts=[unseen(prompt) for _ in range(requests)], tokens=count, **options)["seconds"]
        for count in (tokens, 1)
    )
    return float(1000 * (whole - first) / (tokens - 1) / requests)


def interleave(
    sides: Mapping[str, Callable[[int], float]], rounds: int, *, warm_up: bool = False
) -> dict[str, list[float]]:
    """Every side once a round. The order turns, so that drift favours nobody."""
    samples: dict[str, list[float]] = {name: [] for name in sides}
    for side in sides.values() if warm_up else ():
        side(rounds)
    for index in range(rounds):
        for name in list(sides)[:: -1 if index % 2 else 1]:
            samples[name].append(sides[name](index))
    return samples


def spread(values: Sequence[float], digits: int = 2) -> str:
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f}-{max(values):.{digits}f})"


def ratios(baseline: Sequence[float], costs: Sequence[float]) -> list[float]:
    """Round by round."""
    return [theirs / ours for theirs, ours in zip(baseline, costs, strict=True)]


def report(work: str, unit: str, samples: Mapping[str, Sequence[float]], baseline: str) -> None:
    """Print each side's cost, and how many times as fast as the baseline it is."""
    for name, costs in samples.items():
        ratio = "" if name == baseline else f"{spread(ratios(samples[baseline], costs))}x"
        print(f"{work:30} {name:26} {spread(costs):>28} {unit:3} {ratio}", flush=True)
