"""The charts that `--plot` draws. They need Matplotlib, from the `plot` extra."""

import importlib.util
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakelm.errors import Error, UsageError, writing_to

if TYPE_CHECKING:
    from lakelm.diagnostics.bench import Row

_SUFFIXES = (".png", ".svg", ".pdf")


def require(path: Path) -> None:
    """Raise if no chart could be saved to `path`. Commands call this before they start their long work."""
    if path.suffix.lower() not in _SUFFIXES or not path.parent.is_dir():
        raise UsageError(f"Cannot draw into {path}. Name a {', '.join(_SUFFIXES)} file in a folder that exists.")
    if importlib.util.find_spec("matplotlib") is None:
        raise Error("--plot needs Matplotlib. Run `pip install matplotlib` (lakelm's `plot` extra).")


@contextmanager
def figure(path: Path, title: str, columns: int = 1, height: float = 3.8) -> Iterator[Sequence[Any]]:
    """Yield the axes of a row of charts, and save the figure to `path` when the block ends."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(
        {"text.parse_math": False, "svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}
    ):
        drawing = Figure(figsize=(max(7, 5 * columns), height), layout="constrained")
        drawing.suptitle(title)
        yield list(drawing.subplots(1, columns, squeeze=False)[0])
        with writing_to(path):
            drawing.savefig(path, dpi=130)


def errors_by_layer(errors: Sequence[float], title: str, path: Path) -> None:
    """Draw the relative error of the hidden state after each layer."""
    with figure(path, title) as (axes,):
        axes.bar(range(1, len(errors) + 1), [100 * error for error in errors])
        axes.set(xlabel="after layer", ylabel="error of the hidden state, %")
        axes.locator_params(axis="x", integer=True)


def timings(rows: Sequence["Row"], title: str, path: Path) -> None:
    """Draw each benchmark case's time to the first token and its decode speed."""
    labels = [f"{row.device}, {row.weights}, {row.input_tokens}-{row.output_tokens}" for row in rows]
    with figure(path, title, columns=2, height=1.6 + 0.4 * len(rows)) as panels:
        for axes, name, label in zip(
            panels, ("ttft_ms", "tokens_per_s"), ("first token, ms", "tokens a second"), strict=True
        ):
            means, deviations = ([getattr(row, field) or 0 for row in rows] for field in (name, f"{name}_std"))
            axes.barh(range(len(rows)), means, xerr=deviations)
            axes.set(xlabel=label, yticks=range(len(rows)), yticklabels=labels if axes is panels[0] else [])
            axes.invert_yaxis()
