"""What the builder records: operations on values that have no memory yet."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.kernels import abi
from lakelm.kernels.abi import Kind

RECURRENT = (Kind.CONVOLVE, Kind.DELTA_RULE)


class Routing(NamedTuple):
    """Each token chooses `active` experts. Layers take turns with one set of tables."""

    experts: int
    active: int


@dataclass(eq=False)
class Value:
    """A row for each token, or one constant row for all."""

    width: int
    constant: Floats | None = None
    #: It is a matrix's input, whose tokens are interleaved.
    packed: bool = False
    #: It has a row for each choice of an expert instead, sorted by expert.
    routing: Routing | None = None


def constant(row: Array) -> Value:
    return Value(len(row), row.astype(np.float32))


@dataclass
class Instruction:
    op: abi.Op
    #: By the operation's fields: `out`, `input`, `other` and so on.
    values: dict[str, Value]
    routing: Routing | None = None


@dataclass
class Phase:
    """A chain for each row, matrices that read one input, or one operation of its kind. Threads meet between phases."""

    kind: Kind | None
    routing: Routing | None = None
    instructions: list[Instruction] = field(default_factory=list)
