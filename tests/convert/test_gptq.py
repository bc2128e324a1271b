"""GPTQ in both forms of the Hessian, and the calibration that the default effort gives an NPU's formats."""

import numpy as np
import pytest
import tiny
import torch
from doubles import load
from hypothesis import given, settings
from hypothesis import strategies as st

from lakelm.api import runner_of
from lakelm.backends.native.kernels import library
from lakelm.backends.native.kernels.calls import round_columns
from lakelm.convert import gptq
from lakelm.convert.calibration import GptqRounder
from lakelm.convert.gptq import Hessian, TokenHessian
from lakelm.convert.layer_loop import Audit, QuantizedModel, fault, quantize
from lakelm.convert.numpy_ops import Activations
from lakelm.convert.plan import FixedPlan
from lakelm.convert.recipe import CHANNEL_WISE, is_outdated
from lakelm.convert.transforms import _Rotation
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.formats.source import open_source
from lakelm.model.rounding import Grid, as_groups, round_to_nearest
from lakelm.model.weight_formats import Format

FORMATS = ["int4_sym_cw", "int4_sym_g32", "int4_asym_g32"]


@pytest.fixture(scope="module", params=["kernels", "NumPy"])
def kernels(request):
    return library.load(library.chosen()) if request.param == "kernels" else None


def correlated(random, tokens, width):
    mixing = random.normal(size=(width, width)) * np.geomspace(1, 0.002, width)[:, None]
    inputs = (random.normal(size=(2, tokens, width)) @ mixing).astype(np.float32)
    inputs[..., 3] = 0  # an input that never fires
    return inputs


def textbook_gptq(weights, hessian, order, matrix):
    """Round to the grid of `matrix` as the paper does, in f64, with the Cholesky factor of the inverse Hessian."""
    group, (low, high) = matrix.format.group or len(order), (-8, 7) if matrix.zero is None else (0, 15)
    upper, left = np.linalg.cholesky(np.linalg.inv(hessian[np.ix_(order, order)])).T, weights[:, order].astype(float)
    for place, column in enumerate(order):
        scale, zero = matrix.scale[:, column // group], 0 if matrix.zero is None else matrix.zero[:, column // group]
        value = (np.clip(np.rint(left[:, place] / scale) + zero, low, high) - zero) * scale
        left[:, place:] -= np.outer((left[:, place] - value) / upper[place, place], upper[place, place:])
    return left[:, np.argsort(order)]


@pytest.mark.parametrize("name", FORMATS)
def test_both_forms_round_as_the_textbook_does_and_beat_plain_rounding(name, kernels, monkeypatch):
    monkeypatch.setattr(gptq, "_BLOCK", 60)
    random, format = np.random.default_rng(0), Format.parse(name)
    (seen, unseen), weights = correlated(random, 150, 160), random.normal(size=(37, 160)).astype(np.float32)
    moments, wanted = seen.T.astype(float) @ seen, 0.2 * seen @ random.normal(size=(160, 37)).astype(np.float32)

    whole = Hessian(seen)
    matrix = whole.round("w", weights, format, kernels)
    expected = textbook_gptq(weights, moments + whole.damping * np.eye(160), whole.order, matrix)
    # A tie that falls the other way changes the rest of its row.
    assert np.isclose(matrix.values(), expected, atol=1e-4).all(axis=1).mean() > 0.9
    errors = [
        np.linalg.norm(unseen @ (m.values() - weights).T) for m in (matrix, round_to_nearest("w", weights, format))
    ]
    assert errors[0] < 0.8 * errors[1] and fault(weights, matrix, compensated=True) is None

    by_tokens = TokenHessian(seen)
    matrix, shifted, change = by_tokens.round("w", weights, format, kernels, wanted)
    damped = moments + np.diag(by_tokens.damping + gptq._OWN_DAMPING * moments.diagonal())
    expected = textbook_gptq(weights + np.linalg.solve(damped, seen.T @ wanted).T, damped, by_tokens.order, matrix)
    assert np.isclose(matrix.values(), expected, atol=1e-4).all(axis=1).mean() > 0.9
    np.testing.assert_allclose(change, seen @ (matrix.values() - weights).T, atol=1e-3)
    assert fault(shifted, matrix, compensated=True) is None


@settings(max_examples=20)
@given(st.sampled_from(FORMATS), st.integers(0, 20))
def test_few_tokens_beat_plain_rounding_despite_huge_activations(name, seed):
    random, format = np.random.default_rng(seed), Format.parse(name)
    (seen, unseen), weights = correlated(random, 100, 320), random.normal(size=(24, 320)).astype(np.float32)
    seen[0, 5:9] = 3000  # a first token has such inputs, and is the same in every text
    unseen[0] = seen[0]
    matrix = TokenHessian(seen).round("w", weights, format, None, np.zeros((100, 24), np.float32)).matrix
    errors = [
        np.linalg.norm(unseen @ (m.values() - weights).T) for m in (matrix, round_to_nearest("w", weights, format))
    ]
    assert errors[0] < 0.8 * errors[1]


@given(
    st.sampled_from([*FORMATS, "int8"]), st.integers(1, 70), st.integers(1, 16), st.floats(-9, 2), st.integers(0, 99)
)
def test_every_build_rounds_columns_alike(name, rows, quads, exponent, seed):
    random, format, width = np.random.default_rng(seed), Format.parse(name), 4 * quads
    weights = (random.standard_t(3, (rows, 64)) * 10**exponent).astype(np.float32)
    grid, columns = Grid.covering(as_groups(weights, format), format), random.permutation(64)[:width]
    arguments = weights[:, columns], random.normal(0, 0.1, (width, width)), grid, columns // (format.group or 64)
    first, *others = (round_columns(library.load(build), *arguments) for build in library.runnable())
    assert grid.limits[0] <= first[0].min() <= first[0].max() <= grid.limits[1]
    for other in others:
        np.testing.assert_array_equal(other, first)


@pytest.mark.parametrize("size", [1, 7, 64, 576])
def test_a_rotation_of_any_size_is_orthogonal_and_spreads_every_input(size):
    rotation, columns = _Rotation(size, seed=0), np.random.default_rng(0).normal(size=(size, 3))
    np.testing.assert_allclose(rotation.matrix @ rotation.matrix.T, np.eye(size), atol=1e-5)
    np.testing.assert_allclose(rotation.of_columns(columns), rotation.matrix.T @ columns, atol=1e-5)
    assert np.abs(rotation.matrix).max() < 2.001 / np.sqrt(size)


@pytest.mark.parametrize("variant", ["llama-biases", "gemma2", "gpt2", "phi2-heads", "qwen3_5", "gemma4"])
@pytest.mark.parametrize("length", [12, 200], ids=["few tokens", "many tokens"])
@pytest.mark.slow
def test_a_calibration_follows_the_model_that_it_stores(checkpoint, variant, length):
    source = open_source(checkpoint(variant))
    weights, tokens = FloatWeights(source.spec, source.tensors()), np.reshape(tiny.random_ids(length), (-1, 4))
    model = QuantizedModel(FixedPlan(weights.spec, CHANNEL_WISE, frozenset({"v", "down"})))
    rounder = GptqRounder(weights, model, Audit(check=True), library.load(library.chosen()), tokens)
    quantize(model.plan, rounder, "")
    stored = Activations.embed(weights, tokens)
    for index in range(len(weights.spec.layers)):
        stored = stored.through(index, model.layer(index))
    np.testing.assert_allclose(rounder._streams[1].hidden, stored.hidden, atol=1e-3 * stored.hidden.std())


@pytest.mark.slow
def test_channel_wise_is_calibrated_by_default_repeatably_even_with_a_matrix_of_zeros(tmp_path, home, monkeypatch):
    source = tiny.random_model("llama", max_position_embeddings=8, intermediate_size=128)
    with torch.no_grad():
        source.model.layers[1].mlp.down_proj.weight[:] = 0  # as in a layer that was added, and not yet trained
    folder, manifests = tiny.save(source, tmp_path / "model"), []
    for name in ("first", "second"):
        monkeypatch.setenv("LAKELM_HOME", str(home / name))
        with load(folder, weights="int4_sym_cw", check=True) as model:
            manifests.append(runner_of(model).model.manifest)
    first, second = manifests
    assert (first.rotated, first.effort, first.identity) == (True, "fast", second.identity)
    assert not is_outdated(first)
    first.converter = 7
    assert is_outdated(first)
