"""The option `kv_cache`: what each target makes of it, and what `auto` measures and decides."""

from dataclasses import replace

import ggufs
import numpy as np
import openvino
import pytest
import tiny
import torch
from doubles import OPENVINO, feed, load, placed

import lakelm
from lakelm.backends import memory
from lakelm.backends.load import open_backend
from lakelm.backends.native.kernels import library
from lakelm.convert.quality import kv_cache
from lakelm.errors import UsageError
from lakelm.runtime import kv_precision

IDS = tiny.random_ids(200, seed=5)


@pytest.fixture
def measurements(home, monkeypatch):
    """The results of the measurements that this process makes."""
    results, measure = [], kv_cache.added_by_int8
    monkeypatch.setattr(kv_cache, "added_by_int8", lambda *given: results.append(measure(*given)) or results[-1])
    return results


def kv_cache_of(folder, weights="int8", **options):
    with load(folder, weights=weights, **options) as model:
        return model.kv_cache


def test_auto_measures_once_and_again_for_other_kernels(checkpoint, measurements, monkeypatch, tmp_path):
    runs = {}
    for wanted in ("auto", "auto", "int8", "f16"):
        with load(checkpoint("llama"), weights="int8", kv_cache=wanted) as model:
            runs[wanted] = model.kv_cache, model.logits(IDS).tobytes()
    assert runs["auto"] == runs["int8"] and runs["int8"][1] != runs["f16"][1]
    assert (runs["int8"][0], runs["f16"][0], len(measurements)) == ("int8", "f16", 1)
    rebuilt = tmp_path / "kernels"
    rebuilt.write_bytes(library.path_of(library.chosen()).read_bytes() + b"\0")
    digest = kv_precision.sha256
    monkeypatch.setattr(kv_precision, "sha256", lambda path: digest(rebuilt))
    assert kv_cache_of(checkpoint("llama"), threads=1) == "int8" and measurements == measurements[:1] * 2


def test_a_model_that_suffers_keeps_f16(home, tmp_path):
    """As in Qwen2.5, the keys have a huge bias. The queries ignore it, but it takes up the range of 8 bits."""
    original = tiny.random_model("qwen2")
    size = original.config.hidden_size // original.config.num_attention_heads
    with torch.no_grad():
        for layer in original.model.layers:
            attention, pair = layer.self_attn, slice(size // 2 - 1, None, size // 2)
            attention.k_proj.bias[pair] = 400
            attention.q_proj.weight[pair] = attention.q_proj.bias[pair] = 0
    folder, losses = tiny.save(original, tmp_path / "outliers"), {}
    for wanted in ("auto", "int8"):
        with load(folder, weights="int8", kv_cache=wanted) as model:
            losses[model.kv_cache] = tiny.mean_kl(tiny.reference_logits(original, IDS), model.logits(IDS))
    assert losses.keys() == {"f16", "int8"} and losses["int8"] > losses["f16"] + 0.002


@pytest.mark.parametrize(
    ("own_loss", "added", "chosen"),
    [(None, 0.0019, "int8"), (None, 0.0021, "f16"), (0.1, 0.0049, "int8"), (0.1, 0.0051, "f16"), (0.1, np.inf, "f16")],
)
def test_the_limit_grows_with_the_weights_own_loss(checkpoint, home, monkeypatch, own_loss, added, chosen):
    monkeypatch.setattr(kv_cache, "added_by_int8", lambda *given: added)
    folder = placed(checkpoint("llama"), "int8", kv_cache="f16")[0].folder
    tiny.edit_json(folder / "lakelm.json", quality=own_loss and {"kl": own_loss, "top1": 0.9, "tokens": 100})
    assert placed(folder, "auto")[0].kv_cache == chosen


def test_float_weights_keep_a_float_cache_and_gguf_files_are_measured(checkpoint, measurements, tmp_path):
    assert [kv_cache_of(checkpoint("llama"), weights) for weights in ("fp16", "fp32")] == ["f16", "f32"]
    for kind in ("F16", "Q8_0"):
        ggufs.write(tmp_path / f"{kind}.gguf", [kind])
    assert kv_cache_of(tmp_path / "F16.gguf", "auto") == "f16" and not measurements
    assert kv_cache_of(tmp_path / "Q8_0.gguf", "auto") == "int8" and len(measurements) == 1


def test_a_cache_that_cannot_be_written_gives_the_same_choice(checkpoint, home, measurements):
    folder = placed(checkpoint("llama"), "int8", kv_cache="f16")[0].folder
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LAKELM_HOME", str(folder / "config.json" / "home"))  # not even root can write below a file
        assert [kv_cache_of(folder, "auto") for _ in range(2)] == ["int8"] * 2
    assert measurements == measurements[:1] * 2


def test_the_default_context_counts_the_smaller_cache(llama, home, monkeypatch):
    tiny.edit_json(llama / "config.json", max_position_embeddings=2**20)
    placement, info = placed(llama, "int8", kv_cache="f16", context=64)
    free = placement.size + memory.OVERHEAD + 10_000 * info.kv.token_bytes
    monkeypatch.setattr(memory, "free_memory", lambda: free)
    f16, auto = (placed(llama, "int8", kv_cache=wanted)[0].context for wanted in ("f16", "auto"))
    assert 9_000 < f16 <= 10_000 and 1.7 * f16 < auto < 2 * f16
    assert placed(llama, "int8", context=auto)[0].int8_kv


@pytest.mark.parametrize("where", [{"properties": OPENVINO}, {"device": "gpu-sim"}], ids=["cpu", "gpu-sim"])
def test_openvino_takes_int8_only_on_request(checkpoint, where):
    logits = {}
    for wanted in ("auto", "int8"):
        placement, info = placed(checkpoint("llama"), "fp16", kv_cache=wanted, **where)
        backend = open_backend(placement, info)
        feed(backend, 0, IDS[:150] + IDS[:9], 159)
        assert backend.fork(0, 1, 150) == 150  # within a block, whose keys the plugin rounds together
        logits[placement.kv_cache] = feed(backend, 1, IDS[150:], 200)
    assert 0.002 < np.std(logits["int8"] - logits["f16"]) / np.std(logits["f16"]) < 0.05


def test_a_property_shows_in_kv_cache(checkpoint):
    placement = placed(checkpoint("llama"), "fp16")[0]
    for value, name in (("u8", "int8"), ("bf16", "bf16"), (openvino.Type.f32, "f32"), (openvino.Type.u8, "int8")):
        assert replace(placement, properties={"KV_CACHE_PRECISION": value}).kv_cache == name


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kv_cache": "q8_0"}, "kv_cache must be auto, int8 or f16"),
        ({"keep_prompts": True}, "keep_prompts must be none, system or all"),
        ({"kv_cache": "int8", "device": "npu-sim"}, "NPU has no int8 KV cache"),
        ({"kv_cache": "int8", "weights": "fp32"}, "fp32 weights has no int8"),
        ({"kv_cache": "f16", "properties": {"KV_CACHE_PRECISION": "u8"}}, "set the same thing"),
    ],
)
def test_what_cannot_be_done_is_refused(checkpoint, options, message):
    with pytest.raises(UsageError, match=message):
        lakelm.load(checkpoint("llama"), isolate=False, **options)
