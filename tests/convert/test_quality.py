"""Calibrated int4, and the measurement of every conversion."""

import json
import math

import numpy as np
import pytest
import tiny
import torch
from doubles import load
from hypothesis import given
from hypothesis import strategies as st
from project import PROJECT

import lakelm
from lakelm.api import runner_of
from lakelm.convert import calibration, numpy_ops, quantizer
from lakelm.convert.gptq import Hessian
from lakelm.convert.layer_loop import fault
from lakelm.convert.quality import corpus
from lakelm.convert.quality.grades import Quality
from lakelm.convert.quality.kl import built_in_passages
from lakelm.convert.transforms import Rotated
from lakelm.formats.huggingface.tensors import open_tensors
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model import rounding
from lakelm.model.families.config import describe
from lakelm.model.rounding import Grid, round_to_nearest
from lakelm.model.weight_formats import Format

IDS = tiny.random_ids(200)
LICENSE = PROJECT / "LICENSE"


@pytest.fixture
def little_calibration(monkeypatch):
    monkeypatch.setattr(calibration, "CALIBRATION_SEQUENCES", 12)
    monkeypatch.setattr(calibration, "CALIBRATION_LENGTH", 96)


def manifest_of(folder, **options):
    with load(folder, **{"check": True} | options) as model:
        return runner_of(model).model.manifest


@given(st.sampled_from(["int4_sym_cw", "int4_sym_g32", "int4_asym_g32"]), st.integers(0, 20))
def test_compensation_beats_plain_rounding_on_correlated_inputs(name, seed):
    random, format = np.random.default_rng(seed), Format.parse(name)
    mixing = random.normal(size=(160, 160)) * np.geomspace(1, 0.02, 160)[:, None]
    seen, unseen = (random.normal(size=(2, 1500, 160)) @ mixing).astype(np.float32)
    seen[:, 3] = unseen[:, 3] = 0  # an input that never fires
    weights = random.normal(size=(24, 160)).astype(np.float32)
    compensated = Hessian(seen).round("w", weights, format, None)
    errors = [
        np.linalg.norm(unseen @ (m.values() - weights).T) for m in (compensated, round_to_nearest("w", weights, format))
    ]
    assert errors[0] < 0.8 * errors[1]
    assert fault(weights, compensated, compensated=True) is None


@pytest.mark.parametrize("width", [5, 256, 600])
def test_a_refit_solves_the_damped_normal_equations_despite_huge_activations(width):
    random = np.random.default_rng(0)
    inputs = random.normal(size=(900, width)) + random.normal(size=(900, 8)) @ random.normal(size=(8, width))
    inputs[::100, :2] *= 1000
    weights, wanted = random.normal(size=(2, 7, width))
    moments, hessian = inputs.T @ inputs, Hessian(inputs.astype(np.float32))
    cross = wanted @ moments
    expected = np.linalg.solve(moments + hessian.damping * np.eye(width), (cross + hessian.damping * weights).T).T
    np.testing.assert_allclose(hessian.refit(weights.astype(np.float32), cross.astype(np.float32)), expected, atol=2e-3)


def test_the_normal_distribution_function_is_accurate_to_f32_rounding():
    x = np.append(np.linspace(-20, 20, 100_003), [-np.inf, np.inf]).astype(np.float32)
    expected = np.array([math.erfc(-value / math.sqrt(2)) / 2 for value in x.tolist()], np.float32)
    np.testing.assert_array_max_ulp(numpy_ops._normal_cdf(x), expected, 1)


@pytest.mark.parametrize("variant", [*tiny.FAMILIES, "llama-biases"])
@pytest.mark.slow
def test_best_beats_plain_rounding_in_every_family_and_runs_on_the_npus_graphs(
    checkpoint, variant, home, little_calibration, monkeypatch
):
    expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS)

    def kl(device, effort):
        with load(checkpoint(variant), device, "int4_sym_cw", effort=effort, context=256) as model:
            return tiny.mean_kl(expected, model.logits(IDS))

    best = kl("npu-sim", "best")
    monkeypatch.setenv("LAKELM_HOME", str(home / "plain"))
    monkeypatch.setattr(quantizer, "is_calibrated", lambda plan, recipe: False)
    assert best < kl("cpu", "fast")


@pytest.mark.parametrize("variant", ["llama-biases", "qwen3", "phi4-mini"])
def test_rotation_changes_nothing_before_rounding(checkpoint, variant):
    folder = checkpoint(variant)
    plain = FloatWeights(describe(json.loads((folder / "config.json").read_text())), open_tensors(folder))
    rotated = Rotated(plain)
    assert rotated.spec.tied == plain.spec.tied and not np.allclose(
        rotated.layer(0)["q"], plain.layer(0)["q"], atol=0.1
    )
    batch = numpy_ops.Activations.embed(rotated, np.array([IDS]))
    for index in range(2):
        batch = batch.through(index, rotated.layer(index))
    logits = numpy_ops.logits(rotated, batch.final_norm(rotated)[0])
    np.testing.assert_allclose(logits, tiny.reference_logits(tiny.reference(folder), IDS), atol=1e-3)


def test_best_is_repeatable_and_resumes(llama, home, little_calibration, monkeypatch, capsys):
    options = {"weights": "int4_sym_g32", "effort": "best"}
    whole = manifest_of(llama, **options)
    monkeypatch.setenv("LAKELM_HOME", str(home / "second"))
    record = calibration.Journal.record

    def interrupted(self, *arguments):
        record(self, *arguments)
        raise lakelm.Error("interrupted")

    with monkeypatch.context() as patch, pytest.raises(lakelm.Error, match="interrupted"):
        patch.setattr(calibration.Journal, "record", interrupted)
        manifest_of(llama, **options)
    assert manifest_of(llama, **options).identity == whole.identity
    assert "Resuming the conversion after layer 1 of 2" in capsys.readouterr().err
    assert not list(home.glob("second/work/*/*"))


def test_a_calibration_file_is_used_and_is_part_of_the_cache_key(llama, tmp_path):
    (tmp_path / "other.txt").write_text(corpus.PROSE)
    (tmp_path / "short.txt").write_text("Too little.")
    first, second = (manifest_of(llama, weights="int4", calibration=path) for path in (LICENSE, tmp_path / "other.txt"))
    assert first.effort == "best" and first.identity != second.identity
    with pytest.raises(lakelm.Error, match="too short"):
        manifest_of(llama, weights="int4", calibration=tmp_path / "short.txt")


@pytest.mark.parametrize("variant", ["mistral", "gemma2", "gpt2", "phi3"])
@pytest.mark.slow
def test_the_stored_measurement_is_the_true_one(checkpoint, variant):
    with load(checkpoint(variant), "npu-sim", "int4_sym_cw", check=True, context=192) as model:
        passages, quality = built_in_passages(runner_of(model).encoder), runner_of(model).model.manifest.quality
        actual = np.concatenate([model.logits(ids) for ids in passages])
    expected = np.concatenate([tiny.reference_logits(tiny.reference(checkpoint(variant)), ids) for ids in passages])
    assert quality["kl"] == pytest.approx(tiny.mean_kl(expected, actual), rel=0.03)
    assert quality["top1"] == pytest.approx((expected.argmax(1) == actual.argmax(1)).mean(), abs=0.02)


@pytest.mark.parametrize("wrong", [np.floor, np.ceil, np.trunc, lambda x: 4 * np.rint(x / 4)])
def test_the_matrix_check_sees_each_kind_of_wrong_rounding(wrong, monkeypatch):
    weights = np.random.default_rng(0).normal(size=(32, 256)).astype(np.float32)
    assert fault(weights, round_to_nearest("w", weights, Format(8))) is None
    monkeypatch.setattr(Grid, "codes", lambda self, groups: wrong(groups / self.scale).clip(*self.limits))
    assert fault(weights, round_to_nearest("w", weights, Format(8)))


@given(
    st.sampled_from(["int8", "int4_sym_cw", "int4_asym_g32"]), st.floats(0.6, 30), st.floats(-9, 2), st.integers(0, 9)
)
def test_the_matrix_check_passes_right_rounding_of_any_weights(name, tails, exponent, seed):
    weights = (np.random.default_rng(seed).standard_t(tails, (16, 128)).clip(-500, 500) * 10**exponent).astype(
        np.float32
    )
    assert fault(weights, round_to_nearest("w", weights, Format.parse(name))) is None


def test_smollm2_rounded_down_is_refused_though_its_kl_is_small(home, monkeypatch):
    monkeypatch.setattr(Grid, "codes", lambda self, groups: np.floor(groups / self.scale).clip(*self.limits))
    with pytest.raises(lakelm.Error, match=r"tensor embed is rounded with a bias of -0\.(49|50)"):
        load(tiny.SMOL, weights="int8", check=True)
    assert not list(home.glob("models/*"))


@pytest.mark.slow
def test_a_ruined_smollm2_is_refused_by_its_kl_unless_forced(home, monkeypatch, capsys):
    # Each matrix is rounded rightly, but on too coarse a grid, which only the model's KL shows.
    covering = Grid.covering
    monkeypatch.setattr(
        rounding.Grid, "covering", lambda groups, format: covering(groups * (1.9 if format.bits == 4 else 1), format)
    )
    with pytest.raises(lakelm.Error, match=r"ruined.*--effort best.*--force"):
        load(tiny.SMOL, weights="int4_asym_cw", check=True)
    assert not list(home.glob("models/*"))
    assert manifest_of(tiny.SMOL, weights="int4_asym_cw", force=True).quality["kl"] > 1
    assert "Warning" in capsys.readouterr().err
    with pytest.raises(lakelm.Error, match="ruined"):
        load(tiny.SMOL, weights="int4_asym_cw", check=True)


def test_outputs_that_are_not_finite_are_refused(tmp_path):
    model = tiny.random_model("llama")
    with torch.no_grad():
        model.model.norm.weight *= 1e38
    with pytest.raises(lakelm.Error, match="not finite"):
        manifest_of(tiny.save(model, tmp_path), weights="int8")


def test_a_poor_model_draws_a_warning_that_names_the_flag(capsys):
    Quality(0.29, 0.7, 100).judge("int4_sym_cw", "fast", force=False)
    assert not capsys.readouterr().err
    Quality(0.31, 0.7, 100).judge("int4_sym_cw", "fast", force=False)
    assert "--effort best" in capsys.readouterr().err


@pytest.mark.slow
def test_check_measures_the_running_model(cli, llama, tmp_path):
    (tmp_path / "text.txt").write_text(LICENSE.read_text()[:400])
    arguments = ("--weights", "int4_sym_cw", "--text", tmp_path / "text.txt", "--plot", tmp_path / "errors.png")
    report = json.loads(cli("check", llama, *arguments, "--json").stdout)
    ids, reference = tiny.byte_tokenizer().encode(LICENSE.read_text()[:400]), tiny.reference(llama)
    with load(llama, weights="int4_sym_cw") as model:
        assert report["kl"] == pytest.approx(
            tiny.mean_kl(tiny.reference_logits(reference, ids), model.logits(ids)), rel=0.02
        )
    loss = reference(torch.tensor([ids]), labels=torch.tensor([ids])).loss.item()
    assert report["float_perplexity"] == pytest.approx(np.exp(loss), rel=1e-3) != report["perplexity"]
    assert (tmp_path / "errors.png").read_bytes().startswith(b"\x89PNG") and len(report["layers"]) == 2
    assert "KL 0." in cli("inspect", llama).stdout
