"""KL from the float model of one GGUF file, run by lakelm and by llama.cpp. Nothing is timed."""

import argparse
import json
import tempfile
from pathlib import Path

import artifacts
import common
import numpy as np
import torch
from quality import float_logprobs, mean_kl, passages

import lakelm

# Any property but the thread count selects OpenVINO, and this one changes nothing there.
CONVERTED = {
    "openvino": {"device": "cpu", "properties": {"PERFORMANCE_HINT": "LATENCY"}},
    "npu-sim": {"device": "npu-sim"},
}


def ours(file: Path, texts: list[list[int]], **options: object) -> tuple[str, list[np.ndarray]]:
    with lakelm.load(file, context=512, **options) as model:
        return model.weights, [model.logits(ids) for ids in texts]


def llama_cpp(work: Path, file: Path, texts: list[list[int]]) -> list[np.ndarray]:
    with tempfile.TemporaryDirectory() as folder:
        script, out = common.HERE / "sides" / "llama_cpp_logits.py", Path(folder) / "logits.npy"
        common.timed([artifacts.llama_python(work), script, file, json.dumps(texts), out])
        return [np.load(out)]


def compare(arguments: argparse.Namespace, kind: str, texts: list[list[int]], expected: list[torch.Tensor]) -> None:
    file, exact = artifacts.gguf(arguments.work, arguments.model, kind), None

    def show(side: str, logits: list[np.ndarray]) -> None:
        added = f"  from the file in f32 {mean_kl(exact, logits):.5f}" if exact else ""
        print(f"{kind:7} {side:32} KL {mean_kl(expected, logits):.5f}{added}", flush=True)

    if arguments.arithmetic:
        _, logits = ours(file, texts, device="cpu", weights="fp32", check=False)
        show("the file in f32", logits)
        exact = [torch.log_softmax(torch.from_numpy(rows), -1) for rows in logits]
    show("llama.cpp", llama_cpp(arguments.work, file, texts))
    for name in ("native", *arguments.converted):
        weights, logits = ours(file, texts, **CONVERTED.get(name, {"device": "cpu"}))
        show(f"lakelm {name} ({weights})", logits)


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--types", nargs="+", choices=artifacts.GGUF_TYPES, default=artifacts.GGUF_TYPES)
    parser.add_argument(
        "--converted", nargs="*", choices=CONVERTED, default=[], help="add these, which convert the file"
    )
    parser.add_argument("--arithmetic", action="store_true", help="add KL from the file's own weights, computed in f32")
    arguments = parser.parse_args()
    texts = passages(arguments.model)
    expected = float_logprobs(arguments.model, texts)
    for kind in arguments.types:
        compare(arguments, kind, texts, expected)


if __name__ == "__main__":
    main()
