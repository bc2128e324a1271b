"""The inputs that a paged graph writes to: each layer's KV cache blocks, or its rows of recurrent state."""

import math
from collections.abc import Callable
from typing import Any, Protocol

from lakelm.arrays import Array
from lakelm.graph.ov import ov, view
from lakelm.system.pages import zeroed_pages


class Pool(Protocol):
    """Rows whose type and shape the plugin has chosen, and which nothing here looks into."""

    def grow(self, rows: int) -> Any:
        """A larger tensor, with the old rows and then zeros."""

    def copy(self, source: int, target: int) -> None: ...


#: From a row's element type and shape.
NewPool = Callable[[Any, list[int]], Pool]


class HostPool:
    """A row costs no memory until it is written."""

    def __init__(self, kind: Any, shape: list[int]) -> None:
        self._kind, self._shape = kind, shape
        self._rows: Array | None = None

    def grow(self, rows: int) -> Any:
        old, self._rows = self._rows, _zeros(self._kind, [rows, *self._shape]).reshape(rows, -1)
        if old is not None:
            self._rows[: len(old)] = old
        return view(self._rows, [rows, *self._shape], self._kind)

    def copy(self, source: int, target: int) -> None:
        assert self._rows is not None
        self._rows[target] = self._rows[source]


class DevicePool:
    """Memory that the host can only copy to and within, by regions. With no `context`, the CPU's stands in."""

    def __init__(self, context: Any | None, kind: Any, shape: list[int]) -> None:
        self._context, self._kind, self._shape = context, kind, shape
        self._tensor: Any = None
        self._rows = 0

    def grow(self, rows: int) -> Any:
        shape = ov.Shape([rows, *self._shape])
        tensor = self._context.create_tensor(self._kind, shape, {}) if self._context else ov.Tensor(self._kind, shape)
        if self._rows:
            # The plugin cannot copy a whole remote tensor to a region.
            self._region(self._tensor, 0, self._rows).copy_to(self._region(tensor, 0, self._rows))
        if rows > self._rows:  # the plugin leaves in it whatever was there, NaN too
            zeros = _zeros(self._kind, added := [rows - self._rows, *self._shape])
            view(zeros, added, self._kind).copy_to(self._region(tensor, self._rows, rows))
        self._tensor, self._rows = tensor, rows
        return tensor

    def copy(self, source: int, target: int) -> None:
        self._region(self._tensor, source, source + 1).copy_to(self._region(self._tensor, target, target + 1))

    def _region(self, tensor: Any, start: int, stop: int) -> Any:
        begin, end = ov.Coordinate([start] + [0] * len(self._shape)), ov.Coordinate([stop, *self._shape])
        return type(tensor)(tensor, begin, end)


class Pools:
    """Those of all layers, which grow together up to `limit` rows."""

    def __init__(self, request: Any, prefixes: tuple[str, ...], limit: int, new_pool: NewPool) -> None:
        self._request, self._limit = request, limit
        self._pools = {
            name: new_pool(port.element_type, [size.get_length() for size in list(port.get_partial_shape())[1:]])
            for port in request.model_inputs
            for name in port.names
            if name.startswith(prefixes)
        }
        self.capacity = self._planned = 0

    def reserve(self, rows: int) -> None:
        if min(rows, self._limit) <= self.capacity:
            return
        # After a failed allocation, some have the planned size already.
        self._planned = min(max(rows, 2 * self.capacity, self._planned), self._limit)
        for name, pool in self._pools.items():
            self._request.set_tensor(name, pool.grow(self._planned))  # a remote tensor is taken only by name
        self.capacity = self._planned

    def copy(self, source: int, target: int) -> None:
        for pool in self._pools.values():
            pool.copy(source, target)


def _zeros(kind: Any, shape: list[int]) -> Array:
    return zeroed_pages(math.prod(shape) * kind.bitwidth // 8)
