"""The NPU's backend: a few graphs of fixed shapes, over a pool of KV cache slots that the host owns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem, Capabilities, not_finite
from lakelm.backends.kv.slots import SlotTable
from lakelm.backends.kv.states import StateTable
from lakelm.backends.ov.compiler import Compiler
from lakelm.backends.ov.host_inputs import HostInputs
from lakelm.backends.ov.npu import HEAD_SIZES, LAYERS_TO_FOLD, STEP_SIZES, pool_sizes, step_sizes
from lakelm.backends.ov.static_states import StateBuffers, Token, firsts_of, tokens_of
from lakelm.feedback import progress
from lakelm.graph.attention import MASKED
from lakelm.graph.ov import view
from lakelm.graph.static import StaticGraphs
from lakelm.graph.static_recurrent import MOST_LANES, step_input

#: By the NPU compiler's estimates: timing a graph would mean compiling it.
_STEP_COSTS = {1: 1.0, 8: 1.1, 64: 2.5}
#: A step of 8 with a state for each token.
_LANES_COST = 1.5


def size_for(count: int, sizes: Sequence[int]) -> int:
    """The graph for the next of `count` tokens. Padding is wasted work, so two small steps beat a much larger one."""
    return next((size for size in sizes if count <= size or (size >= 64 and count <= 2 * size)), sizes[-1])


def _step_cost(tokens: int) -> float:
    return _STEP_COSTS.get(max(size_for(tokens, STEP_SIZES), tokens), tokens / 16)


def _recurrent_step_cost(tokens: int) -> float:
    """Of tokens that each keep a state: those of different sequences, and draft tokens."""
    return tokens // MOST_LANES * _LANES_COST + (_LANES_COST if tokens % MOST_LANES > 1 else tokens % MOST_LANES)


class _KvStack(NamedTuple):
    """Keys and values of all layers of one shape, so that a step is stored by two assignments."""

    layers: list[int]
    keys: Array
    values: Array


@dataclass(frozen=True)
class _Bound:
    """A compiled graph, with the arrays that its inputs and outputs live in."""

    request: Any
    arrays: dict[str, Array]
    new_kv: Sequence[_KvStack]
    #: Those of recurrent state, which is bound anew for each step.
    ports: dict[str, Any]


class StaticBackend:
    def __init__(self, graphs: StaticGraphs, compiler: Compiler, context: int, state_slots: int = 0) -> None:
        self._graphs, self._compiler = graphs, compiler
        self._host_inputs = HostInputs(graphs.lookups)
        self._sizes = pool_sizes(context)
        self._kv = SlotTable(self._sizes[-1])
        self._table = StateTable(self._kv, state_slots)
        largest = step_sizes(compiler.platform, recurrent=bool(state_slots))[-1]
        cost = _recurrent_step_cost if state_slots else _step_cost
        self.capabilities = self._table.bounded(Capabilities(largest, step_cost=cost))
        self._steps: dict[int, _Bound] = {}
        self._heads: dict[int, list[_Bound]] = {}
        self._slots = self._sizes[0]
        self._pool = self._allocate_kv(self._slots)
        # What every first answer needs. The rest is compiled when it is first used.
        self._head(1)
        for size in (STEP_SIZES[2], 1):
            self._step(size)
        self._states = StateBuffers(self._step(1).ports, partial(compiler.allocate, dtype=graphs.kv_dtype))

    def forward(self, batch: Sequence[BatchItem]) -> Floats:
        slots, segments = self._table.extend(batch)
        if self._kv.used > self._slots:
            self._grow(next(size for size in self._sizes if size >= self._kv.used))
        counts = [len(item.tokens) for item in batch]
        held = [self._kv.sequences[item.seq_id] for item in batch]
        # For each token, the slots of its sequence up to its own.
        visible = [own[: end + 1] for own, n in zip(held, counts, strict=True) for end in range(len(own) - n, len(own))]
        lookups = self._host_inputs(
            np.array([token for item in batch for token in item.tokens]),
            np.array([len(own) - 1 for own in visible]),
            np.repeat([item.total_length for item in batch], counts),
        )
        hidden, start, tokens, largest = [], 0, tokens_of(segments), self.capabilities.step_tokens
        while start < len(slots):
            count = len(slots) - start
            if tokens:  # a step with one lane ends with its segment
                count = min(count, max(tokens[start].left, MOST_LANES))
            size = size_for(count, STEP_SIZES)
            if not tokens and start == 0 and count > largest // 2 and sum(map(len, held)) == count:
                size = largest
            part = slice(start, start := start + min(size, count))
            hidden.append(self._run(size, [table[part] for table in lookups], slots[part], visible[part], tokens[part]))
        ends = np.cumsum(counts)
        rows = [row for item, end in zip(batch, ends, strict=True) for row in range(end - item.num_logits, end)]
        return self._logits(np.concatenate(hidden)[rows])

    def fork(self, source: int, target: int, length: int) -> int:
        return self._table.fork(source, target, length)

    def truncate(self, seq_id: int, length: int) -> int:
        return self._table.truncate(seq_id, length)

    def spare_tokens(self) -> int:
        return self._slots - self._kv.used

    def _run(self, size: int, lookups: list[Floats], slots: Array, visible: list[Array], tokens: list[Token]) -> Floats:
        step, count = self._step(size), len(slots)
        for index, table in enumerate(lookups):
            rows = step.arrays[f"lookup.{index}"].reshape(size, -1)
            # Padding repeats a real token, so that it cannot overflow where the text does not.
            rows[:count], rows[count:] = table, table[0]
        columns = np.arange(self._slots)
        columns[slots] = np.arange(count) + self._pool_for(size)
        for index, window in enumerate(self._graphs.windows):
            mask = step.arrays[f"mask.{index}"][0, 0]
            mask.fill(MASKED)
            for row, seen in enumerate(visible):
                mask[row, columns[seen[-(window or 0) :]]] = 0
            mask[count:] = mask[0]
        if tokens:
            self._states.bind(step.request, step.ports, size, tokens)
            for name, array in step.arrays.items():
                if name.startswith(("chain", "taps")):
                    array[:] = step_input(name, size, firsts_of(tokens))
        step.request.start_async()
        step.request.wait()
        hidden: Floats = step.arrays["hidden"][0, :count].copy()
        # A mask cannot hide NaN, so what has overflowed must stay out of the pool.
        if not np.isfinite(hidden).all():
            raise not_finite()
        where = slice(slots[0], slots[0] + count) if slots[-1] - slots[0] == count - 1 else slots
        for pool, new in zip(self._pool, step.new_kv, strict=True):
            pool.keys[:, :, where], pool.values[..., where] = new.keys[:, :, :count], new.values[..., :count]
        self._states.keep(size, tokens)
        return hidden

    def _logits(self, hidden: Floats) -> Floats:
        head = self._graphs.head
        logits, start = np.empty((len(hidden), head.vocabulary), np.float32), 0
        while start < len(hidden):
            size = size_for(len(hidden) - start, HEAD_SIZES)
            rows = hidden[start : start + size]
            for part, tokens in zip(self._head(size), head.parts, strict=True):
                part.arrays["hidden"][0, : len(rows)] = rows
                part.request.start_async()
                part.request.wait()
                logits[start : start + size, tokens] = part.arrays["logits"][0, : len(rows)]
            start += size
        return head.finish(logits, hidden)

    def _allocate_kv(self, slots: int) -> list[_KvStack]:
        allocate, dtype = self._compiler.allocate, self._graphs.kv_dtype
        return [
            _KvStack(
                layers,
                allocate(len(layers), (kv_heads, slots, head_size), dtype),
                allocate(len(layers), (kv_heads, head_size, slots), dtype),
            )
            for (kv_heads, head_size), layers in self._graphs.kv_shapes.items()
        ]

    def _grow(self, slots: int) -> None:
        pool = self._allocate_kv(slots)
        for new, old in zip(pool, self._pool, strict=True):
            new.keys[:, :, : self._slots], new.values[..., : self._slots] = old.keys, old.values
        # The old graphs go, since a 3720 has little room for code. The head keeps the bank of weights alive.
        self._pool, self._slots = pool, slots
        self._steps = {size: step for size, step in self._steps.items() if not self._pool_for(size)}

    def _pool_for(self, size: int) -> int:
        return self._slots if size in STEP_SIZES else 0

    def _step(self, size: int) -> _Bound:
        if size not in self._steps:
            with progress(f"Compiling steps of {size} for {self._compiler.label}, {self._slots} tokens of context"):
                graph, whole = self._graphs.step(size, self._pool_for(size)), self._graphs.layers < LAYERS_TO_FOLD
                self._steps[size] = self._bind(graph, self._allocate_kv(size), whole=whole)
        return self._steps[size]

    def _head(self, size: int) -> list[_Bound]:
        if size not in self._heads:
            with progress(f"Compiling the output head of {size} for {self._compiler.label}"):
                self._heads[size] = [self._bind(graph, (), whole=True) for graph in self._graphs.head.graphs(size)]
        return self._heads[size]

    def _bind(self, graph: Any, new_kv: Sequence[_KvStack], *, whole: bool) -> _Bound:
        """Every buffer is made from the compiled graph's own shape, or checked against it by OpenVINO."""
        compiled = self._compiler.compile(graph, whole=whole)
        request, arrays, ports = compiled.create_infer_request(), dict[str, Array](), {}
        kv = {
            f"{prefix}{kind}.{layer}": array[None]
            for prefix, stacks in (("", self._pool), ("new_", new_kv))
            for stack in stacks
            for kind, stacked in (("keys", stack.keys), ("values", stack.values))
            for layer, array in zip(stack.layers, stacked, strict=True)
        }
        for port in (*compiled.inputs, *compiled.outputs):
            name = next(name for name in port.names if name.split(".")[0] in _PORTS)
            if name.startswith(("state", "new_state")):
                ports[name] = port
                continue
            if name in kv:
                array = kv[name]
            else:
                arrays[name] = array = self._compiler.allocate(1, tuple(port.shape), port.element_type.to_dtype())[0]
            request.set_tensor(port, view(array, array.shape, port.element_type))
        return _Bound(request, arrays, new_kv, ports)


_PORTS = (
    "lookup",
    "mask",
    "keys",
    "values",
    "new_keys",
    "new_values",
    "hidden",
    "logits",
    "chain",
    "taps",
    "state",
    "new_state",
)
