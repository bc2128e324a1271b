"""Chat, for every front end: conversations become prompts, and replies become text, reasoning and tool calls."""
