"""How much memory a model takes on a target, and whether a device has that much."""

from dataclasses import dataclass

from lakelm.backends.ov.npu import pool_sizes
from lakelm.backends.placement import FEWEST_STATES, NPU_PLUGIN, OVERHEAD, Device, Target
from lakelm.folder.info import ModelInfo

#: A device fits a model if it has room for this much of a chat, and the plugin's LLM pipeline is compiled for as much.
USUAL_CONTEXT = 4096


@dataclass(frozen=True)
class Footprint:
    info: ModelInfo
    #: The weights' format, and their bytes.
    weights: str
    size: int

    @property
    def usual_context(self) -> int:
        return min(self.info.positions, USUAL_CONTEXT)

    def default_context(self, target: Target) -> int:
        """The plugin's pipeline allocates and compiles for all of its context at once."""
        return self.usual_context if target == NPU_PLUGIN else self.info.positions

    def needed(self, target: Target, context: int) -> int:
        return self.size + self.cache(target, context) + OVERHEAD

    def cache(self, target: Target, context: int) -> int:
        """The KV cache at its peak, and the fewest recurrent states."""
        elements = context * self.info.kv_elements_per_token
        if target.backend == "static":  # while the pool grows, the old one is still there
            elements = sum(pool_sizes(context)[-2:]) * self.info.kv_elements_per_token
        elif target == NPU_PLUGIN:  # its prefill and its decode each have a cache
            elements *= 2
        elif target.device == "gpu":  # its pool doubles, and both are held for a step
            elements += elements // 2
        element = 4 if self.weights == "fp32" and target.on_cpu else 2
        return elements * element + FEWEST_STATES * 4 * self.info.state_elements

    def fits(self, target: Target, device: Device, context: int, free: int | None = None) -> bool:
        """Without `free`, which is the system's free memory, only the device's own limits count."""
        if device.largest_allocation and 2 * context * self.info.widest_keys > device.largest_allocation:
            return False
        limit = device.capacity if free is None else available(device, free)
        return limit is None or self.needed(target, context) <= limit


def available(device: Device, free: int) -> int:
    """What a model may take, where the system has `free` bytes."""
    if device.capacity is None:
        return free
    return device.capacity if device.discrete else min(device.capacity, free)
