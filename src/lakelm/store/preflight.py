"""Looking before the long work: is there room in memory and on the disk?"""

from pathlib import Path

from lakelm.backends.devices import CPU
from lakelm.backends.memory import OVERHEAD, Footprint, too_large
from lakelm.convert.calibration_writer import LENGTH, SEQUENCES, writer_format
from lakelm.convert.plan import active_parameters, first_plan, weights_size
from lakelm.convert.recipe import GROUPED, Recipe
from lakelm.feedback import note, size_text
from lakelm.formats.folder.info import ModelInfo
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import FP16, INT8
from lakelm.system.files import require_disk
from lakelm.system.memory import free_memory

_WORTH_A_NOTE = 50_000_000


def before_conversion(spec: DecoderSpec, recipe: Recipe, target: Path) -> None:
    plan, free = first_plan(spec, recipe), free_memory()
    size = plan.size
    if size + OVERHEAD > free and not recipe.force:
        smaller = {"fp16": FP16, "int8": INT8, "int4": GROUPED}
        fitting = next((name for name, f in smaller.items() if weights_size(spec, f) + OVERHEAD <= free), None)
        raise too_large(plan.name, size, free, f"--weights {fitting}" if fitting else "a smaller model")
    if recipe.effort == "best" and recipe.calibration is None and not recipe.force:
        # The text is written by a copy of the model, which OpenVINO reorders into a second.
        copy = Footprint(ModelInfo.of(spec), "int8", weights_size(spec, writer_format(spec)))
        if (needed := 2 * copy.size + copy.cache(CPU, SEQUENCES * LENGTH)) + OVERHEAD > free:
            raise too_large(f"calibrated {plan.name}", needed, free, "--calibration FILE or --effort fast")
    # A calibration keeps its finished layers on disk as well.
    require_disk(target, size * (2 if recipe.effort == "best" else 1))


def announce(name: str, spec: DecoderSpec, recipe: Recipe) -> None:
    """Before a conversion that is long enough to wonder about."""
    if spec.parameters >= _WORTH_A_NOTE:
        active = f", of which a token uses {_count(active_parameters(spec))}" if spec.sparse else ""
        size = size_text(first_plan(spec, recipe).size)
        note(f"{name} has {_count(spec.parameters)} parameters{active}. It is converted once, into {size}.")


def _count(parameters: int) -> str:
    return f"{parameters / 1e9:.1f}B" if parameters >= 1e9 else f"{parameters / 1e6:.0f}M"
