"""How long a model stays loaded, as Ollama's users write it."""

import math
import re

from lakelm.errors import UsageError

_UNITS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_NUMBER = r"(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_PART = rf"({_NUMBER})({'|'.join(_UNITS)})"
_YEAR = 365 * 24 * 3600


def keep_alive(given: str | float, name: str = "keep_alive") -> float:
    """Seconds, from a number of them or a duration such as 1h30m. A negative one means for ever."""
    if not isinstance(given, str):
        seconds = given
    elif re.fullmatch(rf"[-+]?{_NUMBER}", text := given.strip()):
        seconds = float(text)
    elif len(text) < 100 and re.fullmatch(rf"[-+]?(?:{_PART})+", text):
        seconds = sum(float(number) * _UNITS[unit] for number, unit in re.findall(_PART, text))
        seconds *= -1 if text.startswith("-") else 1
    else:
        raise UsageError(f"{name} must be seconds, a duration such as 10m or 1h30m, or -1, not {given!r:.40}.")
    return float(seconds) if 0 <= seconds < _YEAR else math.inf
