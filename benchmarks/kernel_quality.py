"""KL from the float model on the native kernels, beside OpenVINO's CPU backend on the same folder. Nothing is timed."""

import json
import os
from pathlib import Path
from unittest.mock import patch

import artifacts
import common
from quality import float_logprobs, mean_kl, passages

import lakelm


def main() -> None:
    parser = common.parser(__doc__)
    common.add_native_arguments(parser)
    parser.add_argument("--tokens", type=int, help="cut each passage to this many")
    arguments = parser.parse_args()
    texts = [ids[: arguments.tokens] for ids in passages(arguments.model)]
    folder = arguments.folder or artifacts.converted(arguments.work, arguments.model)
    expected = float_logprobs(arguments.model, texts)

    def kl(env: dict[str, str], **properties: str) -> float:
        with (
            patch.dict(os.environ, env),
            lakelm.load(folder, "cpu", properties=properties, check=False) as model,
        ):
            return mean_kl(expected, [model.logits(ids) for ids in texts])

    # Any property but the thread count selects OpenVINO, and this one changes nothing there.
    figures = {"OpenVINO": kl({}, PERFORMANCE_HINT="LATENCY")}
    for env in ({}, *({"LAKELM_KERNELS": name} for name in arguments.kernels)):
        figures[f"{'forced' if env else 'native'} {common.instruction_set(env)}"] = kl(env)
    for name, figure in figures.items():
        print(f"{name:20} KL {figure:.4f}  {figure / figures['OpenVINO'] - 1:+.1%}")
    arguments.work.mkdir(parents=True, exist_ok=True)
    record = {"model": arguments.model, "tokens": sum(map(len, texts)), "kl": figures}
    (arguments.work / f"kernel-quality-{Path(arguments.model).name}.json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main()
