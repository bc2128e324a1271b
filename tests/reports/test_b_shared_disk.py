"""A Llama in a nested folder, with a node's name twice and no converted tokenizer, on a disk that two machines share.

That ARM gives right text on optimised kernels is shown under qemu, by scripts/arm_check.py.
"""

import json
import platform
import re
import shutil

import peers
import pytest
import tiny
from doubles import load

from lakelm.backends.openvino.load import static_graphs
from lakelm.formats.folder.info import ModelInfo


@pytest.mark.slow
def test_a_duplicate_name_is_repaired_and_no_tokenizer_is_converted(cli, tmp_path):
    nested = tmp_path / "TinyLlama" / "pytorch" / "dldt" / "FP16"
    shutil.copytree(peers.export("llama", "stateful"), nested, ignore=shutil.ignore_patterns("*tokenizer.[xb]*"))
    graph = (nested / "openvino_model.xml").read_text()
    (nested / "openvino_model.xml").write_text(
        re.sub(r'name="[^"]*" type="MatMul"', 'name="twice" type="MatMul"', graph)
    )
    assert "renamed" in cli("inspect", tmp_path / "TinyLlama").stdout
    names = [
        node.get_friendly_name()
        for node in static_graphs(nested, ModelInfo.read(nested), f32=False).step(1, 64).get_ops()
    ]
    assert len(names) == len(set(names))
    expected = tiny.reference_tokens(tiny.reference(peers.checkpoint("llama")), tiny.byte_tokenizer().encode("Why"), 8)
    for device in ("cpu", "npu-sim"):
        done = cli("run", tmp_path / "TinyLlama", "Why", "--raw", "--max-new-tokens", 8, "--device", device, "--json")
        assert json.loads(done.stdout)["token_ids"] == expected


def test_two_architectures_share_the_model_and_nothing_compiled(checkpoint, home, monkeypatch):
    answers = []
    for machine in ("x86_64", "aarch64"):
        monkeypatch.setattr(platform, "machine", lambda machine=machine: machine)
        with load(checkpoint("llama"), "npu-sim") as model:
            answers.append(model.generate("Why", max_new_tokens=8).token_ids)
    assert answers[0] == answers[1] and len(list((home / "models").iterdir())) == 1
    assert {path.name.partition("-")[0] for path in home.glob("compiled/*/*")} == {"x86_64", "aarch64", "owner"}


def test_the_loss_at_low_precision_is_measured_and_shown(cli, checkpoint, tmp_path):
    done = cli("convert", checkpoint("llama"), tmp_path / "out", "--weights", "int4")
    assert re.search(r"next token \d+% of the time \(KL 0\.\d+\)", done.stderr)
