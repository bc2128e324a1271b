"""Checkpoints that another tool quantized: GPTQ, AWQ, compressed-tensors and FP8."""
