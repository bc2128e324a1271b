"""The former name of conversion.py, until its importers have moved."""

import sys

from lakelm.store import conversion

sys.modules[__name__] = conversion
