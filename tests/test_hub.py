"""Hub names, against a small hub on this machine."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

COMMITS = {"main": "a" * 40, "v1": "b" * 40, "graph": "c" * 40}


@pytest.fixture
def hub(checkpoint, home, tmp_path):
    """Serves acme/tiny: a Llama on main, a GPT-2 on v1, and whatever a test puts in `graph`."""
    folders = {
        COMMITS["main"]: checkpoint("llama"),
        COMMITS["v1"]: checkpoint("gpt2"),
        COMMITS["graph"]: tmp_path / "graph",
    }

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            parts = self.path.split("?")[0].removeprefix("/api/models").strip("/").split("/")
            repository, action, revision, name = (*parts[1:], None, None, None)[:4]
            commit = COMMITS.get(revision or "main", revision)
            if repository != "tiny":
                return self.reply(b"", 401, {"X-Error-Code": "GatedRepo" if repository == "gated" else "RepoNotFound"})
            if commit not in folders:
                return self.reply(b"", 404, {"X-Error-Code": "RevisionNotFound"})
            files = {path.name: path.read_bytes() for path in folders[commit].iterdir()}
            tags = {name: hashlib.sha1(data).hexdigest() for name, data in files.items()}
            if action == "resolve":
                return self.reply(files[name], 200, {"X-Repo-Commit": commit, "ETag": f'"{tags[name]}"'})
            tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": tags[name]} for name in files]
            info = {"id": "acme/tiny", "sha": commit, "siblings": [{"rfilename": name} for name in files]}
            self.reply(json.dumps(tree if action == "tree" else info).encode(), 200, {})

        do_HEAD = do_GET

        def reply(self, body, status, headers):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": str(len(body))}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(tmp_path / "hf")}
        server.shutdown()


@pytest.mark.slow
def test_revisions_are_kept_apart_and_work_offline(cli, hub):
    def answer(*flags, **environment):
        arguments = ("run", "acme/tiny", "Hi", "--max-new-tokens", 5, "--json", "--weights", "fp32", *flags)
        return json.loads(cli(*arguments, env=hub | environment).stdout)["token_ids"]

    main, tagged = answer(), answer("--revision", "v1")
    assert main != tagged
    assert (answer(HF_HUB_OFFLINE="1"), answer("--revision", "v1", HF_HUB_OFFLINE="1")) == (main, tagged)
    assert answer("--weights", "fp16", HF_HUB_OFFLINE="1") == main
    cli("rm", "acme/tiny", "--weights", "fp16", env=hub)
    assert {entry["revision"] for entry in json.loads(cli("list", "--json").stdout)} == {COMMITS["main"], COMMITS["v1"]}


def test_what_another_tools_download_left_out_is_fetched(cli, hub):
    script = "import huggingface_hub as hub; hub.snapshot_download('acme/tiny', ignore_patterns=['chat_*', 'gen*'])"
    subprocess.run([sys.executable, "-c", script], env=hub, check=True, capture_output=True)
    offline = cli("inspect", "acme/tiny", "--json", env=hub | {"HF_HUB_OFFLINE": "1"})
    assert not json.loads(offline.stdout)["chat_template"]
    cli("run", "acme/tiny", "Hi", "--max-new-tokens", 1, "--weights", "fp32", env=hub)
    (entry,) = json.loads(cli("list", "--json").stdout)
    assert all((Path(entry["path"]) / name).is_file() for name in ("chat_template.jinja", "generation_config.json"))


@pytest.mark.parametrize(
    ("arguments", "environment", "remedy"),
    [
        (["acme/gated"], {}, "Accept its terms"),
        (["acme/absent"], {}, "Check the spelling"),
        (["acme/tiny", "--revision", "v9"], {}, "no revision v9"),
        (["acme/tiny"], {"HF_HUB_OFFLINE": "1"}, "HF_HUB_OFFLINE"),
    ],
)
def test_a_model_that_cannot_be_had_says_what_to_do(cli, hub, arguments, environment, remedy):
    assert remedy in cli("run", *arguments, "Hi", env=hub | environment, code=1).stderr


def test_a_repository_of_openvino_files_runs_as_an_export(cli, hub, checkpoint, tmp_path):
    cli("convert", checkpoint("llama"), tmp_path / "graph", "--weights", "int8", "--no-check")
    few = ("Hi", "--max-new-tokens", 5)
    expected = cli("run", tmp_path / "graph", *few).stdout
    (tmp_path / "graph" / "lakelm.json").unlink()
    for offline in ({}, {"HF_HUB_OFFLINE": "1"}):
        assert cli("run", "acme/tiny", *few, "--revision", "graph", env=hub | offline).stdout == expected
