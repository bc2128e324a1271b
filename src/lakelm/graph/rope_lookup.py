"""Rotary angles for a whole graph that runs in f16, which is off by 0.4 radians at position 1,000."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lakelm.arrays import Floats
from lakelm.graph.lookups import rope_tables
from lakelm.graph.ov import Node, i64, ops, ov
from lakelm.graph.walk import UnknownGraph, ancestors, kind, outputs_of_kind, redirect, source


def by_position(model: Any) -> list[Node]:
    """Every cosine and sine, and the logarithm by which some models' queries grow. Each is [batch, tokens, width]."""
    positions = model.input("position_ids")

    def is_table(output: Node) -> bool:
        read = ancestors([output], stop=lambda value: kind(value) == "ShapeOf")
        inputs = [value for value in read if kind(value) in ("Parameter", "ReadValue")]
        return inputs == [positions] and (len(positions.partial_shape), len(output.partial_shape)) == (2, 3)

    if not all(map(is_table, tables := rope_tables(model))):
        raise UnknownGraph("its rotary angles have an unknown form")
    return tables + [output for output in outputs_of_kind(model, "Log") if is_table(output)]


def look_up(model: Any, outputs: Sequence[Node], tables: Sequence[Floats]) -> None:
    """In place of each output, its table's row for each position."""
    for output, table in zip(outputs, tables, strict=True):
        rows = ops.gather(ops.constant(table.astype(np.float16)), model.input("position_ids"), i64(0))
        redirect(output, ops.convert(rows, ov.Type.f32))


def choose_short_first(model: Any) -> None:
    """LongRoPE's choice in the one form for which the NPU plugin then makes both tables on the host."""
    for output in list(ancestors(rope_tables(model))):
        if kind(output) == "Broadcast" and kind(choice := source(output)) == "Select":
            longer, long, short = choice.get_node().input_values()
            if kind(longer) == "Greater":
                redirect(choice, ops.select(ops.less_equal(*longer.get_node().input_values()), short, long))
