"""Wrote the files in 8ac4e23/, which stand for what users of that release have on their disks. Never write them again.

It ran on that commit's code, with the `test` extra:

    git worktree add ../released 8ac4e23
    PYTHONPATH=../released/src:../released/tests:tests/support python tests/stored/write.py OUT

To guard a later release too, run a copy of it on that release, into a folder beside the first.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import mock_hub
import numpy as np
import tiny
import torch
from safetensors.numpy import load_file, save_file

import lakelm
from lakelm.compat import intel_npu_acceleration_library
from lakelm.convert.folder import Manifest

IDS = tiny.random_ids(12)
F32 = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0", "KV_CACHE_PRECISION": "f32"}
SMALL = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2, "num_key_value_heads": 1}
SMALL |= {"max_position_embeddings": 64}
FOLDERS = {
    "rotated": ("qwen3", {"head_dim": 16}, "--weights int4_sym_cw --effort best"),
    "asymmetric": ("qwen2", {"sliding_window": 8}, "--weights int4_asym_g32"),
    "stream-scale": ("gemma3", {"head_dim": 16}, "--weights fp16"),
    "two-tables": ("llama", {}, "--weights int8"),
    "gpt2": ("gpt2", {}, "--weights int8"),
    "phi": ("phi", {"num_key_value_heads": 2}, "--weights int8"),
}


def publish(name, variant, overrides):
    """Under a hub name, since a manifest records its source, and a folder's name is a path."""
    model = tiny.random_model(variant, **SMALL | overrides)
    if name == "stream-scale":
        for layer in model.model.layers:
            layer.post_feedforward_layernorm.weight.data *= 30000
    folder = mock_hub.publish(model, f"tiny/{name}")
    if name == "two-tables":
        tiny.edit_json(folder / "config.json", tie_word_embeddings=True)
        assert "lm_head.weight" in load_file(folder / "model.safetensors")
    return f"tiny/{name}"


def run(*arguments):
    subprocess.run([sys.executable, "-m", "lakelm", *map(str, arguments)], check=True)


def logits_of(model, weights="auto"):
    with lakelm.load(model, "cpu", weights, properties=F32, isolate=False) as loaded:
        return loaded.logits(IDS)


def main(out, scratch):
    logits = {"ids": np.array(IDS)}
    for name, (variant, overrides, flags) in FOLDERS.items():
        run("convert", publish(name, variant, overrides), out / name, *flags.split(), "--force")
        logits[name] = logits_of(out / name)

    cached = publish("cached", "llama", {"num_hidden_layers": 1})
    logits["cache"] = logits_of(cached, "int8")
    shutil.copytree(scratch / "home" / "models", out / "cache" / "models")

    os.environ["LAKELM_DEVICE"] = "cpu"
    saved = intel_npu_acceleration_library.NPUModelForCausalLM.from_pretrained(cached, dtype=torch.int8)
    torch.save(saved, out / "saved.pt")
    del os.environ["LAKELM_DEVICE"]
    save_file(logits, out / "logits.safetensors")

    run("bench", cached, "-d", "cpu", "--weights", "int8", "--lengths", "8-4", "-n", 1, "--csv", out / "bench.csv")

    identities = {name: Manifest.read(out / name).identity for name in FOLDERS}
    (out / "identities.json").write_text(json.dumps(identities, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, mock_hub.own_hub(Path(folder, "hub")):
        os.environ["LAKELM_HOME"] = str(Path(folder, "home"))
        main(Path(sys.argv[1]).absolute(), Path(folder))
