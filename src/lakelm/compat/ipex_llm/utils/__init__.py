"""The part of `ipex_llm.utils` that its benchmarks use."""

from typing import Any

__all__ = ["BenchmarkWrapper"]


def BenchmarkWrapper(model: Any, **options: Any) -> Any:
    """Return the model unchanged, since it already records `first_cost` and `rest_cost_mean`."""
    return model
