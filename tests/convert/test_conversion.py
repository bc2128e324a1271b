"""Rounding, and the converted folder."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import tiny
from doubles import OPENVINO, load
from hypothesis import given
from hypothesis import strategies as st

import lakelm
from lakelm.api import runner_of
from lakelm.backends.openvino.graph.nodes import core, ov
from lakelm.backends.openvino.graph.weights import matrix_node
from lakelm.model.matrix import Matrix
from lakelm.model.rounding import round_to_nearest
from lakelm.model.weight_formats import Format

QUANTIZED = ["int8", "int4_sym_cw", "int4_asym_cw", "int4_sym_g32", "int4_asym_g16"]
IDS = tiny.random_ids(40)


@given(st.sampled_from(QUANTIZED), st.integers(1, 9), st.integers(1, 4), st.floats(-9, 3), st.integers(0, 99))
def test_rounding_stays_within_a_step_at_any_magnitude(name, rows, groups, exponent, seed):
    weights = (np.random.default_rng(seed).standard_t(3, (rows, 32 * groups)) * 10**exponent).astype(np.float32)
    weights[0, :32] = 0
    matrix = round_to_nearest("w", weights, Format.parse(name))
    errors = np.abs(matrix.values() - weights).reshape(*matrix.scale.shape, -1)
    steps = errors / np.abs(matrix.scale[..., None].astype(np.float32))
    # Only at the short end of a signed grid is the error more than half a step.
    assert steps.max() <= 1.07 and (steps > 0.51).mean() < 0.07
    assert not matrix.values()[0, :32].any()


@given(st.sampled_from([5, 6]), st.integers(1, 3), st.integers(1, 3), st.integers(0, 99))
def test_five_and_six_bits_lie_as_documented(bits, rows, groups, seed):
    format, half = Format.parse(f"int{bits}_sym_g64"), 2 ** (bits - 1)
    codes = np.random.default_rng(seed).integers(-half, half, (rows, 64 * groups))
    matrix = Matrix.empty(format, *codes.shape)
    matrix.store(codes, np.full((rows, groups), -0.5), None)
    for group, stored in zip(codes.reshape(-1, 64) + half, matrix.data.reshape(-1, 8 * bits).tolist(), strict=True):
        for index, code in enumerate(group):
            k, j = divmod(index, 8 * (bits - 4))
            high = stored[32 + j] >> k * (bits - 4) & 2 ** (bits - 4) - 1
            assert code == 16 * high + (stored[index % 32] >> 4 * (index // 32) & 15)
    np.testing.assert_array_equal(matrix.values(), codes * -0.5)
    np.testing.assert_array_equal(
        round_to_nearest("w", exact := np.c_[[-half] * rows, codes[:, 1:64]], format).values(), exact
    )
    assert matrix.data.nbytes + matrix.scale.nbytes == format.size(*codes.shape)


def test_formats_that_no_graph_holds_cannot_be_asked_for(llama):
    with pytest.raises(lakelm.Error, match="Unknown weights 'int5_sym_g64'"):
        load(llama, weights="int5_sym_g64")


@pytest.mark.parametrize("name", [*QUANTIZED, "fp16", "fp32"])
def test_openvino_reads_a_matrix_as_we_do(name):
    matrix = round_to_nearest("w", np.random.default_rng(0).normal(size=(5, 96)), Format.parse(name))
    model = core().compile_model(ov.Model([matrix_node("w", matrix)], []), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    np.testing.assert_allclose(model({})[0], matrix.values(), rtol=1e-3)


@pytest.mark.parametrize("value", [np.nan, np.inf, 1e30])
@pytest.mark.parametrize("name", ["int8", "int4_asym_cw", "fp16"])
def test_weights_that_cannot_be_stored_name_their_tensor(name, value):
    weights = np.ones((2, 32), np.float32)
    weights[1, 7] = value
    with pytest.raises(lakelm.Error, match=r"layers\.3\.up"):
        round_to_nearest("layers.3.up", weights, Format.parse(name))


@pytest.mark.parametrize("variant", tiny.FAMILIES)
@pytest.mark.parametrize(("weights", "limit"), [("int8", 0.003), ("int4_asym_g32", 0.15), ("int4_sym_cw", 0.25)])
@pytest.mark.parametrize("properties", [None, OPENVINO], ids=["native", "OpenVINO"])
@pytest.mark.slow
def test_every_family_runs_quantized(checkpoint, variant, weights, limit, properties):
    ids = tiny.random_ids(300, seed=2)  # over a few dozen tokens, KL scatters by a fifth
    expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), ids)
    with load(checkpoint(variant), weights=weights, properties=properties, kv_cache="f16") as model:
        assert 0 < tiny.mean_kl(expected, model.logits(ids)) < limit


def test_the_folder_is_a_standard_stateful_ir(command, checkpoint, tmp_path):
    done = command("convert", checkpoint("qwen2"), tmp_path / "out", "--weights", "int4_sym_g128", "--json")
    assert "does not divide a width of 64" in done.err
    assert json.loads(done.out)["exceptions"]["q"] == "int4_sym_g64"
    model = core().read_model(tmp_path / "out" / "openvino_model.xml")
    assert [port.any_name for port in model.inputs] == ["input_ids", "attention_mask", "position_ids", "beam_idx"]
    assert {variable.get_info().variable_id for variable in model.get_variables()} == {
        f"past_key_values.{layer}.{kind}present.{layer}.{kind}" for layer in (0, 1) for kind in ("key", "value")
    }
    nodes = model.get_ordered_ops()
    assert len({node.get_friendly_name() for node in nodes}) == len(nodes)
    types = [node.get_output_element_type(0) for node in nodes if node.get_type_name() == "Constant"]
    assert (types.count(ov.Type.i4), types.count(ov.Type.i8), types.count(ov.Type.u4)) == (14, 2, 0)
    assert all(
        node.input_value(0).get_node().get_type_name() == "Power"
        for node in nodes
        if node.get_type_name() == "ReduceMean"
    )


@pytest.mark.parametrize("variant", ["mistral", "gemma2", "gpt2"])
def test_other_runtimes_can_batch_pad_and_reorder_it(checkpoint, variant):
    reference = tiny.reference(checkpoint(variant))
    with load(checkpoint(variant)) as model:
        xml = runner_of(model).model.folder / "openvino_model.xml"
    exact = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
    request = core().compile_model(xml, "CPU", exact).create_infer_request()
    mask = np.array([[1] * 20, [0] * 5 + [1] * 15])
    request.infer([np.array([IDS[:20], [0] * 5 + IDS[20:35]]), mask, (mask.cumsum(1) - 1).clip(0), np.int32([0, 1])])
    swapped = np.pad(mask[::-1], ((0, 0), (0, 1)), constant_values=1)
    logits = request.infer([np.array([[7], [9]]), swapped, np.array([[15], [20]]), np.int32([1, 0])])[0]
    for row, ids in zip(logits, ([*IDS[20:35], 7], [*IDS[:20], 9]), strict=True):
        np.testing.assert_allclose(row[0], tiny.reference_logits(reference, ids)[-1], atol=1e-3)


def test_a_converted_folder_runs_after_a_move_without_its_source(command, llama, tmp_path):
    expected = tiny.reference_logits(tiny.reference(llama), IDS)
    command("convert", llama, tmp_path / "out", "--weights", "fp32")
    shutil.rmtree(llama)
    moved = Path(shutil.copytree(tmp_path / "out", tmp_path / "møved 湖", copy_function=shutil.copy))
    with load(moved, weights="auto") as model:
        np.testing.assert_allclose(model.logits(IDS), expected, atol=1e-3)
    with pytest.raises(lakelm.Error, match="already has fp32"):
        load(moved, weights="int8")
    tiny.edit_json(moved / "lakelm.json", format_version=99)
    with pytest.raises(lakelm.Error, match="newer lakelm"):
        load(moved)


def test_a_folder_that_another_openvino_wrote_is_not_converted_again(llama, home):
    with load(llama) as model:
        manifest = runner_of(model).model.folder / "lakelm.json"
    tiny.edit_json(manifest, openvino="2026.1.0-123-abcdef-releases/2026/1")
    load(llama).close()
    assert [json.loads(path.read_text())["openvino"][:8] for path in home.rglob("lakelm.json")] == ["2026.1.0"]


def test_a_checkpoint_with_no_tokenizer_is_refused(command, llama, tmp_path):
    (llama / "tokenizer.json").unlink()
    assert "tokenizer.json" in command("convert", llama, tmp_path / "out", code=1).err
    assert not (tmp_path / "out").exists()


def test_a_manifest_of_format_1_is_read_whatever_a_later_release_adds(tmp_path):
    from lakelm.convert.quality.grades import Quality
    from lakelm.formats.folder.manifest import Manifest

    file = '{"size": 3, "mtime_ns": 1, "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}'
    (tmp_path / "lakelm.json").write_text(
        '{"format_version": 1, "source": "a/b", "revision": "c", "family": "llama", "weights": "int4_sym_cw", '
        '"exceptions": {"v": "int8"}, "effort": "best", "rotated": true, "recipe": "int4_sym_cw best", "converter": 1, '
        '"lakelm": "0.1.0", "openvino": "2026.4.1", "quality": {"kl": 0.1, "top1": 0.8, "tokens": 9, "layers": []}, '
        f'"files": {{"openvino_model.xml": {file}, "openvino_model.bin": {file}}}, "added later": 1}}'
    )
    for name in ("openvino_model.xml", "openvino_model.bin"):
        (tmp_path / name).write_bytes(b"abc")
    manifest = Manifest.read(tmp_path)
    assert (manifest.weights, manifest.rotated, manifest.damaged_file(tmp_path)) == ("int4_sym_cw", True, None)
    assert Quality.read(manifest.quality).under(0.15)
