"""The HTTP server, which offers several APIs over one pool of models. See docs/server.md."""
