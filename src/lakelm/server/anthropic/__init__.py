"""Anthropic's Messages API, as a translation to and from the chat layer."""
