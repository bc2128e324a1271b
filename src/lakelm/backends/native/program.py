"""A builder's phases, given memory and laid out for C."""

import ctypes
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.native.builder import ProgramBuilder, Value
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
        spare: dict[tuple[int, bool], list[Floats]] = defaultdict(list)
        for index, instruction in enumerate(instructions):
            for name, value in instruction.values.items():
                if value not in self._memory and value is not output:
                    reusable = spare[value.width, value.packed] if value.constant is None else []
                    self._memory[value] = reusable.pop() if reusable else self._rows(value)
                if value is not output:
                    stride = abi.row_stride(value.width) if value.constant is None else 0
                    setattr(self._ops[index], name, abi.Rows(abi.address(self._memory[value]), stride))
            for value in dict.fromkeys(instruction.values.values()):
                lasting = value.constant is not None or value is output or value in builder.rope_tables.values()
                if last_reads[value] == index and not lasting and value not in kept:
                    spare[value.width, value.packed].append(self._memory[value])

        # Past the last layer's keys and values, only the tokens whose logits are wanted matter.
        stores = [n for n, phase in enumerate(builder.phases) for i in phase.instructions if i.op.kind == Kind.STORE_KV]
        self._phases, start = (abi.Phase * len(builder.phases))(), ctypes.addressof(self._ops)
        for number, phase in enumerate(builder.phases):
            self._phases[number] = abi.Phase(start, len(phase.instructions), number > max(stores, default=-1))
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

    def _rows(self, value: Value) -> Floats:
        count, stride = self._tokens if value.constant is None else 1, abi.row_stride(value.width)
        rows: Floats = abi.aligned_zeros(4 * count * stride).view(np.float32).reshape(count, stride)
        if value.constant is not None:
            rows[0, : value.width] = value.constant
        return rows
