"""Reading llama.cpp's GGUF files as a config, a tokenizer and tensors."""

#: Raise this whenever the same file would give another config, tokenizer or template, so that cache entries are remade.
VERSION = 1
#: The key in an entry's config.json that holds the version. Entries from before version 1 lack it.
VERSION_KEY = "lakelm_gguf_version"
#: A file that is mostly of one of these types keeps its codes and scales in an OpenVINO graph.
KEPT_TYPES = ("q4_0", "mxfp4")
