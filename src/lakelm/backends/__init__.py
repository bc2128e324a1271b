"""Backends run a model on a device. Each offers the engine the same three operations: forward, fork and truncate."""
