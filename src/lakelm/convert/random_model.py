"""A model with random weights, for trying a device or a compiler without a download."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.checkpoint.files import write_json
from lakelm.convert.plan import Part, Plan
from lakelm.families.config import describe
from lakelm.folder.manifest import MODEL_XML
from lakelm.graph.stateful import build_model, save_model
from lakelm.quant.formats import Format
from lakelm.quant.rounding import round_to_nearest

_DISTINCT_ROWS = 256


def write_random(config: Mapping[str, Any], weights: str, folder: Path) -> None:
    """The graph and the config, with no tokenizer."""
    plan, random = Plan(describe(config), Format.parse(weights)), np.random.default_rng(0)

    def part(shapes: dict[str, tuple[int, ...]]) -> Part:
        tensors: Part = {}
        for name, shape in shapes.items():
            if len(shape) == 1:
                tensors[name] = random.uniform(0.5, 1.5, shape).astype(np.float32)
                continue
            # Drawing rows from a few is quick, even at the sizes of an 8B model.
            few = random.standard_normal((_DISTINCT_ROWS, shape[1]), np.float32) * shape[1] ** -0.5
            rounded = round_to_nearest(name, few, plan.formats.get(name, plan.outer_format(name)))
            tensors[name] = rounded.rows(random.integers(0, _DISTINCT_ROWS, shape[0]))
        return tensors

    ends, layers = part(plan.spec.outer_shapes()), [part(plan.spec.layer_shapes()) for _ in plan.spec.layers]
    save_model(build_model(plan.spec, ends, layers), folder / MODEL_XML)
    write_json(folder / "config.json", config)
