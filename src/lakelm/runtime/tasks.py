"""The work that a host does for its link."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakelm.backends import offline
from lakelm.backends.devices import Device, Placement
from lakelm.backends.opening import open_backend, static_graphs
from lakelm.backends.probe import find_devices
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.loop import Engine
from lakelm.families.facts import Facts
from lakelm.runtime.host import State

if TYPE_CHECKING:
    from lakelm.convert.recipe import Recipe


def convert(state: State, checkpoint: Path, out: Path, recipe: "Recipe", source: str, revision: str) -> None:
    from lakelm.convert import converter

    converter.convert(checkpoint, out, recipe, source, revision)


def devices(state: State, kinds: tuple[str, ...]) -> dict[str, Device]:
    return find_devices(kinds)


def load(state: State, placement: Placement) -> None:
    state.engine = None
    facts = Facts.read(placement.folder)
    backend = open_backend(placement, facts)
    state.engine = Engine(backend, Tokenizer(placement.folder), placement.context, facts.varying_rotary)


def logits(state: State, tokens: list[int]) -> None:
    assert state.engine is not None
    for chunk in state.engine.logits(tokens):
        state.emit(chunk)


def require_npu_compiler(state: State) -> None:
    offline.require_compiler()


def cut_for_npu(state: State, folder: Path) -> None:
    state.graphs = static_graphs(folder, Facts.read(folder), exact=False)


def compile_for_npu(
    state: State, kind: str, size: int, slots: int, platform: str, properties: dict[str, Any]
) -> offline.Compiled:
    assert state.graphs is not None
    graphs = state.graphs.head.graphs(size) if kind == "head" else map(state.graphs.step, [size], [slots])
    return offline.compile_offline(graphs, platform, properties)
