"""Quantization: arrays in, arrays out."""
