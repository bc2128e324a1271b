"""A converted folder: its manifest, its spec and its tensors."""
