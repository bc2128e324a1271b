"""Compiling graphs for one device, once."""

import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.ov.npu import IN_ONE_PIECE, unfolded
from lakelm.backends.placement import Device
from lakelm.feedback import progress
from lakelm.graph.ov import core, ov
from lakelm.system.pages import PAGE, zeroed_pages


class Compiler:
    def __init__(
        self,
        device: Device,
        properties: Mapping[str, Any],
        compiled_files: CompileCache,
        label: str,
        cache_property: str,
    ) -> None:
        """`cache_property` is how the plugin is told where to keep blobs."""
        self._cache_property = cache_property
        self.label, self.platform = label, device.architecture
        self._device, self._properties, self._compiled_files = device, properties, compiled_files
        self._context = None
        if device.id.startswith("NPU") and device.driver:
            with suppress(RuntimeError):  # an old driver has none
                self._context = core().get_default_context(device.id)

    def compile(self, graph: Any, *, whole: bool = False, tokens: int | None = None, purpose: str = "") -> Any:
        """Compile a graph, or load it from the cache. `tokens` is the size of a step, and `purpose` is for the user."""
        device, properties = self._device, dict(self._properties)
        if whole and "NPU_USE_NPUW" in properties:
            properties = IN_ONE_PIECE | properties

        def compile_with(properties: dict[str, Any], *, is_cached: bool = False) -> Any:
            with progress(f"Compiling for {self.label}" + (f" to {purpose}" if purpose else ""), shown=not is_cached):
                # This changes no blob. The driver must run requests in order, which Linux's does from release 1.22.
                if tokens and not whole and (faster := unfolded(properties, tokens)):
                    with suppress(RuntimeError):
                        return core().compile_model(graph, device.id, properties | faster)
                return core().compile_model(graph, device.id, properties)

        if self._cache_property in properties:
            return compile_with(properties)
        # The graph's name tells its shapes.
        key = (graph.get_friendly_name(), device.key, ov.get_version(), sorted(properties.items()))
        versions = (device.driver, ov.get_version())
        with self._compiled_files.for_openvino(*key, device=f"{device.id} {device.name}", versions=versions) as folder:
            is_cached = bool(folder) and any(Path(folder).iterdir())
            return compile_with(properties | {self._cache_property: folder}, is_cached=is_cached)

    def allocate(self, count: int, shape: tuple[int, ...], dtype: Any) -> Array:
        """A stack of zeroed arrays that each start on a page, in the driver's own memory where there is one."""
        size = math.prod(shape) * np.dtype(dtype).itemsize
        stride = -(-size // PAGE) * PAGE
        if self._context is None:
            memory = zeroed_pages(count * stride)
        else:
            memory = self._context.create_host_tensor(ov.Type.u8, ov.Shape([count * stride])).data
            memory.fill(0)
        stack: Array = memory.reshape(count, stride)[:, :size].view(dtype)
        return stack.reshape(count, *shape)
