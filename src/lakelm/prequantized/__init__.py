"""Checkpoints that another tool quantized: GPTQ, AWQ, compressed-tensors, FP8 and MXFP4."""
