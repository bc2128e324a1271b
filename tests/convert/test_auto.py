"""`--weights auto`: one pass, the bits of each matrix, the repair of a poor result, and who gets which folder."""

import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import ggufs
import numpy as np
import pytest
import tiny
import torch
from doubles import OPENVINO, load
from hypothesis import given
from hypothesis import strategies as st
from project import PROJECT

import lakelm
from lakelm.api import runner_of
from lakelm.convert import pipeline, plan
from lakelm.convert.plan import FixedPlan, MixedPrecision, typical_sensitivity
from lakelm.convert.quality import corpus, kl
from lakelm.convert.quality.kl import built_in_passages
from lakelm.convert.recipe import Recipe
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.formats.source import open_source
from lakelm.model.families.config import describe
from lakelm.model.weight_formats import FP32, Format
from lakelm.store import cache

IDS = tiny.random_ids(60)


def auto(folder, device="cpu", **options):
    return load(folder, device, "auto", check=True, **options)


def converted(folder, device="cpu", **options):
    with auto(folder, device, **options) as model:
        return runner_of(model).model


def spec_of(width=256, inner=1024, layers=8):
    sizes = {"hidden_size": width, "intermediate_size": inner, "num_hidden_layers": layers, "head_dim": 64}
    return describe({"model_type": "llama", "num_attention_heads": 2, "vocab_size": 64, **sizes})


@pytest.mark.parametrize(
    "variant", ["llama-biases", *(pytest.param(name, marks=pytest.mark.slow) for name in tiny.FAMILIES)]
)
def test_all_but_the_rounding_is_exact_in_every_family(checkpoint, variant, home, monkeypatch):
    monkeypatch.setattr(MixedPrecision, "formats", lambda self, layer, sensitivity: dict.fromkeys(sensitivity, FP32))
    monkeypatch.setattr(MixedPrecision, "outer_format", lambda self, name: FP32)
    monkeypatch.setattr(kl, "_PASSAGE_TOKENS", 16)
    with auto(checkpoint(variant), kv_cache="f16") as model:
        expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS)
        assert runner_of(model).model.manifest.native_only and tiny.mean_kl(expected, model.logits(IDS)) < 1e-4


@pytest.mark.parametrize("variant", ["llama", "gpt2", "phi2-heads"])
def test_a_model_is_converted_once_and_its_measurement_is_the_true_one(checkpoint, variant, home, capsys):
    with auto(checkpoint(variant), kv_cache="f16") as model:
        manifest, passages = runner_of(model).model.manifest, built_in_passages(runner_of(model).encoder)
        actual = np.concatenate([model.logits(ids) for ids in passages])
    reference = tiny.reference(checkpoint(variant))
    expected = np.concatenate([tiny.reference_logits(reference, ids) for ids in passages])
    assert manifest.quality["kl"] == pytest.approx(tiny.mean_kl(expected, actual), rel=0.01)
    assert [0 < error < 0.3 for error in manifest.quality["layers"]] == [True, True]
    assert manifest.native_only and manifest.weights.startswith("mixed_")
    assert capsys.readouterr().err.count("Converting") == 1


def test_without_the_check_auto_makes_the_same_weights_and_they_never_pass_for_measured(llama, home):
    tiny.edit_json(llama / "config.json", max_position_embeddings=16)
    load(llama, weights="int8").close()
    with load(llama, weights="auto", check=False) as model:
        unchecked = runner_of(model).model.manifest
    checked = converted(llama).manifest
    assert unchecked.weights.startswith("mixed_") and unchecked.identity == checked.identity
    assert unchecked.quality is None and checked.quality["kl"] < 0.15


@pytest.mark.parametrize("flags", [("--effort", "best"), ("--calibration", PROJECT / "LICENSE")])
def test_a_calibration_that_would_be_ignored_is_refused(command, llama, home, tmp_path, flags):
    for weights in ("int8", "fp16"):
        assert "does nothing for" in command("pull", llama, "--weights", weights, *flags, code=2).err
    command("convert", llama, tmp_path / "out", "--weights", "int4", "--no-check")
    assert "cannot be calibrated" in command("pull", tmp_path / "out", *flags, code=2).err
    (tmp_path / "out" / "lakelm.json").unlink()  # which makes it an export
    assert "cannot be calibrated" in command("pull", tmp_path / "out", *flags, code=2).err
    ggufs.write(tmp_path / "m.gguf", ["Q4_0"])
    assert "nothing to calibrate" in command("pull", tmp_path / "m.gguf", *flags, code=2).err
    assert not list(cache.entries())


def test_the_layers_are_read_once(llama, monkeypatch):
    tiny.edit_json(llama / "config.json", max_position_embeddings=16)
    reads, inner = Counter(), FloatWeights.inner
    monkeypatch.setattr(FloatWeights, "inner", lambda self, *name: reads.update([name]) or inner(self, *name))
    converted(llama)
    assert len(reads) == 18 and set(reads.values()) == {1}


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_measurement_lets_go_of_the_files_since_windows_cannot_move_them_otherwise(llama, tmp_path):
    tiny.edit_json(llama / "config.json", max_position_embeddings=16)
    (out := tmp_path / "out").mkdir()
    pipeline.convert(open_source(llama), out, tmp_path / "work", Recipe(native=True), "llama", "")
    assert Manifest.read(out).quality and str(out) not in Path("/proc/self/maps").read_text()


def test_the_sample_shares_no_sentence_with_the_measurement():
    def phrases(texts, chat):
        words = " ".join([*texts, *(message["content"] for message in chat)]).split()
        return set(zip(words, words[1:], words[2:], words[3:], strict=False))

    measured = phrases((corpus.PROSE, corpus.CODE, corpus.LANGUAGES), corpus.CHAT)
    assert not measured & phrases(corpus.SAMPLE_TEXTS, corpus.SAMPLE_CHAT)
    assert not measured & phrases(corpus.CALIBRATION_TEXTS, corpus.CALIBRATION_CHAT)


@given(
    st.sampled_from([64, 96, 256]), st.sampled_from([128, 250, 333]), st.floats(4, 7), st.integers(1, 5), st.randoms()
)
def test_mixed_precision_keeps_to_the_size_that_it_announced(width, inner, bits, layers, random):
    spec = spec_of(width, inner, layers)
    mixed = MixedPrecision(spec, bits)
    announced = mixed.size
    for index in range(layers):
        formats = mixed.formats(index, {role: random.uniform(0, 50) for role in spec.matrices(index)})
        assert all(formats[role].fitted(m.columns) == formats[role] for role, m in spec.matrices(index).items())
    assert mixed.size <= announced


def test_bits_go_to_the_matrix_that_needs_them_and_the_budget_is_used():
    mixed = MixedPrecision(spec := spec_of(), 4.5)
    for index in range(8):
        mixed.formats(index, {**typical_sensitivity(spec, index), **({"gate": 100} if index == 3 else {})})
    assert [layer["gate"].bits for layer in mixed.chosen[2:5]] == [4, 8, 4]
    assert mixed.name == "mixed_4.5bit"


def test_poor_mixed_precision_is_repaired(tmp_path, home, capsys):
    model = tiny.random_model("llama", max_position_embeddings=64)
    with torch.no_grad():
        model.model.norm.weight *= 2.5  # surer of itself, so the same error costs more
    repaired = converted(tiny.save(model, tmp_path / "model"))
    assert re.search(r"mixed_5.5bit is fair.*Converting again, with more bits", capsys.readouterr().err)
    assert repaired.manifest.quality["kl"] < 0.15 and repaired.manifest.weights > "mixed_5.9bit"
    assert not repaired.manifest.damaged_file(repaired.folder)


@pytest.mark.parametrize(
    ("measured", "for_npu", "chosen"),
    [
        (0.2, False, "int4_sym_g128"),
        (0.3, False, "int4_sym_g64"),
        (0.16, True, "int4_sym_g128 with v in int8"),
        (0.3, True, "int4_sym_g128 with v, down in int8"),  # after a calibration, groups gain little
        (0.8, False, "int4_sym_g64 with v, down in int8"),
        (9.0, False, "int8"),
        (None, True, "int8"),
    ],
)
def test_a_repair_takes_the_smallest_format_that_should_be_good(measured, for_npu, chosen):
    sensitivity = {"q": 0.002, "k": 0.002, "v": 0.3, "o": 0.002, "gate": 0.147, "up": 0.147, "down": 0.4}
    assert str(plan.repaired(FixedPlan(spec_of(), Format(4)), Recipe(for_npu=for_npu), measured, sensitivity)) == chosen


@given(st.sampled_from([Recipe(), Recipe(native=True), Recipe(for_npu=True)]), st.floats(0.151, 20) | st.none())
def test_repairs_only_grow_and_come_to_an_end(recipe, measured):
    plans = [plan.first_plan(spec_of(), recipe)]
    while better := plan.repaired(plans[-1], recipe, measured, None):
        assert better.size > plans[-1].size and len(plans) < 10
        plans.append(better)
    assert plans[-1].name == "fp16"


def test_an_npu_gets_its_fastest_format_for_a_model_of_smollm2s_size_if_that_can_be_rotated():
    sizes = {"hidden_size": 2048, "intermediate_size": 8192, "num_hidden_layers": 24, "num_attention_heads": 32}
    llama, gemma = (describe({"model_type": family, "vocab_size": 49152, **sizes}) for family in ("llama", "gemma2"))
    assert str(plan.first_plan(llama, Recipe(for_npu=True))) == "int4_sym_cw"
    assert plan.first_plan(gemma, Recipe(for_npu=True)).name == "int4_sym_g128"
    assert not plan.is_calibrated(plan.first_plan(llama, Recipe()), Recipe())


def test_the_npu_gets_int8_for_the_matrix_that_int4_damages(tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "_TOLERATES_CHANNEL_WISE", 0)
    monkeypatch.setattr(plan, "can_rotate", lambda spec: False)  # a rotation would cure it
    model = tiny.random_model("llama", max_position_embeddings=64)
    with torch.no_grad():
        for layer in model.model.layers:
            # A channel that carries nothing, but whose weights stretch every row's grid.
            layer.input_layernorm.weight[0] = 0
            layer.self_attn.v_proj.weight[:, 0] = 4
    manifest = converted(tiny.save(model, tmp_path), "npu-sim").manifest
    assert manifest.weights == "int4_sym_cw" and manifest.exceptions["v"] == "int8" and "q" not in manifest.exceptions
    assert manifest.quality["kl"] < 0.15


def test_what_no_format_saves_is_refused_and_nothing_is_kept(tmp_path, home):
    model = tiny.random_model("llama", max_position_embeddings=32)
    with torch.no_grad():
        model.model.norm.weight *= 1e38
    with pytest.raises(lakelm.Error, match="not finite"):
        converted(tiny.save(model, tmp_path / "model"))
    assert not list(home.glob("models/*"))


@pytest.mark.slow
def test_each_backend_gets_its_entry_and_an_earlier_one_serves_both_until_an_update(llama, home, tmp_path, command):
    tiny.edit_json(llama / "config.json", max_position_embeddings=64)
    graph, native = converted(llama, properties=OPENVINO), converted(llama)
    assert [model.manifest.storage for model in (graph, native)] == ["graph", "native"]
    command("convert", llama, tmp_path / "out", "--device", "cpu")
    assert Manifest.read(tmp_path / "out").identity == graph.manifest.identity
    assert [path.name for path in (tmp_path / "out").glob("*.bin")] == ["openvino_model.bin"]

    shutil.rmtree(native.folder)
    earlier = graph.folder.rename(graph.folder.with_name(f"llama-{'0' * 12}"))
    tiny.edit_json(earlier / "lakelm.json", converter=4)
    assert converted(llama).folder == converted(llama, properties=OPENVINO).folder == earlier
    command("pull", llama, "--update", "--device", "cpu")
    assert [entry.folder for entry in cache.entries()] == [native.folder]


def test_format_2_is_not_saved_out_of_the_cache(llama, home, tmp_path):
    from lakelm.compat._causal_lm import from_pretrained

    tiny.edit_json(llama / "config.json", max_position_embeddings=16)
    model = from_pretrained(converted(llama).folder, "cpu", "int4", {})
    for save in (model.save_pretrained, lambda path: torch.save(model, path)):
        with pytest.raises(RuntimeError, match=r"cache alone.*lakelm convert"):
            save(tmp_path / "saved")


@pytest.mark.slow
def test_smollm2_is_smaller_and_closer_than_q4_k_m(smol_folder, smol_reference):
    """llama.cpp's file has 105.5 MB, and a KL of 0.085 on this text."""
    with auto(tiny.SMOL) as model:
        ids = model.encode(" ".join((PROJECT / "LICENSE").read_text().split())[6000:], raw=True)[:384]
        assert tiny.mean_kl(tiny.reference_logits(smol_reference, ids), model.logits(ids)) < 0.06
        assert runner_of(model).model.manifest.size < 100e6
