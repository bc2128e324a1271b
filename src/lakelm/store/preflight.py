"""Looking before the long work: is there room in memory and on the disk?"""

from pathlib import Path

from lakelm.backends.placement import FEWEST_STATES
from lakelm.checkpoint.files import require_disk
from lakelm.convert.auto_format import first_plan
from lakelm.convert.recipe import GROUPED, Recipe
from lakelm.convert.sizes import active_parameters, weights_size
from lakelm.errors import Error
from lakelm.feedback import note, size_text
from lakelm.folder.info import ModelInfo
from lakelm.quant.formats import FP16, INT8
from lakelm.system.memory import free_memory
from lakelm.transformer.spec import DecoderSpec

_OVERHEAD = 300_000_000
_SMALLEST_CONTEXT = 512
_WORTH_A_NOTE = 50_000_000


def before_conversion(spec: DecoderSpec, recipe: Recipe, target: Path) -> None:
    plan, free = first_plan(spec, recipe), free_memory()
    size = plan.size
    if size + _OVERHEAD > free and not recipe.force:
        smaller = {"fp16": FP16, "int8": INT8, "int4": GROUPED}
        fitting = next((name for name, f in smaller.items() if weights_size(spec, f) + _OVERHEAD <= free), None)
        raise _too_large(plan.name, size, free, f"--weights {fitting}" if fitting else "a smaller model")
    writes_text = recipe.effort == "best" and recipe.calibration is None
    if spec.sparse and writes_text and 2 * size + _OVERHEAD > free and not recipe.force:
        # The text is written by a copy of the model, which OpenVINO reorders into a second.
        raise _too_large(plan.name, 2 * size, free, "--calibration FILE or --effort fast")
    # A calibration keeps its finished layers on disk as well.
    require_disk(target, size * (2 if recipe.effort == "best" else 1))


def announce(name: str, spec: DecoderSpec, recipe: Recipe) -> None:
    """Before a conversion that is long enough to wonder about."""
    if spec.parameters >= _WORTH_A_NOTE:
        active = f", of which a token uses {_count(active_parameters(spec))}" if spec.sparse else ""
        size = size_text(first_plan(spec, recipe).size)
        note(f"{name} has {_count(spec.parameters)} parameters{active}. It is converted once, into {size}.")


def fitting_context(info: ModelInfo, weights: str, size: int, wanted: int | None, *, force: bool) -> int:
    """The context to use. A default that would not fit is lowered; one that was asked for is refused."""
    context, free = info.context(wanted), free_memory()
    token_bytes = max(info.kv_elements_per_token * (4 if weights == "fp32" else 2), 1)
    state_bytes = FEWEST_STATES * 4 * info.state_elements
    fits = (free - size - state_bytes - _OVERHEAD) // token_bytes
    if fits >= context or force:
        return context
    if fits < min(context, _SMALLEST_CONTEXT):
        remedy = "a smaller model" if weights.startswith(("int4", "mixed")) else "--weights int4"
        raise _too_large(weights, size + state_bytes, free, remedy)
    fits = fits // _SMALLEST_CONTEXT * _SMALLEST_CONTEXT
    if wanted:
        raise Error(
            f"A context of {context} needs {size_text(context * token_bytes + state_bytes)} beside {size_text(size)} "
            f"of weights, and {size_text(free)} of memory is free. "
            f"Use --context {fits}, or --force to try all the same."
        )
    note(f"The free memory holds {fits} of this model's {context} tokens of context, so that is the limit for now.")
    return fits


def _count(parameters: int) -> str:
    return f"{parameters / 1e9:.1f}B" if parameters >= 1e9 else f"{parameters / 1e6:.0f}M"


def _too_large(weights: str, size: int, free: int, remedy: str) -> Error:
    return Error(
        f"With {weights} weights this model needs {size_text(size + _OVERHEAD)} of memory, and {size_text(free)} is "
        f"free. Close other programs or use {remedy}; --force tries all the same."
    )
