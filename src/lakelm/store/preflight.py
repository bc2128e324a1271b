"""Looking before the long work: is there room in memory and on the disk?"""

from bisect import bisect
from pathlib import Path

from lakelm.backends.budget import Footprint, available
from lakelm.backends.placement import CPU, OVERHEAD, Device, Target
from lakelm.checkpoint.files import require_disk
from lakelm.convert.auto_format import first_plan
from lakelm.convert.calibration.writer import LENGTH, SEQUENCES, writer_format
from lakelm.convert.recipe import GROUPED, Recipe
from lakelm.convert.sizes import active_parameters, weights_size
from lakelm.errors import Error
from lakelm.feedback import note, size_text
from lakelm.folder.info import ModelInfo
from lakelm.quant.formats import FP16, INT8
from lakelm.system.memory import free_memory
from lakelm.transformer.spec import DecoderSpec

_SMALLEST_CONTEXT = 512
_WORTH_A_NOTE = 50_000_000


def before_conversion(spec: DecoderSpec, recipe: Recipe, target: Path) -> None:
    plan, free = first_plan(spec, recipe), free_memory()
    size = plan.size
    if size + OVERHEAD > free and not recipe.force:
        smaller = {"fp16": FP16, "int8": INT8, "int4": GROUPED}
        fitting = next((name for name, f in smaller.items() if weights_size(spec, f) + OVERHEAD <= free), None)
        raise _too_large(plan.name, size, free, f"--weights {fitting}" if fitting else "a smaller model")
    if recipe.effort == "best" and recipe.calibration is None and not recipe.force:
        # The text is written by a copy of the model, which OpenVINO reorders into a second.
        copy = Footprint(ModelInfo.of(spec), "int8", weights_size(spec, writer_format(spec)))
        if (needed := 2 * copy.size + copy.cache(CPU, SEQUENCES * LENGTH)) + OVERHEAD > free:
            raise _too_large(f"calibrated {plan.name}", needed, free, "--calibration FILE or --effort fast")
    # A calibration keeps its finished layers on disk as well.
    require_disk(target, size * (2 if recipe.effort == "best" else 1))


def announce(name: str, spec: DecoderSpec, recipe: Recipe) -> None:
    """Before a conversion that is long enough to wonder about."""
    if spec.parameters >= _WORTH_A_NOTE:
        active = f", of which a token uses {_count(active_parameters(spec))}" if spec.sparse else ""
        size = size_text(first_plan(spec, recipe).size)
        note(f"{name} has {_count(spec.parameters)} parameters{active}. It is converted once, into {size}.")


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
            raise _too_large(model.weights, size - OVERHEAD, free, remedy)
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


def _count(parameters: int) -> str:
    return f"{parameters / 1e9:.1f}B" if parameters >= 1e9 else f"{parameters / 1e6:.0f}M"


def _too_large(weights: str, size: int, free: int, remedy: str) -> Error:
    return Error(
        f"With {weights} weights this model needs {size_text(size + OVERHEAD)} of memory, and {size_text(free)} is "
        f"free. Close other programs or use {remedy}; --force tries all the same."
    )
