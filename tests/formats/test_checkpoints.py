"""The ways in which a family's tensors are laid out and wrapped."""

import json
import re
import shutil

import numpy as np
import pytest
import tiny
import torch
import transformers
from doubles import load
from hypothesis import given
from hypothesis import strategies as st
from quantized import fp8, integers, model_with_int8_tables
from safetensors.torch import load_file, save_file

import lakelm
from lakelm.formats.huggingface.prequantized import open_checkpoint
from lakelm.formats.huggingface.tensors import TorchTensors
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.families.config import describe

IDS = tiny.random_ids(30)
_VISION = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
_QWEN_VISION = {"hidden_size": 16, "intermediate_size": 16, "depth": 1, "num_heads": 2, "out_hidden_size": 64}
_AUDIO = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "output_proj_dims": 16}
#: A wrapper's type, the variant in it, and its towers.
WRAPPED = [
    ("gemma3", "gemma3", {"vision_config": _VISION, "mm_tokens_per_image": 4}),
    ("gemma4", "gemma4", {"vision_config": _VISION | {"position_embedding_size": 8}, "audio_config": _AUDIO}),
    (
        "gemma4_unified",
        "gemma4_unified",
        {"vision_config": {"mm_embed_dim": 16, "output_proj_dims": 16}, "audio_config": {}},
    ),
    ("qwen3_5", "qwen3_5", {"vision_config": _QWEN_VISION}),
    ("qwen3_5_moe", "qwen3_5_moe", {"vision_config": _QWEN_VISION}),
    ("mistral3", "ministral3", {"vision_config": _VISION | {"model_type": "pixtral"}}),
    ("mistral3", "mistral", {"vision_config": _VISION | {"model_type": "pixtral"}}),
    ("lfm2_vl", "lfm2", {"vision_config": _VISION, "projector_hidden_size": 16}),
    ("lfm3_vl", "lfm3", {"vision_config": {"hidden_size": 16, "intermediate_size": 16}, "projector_hidden_size": 16}),
]


def weights_of(folder, tensors=None):
    return FloatWeights(describe(json.loads((folder / "config.json").read_text())), tensors or open_checkpoint(folder))


def assert_same(first, second):
    assert first.spec == second.spec
    for name in first.spec.outer_shapes():
        np.testing.assert_array_equal(first.outer(name), second.outer(name))
    for index in range(len(first.spec.layers)):
        for role in first.spec.layer_shapes(index):
            np.testing.assert_array_equal(first.inner(index, role), second.inner(index, role))


def edited(source, folder, edit):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    edit(tensors := load_file(source / "model.safetensors"))
    save_file(tensors, folder / "model.safetensors")
    return folder


@pytest.fixture(scope="module")
def mxfp4(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mxfp4")
    return folder, tiny.save_mxfp4(folder)


@pytest.mark.parametrize(("wrapper", "variant", "towers"), WRAPPED, ids=[variant for _, variant, _ in WRAPPED])
@pytest.mark.slow
def test_a_multimodal_checkpoint_runs_as_its_text_model(tmp_path, wrapper, variant, towers):
    text = tiny.random_model(variant, pad_token_id=tiny.BEGIN)
    tied = text.config.tie_word_embeddings
    config = transformers.AutoConfig.for_model(
        wrapper, text_config=text.config.to_dict(), tie_word_embeddings=tied, **towers
    )
    both = transformers.AutoModelForImageTextToText.from_config(config).eval()
    both.model.language_model.load_state_dict(text.model.state_dict())
    both.lm_head.load_state_dict(text.lm_head.state_dict())
    with load(tiny.save(both, tmp_path)) as model:
        np.testing.assert_allclose(model.logits(IDS), tiny.reference_logits(both, IDS), atol=1e-3)


@pytest.mark.parametrize("variant", ["qwen3_5_moe", "qwen3_moe", "lfm2_moe", "lfm3", "granitemoeshared"])
def test_the_names_on_disk_and_those_in_transformers_memory_mean_the_same(checkpoint, variant):
    folder = checkpoint(variant)
    state = tiny.random_model(variant).state_dict()
    assert state.keys() - {"lm_head.weight"} - open_checkpoint(folder).shapes.keys()
    assert_same(weights_of(folder), weights_of(folder, TorchTensors(state)))


@pytest.mark.parametrize(
    ("variant", "name", "refused"),
    [
        ("gemma4", "model.layers.3.self_attn.k_proj.weight", False),
        ("gemma4", "model.layers.4.self_attn.k_norm.weight", False),
        ("qwen3_5", "mtp.layers.0.mlp.up_proj.weight", False),
        ("gemma4_unified", "model.layers.1.self_attn.v_proj.weight", True),
        ("qwen3_moe", "model.layers.0.mlp.experts.6.up_proj.weight", True),
    ],
)
def test_only_tensors_known_to_be_unused_may_be_left_over(checkpoint, tmp_path, variant, name, refused):
    edited(checkpoint(variant), tmp_path, lambda tensors: tensors.update({name: torch.ones(32, 64)}))
    if refused:
        with pytest.raises(lakelm.Error, match=name):
            weights_of(tmp_path)
    else:
        assert_same(weights_of(tmp_path), weights_of(checkpoint(variant)))


def test_a_missing_expert_and_damaged_blocks_are_named(checkpoint, mxfp4, tmp_path):
    expert, scales = "layers.1.mlp.experts.4.down_proj.weight", "model.layers.0.mlp.experts.down_proj_scales"
    with pytest.raises(lakelm.Error, match=f"lacks the tensor {expert}"):
        weights_of(edited(checkpoint("qwen3_moe"), tmp_path, lambda tensors: tensors.pop(f"model.{expert}")))
    for edit in (lambda tensors: tensors.pop(scales), lambda tensors: tensors.update({scales: tensors[scales].half()})):
        with pytest.raises(lakelm.Error, match="down_proj_blocks and _scales"):
            weights_of(edited(mxfp4[0], tmp_path, edit))


@given(
    st.data(), st.sampled_from(["qwen3_moe", "gemma4_moe", "gpt_oss", "mxfp4"]), st.sampled_from(["gate", "up", "down"])
)
def test_some_rows_of_experts_are_read_without_the_other_experts(checkpoint, mxfp4, data, variant, role):
    folder, role = mxfp4[0] if variant == "mxfp4" else checkpoint(variant), f"experts_{role}"
    weights = weights_of(folder, tensors := open_checkpoint(folder))
    whole, read, sizes = weights.inner(1, role), tensors.read, []
    tensors.read = lambda *where: sizes.append((tensor := read(*where)).size) or tensor
    rows = slice(start := data.draw(st.integers(0, len(whole) - 1)), data.draw(st.integers(start + 1, len(whole))))
    np.testing.assert_array_equal(weights.inner(1, role, rows), whole[rows])
    each = len(whole) // 6
    assert len(sizes) == len({row // each for row in range(rows.start, rows.stop)})
    assert max(sizes) <= 2 * whole[:each].size
    if variant == "mxfp4":
        np.testing.assert_array_equal(weights.packed(1, role, rows).values(), whole[rows])


def test_gpt_oss_as_published_downloads_one_copy_of_its_weights(mxfp4, hub):
    folder, reference = mxfp4
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    copies = ("original/model.safetensors", "original/config.json", "metal/model.bin", "consolidated.safetensors")
    hub.publish("acme/oss", files | dict.fromkeys(copies, b"never fetched"))
    with load("acme/oss") as model:
        np.testing.assert_allclose(model.logits(IDS), tiny.reference_logits(reference, IDS), atol=1e-3)
    assert set(hub.sent) == set(files)


def test_stacked_experts_in_fp8_are_refused_by_name(checkpoint, tmp_path):
    scale = {"model.layers.0.experts.down_proj_scale_inv": torch.ones(6, 1, 1)}
    edited(checkpoint("gemma4_moe"), tmp_path, lambda tensors: tensors.update(scale))
    tiny.edit_json(tmp_path / "config.json", quantization_config={"quant_method": "fp8"})
    with pytest.raises(lakelm.Error, match="experts are quantized as one tensor"):
        weights_of(tmp_path)


def per_tensor_fp8(weight):
    """As Ministral 3 is published."""
    scale = torch.tensor(2.0**-8, dtype=torch.bfloat16)
    codes = torch.tensor(weight * 2**8).to(torch.float8_e4m3fn)
    parts = {"weight": codes, "weight_scale_inv": scale, "activation_scale": scale.clone()}
    config = {"quant_method": "fp8", "activation_scheme": "static", "weight_block_size": None}
    return codes.float().numpy() * 2**-8, parts, config


@pytest.mark.parametrize(
    ("variant", "quantize", "weights"),
    [
        ("qwen3_moe", integers("gptq"), "int4_sym_g32"),
        ("qwen3_5_moe", integers("awq", symmetric=False), "int4_asym_g32"),
        ("lfm2_moe", fp8(), "int8"),
        ("ministral3", per_tensor_fp8, "int8"),
    ],
)
def test_quantized_checkpoints_of_the_newer_families(tmp_path, variant, quantize, weights):
    floats, folder = tiny.save(model_with_int8_tables(variant), tmp_path / "floats"), tmp_path / "quantized"
    values, stated = load_file(floats / "model.safetensors"), {}

    def edit(tensors):
        for name in [name for name in tensors if re.search(r"(_proj|_qkv|_z|\.w\d)\.weight", name)]:
            rounded, parts, stated["quantization_config"] = quantize(tensors.pop(name).numpy())
            tensors |= {name.removesuffix("weight") + part: tensor for part, tensor in parts.items()}
            values[name] = torch.tensor(rounded)

    tiny.edit_json(edited(floats, folder, edit) / "config.json", **stated)
    assert_same(weights_of(folder), weights_of(floats, TorchTensors(values)))
    save_file(values, floats / "model.safetensors")
    with load(folder, weights="auto") as model:
        assert model.weights == weights
        assert tiny.mean_kl(tiny.reference_logits(tiny.reference(floats), IDS), model.logits(IDS)) < 0.03
