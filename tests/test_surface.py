"""Programs written against an earlier release keep working: its public surface may grow, and never shrink."""

from pathlib import Path

import pytest
import surface

import lakelm.cli

RELEASED = Path(__file__).parent / "stored" / "8ac4e23" / "surface"


def broken(part, scratch):
    return surface.broken((RELEASED / f"{part}.txt").read_text().splitlines(), surface.PARTS[part](scratch))


@pytest.mark.parametrize(
    "part", [pytest.param(part, marks=[pytest.mark.slow] * (part == "outputs")) for part in surface.PARTS]
)
def test_nothing_released_is_gone(part, tmp_path):
    assert broken(part, tmp_path) == []


def test_a_removed_flag_is_noticed(monkeypatch, tmp_path):
    run = lakelm.cli.lakelm.commands["run"]
    monkeypatch.setattr(run, "params", [item for item in run.params if "--raw" not in item.opts])
    assert broken("flags", tmp_path) == ["lakelm run(--raw)"]


@pytest.mark.parametrize(
    ("changed", "breaks"),
    [
        (lambda a, b=1, c=2, *, d=3: None, False),
        (lambda a=0, b=1: None, False),
        (lambda a: None, True),
        (lambda a, c=1: None, True),
        (lambda a, b=2: None, True),
        (lambda a, c=2, b=1: None, True),
        (lambda a, *, b=1: None, True),
        (lambda a, b=1, *, c: None, True),
    ],
)
def test_only_a_change_that_breaks_a_call_is_noticed(changed, breaks):
    released = surface.signature("f", lambda a, b=1: None)
    assert bool(surface.broken(released, surface.signature("f", changed))) == breaks
