"""The language-model loaders of `ipex_llm`, on lakelm's engine."""

from typing import Any

__all__ = ["optimize_model"]


def optimize_model(model: Any, low_bit: str = "sym_int4", **options: Any) -> Any:
    """Return a copy of a PyTorch model that is converted for the CPU."""
    from lakelm.compat import _causal_lm
    from lakelm.compat._shared import device_for, unsupported
    from lakelm.compat.ipex_llm._loader import CPU_GROUP, for_transformers, weights_for

    for name in for_transformers(options):
        raise unsupported(f"the argument {name}")
    device = device_for("cpu")
    return _causal_lm.convert_in_memory(model, device, weights_for(low_bit, CPU_GROUP, device))
