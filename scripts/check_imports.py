"""Tiny checkpoints that each format's own library writes, compared with that library's dequantized weights.

    python scripts/check_imports.py [CASE ...]

It needs the `test` extra. The libraries go into a folder of their own, without the CUDA packages that they ask for.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

PROJECT = Path(__file__).parents[1]
sys.path.insert(0, str(PROJECT / "tests" / "support"))
LIBRARIES = [
    *("gptqmodel==7.7.0", "autoawq==0.2.9", "compressed-tensors==0.21.0"),
    *("accelerate", "datasets", "defuser", "device-smi", "dill", "logbar", "loguru", "multiprocess", "ninja"),
    *("pandas", "pyarrow", "pypcre", "threadpoolctl", "tokenicer", "torchao"),
]


def calibration():
    import tiny

    return [tiny.random_ids(64, seed) for seed in range(8)]


def gptq(original, out, **settings):
    import torch
    from gptqmodel import BACKEND, GPTQModel, QuantizeConfig
    from gptqmodel.nn_modules.qlinear.torch import TorchLinear

    config = QuantizeConfig(**{"bits": 4, "group_size": 32, "desc_act": False} | settings, offload_to_disk=False)
    model = GPTQModel.load(str(original), config, dtype=torch.float16)
    samples = [{"input_ids": ids, "attention_mask": [1] * len(ids)} for ids in calibration()]
    model.quantize(samples, backend=BACKEND.GPTQ_TORCH)
    model.save(str(out))
    model = GPTQModel.load(str(out), backend=BACKEND.GPTQ_TORCH, device="cpu", dtype=torch.float16).model
    weights = model.state_dict()
    for name, module in model.named_modules():
        if isinstance(module, TorchLinear):
            # Use f32, or the library would round each product to f16.
            weights[f"{name}.weight"] = module.float().train().dequantize_weight().T
    for name in [name for name in weights if name.endswith("up_proj.weight")]:  # it splits Phi-3's
        stacked = torch.cat([weights[name.replace("up_proj", "gate_proj")], weights[name]])
        weights[name.replace("up_proj", "gate_up_proj")] = stacked
    return weights


def gptqmodel_fp8(original, out, **settings):
    import torch
    from gptqmodel import GPTQModel
    from gptqmodel.quantization.config import FP8Config
    from safetensors.torch import load_file

    model = GPTQModel.load(str(original), FP8Config(**settings, offload_to_disk=False), dtype=torch.float16)
    model.quantize()
    model.save(str(out))
    model = GPTQModel.load(str(out), device="cpu", dtype=torch.float16).model
    modules = {name: module for name, module in model.named_modules() if hasattr(module, "weight_scale_inv")}
    for name, module in modules.items():  # loading has rounded them to f16
        module.weight_scale_inv = load_file(out / "model.safetensors")[f"{name}.weight_scale_inv"]
    return model.state_dict() | {f"{n}.weight": m.dequantize_weight(dtype=torch.float32).T for n, m in modules.items()}


def awq(original, out, **settings):
    import tiny
    from awq import AutoAWQForCausalLM
    from awq.utils.packing_utils import dequantize_gemm
    from safetensors.torch import load_file

    model = AutoAWQForCausalLM.from_pretrained(str(original), use_cache=False)
    # The library's clipping needs 64 rows or more in every matrix.
    model.quantize(tiny.byte_tokenizer(), settings, calib_data=calibration(), max_calib_seq_len=64, apply_clip=False)
    model.save_quantized(str(out))
    weights = load_file(out / "model.safetensors")
    for name in [name.removesuffix("qweight") for name in weights if name.endswith("qweight")]:
        codes, zeros, scales = (weights[name + part] for part in ("qweight", "qzeros", "scales"))
        weights[f"{name}weight"] = dequantize_gemm(codes, zeros, scales.float(), 4, len(codes) // len(scales)).T
    return weights


def compressed(original, out, preset, **settings):
    import torch
    import transformers
    from compressed_tensors import ModelCompressor
    from compressed_tensors.quantization import QuantizationConfig, apply_quantization_config, preset_name_to_scheme
    from compressed_tensors.quantization.utils import calculate_qparams

    model = transformers.AutoModelForCausalLM.from_pretrained(original, dtype=torch.bfloat16)
    scheme = preset_name_to_scheme(preset, ["Linear"])
    scheme.weights = type(scheme.weights)(**scheme.weights.model_dump() | settings)
    apply_quantization_config(model, QuantizationConfig(config_groups={"all": scheme}, ignore=["lm_head"]))
    for module in model.modules():
        if hasattr(module, "weight_scale"):
            # The library leaves it to its caller to find each block's range.
            rows, columns = (*module.weight_scale.shape, 1)[:2]
            blocks = module.weight.detach().view(rows, len(module.weight) // rows, columns, -1)
            found = calculate_qparams(blocks.amin((1, 3)), blocks.amax((1, 3)), scheme.weights)
            for name, values in zip(("weight_scale", "weight_zero_point"), found, strict=True):
                if hasattr(module, name):
                    getattr(module, name).data[:] = values.view_as(getattr(module, name))
    compressor = ModelCompressor.from_pretrained_model(model)
    compressor.compress_model(model)
    model.save_pretrained(out)
    compressor.update_config(str(out))
    for name, scale in model.named_parameters():
        if name.endswith("weight_scale"):
            scale.data = scale.data.float()
    compressor.decompress_model(model)
    return model.state_dict()


def fp8(original, out, **settings):
    from types import SimpleNamespace

    import tiny
    import transformers
    from safetensors.torch import save_file
    from transformers.integrations.finegrained_fp8 import Fp8Quantize

    # Transformers quantizes while loading only on a GPU, so its operation is called directly.
    config, model = transformers.FineGrainedFP8Config(**settings), tiny.reference(original)
    weights = model.state_dict()
    matrices = {name: weight for name, weight in weights.items() if name.endswith("proj.weight")}
    weights |= Fp8Quantize(SimpleNamespace(quantization_config=config)).convert(matrices)
    model.config.quantization_config = config
    model.config.save_pretrained(out)
    save_file({name: weight.clone() for name, weight in weights.items()}, out / "model.safetensors", {"format": "pt"})
    return tiny.reference(out).state_dict()


#: The family, the writer, and the format that must hold the matrices exactly, if any can.
CASES = {
    "gptq": ("llama", gptq, "int4_sym_g32"),
    "gptq-asym": ("qwen2", partial(gptq, sym=False, group_size=16), "int4_asym_g16"),
    "gptq-v2": ("phi3", partial(gptq, sym=False, format="gptq_v2"), "int4_asym_g32"),
    "gptq-gpt2": ("gpt2", gptq, "int4_sym_g32"),
    "gptq-2-bits": ("llama", partial(gptq, bits=2), "int4_sym_g32"),
    "gptq-3-bits": ("llama", partial(gptq, bits=3, sym=False), "int4_sym_g32"),
    "gptq-8-bits-cw": ("llama", partial(gptq, bits=8, group_size=-1, act_group_aware=False), "int8"),
    "gptq-8-bits": ("llama", partial(gptq, bits=8), None),
    "gptq-act-order": ("llama", partial(gptq, desc_act=True, act_group_aware=False), None),
    "awq": ("llama", partial(awq, q_group_size=32), "int4_asym_g32"),
    "w4a16": ("qwen3", partial(compressed, preset="W4A16", group_size=32), "int4_sym_g32"),
    "w4a16-asym": ("gemma3", partial(compressed, preset="W4A16_ASYM", group_size=32), "int4_asym_g32"),
    "w3a16": ("llama", partial(compressed, preset="W4A16_ASYM", group_size=32, num_bits=3), "int4_sym_g32"),
    "w8a8": ("phi3", partial(compressed, preset="W8A8"), "int8"),
    "w8a16": ("llama", partial(compressed, preset="W8A16", strategy="channel", group_size=None), "int8"),
    "fp8-tensor": ("llama", partial(compressed, preset="FP8"), None),
    "fp8-dynamic": ("mistral", partial(compressed, preset="FP8_DYNAMIC"), None),
    "fp8-block": ("llama", partial(compressed, preset="FP8_BLOCK", block_structure=[32, 64]), None),
    "fp8": ("qwen3", partial(fp8, weight_block_size=(32, 64)), None),
    "fp8-gptqmodel": ("llama", gptqmodel_fp8, None),
    "mxfp8": ("llama", partial(compressed, preset="MXFP8"), None),
    "fp8-ue8m0": ("llama", partial(fp8, weight_block_size=(32, 64), scale_fmt="ue8m0"), None),
}


def write(case, folder):
    """Write the quantized checkpoint, and a float checkpoint of the library's dequantized weights."""
    import tiny
    import torch
    from quantized import model_with_int8_tables

    variant, writer, _ = CASES[case]
    model = model_with_int8_tables(variant)
    dequantized = writer(tiny.save(model.half(), folder / "original"), folder / "quantized")
    tiny.byte_tokenizer().save_pretrained(folder / "quantized")
    with torch.no_grad():
        for name, weight in model.float().named_parameters():
            turned = variant == "gpt2" and ".h." in name and weight.ndim == 2
            weight[:] = dequantized[name].T if turned else dequantized[name]
    tiny.save(model, folder / "dequantized")


def check(case, folder):
    """Print a row for one case, and return whether it passed."""
    import numpy as np
    import tiny
    from doubles import load
    from quantized import stored_logits

    prompt, exact = tiny.random_ids(40), CASES[case][2]
    expected = tiny.reference_logits(tiny.reference(folder / "dequantized"), prompt)
    with load(folder / "quantized", "cpu", "fp32") as model:
        in_fp32 = np.abs(model.logits(prompt) - expected).max()
    with load(folder / "quantized", "cpu", "auto", check=True) as model:
        weights, kl = model.weights, tiny.mean_kl(expected, model.logits(prompt))
        stored = np.abs(stored_logits(model, prompt) - expected).max() if exact else np.nan
    right = in_fp32 < 1e-3 and (not exact or (weights == exact and stored < 1e-3))
    print(f"{case:16}{in_fp32:10.1e}  {weights:16}{stored:10.1e}{kl:10.5f}  {'' if right else 'WRONG'}", flush=True)
    return right


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--work", type=Path, default=PROJECT / "build" / "imports", help="keeps libraries and models")
    arguments = parser.parse_args()
    work, cases = arguments.work.resolve(), arguments.cases or list(CASES)
    if not (work / "libs").exists():
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--target", work / "libs"]
        subprocess.run([*pip, *LIBRARIES], check=True)
    sys.path.append(str(work / "libs"))
    os.environ["GPTQMODEL_CPU_WORKERS"] = "2"  # its default is too few on two cores
    os.chdir(work)  # GPTQModel leaves its logs in the working folder
    for case in cases:
        if not (work / case / "dequantized").exists():
            shutil.rmtree(work / case, ignore_errors=True)
            write(case, work / case)
    print("\nThe largest error of a logit with --weights fp32. With no flag: the format, that error, and the KL")
    with tempfile.TemporaryDirectory() as os.environ["LAKELM_HOME"]:
        sys.exit(sum(not check(case, work / case) for case in cases))


if __name__ == "__main__":
    main()
