"""The models that the NPU plugin's LLM pipeline gets wrong only in a long prompt, which no check would show."""

from typing import Any

from lakelm.backends.ov.npu import PIPELINE_CHUNK
from lakelm.backends.placement import Placement
from lakelm.errors import DeviceError
from lakelm.folder.contents import own_spec

#: From this version on the plugin mends its padding, in the graphs that optimum-cli exports.
_MENDS_PADDING = "2026.5"


def require_fit(model: Any, placement: Placement) -> None:
    spec, cause = own_spec(placement.folder), f"This model is not for {placement.target.label}, which"
    if any(kind in sink.get_variable_id() for sink in model.get_sinks() for kind in (".conv.", ".ssm.")):
        cause += " pads the middle of a long prompt, and so spoils recurrent state."
        if spec:
            raise DeviceError(f"{cause} Try --device gpu or cpu.")
        if placement.context > PIPELINE_CHUNK and placement.device.openvino < _MENDS_PADDING:
            raise DeviceError(f"{cause} Upgrade openvino, use --context {PIPELINE_CHUNK}, or give the original model.")
    ropes = {mixer.rope for mixer in spec.attentions.values() if mixer.rope} if spec else set()
    if len(ropes | {rope.for_keys for rope in ropes}) > 1 and "NPUW_LLM" not in placement.properties:
        raise DeviceError(f"{cause} would compute its second RoPE table in f16. Try --device gpu or cpu.")
