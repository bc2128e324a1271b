"""A model's files: Hugging Face checkpoints, GGUF files, other tools' exports and our own folders."""
