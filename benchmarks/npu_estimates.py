"""Our graphs beside the NPU plugin's own LLM route at its defaults, by Intel's compiler's estimates.

Nothing runs on an NPU. It needs Windows Python: `scripts/windows-python benchmarks/npu_estimates.py FOLDER`,
where FOLDER is a converted model.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from lakelm.backends import npu_shapes
from lakelm.backends.openvino.graph.nodes import core
from lakelm.backends.openvino.npu.offline_compiler import calls_in_plan
from lakelm.diagnostics.check import NpuCheck
from lakelm.worker.supervisor import WorkerProcess

# The plugin compiles its stages in this order.
STAGES = ("GENERATE", "PREFILL", "SHARED_HEAD")
# With no driver to ask, the plugin would assume an old compiler. These are its defaults for the present one.
AS_WITH_A_DEVICE = {
    "NPU_COMPILER_DYNAMIC_QUANTIZATION": "YES",
    "NPUW_DQ": "YES",
    "NPUW_DQ_FULL": "NO",
    "NPUW_DCOFF_TYPE": "",
    "NPUW_DCOFF_SCALE": "NO",
}


def compile_peer(folder: Path, platform: str, plans: Path) -> None:
    model = core().read_model(folder / "openvino_model.xml")
    properties = {"NPU_USE_NPUW": "YES", "NPUW_LLM": "YES", "NPUW_DEVICES": "NPU", "LOG_LEVEL": "LOG_INFO"}
    properties |= npu_shapes.offline_properties(platform) | AS_WITH_A_DEVICE
    tuned = npu_shapes.static_properties("", platform, None, True)[
        "NPU_COMPILATION_MODE_PARAMS"
    ]  # the plugin's own choice
    dumps = {f"++NPUW_LLM_{stage}_CONFIG": {"NPUW_ONLINE_DUMP_PLAN": str(plans / stage)} for stage in STAGES}
    start = time.perf_counter()
    core().compile_model(model, "NPU", properties | {"NPU_COMPILATION_MODE_PARAMS": tuned} | dumps)
    (plans / "seconds").write_text(str(time.perf_counter() - start))


def peer_costs(folder: Path, platform: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as plans:
        command = [sys.executable, __file__, str(folder), "--platform", platform, "--peer", plans]
        log = subprocess.run(command, input=b"", capture_output=True, check=True).stdout.decode(errors="replace")
        pieces, costs = npu_shapes.latencies(log.splitlines()), {"seconds": float(Path(plans, "seconds").read_text())}
        if npu_shapes.has_invalid_costs(log.splitlines()):
            print("The compiler lacks costs for some of the peer's operations.")
        for stage in STAGES:
            calls = calls_in_plan(Path(plans, stage))
            print(f"peer {stage.lower()}: {list(zip(calls, pieces, strict=False))} (calls, us)")
            costs[stage], pieces = npu_shapes.estimated_us(pieces[: len(calls)], calls), pieces[len(calls) :]
        if pieces:
            sys.exit(f"The peer compiled pieces that its plans do not list: {pieces}")
        return costs


def compare(folder: Path, platform: str) -> None:
    peer = peer_costs(folder, platform)
    with closing(WorkerProcess()) as link:
        steps = {step.tokens: step for step in NpuCheck(link).steps(folder, platform, 8192, {})}
    ours, largest = {size: step.estimated_us / 1000 for size, step in steps.items()}, max(steps)
    token, prompt = ((peer[stage] + peer["SHARED_HEAD"]) / 1000 for stage in ("GENERATE", "PREFILL"))
    rows = [
        ("one token, ms", token, ours[1]),
        ("32-token prompt, ms", prompt, ours[64]),
        # The opening step, and steps of 256 for the rest. Only the last one runs the head.
        (
            "1,024-token prompt, ms",
            prompt,
            ours[largest] + (1024 - largest) / 256 * (ours[256] - steps[256].head_us / 1000),
        ),
        ("compile before the first answer, s", peer["seconds"], steps[1].compile_s + steps[64].compile_s),
        ("compile of all step sizes, s", peer["seconds"], sum(step.compile_s for step in steps.values())),
    ]
    for work, theirs, mine in rows:
        print(f"NPU {platform} {work:36} peer {theirs:9.1f}  lakelm {mine:9.1f}  {theirs / mine:.2f}x")
    print(f"NPU {platform} a step for 4 beams costs {ours[8] / ours[1]:.2f}x one token", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--platform", action="append", choices=list(npu_shapes.PLATFORMS))
    parser.add_argument("--peer", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for name in arguments.platform or ("4000", "3720"):
        compile_peer(arguments.folder, name, arguments.peer) if arguments.peer else compare(arguments.folder, name)
