"""Wrote the files in format-2/: a cache entry with each format that `auto` mixes. Never write them again.

It is kept as a record of how they were made. Today's code writes format 5, and cannot make them.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import mock_hub
import tiny
from safetensors.numpy import save_file

import lakelm
from lakelm.convert.plan import INT4, MixedPrecision
from lakelm.model.weight_formats import INT5, INT6, INT8

FORMATS = {"q": INT4, "k": INT6, "v": INT8, "o": INT5, "gate": INT4, "up": INT5, "down": INT6}


def choose(mixture, damage):
    mixture.chosen.append(FORMATS)
    return FORMATS


def main(out, scratch):
    mock_hub.publish(tiny.random_model("llama", num_hidden_layers=1, max_position_embeddings=64), "tiny/mixed")
    with mock.patch.object(MixedPrecision, "choose", choose), lakelm.load("tiny/mixed", "cpu", isolate=False) as model:
        shutil.copytree(scratch / "home" / "models", out / "models")
        save_file({"logits": model.logits(tiny.random_ids(12))}, out / "logits.safetensors")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, mock_hub.own_hub(Path(folder, "hub")):
        os.environ["LAKELM_HOME"] = str(Path(folder, "home"))
        main(Path(sys.argv[1]).absolute(), Path(folder))
