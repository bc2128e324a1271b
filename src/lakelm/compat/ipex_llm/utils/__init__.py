"""`ipex_llm.utils`, as far as its benchmarks use it."""

from typing import Any

__all__ = ["BenchmarkWrapper"]


def BenchmarkWrapper(model: Any, **options: Any) -> Any:
    """lakelm's models time themselves: see their `first_cost` and `rest_cost_mean`."""
    return model
