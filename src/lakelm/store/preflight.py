"""The former name of conversion.py, until its importers have moved."""

import sys

from lakelm.store import conversion

conversion.before_conversion = conversion.require_room  # type: ignore[attr-defined]
sys.modules[__name__] = conversion
