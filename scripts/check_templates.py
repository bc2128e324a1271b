"""Render every chat template in a folder with lakelm and with Transformers, and list where they differ.

llama.cpp keeps the templates of some 80 real models in models/templates.
"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import transformers

from lakelm.chat.encoder import PromptEncoder

USER = {"role": "user", "content": "Weather in Tromsø <today>?"}
CALL = {"id": "abc123xyz", "type": "function", "function": {"name": "weather", "arguments": {"city": "Tromsø"}}}
CHATS = [
    [USER],
    [
        {"role": "system", "content": "Be brief."},
        USER,
        {"role": "assistant", "content": "Cold.", "reasoning_content": "Hm."},
        USER,
    ],
    [
        USER,
        {"role": "assistant", "content": None, "tool_calls": [CALL]},
        {"role": "tool", "content": "7", "tool_call_id": CALL["id"]},
    ],
]
CITY = {"type": "object", "properties": {"city": {"type": "string", "description": "Where"}}, "required": ["city"]}
TOOLS = [{"type": "function", "function": {"name": "weather", "description": "Today's weather", "parameters": CITY}}]


def outcome(render: Callable[[], object]) -> object:
    try:
        return render()
    except Exception:
        return None


def main(folder: Path) -> int:
    theirs = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    with tempfile.TemporaryDirectory() as saved:
        theirs.save_pretrained(saved)
        ours = PromptEncoder(Path(saved), len(theirs), 8192)
    paths, equal, refused, different = sorted(folder.glob("*.jinja")), 0, 0, 0
    for path, chat, tools, extra in product(paths, CHATS, (None, TOOLS), ({}, {"enable_thinking": False})):
        source = path.read_text(encoding="utf-8")
        settings = {"tools": tools, "chat_template": source, "add_generation_prompt": True, "tokenize": False}
        expected = outcome(partial(theirs.apply_chat_template, chat, **settings, **extra))
        if outcome(partial(ours.render, chat, tools=tools, template_args=extra, source=source)) != expected:
            different += 1
            print(f"{path.name} differs: {len(chat)} messages, tools {bool(tools)}, {extra}")
        else:
            equal, refused = equal + (expected is not None), refused + (expected is None)
    print(f"{len(paths)} templates: {equal} renderings equal, {refused} refused by both, {different} different")
    return int(different > 0 or not equal)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
