"""ARM Linux gives Transformers' tokens on the NEON kernels, which agree with OpenVINO's optimised ones there.

Run it with the `test` extra, after `scripts/arm-python --setup`. It makes a tiny model and its expected answer
here, and then converts and runs it on the aarch64 wheels under qemu.
"""

import json
import platform
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

PROJECT = Path(__file__).parents[1]
PROMPT = list(range(40, 52))


def distance(logits, reference) -> float:
    return float(np.std(logits - reference) / np.std(reference))


def on_arm(folder: Path) -> int:
    import lakelm
    from lakelm.api import runner_of
    from lakelm.backends.contract import BatchItem
    from lakelm.backends.openvino.load import open_backend

    assert platform.machine() == "aarch64"
    expected, failed = json.loads((folder / "expected.json").read_text()), False
    for weights in sys.argv[2:] or ("fp32", "auto", "int8", "int4", "int4_sym_cw"):
        load = partial(lakelm.load, folder / "model", "cpu", weights, isolate=False, context=64, check=False)
        with load() as model:
            ran_on = model.backend, runner_of(model).placement.device.architecture
            tokens, logits = model.generate(PROMPT, max_new_tokens=8).token_ids, model.logits(PROMPT)
        with load(properties={"PERFORMANCE_HINT": "LATENCY"}) as model:
            runner, name = runner_of(model), model.weights
            backend = open_backend(runner.placement, runner.info)
            gap, error = distance(logits, model.logits(PROMPT)), distance(logits, expected["logits"])
        backend.forward([BatchItem(0, PROMPT, 1, len(PROMPT))])
        nodes = [node.get_rt_info() for node in backend._request.get_compiled_model().get_runtime_model().get_ops()]
        kernels = {
            info["primitiveType"].astype(str) for info in nodes if info["layerType"].astype(str) == "FullyConnected"
        }
        right = tokens == expected["tokens"] if weights == "fp32" else error < (0.05 if name == "int8" else 0.5)
        agrees = gap < (1e-3 if weights == "fp32" else 0.05)
        optimised = bool(kernels) and not any("ref" in kernel for kernel in kernels)
        print(f"{weights} ({name}) on {ran_on}: error {error:.4f}; {gap:.4f} from OpenVINO's {sorted(kernels)}")
        failed |= not (ran_on == ("native", "neon") and right and agrees and optimised)
    return int(failed)


def main() -> int:
    sys.path.insert(0, str(PROJECT / "tests" / "support"))
    import tiny

    model = tiny.random_model("llama", hidden_size=128, intermediate_size=256)
    with tempfile.TemporaryDirectory() as scratch:
        tiny.save(model, Path(scratch, "model"))
        answer = {
            "tokens": tiny.reference_tokens(model, PROMPT, 8),
            "logits": tiny.reference_logits(model, PROMPT).tolist(),
        }
        Path(scratch, "expected.json").write_text(json.dumps(answer))
        command = [
            "env",
            "--unset=PYTHONPATH",  # the installed wheel is what is checked
            f"LAKELM_HOME={scratch}/home",
            PROJECT / "scripts" / "arm-python",
            __file__,
            scratch,
            *sys.argv[1:],
        ]
        return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(on_arm(Path(sys.argv[1])) if platform.machine() == "aarch64" else main())
