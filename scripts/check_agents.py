"""Take a real coding agent through tool calls and further turns, and check that they come from the prefix cache.

npm install --prefix build/agents @anthropic-ai/claude-code @openai/codex
python scripts/check_agents.py build/agents/node_modules/.bin/{claude,codex} [MODEL [options of lakelm serve]]

With no model, a tiny one writes what it is told to, and the agent has its whole prompt and all its tools. That needs
the tests' packages. A real model gets a short prompt. The agent has an empty home, and talks only to this server.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from serving import OBEDIENT_TEMPLATE, Server, say, serve

#: A check's name, whether it passed, and what was seen.
Check = tuple[str, bool, object]
CODE, CONTEXT = "4711", 131072
FACT = f"The door code is {CODE}."


def saying(text: str) -> str:
    """Return the prompt that makes the scripted model write `text`."""
    return say(text)["content"]


def call(name: str, **arguments: Any) -> str:
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


@dataclass
class Trial:
    program: Path
    server: Server
    home: Path
    scripted: bool

    @property
    def notes(self) -> Path:
        """The file that the agent is to read, in the folder that it works in."""
        return self.home / "work" / "notes.txt"

    def picture(self) -> Path:
        """Write an image beside the notes, and return its path."""
        from PIL import Image

        Image.new("RGB", (8, 8)).save(path := self.notes.with_name("picture.png"))
        return path

    def run(self, arguments: list[str], variables: dict[str, str], prompt: str = "") -> str:
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "TMPDIR": str(self.home), **variables}
        command = [self.program, *arguments]
        done = subprocess.run(
            command, input=prompt, env=environment, cwd=self.notes.parent, capture_output=True, text=True, timeout=1800
        )
        self.server.wait_for_requests(0)
        return done.stdout or done.stderr

    def cache_check(self) -> Check:
        """Check in the server's log that each prompt was cached for the whole length of the one before it."""
        found = re.findall(r"(\d+) tokens in \((\d+) cached\)", self.server.log.read_text())
        counts = [(int(tokens), int(cached)) for tokens, cached in found]
        hits = [cached >= 0.95 * before for (before, _), (_, cached) in pairwise(counts)]
        return "prefix cache", bool(hits) and all(hits), ", ".join(f"{cached} of {all_}" for all_, cached in counts)


def claude(trial: Trial) -> Iterator[Check]:
    models = ["ANTHROPIC_MODEL", *(f"ANTHROPIC_DEFAULT_{size}_MODEL" for size in ("HAIKU", "SONNET", "OPUS"))]
    off = ["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER"]
    variables = dict.fromkeys(models, trial.server.model) | dict.fromkeys(off, "1")
    variables |= {"ANTHROPIC_BASE_URL": trial.server.url, "ANTHROPIC_API_KEY": "none"}
    variables["CLAUDE_CONFIG_DIR"] = str(trial.home / "config")
    options = ["--print", "--output-format", "json", "--max-turns", "4"]
    if not trial.scripted:
        options += ["--tools", "Read", "--system-prompt", "You are a helpful assistant. Use tools to read files."]
        variables["CLAUDE_CODE_MAX_OUTPUT_TOKENS"] = "200"

    def turn(name: str, prompt: str, expected: str, *more: str) -> Check:
        answer = str(json.loads(trial.run([*options, *more], variables, prompt)).get("result"))
        return name, expected in answer, answer

    read = call("Read", file_path=str(trial.notes))
    if not trial.scripted:
        yield turn("tool round trip", f"Read the file {trial.notes} and tell me the door code.", CODE)
        yield turn("second turn", "Say the door code again.", CODE, "--continue")
        yield trial.cache_check()
        return
    yield turn("tool round trip", saying(f"<think>It is in the notes.</think>{read}"), FACT)
    yield turn("second turn", saying("Gladly."), "Gladly.", "--continue")

    def then_done(first: str, name: str) -> str:
        """Return a reply with the call `first`, and a second call whose result makes the model end its turn."""
        (path := trial.notes.with_name(name)).write_text(saying("Done."))
        return saying(first + call("Read", file_path=str(path)))

    yield turn("deferred tool", then_done(call("ToolSearch", query="select:NotebookEdit"), "a"), "Done.", "--continue")
    yield trial.cache_check()

    look = call("Read", file_path=str(trial.picture()))
    yield turn("goes on after an image", then_done(look, "b"), "Done.", "--continue")
    filler = "1" * (CONTEXT * 2 // 5)
    yield turn("long turn", filler + saying("Long."), "Long.", "--continue")
    refusals = trial.server.log.read_text().count(" 400, ")
    name, passed, said = turn("compacts a full context", filler + saying("Short."), "Short.", "--continue")
    yield name, passed and trial.server.log.read_text().count(" 400, ") > refusals, said


def codex(trial: Trial) -> Iterator[Check]:
    (home := trial.home / "codex").mkdir()
    context = trial.server.client().models.retrieve(trial.server.model).context
    settings = f"""
        model = "{trial.server.model}"
        model_provider = "lakelm"
        model_context_window = {context}
        check_for_update_on_startup = false
        analytics.enabled = false
        features = {{ plugins = false, apps = false }}
        model_providers.lakelm = {{ name = "lakelm", base_url = "{trial.server.url}/v1", wire_api = "responses" }}
    """
    (home / "config.toml").write_text(settings)

    def turn(name: str, prompt: str, expected: str, *more: str) -> Check:
        answer = trial.run(["exec", "--skip-git-repo-check", *more, "-"], {"CODEX_HOME": str(home)}, prompt).strip()
        return name, expected in answer, answer

    read = saying("<think>It is in the notes.</think>" + call("exec_command", cmd="cat notes.txt"))
    yield turn("tool round trip", read if trial.scripted else "Run `cat notes.txt` and tell me the door code.", CODE)
    yield turn("second turn", saying(FACT) if trial.scripted else "Say the door code again.", CODE, "resume", "--last")
    yield trial.cache_check()
    if not trial.scripted:
        return
    trial.notes.write_text(saying("Done."))
    look = saying(call("view_image", path=str(trial.picture())) + call("exec_command", cmd="cat notes.txt"))
    yield turn("goes on after an image", look, "Done.", "resume", "--last")


#: The trial for each agent, by the name of its program.
AGENTS = {"claude": claude, "codex": codex}


def scripted_model(folder: Path) -> list[object]:
    import tiny

    tiny.save(tiny.random_model("llama", num_hidden_layers=1, max_position_embeddings=CONTEXT), folder)
    (folder / "chat_template.jinja").write_text(OBEDIENT_TEMPLATE)
    return [folder, "--weights", "fp32", "--no-check", "--context", CONTEXT]


def main(arguments: list[str]) -> int:
    if not arguments or (program := Path(arguments[0]).absolute()).stem not in AGENTS:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        home, scripted, failed = Path(folder), not arguments[1:], False
        if scripted:
            os.environ["LAKELM_HOME"] = str(home / "cache")
        with serve(home / "log", *(arguments[1:] or scripted_model(home / "obedient")), scripted=scripted) as server:
            trial = Trial(program, server, home, scripted)
            trial.notes.parent.mkdir()
            trial.notes.write_text(saying(FACT) if scripted else FACT)
            for name, passed, seen in AGENTS[program.stem](trial):
                print(f"{'ok' if passed else 'FAILED'}: {name}: {seen!r}", flush=True)
                failed |= not passed
            print(server.log.read_text(), end="")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
