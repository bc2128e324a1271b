"""How much memory a model takes on a target, and whether a device has that much."""

from bisect import bisect
from dataclasses import dataclass, replace

from lakelm.backends.devices import NATIVE, NPU_PLUGIN, Device, Placement, Target
from lakelm.backends.npu_shapes import pool_sizes
from lakelm.errors import Error
from lakelm.feedback import size_text
from lakelm.formats.folder.info import ModelInfo
from lakelm.system.memory import free_memory

#: A device fits a model if it has room for this much of a chat, and the plugin's LLM pipeline is compiled for as much.
USUAL_CONTEXT = 4096
_SMALLEST_CONTEXT = 512
#: A model's share of the memory holds at least this much context. A coding agent's prompt alone takes half of it.
_AMPLE_CONTEXT = 32768
#: Slots of recurrent state. The fewest hold a chat's sequence, its last turn, its checkpoints and two draft tokens.
FEWEST_STATES, _MOST_STATES = 8, 192
#: The KV cache holds at most so many whole contexts.
MOST_CONTEXTS = 16
#: The runtime, a step's activations and the logits.
OVERHEAD = 300_000_000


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

    def with_draft(self, draft: ModelInfo, size: int) -> "Footprint":
        """Return the footprint of this model together with a draft model of `size` bytes."""
        both = replace(self.info, kv_elements_per_token=self.info.kv_elements_per_token + draft.kv_elements_per_token)
        return Footprint(both, self.weights, self.size + size)

    def raised_share(self, share: int | None, target: Target, context: int | None) -> int | None:
        """Return this model's share of a server's memory, raised to at least what one chat needs."""
        return share and max(share, self.needed(target, context or self.usual_context))

    def useful_range(self, context: int | None) -> tuple[int, int]:
        """Return the bytes that the model needs on the CPU for an ample context, and the most that it could use."""
        least = context or min(self.info.positions, _AMPLE_CONTEXT)
        return self.needed(NATIVE, least), self.needed(NATIVE, MOST_CONTEXTS * (context or self.info.positions))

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


def weights_budget(device: Device) -> int:
    return available(device, free_memory())


def fitting_context(
    model: Footprint, target: Target, device: Device, wanted: int | None, *, force: bool, share: int | None = None
) -> int:
    """The context to use. A default that would not fit is lowered; one that was asked for is refused."""
    context, free = model.info.context(wanted) if wanted else model.default_context(target), free_memory()
    free = min(free, share or free)
    if force or model.fits(target, device, context, free):
        return context
    smaller = range(_SMALLEST_CONTEXT, context, _SMALLEST_CONTEXT)
    most = _SMALLEST_CONTEXT * bisect(smaller, False, key=lambda size: not model.fits(target, device, size, free))
    own = device.discrete or available(device, free) < free
    if not most:
        remedy = "a smaller model" if model.weights.startswith(("int4", "mixed")) else "--weights int4"
        size = model.needed(target, min(context, _SMALLEST_CONTEXT))
        if not own:
            raise too_large(model.weights, size - OVERHEAD, free, remedy)
        raise Error(
            f"With {model.weights} weights this model needs {size_text(size)} of memory, and "
            f"{room_on(target, device)}. Use {remedy} or --device cpu; --force tries all the same."
        )
    if wanted:
        room = room_on(target, device) if own else f"{size_text(free)} of memory is free"
        if model.needed(target, context) <= available(device, free):
            room = f"{target.label} takes at most {size_text(device.largest_allocation or 0)} for one layer of it"
        raise Error(
            f"A context of {context} needs {size_text(model.cache(target, context))} beside {size_text(model.size)} "
            f"of weights, and {room}. Use --context {most}, or --force to try all the same."
        )
    # What is compiled and checked for a device goes by the context, which must not follow every change of free memory.
    return most if target.device == "cpu" else 1 << most.bit_length() - 1


def room_on(target: Target, device: Device) -> str:
    return f"{device.label(target)} has {size_text(device.capacity or 0)} for it"


def too_large(weights: str, size: int, free: int, remedy: str) -> Error:
    return Error(
        f"With {weights} weights this model needs {size_text(size + OVERHEAD)} of memory, and {size_text(free)} is "
        f"free. Close other programs or use {remedy}; --force tries all the same."
    )


def cache_tokens(placement: Placement, info: ModelInfo) -> int:
    """How far the KV cache may grow: one whole context, and more for other sequences where memory allows."""
    element = 4 if placement.f32 else 2
    token = max(info.kv_elements_per_token * element, 1)
    affordable = _spare_memory(placement) // 4 // token
    if largest := placement.device.largest_allocation:
        affordable = min(affordable, largest // max(info.widest_keys * element, 1))
    if placement.memory:
        affordable = min(affordable, placement.context + _beyond_one_chat(placement, info) // 2 // token)
    return max(placement.context, min(MOST_CONTEXTS * placement.context, affordable))


def state_slots(info: ModelInfo, placement: Placement | None = None) -> int:
    """How many recurrent states may be held: what one chat needs, and more where memory allows."""
    if not (state := 4 * info.state_elements):
        return 0
    affordable = (_spare_memory(placement) if placement else free_memory()) // 8 // state
    if placement and placement.memory:
        affordable = min(affordable, FEWEST_STATES + _beyond_one_chat(placement, info) // 2 // state)
    return max(FEWEST_STATES, min(_MOST_STATES, affordable))


def _beyond_one_chat(placement: Placement, info: ModelInfo) -> int:
    """What its share of the memory leaves."""
    chat = placement.context * info.kv_elements_per_token * (4 if placement.f32 else 2)
    return (placement.memory or 0) - placement.size - OVERHEAD - chat - FEWEST_STATES * 4 * info.state_elements


def _spare_memory(placement: Placement) -> int:
    device = placement.device
    if device.capacity is None:
        return free_memory()
    own = max(device.capacity - placement.size, 0)
    return own if device.discrete else min(own, free_memory())
