"""A conversation with tools, for the tests of chats."""

import json

from lakelm.chat.messages import ToolCall

CITY = {"type": "object", "properties": {"city": {"enum": ["Oslo", "Lima"]}}, "required": ["city"]}
TOOLS = [{"type": "function", "function": {"name": "get_weather", "description": "Today's", "parameters": CITY}}]
CALLS = [ToolCall("get_weather", {"city": city}) for city in ("Oslo", "Lima")]
SYSTEM, USER = {"role": "system", "content": "Be brief."}, {"role": "user", "content": "Weather?"}
HISTORY = [
    USER,
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": f"call_{n}", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
            for n, call in enumerate(CALLS)
        ],
    },
    *({"role": "tool", "tool_call_id": f"call_{n}", "content": f"{n + 7} degrees"} for n in range(2)),
]
