"""The spec and the tensor index: what a folder stores, layers that differ, and parts unknown to the converter."""

import json
from typing import ClassVar

import numpy as np
import pytest
import tiny
import torch
from doubles import backend_for, feed, load
from msgspec.structs import replace
from project import PROJECT

import lakelm
from lakelm.api import runner_of
from lakelm.convert.numpy_ops import Activations
from lakelm.convert.plan import can_rotate
from lakelm.convert.quality.grades import POOR
from lakelm.convert.transforms import Equalized
from lakelm.formats.folder.contents import read_contents
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.huggingface.tensors import open_tensors
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.families.config import describe
from lakelm.model.feed_forward import Mlp

# The text is English, like the calibration text.
IDS = tiny.byte_tokenizer().encode("A lake of that size freezes from the edges inward, and so the fish survive it.")


def converted(source, weights, **options):
    with load(source, weights=weights, **options) as model:
        return runner_of(model).model.folder


def spec_of(folder):
    return describe(json.loads((folder / "config.json").read_text()))


@pytest.mark.parametrize("variant", tiny.FAMILIES)
def test_a_folder_without_a_stored_spec_gets_the_same_one(checkpoint, variant):
    folder = converted(checkpoint(variant), "int4_asym_g32")
    manifest = Manifest.read(folder)
    spec, index = read_contents(folder, manifest)
    assert spec == spec_of(checkpoint(variant)) and index["layers.1.up"].format == "int4_asym_g32"
    manifest.spec = manifest.tensors = None
    assert read_contents(folder, manifest) == (spec, index)


def test_the_index_says_where_the_checkpoints_own_values_lie(checkpoint):
    folder = converted(checkpoint("llama"), "fp32")
    _, index = read_contents(folder, Manifest.read(folder))
    original = tiny.reference(checkpoint("llama")).model
    for name, expected in (("layers.1.k", original.layers[1].self_attn.k_proj), ("norm", original.norm)):
        entry = index[name]
        stored = np.fromfile(folder / entry.file, np.float32, np.prod(entry.shape), offset=entry.offset)
        np.testing.assert_array_equal(stored.reshape(entry.shape), expected.weight.detach())


DAMAGE = {
    "maths of a later release": lambda manifest: manifest["spec"]["layer_kinds"][0]["mixer"].update(latent_rank=64),
    "a part of a later release": lambda manifest: manifest["spec"]["layer_kinds"][0]["ffn"].update(kind="mamba"),
    "no heads": lambda manifest: manifest["spec"]["layer_kinds"][0]["mixer"].update(kv_heads=0),
    "a layer of no kind": lambda manifest: manifest["spec"]["layers"].append(7),
    "a missing tensor": lambda manifest: manifest["tensors"].pop("layers.0.q"),
    "another shape": lambda manifest: manifest["tensors"]["layers.0.q"].update(shape=[64, 128]),
    "a negative offset": lambda manifest: manifest["tensors"]["norm"].update(offset=-4),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_description_that_cannot_be_followed_is_refused(llama, home, damage):
    folder = converted(llama, "int8")
    manifest = json.loads((folder / "lakelm.json").read_text())
    damage(manifest)
    (folder / "lakelm.json").write_text(json.dumps(manifest))
    with pytest.raises(lakelm.Error, match="damaged, or from a newer lakelm"):
        load(folder, "npu-sim", "auto")


@pytest.fixture
def uneven(tmp_path, monkeypatch):
    """Return a Llama whose second layer has other heads and a narrower MLP, with Transformers' logits for it."""
    model, sizes = tiny.random_model("llama"), {"num_attention_heads": 6, "num_key_value_heads": 3}
    other = tiny.random_model("llama", **sizes, hidden_size=96, head_dim=16, intermediate_size=96).config
    other.hidden_size = 64
    layer = model.model.layers[1] = type(model.model.layers[1])(other, 1).eval()
    for weight in layer.parameters():
        torch.nn.init.normal_(weight, float(weight.ndim == 1), 0.15)
    spec = spec_of(folder := tiny.save(model, tmp_path / "uneven"))
    first, second = spec.layers
    second = replace(
        second, mixer=replace(second.mixer, heads=6, kv_heads=3), ffn=replace(second.ffn, intermediate_size=96)
    )
    monkeypatch.setattr(
        "lakelm.formats.huggingface.embedders.describe", lambda config: replace(spec, layers=(first, second))
    )
    return folder, tiny.reference_logits(model, IDS)


@pytest.mark.parametrize("kind", ["native", "paged", "static", "stateful"])
def test_layers_may_differ_in_every_size(uneven, kind, monkeypatch):
    monkeypatch.setattr("lakelm.backends.npu_shapes.FIRST_POOL", 32)  # so that it grows
    folder, expected = uneven
    backend = backend_for(folder, kind)
    rows = [feed(backend, 0, part, len(IDS)) for part in (IDS[:50], IDS[50:51], IDS[51:])]
    np.testing.assert_allclose(np.concatenate(rows), expected, atol=1e-3)


def test_layers_that_differ_are_rotated_equalized_and_calibrated(uneven):
    (folder, expected), kl = uneven, {}
    for calibration in (None, PROJECT / "LICENSE"):
        with load(folder, weights="int4_sym_g64", calibration=calibration, context=128) as model:
            kl[calibration is None] = tiny.mean_kl(expected, model.logits(IDS))
    assert kl[False] < kl[True] < POOR


class Bypassed(Mlp, frozen=True, tag="bypassed"):
    """A part whose input also reaches the residual stream directly, and whose `up` is squared."""

    linear_ends: ClassVar[bool] = False

    def links(self):
        return ()

    def forward(self, ops, x, layer):
        gate, up = (self.linear(ops, x, layer, role) for role in ("gate", "up"))
        return ops.add(x, self.linear(ops, ops.multiply(gate, ops.multiply(up, up)), layer, "down"))


def test_the_transforms_leave_alone_a_part_that_declares_nothing_for_them(checkpoint):
    spec = spec_of(checkpoint("llama"))
    assert can_rotate(spec)
    spec = replace(spec, layers=tuple(replace(layer, ffn=Bypassed(128, "silu", True)) for layer in spec.layers))
    assert not can_rotate(spec)
    plain = FloatWeights(spec, open_tensors(checkpoint("llama")))
    before, after = plain.layer(0), {name: tensor[:] for name, tensor in Equalized(plain).layer(0).items()}
    changed = {name for name in before if not np.array_equal(before[name], after[name])}
    assert changed == {"attn_norm", "q", "k", "v", "o"}
    embedded = Activations.embed(plain, np.array([IDS]))
    outputs = [embedded.through(0, tensors).hidden for tensors in (before, after)]
    np.testing.assert_allclose(*outputs, rtol=1e-3, atol=1e-3)
