"""A hub name or a folder, read as config, tensors, tokenizer and chat template."""
