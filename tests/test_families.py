"""Every family against Transformers, and what a config may and may not say."""

import json
import shutil
from itertools import product

import numpy as np
import pytest
import tiny
import torch
import transformers
from doubles import backend_for, feed, load, load_on

import lakelm
from lakelm.families.config import describe
from lakelm.families.table import FAMILIES

IDS = tiny.random_ids(100)


def on_each(kinds, variants):
    """Paged attention has no soft cap."""
    cases = [case for case in product(kinds, variants) if case != ("paged", "gemma2")]
    return pytest.mark.parametrize(("kind", "variant"), cases)


def test_every_family_has_a_tiny_checkpoint():
    assert {model_type for model_type, _ in (tiny.FAMILIES | tiny.NEWER_VARIANTS).values()} == set(FAMILIES)


@on_each(["native", "paged", "stateful"], tiny.VARIANTS)
def test_logits_in_one_pass_and_token_by_token(checkpoint, kind, variant):
    expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS)
    assert expected.std() > 0.5
    backend = backend_for(checkpoint(variant), kind, context=128)
    np.testing.assert_allclose(feed(backend, 0, IDS, len(IDS)), expected, atol=1e-3)
    # Such a backend picks its RoPE table by the step. test_engine.py decodes on it across the switch.
    if not backend.capabilities.chunked_prefill:
        return
    steps = [feed(backend, 1, [token], len(IDS)) for token in IDS]
    np.testing.assert_allclose(np.concatenate(steps), expected, atol=1e-3)


@on_each(["native", "paged"], ["phi3", "dynamic-rope", "gemma2"])
def test_greedy_tokens_across_a_change_of_rope_table_and_in_a_batch(checkpoint, kind, variant):
    prompts = [IDS[:40], IDS[:70], IDS[:5]]
    with load_on(kind, checkpoint(variant), context=128) as model:
        results = model.generate_batch(prompts, max_new_tokens=20)
    for prompt, result in zip(prompts, results, strict=True):
        assert result.token_ids == tiny.reference_tokens(tiny.reference(checkpoint(variant)), prompt, 20)


@pytest.mark.parametrize("kind", ["native", "paged"])
def test_a_prompt_longer_than_a_step_keeps_one_rope_table(tmp_path, kind):
    model = tiny.random_model("phi3", original_max_position_embeddings=300)
    ids = tiny.random_ids(400)
    with load_on(kind, tiny.save(model, tmp_path)) as ours:
        np.testing.assert_allclose(ours.logits(ids), tiny.reference_logits(model, ids), atol=1e-3)
        assert ours.generate(ids[:280], max_new_tokens=4).token_ids == tiny.reference_tokens(model, ids[:280], 4)
        assert ours.generate(ids, max_new_tokens=4).token_ids == tiny.reference_tokens(model, ids, 4)


@pytest.mark.parametrize("variant", ["llama3-rope", "linear-rope", "yarn-rope", "phi4-mini", "phi", "gemma3", "qwen2"])
def test_the_spelling_of_transformers_4_means_the_same(checkpoint, variant):
    new = json.loads((checkpoint(variant) / "config.json").read_text())
    old = {key: value for key, value in new.items() if key not in ("rope_parameters", "layer_types")}
    rope = dict(new["rope_parameters"].get("full_attention", new["rope_parameters"]))
    if variant == "gemma3":
        old |= {"sliding_window_pattern": 2, "rope_local_base_freq": 10000.0}
    old |= {key: rope.pop(key) for key in ("rope_theta", "partial_rotary_factor") if key in rope}
    kind = rope.pop("rope_type")
    old["rope_scaling"] = None if kind == "default" else rope | {"type": {"longrope": "su"}.get(kind, kind)}
    assert describe(old) == describe(new)


def test_the_rope_base_is_read_from_either_place(smol, smol_folder, smol_reference, tmp_path):
    config = json.loads((smol_folder / "config.json").read_text())
    theta = config.pop("rope_theta")
    assert describe(config | {"rope_parameters": {"rope_theta": theta}}) == describe(config | {"rope_theta": theta})
    assert describe(config | {"rope_theta": 10000}) != describe(config | {"rope_theta": theta})
    ids = tiny.random_ids(500)
    np.testing.assert_allclose(smol.logits(ids), tiny.reference_logits(smol_reference, ids), atol=2e-3)


@pytest.mark.parametrize("model_type", FAMILIES)
def test_what_a_config_leaves_out_is_what_transformers_assumes(model_type):
    stated = {"layer_types": ["attention"] * 32} if model_type == "granitemoehybrid" else {}  # not Mamba
    full = transformers.AutoConfig.for_model(model_type, **stated).to_dict()
    sizes = ("vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads")
    kept = ("model_type", "n_embd", "n_layer", "n_head", *sizes)
    assert describe({key: full[key] for key in kept if key in full} | stated) == describe(full)


def test_gemma_3_with_a_vision_tower_runs_as_text(tmp_path):
    text = tiny.random_model("gemma3")
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.Gemma3Config(text_config=text.config.to_dict(), vision_config=vision, mm_tokens_per_image=4)
    both = transformers.Gemma3ForConditionalGeneration(config)
    both.model.language_model.load_state_dict(text.model.state_dict())
    with load(tiny.save(both, tmp_path)) as model:
        np.testing.assert_allclose(model.logits(IDS), tiny.reference_logits(text, IDS), atol=1e-3)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"model_type": "wombat", "architectures": ["WombatForCausalLM"]}, "'wombat'.*llama, mistral"),
        ({"hidden_act": "relu2"}, "hidden_act"),
        ({"rope_parameters": {"rope_type": "spiral"}}, "spiral"),
        ({"rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]}}, "mrope_section"),
        ({"partial_rotary_factor": 0.5}, "partial_rotary_factor"),
        ({"sliding_window": 16}, "sliding_window"),
        ({"layer_types": ["full_attention", "linear_attention"]}, "layer_types"),
        ({"attn_logit_softcapping": 30.0}, "attn_logit_softcapping"),
        ({"model_type": "phi", "qk_layernorm": True}, "qk_layernorm"),
        ({"model_type": "gemma3_text", "use_bidirectional_attention": True}, "use_bidirectional_attention"),
        ({"hidden_size": "wide"}, "hidden_size"),
        ({"num_key_value_heads": 3}, "num_key_value_heads"),
        ({"num_hidden_layers": 10**9}, "num_hidden_layers"),
    ],
)
def test_what_we_do_not_implement_is_refused_by_name_before_weights_are_read(llama, change, named):
    (llama / "model.safetensors").write_bytes(b"never read")
    tiny.edit_json(llama / "config.json", **change)
    with pytest.raises(lakelm.Error, match=named):
        load(llama)


@pytest.mark.parametrize("storage", ["float16", "bfloat16", "shards", "pickle"])
def test_ways_to_store_weights(tmp_path, storage):
    model = tiny.random_model("phi3")
    if "float" in storage:
        model.to(getattr(torch, storage))
    tiny.save(model, tmp_path, max_shard_size="100KB" if storage == "shards" else "1GB")
    expected = tiny.reference_logits(tiny.reference(tmp_path), IDS)
    if storage == "pickle":
        (tmp_path / "model.safetensors").unlink()
        torch.save(model.state_dict(), tmp_path / "pytorch_model.bin")
    with load(tmp_path) as ours:
        np.testing.assert_allclose(ours.logits(IDS), expected, atol=1e-3)


def test_no_code_of_a_repository_is_run(llama, tmp_path):
    class Planted:
        def __reduce__(self):
            return shutil.copy, (str(llama / "config.json"), str(tmp_path / "ran"))

    (llama / "modeling.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    tiny.edit_json(llama / "config.json", auto_map={"AutoModelForCausalLM": "modeling.Model"})
    load(llama).close()
    (llama / "model.safetensors").unlink()
    torch.save({"weight": Planted()}, llama / "pytorch_model.bin")
    with pytest.raises(lakelm.Error, match=r"pytorch_model\.bin"):
        load(llama)
    assert not (tmp_path / "ran").exists()
