"""Draw the docs' pictures from the result files of quality.py or speed.py."""

import argparse
import json
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import common

from lakelm.cli.plots import figure

GREY, BLUE = "#777777", "#1f618d"
EFFORTS = {"plain": (GREY, "o:"), "calibrated": (GREY, "s-"), "fast": (BLUE, "o:"), "best": (BLUE, "s-")}


def quality(picture: Path, results: Sequence[dict[str, Any]]) -> None:
    with figure(picture, "int4 damage against size: lower and further left is better", len(results)) as panels:
        for axes, result in zip(panels, results, strict=True):
            for effort, (colour, style) in EFFORTS.items():
                rows = sorted((r for r in result["rows"] if r["case"].endswith(effort)), key=lambda r: r["folder_mb"])
                if rows:
                    sizes, damage = ([row[key] for row in rows] for key in ("folder_mb", "kl"))
                    axes.plot(sizes, damage, style, color=colour, label=f"{rows[0]['case'].split()[0]} {effort}")
            axes.set(title=Path(result["model"]).name, xlabel="MB (channel-wise, then grouped)", ylim=(0, 0.7))
        panels[0].set(ylabel="mean KL from the float model")
        panels[0].legend(frameon=False)


def speed(picture: Path, results: Sequence[dict[str, Any]]) -> None:
    with figure(picture, "lakelm beside openvino-genai on a CPU: median and range", len(results)) as panels:
        for axes, result in zip(panels, results, strict=True):
            ratios = {
                work: common.ratios(samples[first], samples["lakelm best"])
                for work, samples in result["results"].items()
                if (first := next(iter(samples))).startswith("genai")
            }
            axes.barh(list(ratios), [statistics.median(values) for values in ratios.values()], color=BLUE)
            axes.hlines(list(ratios), *([end(v) for v in ratios.values()] for end in (min, max)), color="black")
            axes.axvline(1, color=GREY, linestyle=":")
            axes.set(title=Path(result["model"]).name, xlabel="times as fast")
            axes.invert_yaxis()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("quality", "speed"))
    parser.add_argument("picture", type=Path)
    parser.add_argument("results", type=Path, nargs="+")
    arguments = parser.parse_args()
    globals()[arguments.kind](arguments.picture, [json.loads(path.read_text()) for path in arguments.results])
