"""The first `lakelm run`, from downloaded to the first token, beside a bare conversion. Each starts with no cache."""

import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import artifacts
import common
import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.families.config import describe
from lakelm.families.table import FAMILIES

BARE = ("--weights", "int4_sym_g128", "--no-check")
LLAMA_8B = {
    "model_type": "llama",
    "vocab_size": 128256,
    "hidden_size": 4096,
    "intermediate_size": 14336,
    "num_hidden_layers": 32,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "max_position_embeddings": 131072,
    "rms_norm_eps": 1e-5,
    "rope_theta": 500000.0,
    "tie_word_embeddings": False,
}


def random_8b(tokenizer: Path, out: Path) -> Path:
    """A checkpoint of Llama-3.1-8B's shape in bf16, a shard for each layer. It takes 16 GB of disk."""
    if (index := out / "model.safetensors.index.json").exists():
        return out
    out.mkdir(parents=True, exist_ok=True)
    for name in TOKENIZER_FILES:
        if (tokenizer / name).is_file():
            shutil.copyfile(tokenizer / name, out / name)
    (out / "config.json").write_text(json.dumps(LLAMA_8B))
    spec, names, random = describe(LLAMA_8B), FAMILIES["llama"].tensors, np.random.default_rng(0)
    pool = (0.01 * random.standard_normal(1 << 24, np.float32)).astype(ml_dtypes.bfloat16)

    def tensor(shape: tuple[int, ...]) -> np.ndarray:
        if len(shape) == 1:
            return np.ones(shape, pool.dtype)
        # Rows that start anywhere in one pool of numbers are unrelated, and far quicker than drawing each.
        return np.lib.stride_tricks.sliding_window_view(pool, shape[1])[random.integers(0, 1 << 23, shape[0])]

    shards = {"": spec.outer_shapes()} | {f"layers.{n}.": spec.layer_shapes(n) for n in range(len(spec.layers))}
    files = {}
    for number, (prefix, shapes) in enumerate(shards.items()):
        tensors = {f"model.{prefix}{names[role]}.weight": tensor(shape) for role, shape in shapes.items()}
        save_file(tensors, out / (file := f"model-{number:05}.safetensors"))
        files |= dict.fromkeys(tensors, file)
    index.write_text(json.dumps({"weight_map": files}))
    return out


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--baseline", type=Path, metavar="SRC", help="add the bare conversion of another source tree")
    parser.add_argument("--random-8b", action="store_true", help="only run, once, a model of Llama-3.1-8B's shape")
    arguments = parser.parse_args()
    model, home = arguments.model, arguments.work / "first-run"
    checkpoint = artifacts.checkpoint(model)
    if arguments.random_8b:
        model = random_8b(checkpoint, arguments.work / "random-8b")

    def cost(*command: object, **env: str) -> tuple[float, float, float, float]:
        shutil.rmtree(home, ignore_errors=True)
        with patch.dict(os.environ, env, LAKELM_HOME=str(home)):
            before, spent = os.times(), common.timed([*common.LAKELM, *command])
        written = sum(path.stat().st_size for path in home.rglob("*.bin"))
        return spent.seconds, sum(os.times()[2:4]) - sum(before[2:4]), spent.peak_bytes / 1e9, written / 1e9

    sides = {"first run": lambda _: cost("run", model, "Hello", "--device", "cpu", "--max-new-tokens", 1)}
    if not arguments.random_8b:
        sides["bare"] = lambda _: cost("convert", model, home / "out", *BARE)
    if arguments.baseline:
        sides["baseline bare"] = lambda _: cost(
            "convert", model, home / "out", *BARE, PYTHONPATH=str(arguments.baseline)
        )
    samples = common.interleave(sides, 1 if arguments.random_8b else arguments.rounds)
    for place, (work, unit) in enumerate((("wall time", "s"), ("CPU time", "s"), ("peak", "GB"), ("output", "GB"))):
        figures = {name: [costs[place] for costs in rounds] for name, rounds in samples.items()}
        common.report(work, unit, figures, list(sides)[-1] if unit == "s" else "")
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
