"""Device choice, the cache, and the host that runs the engine."""
