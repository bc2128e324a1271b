"""Repairs or refuses the models that the NPU plugin's LLM pipeline would get wrong only in a long text."""

from typing import Any

import numpy as np

from lakelm.backends.devices import Placement
from lakelm.backends.npu_shapes import PIPELINE_CHUNK
from lakelm.backends.openvino.graph import lookups
from lakelm.errors import DeviceError
from lakelm.formats.folder.contents import own_spec
from lakelm.model.ops import Rope

#: The first OpenVINO version whose plugin pads correctly in the graphs that optimum-cli exports.
_PADDING_FIXED_IN = "2026.5"


def require_fit(model: Any, placement: Placement) -> None:
    """Refuse a recurrent model whose state the pipeline's padding would spoil."""
    spec, cause = own_spec(placement.folder), f"This model is not for {placement.target.label}, which"
    if any(kind in sink.get_variable_id() for sink in model.get_sinks() for kind in (".conv.", ".ssm.")):
        cause += " pads the middle of a long prompt, and so spoils recurrent state."
        if spec:
            raise DeviceError(f"{cause} Try --device gpu or cpu.")
        if placement.context > PIPELINE_CHUNK and placement.device.openvino < _PADDING_FIXED_IN:
            raise DeviceError(f"{cause} Upgrade openvino, use --context {PIPELINE_CHUNK}, or give the original model.")


def compute_angles_on_host(model: Any, placement: Placement, varying: Rope | None) -> None:
    """Keep the RoPE angles out of f16, or refuse the model if that is not possible.

    The plugin does so itself only for one plain RoPE table, and for two ways of writing LongRoPE.
    """
    tables = lookups.rope_tables(model)
    by_length = lookups.depends_on_length(tables)
    if by_length and not (varying and placement.context <= (varying.switch or 0)):
        if varying and varying.long_frequencies is None:
            raise DeviceError(
                f"This model is not for {placement.target.label}, which would compute its dynamic RoPE in f16. "
                f"Use --context {varying.switch}, or try --device gpu or cpu."
            )
        lookups.choose_short_first(model)
    elif by_length or len(tables) > 2:
        outputs, positions = lookups.by_position(model), np.arange(placement.context)
        lengths = np.full_like(positions, placement.context)
        on_host = lookups.HostInputs(lookups.lookup_model(outputs))
        lookups.look_up(model, outputs, on_host(np.zeros_like(positions), positions, lengths))
