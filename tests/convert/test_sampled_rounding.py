"""Rounding against a sample of a matrix's inputs, in C."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lakelm
from lakelm.backends.native.kernels import library
from lakelm.backends.native.kernels.calls import round_against
from lakelm.convert.layer_loop import fault
from lakelm.model.rounding import Moments, round_to_nearest
from lakelm.model.weight_formats import Format

FORMATS = st.sampled_from(["int4_sym_cw", "int4_sym_g32", "int4_sym_g128", "int5_sym_g64", "int6_sym_g64"])


def rounded(weights, name, inputs, build=None):
    return round_against(library.load(build or library.chosen()), "w", weights, Format.parse(name), Moments.of(inputs))


@given(FORMATS, st.integers(0, 20))
def test_it_beats_rounding_to_nearest_on_inputs_that_it_has_not_seen(name, seed):
    random = np.random.default_rng(seed)
    shared = random.normal(size=(2, 300, 6)) @ random.normal(size=(6, 1024))
    seen, unseen = (shared + random.normal(size=shared.shape)).astype(np.float32)
    seen[:, 3] = unseen[:, 3] = 0  # an input that never fires
    weights = random.normal(size=(37, 1024)).astype(np.float32)
    ours, nearest = rounded(weights, name, seen), round_to_nearest("w", weights, Format.parse(name))
    errors = [np.linalg.norm(unseen @ (matrix.values() - weights).T) for matrix in (ours, nearest)]
    assert errors[0] < 0.7 * errors[1]
    assert fault(weights, ours, compensated=True) is None


@given(FORMATS, st.integers(1, 70), st.integers(1, 40), st.floats(-12, 3), st.integers(0, 99))
def test_any_magnitude_and_any_sample_round_alike_on_every_build(name, rows, tokens, exponent, seed):
    random = np.random.default_rng(seed)
    weights = (random.standard_t(3, (rows, 256)) * 10**exponent).astype(np.float32)
    weights[0], inputs = 0, random.standard_t(2, (tokens, 256)).astype(np.float32) * (seed % 5)
    first, *others = (rounded(weights, name, inputs, build) for build in library.runnable())
    assert fault(weights, first, compensated=True) is None and not first.values()[0].any()
    for other in others:
        np.testing.assert_array_equal(other.values(), first.values())


@pytest.mark.parametrize("value", [np.nan, np.inf, 1e30, 1e7])
def test_weights_that_cannot_be_stored_name_their_tensor(value):
    weights = np.ones((2, 128), np.float32)
    weights[1, 70] = value
    with pytest.raises(lakelm.Error, match="The tensor w holds"):
        rounded(weights, "int5_sym_g64", np.ones((3, 128), np.float32))
