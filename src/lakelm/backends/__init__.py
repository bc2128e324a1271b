"""Running graphs on devices: forward, fork, truncate."""
