"""The worker: a separate process that runs all native code, so that a crash in a driver spares the caller."""
