"""Structured output: constraining a reply to a JSON schema, a grammar or a family's format of tool calls."""
