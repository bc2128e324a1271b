"""Compile models with random weights for each NPU, at every step size. It needs Windows Python.

`quick` takes two minutes. `families` is every family in every format, and `widths` is real models' true sizes.
Allow an hour for each on one core. `folders` takes converted folders, such as an embedding model's, as --model.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Any

from lakelm.backends.npu_shapes import PLATFORMS
from lakelm.convert.random_model import write_random
from lakelm.diagnostics.check import NpuCheck
from lakelm.errors import Error
from lakelm.worker.supervisor import WorkerProcess

#: This many layers are enough for the plugin to fold them into one repeated block.
LAYERS = 6
#: From this depth on, the plugin cuts every model into the same three pieces.
DEEP = 12
MAIN_PLATFORMS = ("3720", "4000", "5010")


def config(kind: str, width: int, mlp: int, heads: int, kv_heads: int, vocabulary: int, **more: Any) -> dict[str, Any]:
    sizes = {"hidden_size": width, "intermediate_size": mlp, "num_attention_heads": heads, "vocab_size": vocabulary}
    return {"model_type": kind, "num_key_value_heads": kv_heads, "num_hidden_layers": LAYERS, **sizes, **more}


def layers(*kinds: str) -> dict[str, Any]:
    """Return a config with one layer of each kind. More would not help, as mixed kinds fold only in a deep model."""
    return {"num_hidden_layers": len(kinds), "layer_types": list(kinds)}


SMALL = (384, 512, 6, 3, 1024)
GEMMA = {"head_dim": 64, "sliding_window": 128, "sliding_window_pattern": 2}
FULL, DELTA = "full_attention", "linear_attention"
SLIDING = ("sliding_attention", FULL)
GEMMA4 = {"head_dim": 64, "global_head_dim": 128, "sliding_window": 128}
SHARED_KV = {"num_kv_shared_layers": 2, "use_double_wide_mlp": True}
FAMILIES = {
    "llama": config("llama", *SMALL),
    "mistral": config("mistral", 256, 512, 4, 2, 1024, sliding_window=128),
    "qwen2": config("qwen2", 256, 512, 4, 2, 1024),
    "qwen3": config("qwen3", 256, 512, 4, 2, 1024),
    "phi": config("phi", 640, 512, 8, 8, 1024, partial_rotary_factor=0.4),
    "phi3": config("phi3", 384, 512, 4, 4, 1024, partial_rotary_factor=0.75),
    "gemma2": config("gemma2", 256, 512, 4, 2, 1024, **GEMMA),
    "gemma3": config("gemma3_text", 256, 512, 4, 1, 1024, **GEMMA),
    "gpt2": {"model_type": "gpt2", "n_embd": 256, "n_head": 4, "n_layer": LAYERS, "vocab_size": 1025},
    "qwen3_5": config("qwen3_5_text", 256, 512, 4, 2, 1024, head_dim=64, **layers(DELTA, FULL))
    | {"linear_num_key_heads": 2, "linear_num_value_heads": 4},
    "gemma4": config("gemma4_text", 256, 512, 4, 1, 1024, **GEMMA4, **SHARED_KV, **layers(*SLIDING * 2))
    | {"vocab_size_per_layer_input": 1024},
    "gemma4_unified": config("gemma4_unified_text", 256, 512, 4, 2, 1024, **GEMMA4, **layers(*SLIDING))
    | {"attention_k_eq_v": True, "num_global_key_value_heads": 1},
    "lfm2": config("lfm2", 256, 512, 4, 2, 1024, **layers("conv", FULL)),
    "lfm3": config("lfm3", 256, 512, 4, 2, 1024, head_dim=64, **layers("conv", *SLIDING)),
    "granite": config("granite", 256, 512, 4, 2, 1024, residual_multiplier=0.25, logits_scaling=4.0),
    "ministral3": config("ministral3", 256, 512, 4, 2, 1024, head_dim=64),
    "smollm3": config("smollm3", 256, 512, 4, 2, 1024, num_hidden_layers=2, no_rope_layer_interval=2),
}
WIDTHS = {
    "Llama-2-7B": config("llama", 4096, 11008, 32, 32, 32000),
    "Llama-3-8B": config("llama", 4096, 14336, 32, 8, 128256, num_hidden_layers=DEEP),
    "TinyLlama": config("llama", 2048, 5632, 32, 4, 32000),
    "phi-2": config("phi", 2560, 10240, 32, 32, 51200, partial_rotary_factor=0.4),
    "DeepSeek-R1-Distill-Qwen-1.5B": config("qwen2", 1536, 8960, 12, 2, 151936),
    "Qwen3.5-2B": config("qwen3_5_text", 2048, 6144, 8, 2, 248320, linear_num_value_heads=16, **layers(DELTA, FULL)),
    "gemma-4-E2B": config("gemma4_text", 1536, 6144, 8, 1, 262144, **SHARED_KV, **layers(*SLIDING * 2)),
    "LFM2-350M": config("lfm2", 1024, 6656, 16, 8, 65536, **layers("conv", FULL)),
}
FORMATS = ("int4_sym_cw", "int4_sym_g128", "int8", "fp16")
SUITES = {
    "quick": ({name: FAMILIES[name] for name in ("llama", "qwen3_5")}, FORMATS[:1]),
    "families": (FAMILIES, FORMATS),
    "widths": (WIDTHS, FORMATS[:1]),
    "folders": ({}, ("as converted",)),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=list(SUITES))
    parser.add_argument("--model", action="append", help="only these of the suite")
    parser.add_argument("--weights", action="append", help="in place of the suite's formats")
    parser.add_argument("--platform", action="append", choices=list(PLATFORMS), help="in place of the first three")
    arguments = parser.parse_args()
    models, formats = SUITES[arguments.suite]
    passed = failed = 0
    for weights, name in product(arguments.weights or formats, arguments.model or models):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            folder = scratch if models else name
            if models:
                write_random(models[name], weights, Path(folder))
            platforms = list(arguments.platform or MAIN_PLATFORMS)
            while platforms:
                with closing(WorkerProcess()) as worker:
                    compiler = NpuCheck(worker)
                    while platforms and not worker.ended:  # a compiler that aborts takes its worker with it
                        platform = platforms.pop(0)
                        try:
                            steps = compiler.steps(Path(folder), platform, 4096, {})
                            outcome = ", ".join(f"{s.tokens}: {s.compile_s:.0f} s, {s.estimated_us} us" for s in steps)
                            passed += 1
                        except Error as error:
                            outcome, failed = f"FAILED {error}", failed + 1
                        print(f"{name} {weights} {platform}  {outcome}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
