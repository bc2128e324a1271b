"""All that comes before a load: choosing the device, and downloading and converting the model."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lakelm.backends.placement import Placement
from lakelm.convert.recipe import Recipe
from lakelm.folder.info import ModelInfo
from lakelm.folder.manifest import Manifest
from lakelm.runtime import device_selection
from lakelm.runtime.options import LoadOptions
from lakelm.store import cache, output, preflight
from lakelm.store.resolve import ResolvedModel, obtain
from lakelm.worker.slot import WorkerSlot
from lakelm.worker.supervisor import WorkerProcess


@dataclass(frozen=True)
class Prepared:
    model: ResolvedModel
    info: ModelInfo
    draft: ResolvedModel | None
    #: In the order to try them.
    placements: list[Placement]


def prepare(options: LoadOptions, slot: WorkerSlot) -> Prepared:
    recipe = options.recipe
    choices = device_selection.choose(options.device, options.properties, slot, force=recipe.force)
    choices = device_selection.usable_with(recipe.weights, choices)
    recipe = replace(recipe, for_npu=recipe.for_npu or choices[0][0].npu_graphs)
    model = obtain(options.source, recipe, slot.get())
    info, manifest = ModelInfo.read(model.folder), model.manifest
    context = preflight.fitting_context(info, manifest.weights, manifest.size, options.context, force=recipe.force)
    # Only the draft model's speed matters, since the main model verifies every draft token.
    draft_recipe = Recipe(check=False, for_npu=recipe.for_npu)
    draft = obtain(options.draft, draft_recipe, slot.get()) if options.draft else None
    choices = device_selection.usable_with(manifest.weights, choices)
    return Prepared(model, info, draft, [place(model, choice, context, options.properties) for choice in choices])


def place(
    model: ResolvedModel, choice: device_selection.Choice, context: int, properties: Mapping[str, Any]
) -> Placement:
    target, device = choice
    f32 = model.manifest.weights == "fp32" and target.device in ("cpu", "npu-sim")
    compiled = cache.compiled_folder(model.manifest.identity)
    as_it_is = bool(model.survey and (model.survey.not_static if target.backend == "static" else model.survey.as_it_is))
    return Placement(model.folder, compiled, target, device, context, f32, model.manifest.rotated, properties, as_it_is)


def convert_to(options: LoadOptions, out: Path) -> ResolvedModel:
    """Into a folder of the user's, in place of the cache."""
    with closing(WorkerProcess()) as worker:
        # A named device need not be present: the folder may be for another machine.
        devices = device_selection.find_devices(worker, "npu") if options.device == "auto" else options.device
        folder = output.convert_to(options.source, replace(options.recipe, for_npu="npu" in devices), out, worker)
    return ResolvedModel(folder, Manifest.read(folder))
