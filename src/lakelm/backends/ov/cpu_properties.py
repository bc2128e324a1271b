"""How the CPU plugin is set up. docs/performance.md has the measurements behind each choice."""

import platform
from typing import Any

from lakelm.graph.constants import int4_groups

EXACT_ARITHMETIC = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"}
EXACT = EXACT_ARITHMETIC | {"KV_CACHE_PRECISION": "f32"}


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")


def cpu_properties(model: Any, *, f32: bool, rotated: bool = False) -> dict[str, str]:
    if f32:
        return dict(EXACT)
    # f32 lets the plugin multiply in 8-bit integers, which beats bf16. A KV cache in f16 is as quick as its default
    # of 8 bits, and a token's keys never change when later ones are written.
    properties = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f16"}
    # Activations are quantized in groups: wider ones are faster, but their error would show beside int8's own.
    # They must also divide the weights' groups.
    groups = int4_groups(model)
    widths = (256, 128, 64, 32, 16, 0)[0 if rotated else 1 :]  # a rotated stream has no outliers
    width = next(size for size in widths if not size or all(g % size == 0 or g > 512 for g in groups))
    return properties | {"DYNAMIC_QUANTIZATION_GROUP_SIZE": str(width if groups else 32)}
