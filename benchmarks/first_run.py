"""The first `lakelm run`, from downloaded to the first token, beside a bare conversion. Each starts with no cache."""

import json
import os
import runpy
import shutil
from pathlib import Path
from unittest.mock import patch

import artifacts
import common
import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

from lakelm.formats.tokenizer import TOKENIZER_FILES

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
CONFIGS = {"Llama-3.1-8B": LLAMA_8B} | runpy.run_path(str(common.HERE.parent / "tests" / "support" / "true_sizes.py"))[
    "CONFIGS"
]


def random_checkpoint(name: str, layers: int | None, tokenizer: Path, work: Path) -> Path:
    """Write a full-size random checkpoint as published: in bf16, with gpt-oss's experts in MXFP4."""
    if (index := (out := work / f"random-{name}-{layers or 'all'}") / "model.safetensors.index.json").exists():
        return out
    import torch
    import transformers

    out.mkdir(parents=True, exist_ok=True)
    for file in TOKENIZER_FILES:
        if (tokenizer / file).is_file():
            shutil.copyfile(tokenizer / file, out / file)
    config, mxfp4 = CONFIGS[name] | ({"num_hidden_layers": layers} if layers else {}), name.startswith("gpt-oss")
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(**config))
    random, files = np.random.default_rng(0), {}
    pool = (0.01 * random.standard_normal(1 << 24, np.float32)).astype(ml_dtypes.bfloat16)

    def drawn(name: str, shape: tuple[int, ...]) -> dict[str, np.ndarray]:
        if mxfp4 and len(shape) == 3:
            groups = (shape[0], shape[2], shape[1] // 32)
            codes, scales = random.integers(0, 256, (*groups, 16), np.uint8), np.full(groups, 119, np.uint8)
            return {f"{name}_blocks": codes, f"{name}_scales": scales}
        if len(shape) == 1 and not name.endswith("bias"):
            return {name: np.ones(shape, pool.dtype)}
        # Rows that start anywhere in one pool of numbers are unrelated, and far quicker than drawing each.
        rows = np.lib.stride_tricks.sliding_window_view(pool, shape[-1])
        return {name: rows[random.integers(0, 1 << 23, shape[:-1])].copy()}

    for number, (key, weight) in enumerate(model.state_dict().items()):
        if key != "lm_head.weight" or not model.config.tie_word_embeddings:
            save_file(tensors := drawn(key, tuple(weight.shape)), out / (file := f"model-{number:05}.safetensors"))
            files |= dict.fromkeys(tensors, file)
    quantized = {"quantization_config": {"quant_method": "mxfp4"}} if mxfp4 else {}
    (out / "config.json").write_text(json.dumps(config | quantized))
    index.write_text(json.dumps({"weight_map": files}))
    return out


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--baseline", type=Path, metavar="SRC", help="add the bare conversion of another source tree")
    parser.add_argument("--random", choices=CONFIGS, help="only run, once, random weights in this model's shape")
    parser.add_argument("--layers", type=int, help="with --random: only so many")
    arguments = parser.parse_args()
    model, home = arguments.model, arguments.work / "first-run"
    checkpoint = artifacts.checkpoint(model)
    if arguments.random:
        model = random_checkpoint(arguments.random, arguments.layers, checkpoint, arguments.work)

    def cost(*command: object, **env: str) -> tuple[float, float, float, float]:
        shutil.rmtree(home, ignore_errors=True)
        with patch.dict(os.environ, env, LAKELM_HOME=str(home)):
            before, spent = os.times(), common.timed([*common.LAKELM, *command])
        written = sum(path.stat().st_size for path in home.rglob("*.bin"))
        return spent.seconds, sum(os.times()[2:4]) - sum(before[2:4]), spent.peak_bytes / 1e9, written / 1e9

    sides = {"first run": lambda _: cost("run", model, "Hello", "--device", "cpu", "--max-new-tokens", 1)}
    if not arguments.random:
        sides["bare"] = lambda _: cost("convert", model, home / "out", *BARE)
    if arguments.baseline:
        sides["baseline bare"] = lambda _: cost(
            "convert", model, home / "out", *BARE, PYTHONPATH=str(arguments.baseline)
        )
    samples = common.interleave(sides, 1 if arguments.random else arguments.rounds)
    for place, (work, unit) in enumerate((("wall time", "s"), ("CPU time", "s"), ("peak", "GB"), ("output", "GB"))):
        figures = {name: [costs[place] for costs in rounds] for name, rounds in samples.items()}
        common.report(work, unit, figures, list(sides)[-1] if unit == "s" else "")
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
