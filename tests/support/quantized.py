"""Tiny quantized checkpoints, packed here with Python's integers. scripts/check_imports.py has the real libraries'."""

import numpy as np
import tiny
import torch
from safetensors.torch import save_file

from lakelm.api import runner_of
from lakelm.backends.contract import BatchItem
from lakelm.backends.openvino.load import reference_backend


def model_with_int8_tables(variant):
    """Return a model whose tables int8 holds exactly, so that an import which keeps the layers loses nothing."""
    model = tiny.random_model(variant)
    with torch.no_grad():
        for module in model.modules():
            if isinstance(module, torch.nn.Embedding) or module is model.get_output_embeddings():
                module.weight[:] = (module.weight * 256).round().clamp(-127, 127) / 256
                module.weight[:, 0] = -0.5
    return model


def stored_logits(model, ids):
    """Return the logits of a loaded model's weights as they are stored, with no rounding of activations."""
    backend = reference_backend(runner_of(model).model.folder)
    return backend.forward([BatchItem(0, ids, len(ids), len(ids))]).logits


def words(fields, bits):
    """Pack each row of fields into 32-bit words, lowest bits first."""
    size = -(-fields.shape[1] * bits // 32) * 4
    rows = (sum(field << index * bits for index, field in enumerate(row)) for row in fields.tolist())
    return np.array([np.frombuffer(row.to_bytes(size, "little"), "<i4") for row in rows])


def _gptq(codes, scale, zero, groups, bits, layout="gptq"):
    zeros = words(zero.T, bits)
    if layout == "gptq":
        ones = words(np.ones_like(zero.T), bits)
        zeros = words((zero.T - 1) % 8, 3) if bits == 3 else zeros - ones
    parts = {"qweight": words(codes, bits).T, "qzeros": zeros, "scales": scale.T, "g_idx": groups.astype(np.int32)}
    return parts, {"quant_method": "gptq", "bits": bits, "checkpoint_format": layout}


def _awq(codes, scale, zero, groups, bits):
    order = np.arange(len(codes)).reshape(-1, 4, 2).transpose(0, 2, 1).ravel()
    parts = {"qweight": words(codes[order].T, 4), "qzeros": words(zero[order].T, 4), "scales": scale.T}
    return parts, {"quant_method": "awq", "bits": 4, "version": "GEMM"}


def _compressed(codes, scale, zero, groups, bits, layout):
    middle, parts = 1 << bits - 1, {"weight_scale": scale, "input_scale": np.ones(1, np.float16)}
    if layout == "pack-quantized":
        parts |= {"weight_packed": words(codes, bits), "weight_shape": np.array(codes.shape)}
        zeros = words(zero.T, bits).T
    else:
        parts["weight"], zeros = (codes - middle).astype(np.int8), (zero - middle).astype(np.int8)
    parts |= {"weight_zero_point": zeros} if (zero != middle).any() else {}
    parts |= {"weight_g_idx": groups.astype(np.int32)} if (np.diff(groups) < 0).any() else {}
    weights = {"num_bits": bits, "type": "int", "group_size": int((groups == 0).sum())}
    return parts, {"quant_method": "compressed-tensors", "format": layout, "config_groups": {"0": {"weights": weights}}}


LAYOUTS = {
    "gptq": _gptq,
    "gptq_v2": lambda *grid: _gptq(*grid, "gptq_v2"),
    "awq": _awq,
    "packed": lambda *grid: _compressed(*grid, "pack-quantized"),
    "bytes": lambda *grid: _compressed(*grid, "int-quantized"),
}


def integers(layout, bits=4, group=32, *, symmetric=True, reordered=False):
    """Return a function that quantizes a matrix, and gives its rounded values, its stored parts and the config."""

    def quantize(weight):
        rng, (rows, width) = np.random.default_rng(0), weight.shape
        groups = np.arange(width) // (group or width)
        groups = rng.permutation(groups) if reordered else groups
        shape = (rows, groups.max() + 1)
        scale = (rng.uniform(0.6, 1.2, shape) / 2**bits).astype(np.float16)
        zero = np.full(shape, 1 << bits - 1) if symmetric else rng.integers(1 << bits - 2, 3 << bits - 2, shape)
        zero[0, 0] *= symmetric  # the one that GPTQ's first layout cannot store less one
        codes = np.clip(np.rint(weight / scale[:, groups]) + zero[:, groups], 0, 2**bits - 1).astype(int)
        parts, config = LAYOUTS[layout](codes, scale, zero, groups, bits)
        parts = {name: torch.tensor(np.ascontiguousarray(part)) for name, part in parts.items()}
        values = (codes - zero[:, groups]) * scale[:, groups].astype(np.float32)
        return values.astype(np.float32), parts, config | {"group_size": group or -1}

    return quantize


def fp8(block=(48, 48), *, divides=False):
    def quantize(weight):
        rows, columns = (np.arange(size) // span for size, span in zip(weight.shape, block, strict=True))
        scale = np.random.default_rng(0).uniform(0.003, 0.006, (rows[-1] + 1, columns[-1] + 1)).astype(np.float32)
        codes = torch.tensor(weight / scale[rows][:, columns]).to(torch.float8_e4m3fn)
        parts = {"weight": codes, "weight_scale_inv": torch.tensor(1 / scale if divides else scale)}
        config = {"quant_method": "fp8", "weight_block_size": block}
        config |= {"weight_scale_semantics": "inverse"} if divides else {}
        return codes.float().numpy() * scale[rows][:, columns], parts, config

    return quantize


def save(folder, quantize, variant="llama", *, skip=(), edit=lambda tensors: None):
    """Save a quantized checkpoint, and return the float model that it stands for. Modules in `skip` stay floats."""
    model = model_with_int8_tables(variant)
    tiny.save(model, folder)
    tensors = {name: weight.detach().clone() for name, weight in model.named_parameters()}
    for name, weight in model.named_parameters():
        if weight.ndim == 2 and (".layers." in name or ".h." in name) and not any(part in name for part in skip):
            matrix = weight.detach().numpy().T if variant == "gpt2" else weight.detach().numpy()
            matrix[:], parts, config = quantize(matrix)
            del tensors[name]
            tensors |= {name.removesuffix("weight") + part: tensor for part, tensor in parts.items()}
    edit(tensors)
    save_file(tensors, folder / "model.safetensors")
    tiny.edit_json(folder / "config.json", quantization_config=config)
    return model
