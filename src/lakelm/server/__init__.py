"""OpenAI's API over one loaded model. See docs/server.md."""
