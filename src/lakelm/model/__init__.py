"""A model apart from any file or device: its spec, its forward pass, its family and its weight formats."""
