"""The decoder's operations as a flat list for the kernels, in phases."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.native.weights import Weights
from lakelm.kernels import abi
from lakelm.kernels.abi import Kind
from lakelm.transformer.attention import Attention
from lakelm.transformer.ops import Activation
from lakelm.transformer.part import Norm
from lakelm.transformer.rope import Rope


@dataclass(eq=False)
class Value:
    """A row for each token, or one constant row for all."""

    width: int
    constant: Floats | None = None
    #: It is a matrix's input, whose tokens are interleaved.
    packed: bool = False


@dataclass
class Instruction:
    op: abi.Op
    #: The operation's `out`, `input` and `other`, which have no memory yet.
    values: dict[str, Value]


@dataclass
class Phase:
    """A chain for each token, matrices that read one input, or one attention. Threads meet between phases."""

    kind: Kind | None
    instructions: list[Instruction] = field(default_factory=list)


class ProgramBuilder:
    def __init__(self, weights: Weights, *, f32: bool) -> None:
        """`f32` is for the KV cache."""
        self._weights, self._f32 = weights, f32
        self.phases: list[Phase] = []
        self.rope_tables: dict[Rope, Value] = {}
        #: Of one KV block for all layers, and of the weights that a token reads.
        self.block_bytes = self.weight_bytes = 0
        self._packed: dict[tuple[Value, int], Value] = {}

    def embed_tokens(self, table: str) -> Value:
        return self._emit(Kind.EMBED_TOKEN, self._weights.shape(table)[1], matrix=self._weights.matrix(table))

    def embed_positions(self, table: str) -> Value:
        return self._emit(Kind.EMBED_POSITION, self._weights.shape(table)[1], matrix=self._weights.matrix(table))

    def linear(self, x: Value, matrix: str, bias: str | None) -> Value:
        weights = self._weights.matrix(matrix)
        self.weight_bytes += self._weights.size(matrix)
        if self.phases[-1].kind != Kind.LINEAR or all(x is not source for source, _ in self._packed):
            self._phase(None)
            self.phases.append(Phase(Kind.LINEAR))
            self._packed = {}
        if (x, weights.format) not in self._packed:
            packed = self._packed[x, weights.format] = Value(abi.packed_floats(weights), packed=True)
            pack = Instruction(abi.Op(Kind.PACK, x.width, matrix=weights), {"out": packed, "input": x})
            self.phases[-2].instructions.append(pack)
        bias_value = self._vector(bias) if bias else None
        return self._emit(Kind.LINEAR, weights.rows, self._packed[x, weights.format], bias_value, matrix=weights)

    def norm(self, x: Value, gain: str, norm: Norm, head_size: int | None = None) -> Value:
        settings = {"size": head_size or x.width, "centered": norm.centered, "number": norm.epsilon}
        x = self._emit(Kind.NORM, x.width, x, self._vector(gain), **settings)
        return self.add(x, self._vector(f"{gain}.bias", x.width // (head_size or x.width))) if norm.centered else x

    def attend(self, query: Value, key: Value, value: Value, attention: Attention, layer: int) -> Value:
        size = attention.head_size
        if rope := attention.rope:
            table = self.rope_tables.setdefault(rope, Value(rope.width))
            turning = {"size": size, "turned": rope.width, "interleaved": rope.interleaved}
            query, key = (self._emit(Kind.ROPE, x.width, x, table, **turning) for x in (query, key))
        sizes = (attention.heads, attention.kv_heads, attention.window or 0)
        settings = abi.Attention(self.block_bytes, *sizes, self._f32, attention.scale, attention.softcap or 0)
        store = abi.Op(Kind.STORE_KV, key.width, size, attention=settings)
        self._phase(None).instructions.append(Instruction(store, {"input": key, "other": value}))
        self.block_bytes += abi.kv_bytes(store)
        return self._emit(Kind.ATTEND, query.width, query, size=size, attention=settings)

    def activate(self, x: Value, activation: Activation) -> Value:
        return self._emit(Kind[activation.upper()], x.width, x)

    def add(self, first: Value, second: Value) -> Value:
        return self._emit(Kind.ADD, first.width, first, second)

    def multiply(self, first: Value, second: Value) -> Value:
        return self._emit(Kind.MULTIPLY, first.width, first, second)

    def scale(self, x: Value, factor: float) -> Value:
        return self.multiply(x, Value(x.width, np.full(x.width, factor, np.float32)))

    def softcap(self, x: Value, cap: float) -> Value:
        return self._emit(Kind.SOFTCAP, x.width, x, number=cap)

    def width(self, x: Value) -> int:
        return x.width

    def _vector(self, name: str, repeats: int = 1) -> Value:
        vector = np.tile(self._weights.vector(name), repeats)
        return Value(len(vector), vector)

    def _emit(self, kind: Kind, width: int, x: Value | None = None, other: Value | None = None, **more: Any) -> Value:
        values = {"out": (out := Value(width)), "input": x, "other": other}
        phase = self._phase(kind if kind in (Kind.LINEAR, Kind.ATTEND) else None)
        phase.instructions.append(Instruction(abi.Op(kind, width, **more), {k: v for k, v in values.items() if v}))
        return out

    def _phase(self, kind: Kind | None) -> Phase:
        if not self.phases or self.phases[-1].kind != kind:
            self.phases.append(Phase(kind))
        return self.phases[-1]
