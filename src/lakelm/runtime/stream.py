"""A transitional name."""

from lakelm.api import Stream

__all__ = ["Stream"]
