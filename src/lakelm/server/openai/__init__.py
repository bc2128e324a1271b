"""OpenAI's API for chat completions, text completions, embeddings and models."""
