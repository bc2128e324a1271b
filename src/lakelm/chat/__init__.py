"""Conversations as prompts, and replies as text, reasoning and tool calls, for every front end alike."""
