"""The work that a host does for its link."""

from pathlib import Path
from typing import TYPE_CHECKING

from lakelm.backends.devices import Placement
from lakelm.backends.opening import open_backend
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.loop import Engine
from lakelm.families.facts import Facts
from lakelm.runtime.host import State

if TYPE_CHECKING:
    from lakelm.convert.recipe import Recipe


def convert(state: State, checkpoint: Path, out: Path, recipe: "Recipe", source: str, revision: str) -> None:
    from lakelm.convert import converter

    converter.convert(checkpoint, out, recipe, source, revision)


def load(state: State, placement: Placement) -> None:
    state.engine = None
    facts = Facts.read(placement.folder)
    backend = open_backend(placement, facts)
    state.engine = Engine(backend, Tokenizer(placement.folder), placement.context, facts.varying_rotary)


def logits(state: State, tokens: list[int]) -> None:
    assert state.engine is not None
    for chunk in state.engine.logits(tokens):
        state.emit(chunk)
