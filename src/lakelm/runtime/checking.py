"""`lakelm check`: what is measured, and where."""

from collections.abc import Mapping
from contextlib import closing
from typing import Any

from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.families.facts import Facts
from lakelm.runtime import library, routes
from lakelm.runtime.npu_check import NpuCheck, StepCost
from lakelm.runtime.process import ProcessLink


def compile_for(
    model: str,
    platform: Any,
    device: str,
    revision: str | None,
    context: int | None,
    properties: Mapping[str, Any],
    **options: Any,
) -> list[StepCost]:
    recipe = Recipe(**options, for_npu=True).validated()
    routes.refuse_asymmetric("npu", recipe.weights)
    with closing(ProcessLink()) as link:
        compiler = NpuCheck(link)
        made = library.obtain(Source.parse(model, revision), recipe, lambda: link)
        routes.refuse_asymmetric("npu", made.manifest.weights)
        return compiler.steps(made.folder, platform, Facts.read(made.folder).context(context), properties)
