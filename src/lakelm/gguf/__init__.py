"""llama.cpp's GGUF files, as a config, a tokenizer and tensors. See docs/gguf.md."""
