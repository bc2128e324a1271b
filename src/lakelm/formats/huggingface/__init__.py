"""Hugging Face checkpoints, float or quantized."""
