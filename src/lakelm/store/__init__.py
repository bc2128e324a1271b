"""Models on disk: finding them, converting them once, and the cache."""
