"""The former name of resolve.py, until its importers have moved."""

import sys

from lakelm.store import resolve

sys.modules[__name__] = resolve
