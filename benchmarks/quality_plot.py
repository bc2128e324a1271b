"""Draw quality against size from the results of quality.py. Arguments: the picture, then the result files."""

import json
import sys
from pathlib import Path

from lakelm.cli.plots import figure

STYLES = {"plain": ("#999999", "o"), "calibrated": ("#333333", "s"), "fast": ("#7fb3d5", "o"), "best": ("#1f618d", "s")}

results = [json.loads(Path(name).read_text()) for name in sys.argv[2:]]
with figure(Path(sys.argv[1]), "int4: damage against size (lower and further left is better)", len(results)) as panels:
    for axes, result in zip(panels, results, strict=True):
        for effort, (colour, marker) in STYLES.items():
            rows = [row for row in result["rows"] if row["case"].endswith(effort)]
            if rows:
                label = f"{rows[0]['case'].split()[0]} {effort}"
                axes.plot(
                    [r["folder_mb"] for r in rows], [r["kl"] for r in rows], color=colour, marker=marker, label=label
                )
        axes.set(title=Path(result["model"]).name, xlabel="weights, MB (channel-wise, then grouped)", ylim=(0, None))
    panels[0].set(ylabel="mean KL from the float model")
    panels[0].legend(frameon=False)
