"""Every memory budget of a running model.

Before a load, `Footprint` and `fitting_context` decide whether a model fits a device, and with how much context. When
its backend opens, `cache_tokens` and `state_slots` decide how far its caches may grow.
"""

from bisect import bisect
from dataclasses import dataclass, replace

from lakelm.backends.devices import NATIVE, NPU_PLUGIN, Device, Placement, Target
from lakelm.backends.npu_shapes import pool_sizes
from lakelm.errors import DeviceMemoryError, Error
from lakelm.feedback import size_text
from lakelm.formats.folder.info import KvLayout, ModelInfo
from lakelm.system.machine import free_memory

#: A model fits a device if there is room for a chat of this length. The NPU plugin's LLM pipeline is compiled for it.
USUAL_CONTEXT = 4096
_SMALLEST_CONTEXT = 512
#: A model's share of a server's memory holds at least this context. A coding agent's prompt alone takes half of it.
_AMPLE_CONTEXT = 32768
#: The range for the slots of recurrent state. The fewest hold one chat: its sequence, its last turn, its checkpoints
#: and two draft tokens.
FEWEST_STATES, _MOST_STATES = 8, 192
#: A chat keeps this many windows, for its end and its checkpoints, and this many more tokens for a step.
_WINDOWS_OF_A_CHAT, _BESIDE_WINDOWS = 3, 1024
#: The KV cache holds at most this many whole contexts.
_MOST_CONTEXTS = 16
#: The bytes that the runtime, a step's activations and the logits take.
OVERHEAD = 300_000_000


@dataclass(frozen=True)
class Footprint:
    """Estimates the memory that a model needs on a target."""

    info: ModelInfo
    #: The format of the weights, and their size in bytes.
    weights: str
    size: int
    #: Whether the native backend keeps its KV cache in 8 bits.
    int8_kv: bool = False

    @property
    def usual_context(self) -> int:
        return min(self.info.positions, USUAL_CONTEXT)

    def default_context(self, target: Target) -> int:
        """Return the model's maximum context, except on the plugin's pipeline, which allocates all of it at once."""
        return self.usual_context if target == NPU_PLUGIN else self.info.positions

    def needed(self, target: Target, context: int) -> int:
        """Return the bytes that the weights, the caches and the runtime take together."""
        return self.size + self.cache(target, context) + OVERHEAD

    def with_draft(self, draft: ModelInfo, size: int) -> "Footprint":
        """Return the footprint of this model together with a draft model of `size` bytes."""
        both = KvLayout(self.info.kv.groups + draft.kv.groups)
        return replace(self, info=replace(self.info, kv=both), size=self.size + size)

    def raised_share(self, share: int | None, target: Target, context: int | None) -> int | None:
        """Return this model's share of a server's memory, raised to at least what one chat needs."""
        return share and max(share, self.needed(target, context or self.usual_context))

    def useful_range(self, context: int | None) -> tuple[int, int]:
        """Return the bytes that the model needs on the CPU for an ample context, and the most that it could use."""
        least = context or min(self.info.positions, _AMPLE_CONTEXT)
        return self.needed(NATIVE, least), self.needed(NATIVE, _MOST_CONTEXTS * (context or self.info.positions))

    def cache(self, target: Target, context: int) -> int:
        """Return the bytes of the KV cache at its peak, together with the fewest slots of recurrent state."""
        kv = self._kv(target)
        token, peak = kv.token_bytes, _chat_bytes(kv, target, context)
        if target.backend == "static":  # while the pool grows, the old pool is still allocated
            peak = sum(pool_sizes(context)[-2:]) * token
        elif target == NPU_PLUGIN:  # prefill and decode each have their own cache
            peak *= 2
        elif target.device == "gpu":  # the pool grows by doubling, and the old one is held for a step
            peak += peak // 2
        return peak + FEWEST_STATES * self.info.state_bytes

    def fits(self, target: Target, device: Device, context: int, free: int | None = None) -> bool:
        """Return whether the model fits the device's own limits, and the system's `free` memory if that is given."""
        if device.largest_allocation and context * self._kv(target).widest_key_bytes > device.largest_allocation:
            return False
        limit = device.capacity if free is None else available(device, free)
        return limit is None or self.needed(target, context) <= limit

    def _kv(self, target: Target) -> KvLayout:
        f32 = self.weights == "fp32" and target.on_cpu
        return self.info.kv.with_precision(f32=f32, int8=self.int8_kv and target == NATIVE)


def _chat_bytes(kv: KvLayout, target: Target, context: int) -> int:
    """Return the bytes of one whole context's keys and values."""
    dropped = context - _chat_window_tokens(kv, context) if target == NATIVE else 0
    return context * kv.token_bytes - dropped * kv.window_token_bytes


def _chat_window_tokens(kv: KvLayout, context: int) -> int:
    """Return how many of one chat's tokens the native backend keeps in layers with a sliding window."""
    return min(context, _WINDOWS_OF_A_CHAT * kv.window + _BESIDE_WINDOWS)


def available(device: Device, free: int) -> int:
    """Return the bytes that a model may take on a device, when the system has `free` bytes free."""
    if device.capacity is None:
        return free
    return device.capacity if device.discrete else min(device.capacity, free)


def weights_budget(device: Device) -> int:
    """Return the bytes that a model may take on a device right now."""
    return available(device, free_memory())


def fitting_context(
    model: Footprint, target: Target, device: Device, wanted: int | None, *, force: bool, share: int | None = None
) -> int:
    """Return the context to load with. A default that does not fit is lowered, and a `wanted` one is refused."""
    context, free = model.info.context(wanted) if wanted else model.default_context(target), free_memory()
    free = min(free, share or free)
    if force or model.fits(target, device, context, free):
        return context
    smaller = range(_SMALLEST_CONTEXT, context, _SMALLEST_CONTEXT)
    most = _SMALLEST_CONTEXT * bisect(smaller, False, key=lambda size: not model.fits(target, device, size, free))
    device_limited = device.discrete or available(device, free) < free
    if not most:
        remedy = "a smaller model" if model.weights.startswith(("int4", "mixed")) else "--weights int4"
        size = model.needed(target, min(context, _SMALLEST_CONTEXT))
        if not device_limited:
            raise too_large(model.weights, size - OVERHEAD, free, remedy)
        raise DeviceMemoryError(
            f"With {model.weights} weights this model needs {size_text(size)} of memory, and "
            f"{room_on(target, device)}. Use {remedy} or --device cpu; --force tries all the same."
        )
    if wanted:
        room = room_on(target, device) if device_limited else f"{size_text(free)} of memory is free"
        if model.needed(target, context) <= available(device, free):
            room = f"{target.label} takes at most {size_text(device.largest_allocation or 0)} for one layer of it"
        raise Error(
            f"A context of {context} needs {size_text(model.cache(target, context))} beside {size_text(model.size)} "
            f"of weights, and {room}. Use --context {most}, or --force to try all the same."
        )
    # A device's graphs are compiled and checked for one context, so round down to a power of two. Otherwise every
    # change in free memory would compile them again.
    return most if target.device == "cpu" else 1 << most.bit_length() - 1


def room_on(target: Target, device: Device) -> str:
    """Return the part of an error message that says how much memory a device has for the model."""
    return f"{device.label(target)} has {size_text(device.capacity or 0)} for it"


def too_large(weights: str, size: int, free: int, remedy: str) -> Error:
    """Return the error for a model of `size` bytes that does not fit the system's free memory."""
    return Error(
        f"With {weights} weights this model needs {size_text(size + OVERHEAD)} of memory, and {size_text(free)} is "
        f"free. Close other programs or use {remedy}; --force tries all the same."
    )


def cache_tokens(placement: Placement, info: ModelInfo) -> int:
    """Return how many tokens the KV cache may hold: one whole context, and more where memory allows."""
    kv = _kv_of(placement, info)
    affordable = _affordable_tokens(placement, info, placement.context)
    if largest := placement.device.largest_allocation:
        affordable = min(affordable, largest // max(kv.widest_key_bytes, 1))
    return max(placement.context, min(_MOST_CONTEXTS * placement.context, affordable))


def window_tokens(placement: Placement, info: ModelInfo) -> int:
    """Return how many of those tokens the native backend's layers with a sliding window may hold."""
    one_chat = _chat_window_tokens(_kv_of(placement, info), placement.context)
    return max(one_chat, _affordable_tokens(placement, info, one_chat))


def _kv_of(placement: Placement, info: ModelInfo) -> KvLayout:
    return info.kv.with_precision(f32=placement.f32, int8=placement.int8_kv)


def _affordable_tokens(placement: Placement, info: ModelInfo, one_chat: int) -> int:
    """Return how many tokens the spare memory pays for in all layers. Those of `one_chat` are planned for already."""
    token = max(_kv_of(placement, info).token_bytes, 1)
    affordable = _spare_memory(placement) // 4 // token
    if placement.memory:
        return min(affordable, one_chat + _beyond_one_chat(placement, info) // 2 // token)
    return affordable


def state_slots(info: ModelInfo, placement: Placement) -> int:
    """Return how many recurrent states a backend may hold: what one chat needs, and more where memory allows."""
    budget = _spare_memory(placement) // 8
    if placement.memory:
        budget = min(budget, FEWEST_STATES * info.state_bytes + _beyond_one_chat(placement, info) // 2)
    return _slots_within(budget, info)


def default_state_slots(info: ModelInfo) -> int:
    """Return `state_slots` for a model that has the CPU to itself, as it does during a conversion."""
    return _slots_within(free_memory() // 8, info)


def _slots_within(budget: int, info: ModelInfo) -> int:
    return max(FEWEST_STATES, min(_MOST_STATES, budget // info.state_bytes)) if info.state_bytes else 0


def _beyond_one_chat(placement: Placement, info: ModelInfo) -> int:
    """Return the bytes that are left of the model's share of memory once it holds one whole chat."""
    chat = _chat_bytes(_kv_of(placement, info), placement.target, placement.context)
    chat += FEWEST_STATES * info.state_bytes
    return (placement.memory or 0) - placement.size - OVERHEAD - chat


def _spare_memory(placement: Placement) -> int:
    """Return the bytes that are free on the model's device, beside its weights."""
    device = placement.device
    if device.capacity is None:
        return free_memory()
    spare = max(device.capacity - placement.size, 0)
    return spare if device.discrete else min(spare, free_memory())


def pool_budget(earlier: int, free: int, loaded_shares: int) -> int:
    """Return the memory that a server's models may share, which is what would be free with none of them loaded.

    A loaded model has taken anything from none of its share (mapped weights count as free, and a KV cache grows later)
    to all of it. The `earlier` budget stands as long as it lies within those bounds.
    """
    return min(max(earlier, free), free + loaded_shares)


def pool_share(budget: int, max_loaded: int, least: int, most: int) -> int:
    """Return a model's share of a server's budget: an equal part, kept between the `least` and `most` that it can use.

    The share does not depend on which other models are loaded, so a model gets the same context each time.
    """
    return min(budget, max(least, min(most, budget // max_loaded)))
