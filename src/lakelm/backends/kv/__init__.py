"""Bookkeeping for KV caches: which blocks and slots belong to which sequence. The backends hold the tensors."""
