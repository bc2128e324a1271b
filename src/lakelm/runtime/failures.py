"""Routes that have failed for a model, remembered until the driver, OpenVINO or the properties change."""

from contextlib import suppress
from pathlib import Path

from lakelm._version import __version__
from lakelm.backends.placement import Placement
from lakelm.checkpoint.files import read_json, write_json
from lakelm.checkpoint.records import short_digest
from lakelm.errors import Error


def known(placement: Placement) -> bool:
    with suppress(Error):
        return bool(read_json(_path(placement), optional=True))
    return False


def remember(placement: Placement, error: Error) -> None:
    with suppress(OSError):
        placement.compiled.mkdir(parents=True, exist_ok=True)
        write_json(_path(placement), {"route": placement.target.label, "error": str(error)})


def forget(placement: Placement) -> None:
    with suppress(OSError):
        _path(placement).unlink()


def _path(placement: Placement) -> Path:
    return placement.compiled / f"failed-{short_digest(__version__, *placement.setup)}.json"
