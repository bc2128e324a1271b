"""A builder's phases, given memory and laid out for C."""

import ctypes
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.builder import ProgramBuilder
from lakelm.backends.native.instructions import RECURRENT, Routing, Value
from lakelm.kernels import abi
from lakelm.kernels.abi import Kind


class Program:
    def __init__(
        self, builder: ProgramBuilder, output: Value, tokens: int, threads: int, kept: Sequence[Value] = ()
    ) -> None:
        """For steps of up to `tokens` tokens. The values in `kept` can be read after a step."""
        instructions = [instruction for phase in builder.phases for instruction in phase.instructions]
        self._tokens, self._output, self._weights = tokens, output, builder
        self._ops = (abi.Op * len(instructions))(*(instruction.op for instruction in instructions))
        self._memory = {table: self._rows(table) for table in (*builder.rope_tables.values(), *kept)}
        self.kept = [self._memory[value][:, : value.width] for value in kept]
        #: Each RoPE's cosines and sines, which the caller fills in for a step's tokens.
        self.rope_tables = {rope: self._memory[table][:, : rope.width] for rope, table in builder.rope_tables.items()}

        # A buffer is used again once its value has been read for the last time, which keeps a step in the CPU's caches.
        last_reads = {value: index for index, item in enumerate(instructions) for value in item.values.values()}
        spare: dict[tuple[int, bool, Routing | None], list[Floats]] = defaultdict(list)
        for index, instruction in enumerate(instructions):
            for name, value in instruction.values.items():
                if value not in self._memory and value is not output:
                    reusable = spare[value.width, value.packed, value.routing] if value.constant is None else []
                    self._memory[value] = reusable.pop() if reusable else self._rows(value)
                if value is not output:
                    stride = abi.row_stride(value.width) if value.constant is None else 0
                    setattr(self._ops[index], name, abi.Rows(abi.address(self._memory[value]), stride))
            for value in dict.fromkeys(instruction.values.values()):
                lasting = value.constant is not None or value is output or value in builder.rope_tables.values()
                if last_reads[value] == index and not lasting and value not in kept:
                    spare[value.width, value.packed, value.routing].append(self._memory[value])

        self._lent: list[Array] = []
        self._routings = {routing: self._tables(routing) for routing in {i.routing for i in instructions} if routing}
        for op, instruction in zip(self._ops, instructions, strict=True):
            op.routing = instruction.routing and ctypes.addressof(self._routings[instruction.routing])

        # Past the last layer that keeps anything, only the tokens whose logits are wanted matter.
        keeping = (Kind.STORE_KV, *RECURRENT)
        stores = [n for n, phase in enumerate(builder.phases) for i in phase.instructions if i.op.kind in keeping]
        self._phases, start = (abi.Phase * len(builder.phases))(), ctypes.addressof(self._ops)
        for number, phase in enumerate(builder.phases):
            wanted_only, rows = number > max(stores, default=-1), phase.routing.active if phase.routing else 1
            self._phases[number] = abi.Phase(start, len(phase.instructions), wanted_only, rows)
            start += len(phase.instructions) * ctypes.sizeof(abi.Op)

        size = max(abi.scratch_bytes(op, tokens) for op in self._ops)
        self._scratch = [abi.aligned_zeros(size) for _ in range(threads)]
        self._scratch_addresses = (ctypes.c_void_p * threads)(*map(abi.address, self._scratch))
        self.step = abi.Step(
            ctypes.addressof(self._phases),
            scratch=ctypes.addressof(self._scratch_addresses),
            phase_count=len(self._phases),
        )

    def new_output(self, rows: int) -> Floats:
        """Where the next step leaves its result, which the last operation makes."""
        output = np.empty((rows, stride := abi.row_stride(self._output.width)), np.float32)
        self._ops[-1].out = abi.Rows(abi.address(output), stride)
        return output[:, : self._output.width]

    def _tables(self, routing: Routing) -> abi.Routing:
        lengths = [self._tokens * routing.active] * 4 + [routing.experts + 1] * 2
        self._lent += (tables := [abi.aligned_zeros(4 * length) for length in lengths])
        return abi.Routing(*map(abi.address, tables), *routing)

    def _rows(self, value: Value) -> Floats:
        count = self._tokens * (value.routing.active if value.routing else 1) if value.constant is None else 1
        stride = abi.row_stride(value.width)
        rows: Floats = abi.aligned_zeros(4 * count * stride).view(np.float32).reshape(count, stride)
        if value.constant is not None:
            rows[0, : value.width] = value.constant
        return rows
