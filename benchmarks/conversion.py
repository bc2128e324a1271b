"""Conversion's time and memory beside optimum-cli, and how they grow with the layers."""

import json
import shutil
from pathlib import Path

import artifacts
import common
import numpy as np
from safetensors.numpy import save_file

from lakelm.formats.huggingface.tensors import open_tensors

WEIGHTS = ("--weights", "int4_sym_g128")


def shortened(checkpoint: Path, layers: int, out: Path) -> Path:
    """Write a copy of the checkpoint that has only its first layers."""
    shutil.copytree(checkpoint, out, ignore=shutil.ignore_patterns("*.safetensors*"), dirs_exist_ok=True)
    config = json.loads((out / "config.json").read_text())
    (out / "config.json").write_text(json.dumps(config | {"num_hidden_layers": layers}))
    tensors = open_tensors(checkpoint)
    kept = [name for name in tensors.shapes if ".layers." not in name or int(name.split(".")[2]) < layers]
    save_file({name: np.asarray(tensors.read(name)) for name in kept}, out / "model.safetensors")
    return out


def main() -> None:
    arguments = common.parser(__doc__).parse_args()
    work, model = arguments.work, arguments.model
    checkpoint = artifacts.checkpoint(model)
    ours, theirs = work / "conversion-ours", work / "conversion-optimum"
    commands = {
        "optimum-cli": artifacts.export_command(work, model, theirs, 128),
        "lakelm --no-check": [*common.LAKELM, "convert", model, ours, *WEIGHTS, "--no-check"],
        "lakelm": [*common.LAKELM, "convert", model, ours, *WEIGHTS],
    }
    peaks: dict[str, list[float]] = {name: [] for name in commands}

    def convert(name: str) -> float:
        cost = common.timed(commands[name])
        peaks[name].append(cost.peak_bytes / 1e9)
        return cost.seconds

    sides = {name: lambda _, name=name: convert(name) for name in commands}
    common.report("conversion", "s", common.interleave(sides, arguments.rounds), "optimum-cli")
    common.report("its peak memory", "GB", peaks, "optimum-cli")
    print(f"output: {(ours / 'openvino_model.bin').stat().st_size / 1e9:.2f} GB")
    layers = json.loads((checkpoint / "config.json").read_text())["num_hidden_layers"]
    for count in (layers // 4, layers // 2):
        source = shortened(checkpoint, count, work / "conversion-short")
        cost = common.timed([*common.LAKELM, "convert", source, ours, *WEIGHTS, "--no-check"])
        print(f"{count} layers: {cost.seconds:.1f} s, {cost.peak_bytes / 1e9:.2f} GB")
        shutil.rmtree(source)


if __name__ == "__main__":
    main()
