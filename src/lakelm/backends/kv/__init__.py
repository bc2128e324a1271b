"""Which part of a KV cache holds which sequence. No tensors here."""
