"""Intel's own tools, in the benchmarks' environment: real exports of tiny models, and real answers to compare with.

The environment is made on first use, under build/ or in the folder that LAKELM_PEERS names.
"""

import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import tiny
import torch
import transformers
from common import peer_program
from filelock import FileLock
from project import WORK

from lakelm.system.files import short_digest

#: Architectures that lakelm does not build. BLOOM keeps its positions in the mask.
OTHERS = {
    "gpt_neox": {"num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 128},
    "bloom": {"n_layer": 2, "n_head": 4},
}
FLAGS = {
    "stateful": "--task text-generation-with-past --weight-format fp32",
    "stateless": "--task text-generation-with-past --weight-format fp32 --disable-stateful",
    "no-cache": "--task text-generation --weight-format fp32",
    "asymmetric": "--task text-generation-with-past --weight-format int4 --group-size 32",
    "report-a": "--task text-generation --weight-format int4 --sym --group-size 32 --ratio 1.0",
    # As Intel's -int4-cw-ov models are made. The head and the embeddings stay in int8 with zero points.
    "for-npu": "--task text-generation-with-past --weight-format int4 --sym --group-size -1 --ratio 1.0",
}
EXPORTS = [
    *(("llama", kind) for kind in FLAGS),
    *(("mistral", kind) for kind in ("stateful", "no-cache")),
    *((variant, "stateful") for variant in ("gpt2", "phi3", "qwen2", *OTHERS)),
    *(("qwen2", kind) for kind in ("stateless", "for-npu")),
    ("gpt_neox", "no-cache"),
    ("bloom", "no-cache"),
]
# One process for all, since importing optimum takes longer than a tiny export.
_EXPORT = """
import json, sys
from optimum.commands.optimum_cli import main
for arguments in json.loads(sys.argv[1]):
    sys.argv[1:] = arguments
    main()
"""


def python(script, *arguments):
    """What the script prints last."""
    WORK.mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "peer.lock"):
        program = peer_program(WORK)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        [program, "-c", script, *map(str, arguments)], capture_output=True, text=True, env=environment
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout.strip().rpartition("\n")[2]


def export(variant, kind):
    """It is shared: do not edit it."""
    return _exported() / f"{variant}-{kind}"


def checkpoint(variant):
    return _exported() / variant


def _model(variant):
    if variant not in OTHERS:
        # One is saved in 16 bits, as real checkpoints are, which gives its export other types.
        return tiny.random_model(variant).to(torch.bfloat16 if variant == "qwen2" else torch.float32)
    torch.manual_seed(0)
    sizes = {"vocab_size": tiny.VOCABULARY, "hidden_size": 64, "initializer_range": 0.15, "eos_token_id": tiny.END}
    return transformers.AutoModelForCausalLM.from_config(
        transformers.AutoConfig.for_model(variant, **sizes, **OTHERS[variant])
    )


@cache
def _exported():
    folder = WORK / f"exports-{short_digest(EXPORTS, FLAGS, OTHERS, Path(tiny.__file__).read_bytes())}"
    WORK.mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "exports.lock"):
        if not (folder / "ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            for variant in dict(EXPORTS):
                tiny.save(_model(variant), folder / variant)
                tiny.edit_json(folder / variant / "tokenizer_config.json", tokenizer_class="PreTrainedTokenizerFast")
            commands = [
                ["export", "openvino", "-m", str(folder / variant), *FLAGS[kind].split(), f"{folder / variant}-{kind}"]
                for variant, kind in EXPORTS
            ]
            python(_EXPORT, json.dumps(commands))
            (folder / "ready").touch()
    return folder
