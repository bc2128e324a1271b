"""Structured output: holding an answer to a JSON schema, a grammar or a tool's call format."""
