"""`lakelm check`: the model as it runs against its float original, and its graphs through the NPU compiler."""

from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from typing import Any

from lakelm.checkpoint.source import Source
from lakelm.convert.folder import Manifest
from lakelm.convert.quality import Verdict
from lakelm.errors import Error
from lakelm.runtime import routes
from lakelm.runtime.npu_check import NpuCheck
from lakelm.runtime.process import ProcessLink
from lakelm.runtime.session import Session, Wanted


def check(wanted: Wanted, text: str | None, platform: str | None) -> tuple[Verdict, dict[str, Any]]:
    """The verdict, and everything as plain data."""
    with ExitStack() as stack:
        if platform:
            routes.refuse_asymmetric("npu", wanted.recipe.weights)
            compiler = NpuCheck(stack.enter_context(closing(ProcessLink())))
            wanted = replace(wanted, recipe=replace(wanted.recipe, for_npu=True))
        with closing(Session(isolate=True)) as session:
            # Properties are for the compiler, when there is one.
            session.open(replace(wanted, properties={}) if platform else wanted)
            manifest = session.model.manifest
            if platform:
                routes.refuse_asymmetric("npu", manifest.weights)
            checkpoint = _original(manifest).fetch(lambda folder: None)
            session.ready()
            verdict = session.start("measuring", "tasks.verify", checkpoint, text, session.placement.context).wait()
        facts = asdict(verdict.quality) | {
            "device": session.placement.route.device,
            "weights": manifest.weights,
            "layers": (manifest.quality or {}).get("layers", []),
        }
        if text is not None:
            facts |= {"perplexity": verdict.perplexity, "float_perplexity": verdict.float_perplexity}
        if platform:
            steps = compiler.steps(session.model.folder, platform, session.placement.context, wanted.properties)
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
