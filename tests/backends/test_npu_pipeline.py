"""Rotary angles in the NPU plugin's LLM pipeline, with the real plugin computing on the CPU."""

import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
import tiny
from doubles import placed

import lakelm
from lakelm.backends.contract import BatchItem
from lakelm.backends.load import open_backend

IDS = tiny.random_ids(100)
STAGES = ("PREFILL", "GENERATE")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there does the NPU plugin compute on the CPU")


def in_pipeline(folder, context, plans):
    """A prompt goes in chunks of 32, so that its first one lies before LongRoPE's switch at 48."""
    properties = {"NPUW_DEVICES": "CPU", "NPUW_LLM": "YES", "NPUW_LLM_PREFILL_CHUNK_SIZE": 32}
    properties["INFERENCE_PRECISION_HINT"] = "f32"  # a processor with bf16 would use that
    placement, info = placed(folder, "fp16", "npu", context=context, properties=properties)
    dumps = {f"++NPUW_LLM_{stage}_CONFIG": {"NPUW_ONLINE_DUMP_PLAN": str(plans / stage)} for stage in STAGES}
    return open_backend(replace(placement, properties=properties | dumps), info)


@pytest.mark.parametrize(
    ("variant", "context"),
    [
        ("gemma3", 128),
        ("phi4-mini", 128),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in (("gemma4", 128), ("ministral3", 128), ("phi4-mini", 48), ("dynamic-rope", 48), ("llama", 128))
        ),
    ],
)
@pytest.mark.slow
def test_no_angle_is_computed_on_the_device(checkpoint, variant, context, tmp_path):
    backend, reference = in_pipeline(checkpoint(variant), context, tmp_path), tiny.reference(checkpoint(variant))
    for stage in STAGES:
        kinds = {layer.get("name").split(".")[0] for layer in ElementTree.parse(tmp_path / stage).iter("layer")}
        assert "MatMul" in kinds and not kinds & {"Cos", "Sin", "Log"}
    for seq_id, ids in enumerate((IDS[:20], IDS[:context])):
        rows = [backend.forward([BatchItem(seq_id, part, 1, len(ids))]).logits for part in (ids[:-1], ids[-1:])]
        np.testing.assert_allclose(np.concatenate(rows), tiny.reference_logits(reference, ids)[-2:], atol=0.02)


def test_dynamic_rope_is_refused_beyond_its_switch(checkpoint, tmp_path):
    with pytest.raises(lakelm.Error, match=r"dynamic RoPE in f16\. Use --context 48"):
        in_pipeline(checkpoint("dynamic-rope"), 49, tmp_path)
