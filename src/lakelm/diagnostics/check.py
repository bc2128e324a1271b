"""`lakelm check`: the model as it runs against its float original, and its graphs through the NPU compiler."""

from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from typing import Any

from lakelm.checkpoint.source import Source
from lakelm.convert.quality.grades import Verdict
from lakelm.diagnostics.npu_compile import NpuCheck
from lakelm.errors import Error
from lakelm.folder.manifest import Manifest
from lakelm.runtime import device_selection
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.session import Session
from lakelm.worker import tasks
from lakelm.worker.slot import WorkerSlot
from lakelm.worker.supervisor import WorkerProcess


def check(options: LoadOptions, text: str | None, platform: str | None) -> tuple[Verdict, dict[str, Any]]:
    """The verdict, and everything as plain data."""
    with ExitStack() as stack:
        if platform:
            device_selection.refuse_asymmetric("npu", options.recipe.weights)
            device_selection.refuse_on_npu(options.source)
            compiler = NpuCheck(stack.enter_context(closing(WorkerProcess())))
            options = replace(options, recipe=replace(options.recipe, for_npu=True))
        with closing(Session(WorkerSlot(isolate=True))) as session:
            # Properties are for the compiler, when there is one.
            session.open(replace(options, properties={}) if platform else options)
            manifest = session.model.manifest
            if platform:
                device_selection.refuse_asymmetric("npu", manifest.weights)
            checkpoint = _original(manifest).fetch(lambda folder: None)
            worker = session.ready()
            verdict = worker.start("measuring", tasks.verify, checkpoint, text, session.placement.context).wait()
        facts = asdict(verdict.quality) | {
            "device": session.placement.target.device,
            "weights": manifest.weights,
            "layers": (manifest.quality or {}).get("layers", []),
        }
        if text is not None:
            facts |= {"perplexity": verdict.perplexity, "float_perplexity": verdict.float_perplexity}
        if platform:
            steps = compiler.steps(session.model.folder, platform, session.placement.context, options.properties)
            facts |= {"npu_platform": platform, "graphs": [asdict(step) for step in steps]}
        return verdict, facts


def _original(manifest: Manifest) -> Source:
    source = Source.recorded(manifest.source, manifest.revision)
    if source is None:
        raise Error(
            f"The float model {manifest.source} is gone, so there is nothing to compare with. "
            "`lakelm inspect` shows the quality that was measured at conversion."
        )
    return source
