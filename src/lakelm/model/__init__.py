"""What a model is, apart from any file or device: its spec, its forward pass, its families and its weight formats."""
