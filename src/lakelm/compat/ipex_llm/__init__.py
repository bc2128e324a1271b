"""The language-model loaders of `ipex_llm`, on lakelm's engine."""

from typing import Any

__all__ = ["optimize_model"]


def optimize_model(model: Any, low_bit: str = "sym_int4", **options: Any) -> Any:
    """Convert a loaded model for the CPU. Returns a new one."""
    from lakelm.compat import _live
    from lakelm.compat._shared import device_for
    from lakelm.compat.ipex_llm._options import CPU_GROUP, require_idle, weights_for

    require_idle(options)
    return _live.convert(model, device := device_for("cpu"), weights_for(low_bit, CPU_GROUP, device))
