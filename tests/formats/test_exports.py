"""Folders that optimum-cli really exported, and our folders in Intel's tools."""

import json
import shutil
import sys

import numpy as np
import peers
import pytest
import tiny
from doubles import feed, load

import lakelm
from lakelm.api import runner_of
from lakelm.backends.openvino.graph import head
from lakelm.backends.openvino.graph.nodes import core, ov
from lakelm.backends.openvino.graph.weights import constants_of_type, stored_matrices
from lakelm.backends.openvino.load import read_graph, reference_backend, static_graphs
from lakelm.formats.folder.info import ModelInfo
from lakelm.system.files import sha256

PROMPT = tiny.random_ids(44)
FLOAT = [(variant, kind) for variant, kind in peers.EXPORTS if "fp32" in peers.FLAGS[kind]]


def contents(folder):
    return {path.name: sha256(path) for path in folder.iterdir()}


@pytest.mark.parametrize(("variant", "kind"), FLOAT)
@pytest.mark.slow
def test_an_export_gives_the_numbers_of_transformers_and_is_never_changed(variant, kind):
    folder, reference = peers.export(variant, kind), tiny.reference(peers.checkpoint(variant))
    before, expected = contents(folder), tiny.reference_logits(reference, PROMPT)
    for device in ["cpu"] + ["gpu-sim"] * (kind == "stateful") + ["npu-sim"] * (variant != "bloom"):
        with load(folder, device, "auto") as model:
            np.testing.assert_allclose(model.logits(PROMPT), expected, atol=1e-3)
            answer = model.generate(PROMPT[:20], max_new_tokens=12)
            assert answer.token_ids == tiny.reference_tokens(reference, PROMPT[:20], 12)
            # A shared start is reused only by the backends that have a cache and can fork it.
            assert (model.generate([*PROMPT[:10], 1], max_new_tokens=1).metrics.cached_tokens == 10) == (
                (variant, kind) != ("bloom", "no-cache")
            )
    assert contents(folder) == before


@pytest.mark.slow
def test_a_missing_cache_is_explained_in_one_line(capsys):
    for variant, remedy in (("llama", "adds one"), ("bloom", "Export it anew")):
        load(peers.export(variant, "no-cache"), weights="auto").close()
        (line,) = [line for line in capsys.readouterr().err.splitlines() if "no cache" in line]
        assert remedy in line and "text-generation-with-past" in line


@pytest.mark.slow
def test_a_mask_that_holds_positions_is_not_cut_for_the_npu():
    with pytest.raises(lakelm.Error, match="--device cpu"):
        load(peers.export("bloom", "stateful"), "npu-sim", "auto")


@pytest.mark.slow
def test_asymmetric_weights_are_made_symmetric_for_the_npu_once(home, capsys):
    folder = peers.export("llama", "asymmetric")
    with load(folder, "npu-sim", "auto", check=True) as npu:
        logits, copy = npu.logits(PROMPT), runner_of(npu).model
    assert "asymmetric" in capsys.readouterr().err and copy.manifest.quality["kl"] <= 0.15
    products = [
        node
        for node in core().read_model(copy.folder / "openvino_model.xml").get_ops()
        if node.get_type_name() == "Subtract"
    ]
    assert (
        sum(
            len(node.get_output_partial_shape(0)) in (2, 3) and node.get_output_partial_shape(0).is_static
            for node in products
        )
        == 2
    ), "only the embedding and the head keep their zero points"
    with load(folder, "cpu", "auto", check=True) as cpu, load(folder, "npu-sim", "auto", check=True):
        assert cpu.weights == "int4_asym_g32" and tiny.mean_kl(cpu.logits(PROMPT), logits) < 0.15
    assert "asymmetric" not in capsys.readouterr().err


@pytest.mark.parametrize("variant", ["llama", "qwen2"])
@pytest.mark.slow
def test_an_export_for_the_npu_runs_there_with_no_copy_and_no_rounding(home, monkeypatch, variant):
    monkeypatch.setattr(head, "MAX_PART_BYTES", 10_000)
    folder = peers.export(variant, "for-npu")
    assert stored_matrices(read_graph(folder))[-1].format_name == "int8_asym"
    expected = feed(reference_backend(folder), 0, PROMPT, len(PROMPT))
    with load(folder, "npu-sim", "auto", check=True) as model:
        np.testing.assert_allclose(model.logits(PROMPT), expected, atol=1e-3)
    if sys.platform == "linux":
        with load(folder, "npu", "auto", properties={"NPUW_DEVICES": "CPU"}) as model:
            assert model.backend == "static" and tiny.mean_kl(expected, model.logits(PROMPT)) < 0.01
    assert not list(home.glob("models/*"))
    graphs = static_graphs(folder, ModelInfo.read(folder), f32=False)
    for graph in (graphs.step(8, 63), *graphs.head.graphs(1)):
        assert not constants_of_type(graph, ov.Type.u4, ov.Type.u8)


@pytest.mark.slow
def test_inspect_says_what_a_folder_is_and_where_it_runs(command):
    def inspect(*export):
        return json.loads(command("inspect", peers.export(*export), "--json").out)

    facts = inspect("llama", "report-a")
    assert (facts["kind"], facts["cache"], facts["weights"]) == ("export", "no cache", "int4_sym_g32")
    assert "npu-sim" in facts["runs_on"] and "a cache is added" in facts["repairs"]
    assert "npu-sim" not in inspect("bloom", "stateful")["runs_on"]
    assert "Removed" in command("rm", peers.export("bloom", "stateful")).err
    command("rm", peers.export("bloom", "stateful"), code=1)


@pytest.mark.slow
def test_check_holds_an_export_against_itself(cli):
    done = cli("check", peers.export("llama", "asymmetric"), "--device", "npu-sim", "--json")
    assert 0 < json.loads(done.stdout)["kl"] < 0.15 and "export itself" in done.stderr


@pytest.mark.slow
def test_a_broken_export_gets_one_line(tmp_path):
    folder = shutil.copytree(peers.export("llama", "stateful"), tmp_path / "export")
    with pytest.raises(lakelm.Error, match="exported with fp32"):
        load(folder, weights="int8")
    (folder / "openvino_model.bin").write_bytes(b"\0" * 1000)
    with pytest.raises(lakelm.Error, match="cannot read the model"):
        load(folder)
    pixels = ov.opset13.parameter([1, 3], name="pixel_values")
    ov.save_model(ov.Model([ov.opset13.relu(pixels)], [pixels]), tmp_path / "other.xml")
    shutil.copy(tmp_path / "other.xml", folder / "openvino_model.xml")
    with pytest.raises(lakelm.Error, match="pixel_values"):
        load(folder)


@pytest.mark.parametrize(
    ("flags", "weights", "raised"),
    [
        ("--task text-generation --weight-format int4_sym_g64 --ratio 1.0 --group-size 32", "int4_sym_g64", ""),
        ("--weight-format int4 --sym --group-size -1 --trust-remote-code --cache_dir x", "int4_sym_cw", ""),
        ("--weight-format int4 --group-size 32 --ratio 0.8 --dataset wikitext2", "int4_asym_g32", "kov"),
        ("--int8 --sym --group-size 128 --task feature-extraction", "int8", ""),
    ],
)
@pytest.mark.slow
def test_convert_takes_the_flags_of_optimum_cli(command, checkpoint, tmp_path, flags, weights, raised):
    facts = json.loads(command("convert", "-m", checkpoint("llama"), *flags.split(), tmp_path / "out", "--json").out)
    assert (facts["weights"], facts["exceptions"]) == (weights, dict.fromkeys(raised, "int8"))


@pytest.mark.parametrize("flags", ["--all-layers", "--weight-format nf4", "--quant-mode int8", "--disable-stateful"])
def test_a_flag_that_we_lack_is_refused_by_name(command, tmp_path, flags):
    assert flags.split()[0] in command("convert", "-m", "any", *flags.split(), tmp_path / "out", code=2).err


IN_INTELS_TOOLS = """
import json, sys, torch, openvino_genai
from optimum.intel import OVModelForCausalLM
exact = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
model = OVModelForCausalLM.from_pretrained(sys.argv[1], ov_config=exact)
tokens = model.generate(torch.tensor([json.loads(sys.argv[2])]), max_new_tokens=16, do_sample=False)[0, -16:].tolist()
text = openvino_genai.LLMPipeline(sys.argv[1], "CPU", **exact).generate("Why is the sky blue?", max_new_tokens=16)
print(json.dumps([tokens, text]))
"""


@pytest.mark.slow
def test_our_folder_loads_in_optimum_intel_and_in_genai(cli, smol, tmp_path):
    cli("convert", tiny.SMOL, tmp_path / "out", "--weights", "fp32", "--no-check", "--genai")
    tokens, text = json.loads(peers.python(IN_INTELS_TOOLS, tmp_path / "out", smol.encode("Why is the sky blue?")))
    ours = smol.generate("Why is the sky blue?", max_new_tokens=16)
    assert (tokens, text) == (ours.token_ids, ours.text)
    shutil.rmtree(tmp_path / "out")
