"""The HTTP server: several APIs over a pool of models. See docs/server.md."""
