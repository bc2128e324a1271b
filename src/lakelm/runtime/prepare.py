"""All that comes before a load: choosing the device, and downloading and converting the model."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.backends.placement import CPU, NATIVE, THREADS, Placement
from lakelm.convert.recipe import Recipe
from lakelm.folder.info import ModelInfo
from lakelm.folder.manifest import Manifest
from lakelm.runtime import device_selection
from lakelm.runtime.options import LoadOptions
from lakelm.store import cache, output, preflight
from lakelm.store.conversion import is_converted
from lakelm.store.resolve import ResolvedModel, obtain
from lakelm.system import accelerators
from lakelm.system.cores import default_threads
from lakelm.worker.slot import WorkerSlot
from lakelm.worker.supervisor import WorkerProcess


@dataclass(frozen=True)
class Prepared:
    model: ResolvedModel
    info: ModelInfo
    #: In the order to try them.
    placements: list[Placement]
    #: With what the device adds to it.
    recipe: Recipe


def prepare(options: LoadOptions, slot: WorkerSlot) -> Prepared:
    recipe, device = options.recipe, options.device
    if device == "auto" and is_converted(options.source) and Manifest.read(Path(options.source.name)).native_only:
        device = "cpu"  # that very folder was asked for
    selection = device_selection.choose(device, options.properties, slot, force=recipe.force)
    choices = device_selection.usable_with(recipe.weights, selection.choices)
    for source in filter(None, (options.source, options.draft)):
        choices = device_selection.usable_for(source, choices)
    recipe = replace(recipe, for_npu=recipe.for_npu or choices[0][0].npu_graphs, native=choices[0][0] == NATIVE)
    model = obtain(options.source, recipe, slot.get())
    info, manifest = ModelInfo.read(model.folder), model.manifest
    context = preflight.fitting_context(info, manifest.weights, manifest.size, options.context, force=recipe.force)
    # Only the draft model's speed matters, since the main model verifies every draft token.
    draft_recipe = Recipe(check=False, for_npu=recipe.for_npu, native=recipe.native)
    draft = obtain(options.draft, draft_recipe, slot.get()) if options.draft else None
    placements = []
    for choice in device_selection.usable_with(manifest.weights, choices):
        placement = _place(model, choice, context, options, slot)
        if placement.target == CPU and selection.cpu_note:
            placement = replace(placement, notes=(selection.cpu_note,))
        if draft:
            its_context = min(context, ModelInfo.read(draft.folder).positions)
            placement = replace(placement, draft=_place(draft, choice, its_context, options, slot))
        placements.append(placement)
    return Prepared(model, info, placements, recipe)


def _place(
    model: ResolvedModel, choice: device_selection.Choice, context: int, options: LoadOptions, slot: WorkerSlot
) -> Placement:
    if choice[0] == NATIVE and (model.survey or not model.manifest.own_graph):
        choice = device_selection.openvino_cpu(slot)
    (target, device), properties = choice, dict(options.properties)
    if target.on_cpu and (options.threads or target == NATIVE):
        properties[THREADS] = str(options.threads or default_threads())
    f32 = model.manifest.weights == "fp32" and target.on_cpu
    compiled = cache.compiled_folder(model.manifest.identity)
    as_it_is = bool(model.survey and (model.survey.not_static if target.backend == "static" else model.survey.as_it_is))
    return Placement(model.folder, compiled, target, device, context, f32, model.manifest.rotated, properties, as_it_is)


def convert_to(options: LoadOptions, out: Path) -> ResolvedModel:
    """Into a folder of the user's, in place of the cache."""
    with closing(WorkerProcess()) as worker:
        # A named device need not be present: the folder may be for another machine.
        ask = options.device == "auto" and accelerators.may_have("npu")
        devices = device_selection.find_devices(worker, "npu") if ask else options.device
        if "npu" in options.device:
            device_selection.refuse_on_npu(options.source)
        for_npu = "npu" in devices and not (ask and device_selection.objection_to_npu(options.source))
        folder = output.convert_to(options.source, replace(options.recipe, for_npu=for_npu), out, worker)
    return ResolvedModel(folder, Manifest.read(folder))
