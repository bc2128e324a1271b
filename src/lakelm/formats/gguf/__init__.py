"""llama.cpp's GGUF files, as a config, a tokenizer and tensors. See docs/gguf.md."""

#: Raise this whenever the same file would give another config, tokenizer or template. Cache entries then follow.
VERSION = 1
#: The key in an entry's config.json that holds the version. Entries from before version 1 lack it.
VERSION_KEY = "lakelm_gguf_version"
