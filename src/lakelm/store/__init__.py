"""Models on disk: finding them by name, downloading and converting them once, and the cache."""
