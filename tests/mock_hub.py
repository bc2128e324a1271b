"""A small Hugging Face hub on this machine."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        #: By repository and branch or commit: the commit and its files.
        self.revisions = {}
        #: The number of requests, the files that were sent, and those that are refused.
        self.requests, self.sent, self.broken = 0, [], set()
        #: A mirror may not.
        self.lists_sizes = True
        #: By repository: the one token that may read it.
        self.tokens = {}

    def publish(self, repository, files, branch="main"):
        """`files` is a folder, or bytes by name. Returns the commit."""
        if isinstance(files, Path):
            files = {path.name: path.read_bytes() for path in files.iterdir()}
        commit = hashlib.sha1(repr((repository, len(self.revisions))).encode()).hexdigest()
        self.revisions[repository, branch] = self.revisions[repository, commit] = commit, files
        return commit


@contextmanager
def running():
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests += 1
        parts = self.path.split("?")[0].removeprefix("/api/models").strip("/").split("/", 4)
        owner, model, action, revision, name = (*map(unquote, parts), "", "", "", "")[:5]
        repository = f"{owner}/{model}"
        if (repository, "main") not in hub.revisions:
            return self.reply(b"", 401, {"X-Error-Code": "GatedRepo" if model == "gated" else "RepoNotFound"})
        if (repository, revision or "main") not in hub.revisions:
            return self.reply(b"", 404, {"X-Error-Code": "RevisionNotFound"})
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if token == "fine-grained" and action == "resolve":
            advice = "Please enable access to public gated repositories in your fine-grained token settings"
            return self.reply(b"", 403, {"X-Error-Message": advice})
        if hub.tokens.get(repository, token) != token:
            return self.reply(b"", 401, {"X-Error-Code": "RepoNotFound"})
        commit, files = hub.revisions[repository, revision or "main"]
        tags = {name: hashlib.sha1(data).hexdigest() for name, data in files.items()}
        if action == "resolve":
            if name in hub.broken and self.command == "GET":
                return self.reply(b"", 400, {})
            hub.sent += [name] * (self.command == "GET")
            return self.reply(files[name], 200, {"X-Repo-Commit": commit, "ETag": f'"{tags[name]}"'})
        tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": tags[name]} for name in files]
        siblings = [{"rfilename": name, "size": len(data) if hub.lists_sizes else None} for name, data in files.items()]
        info = {"id": repository, "sha": commit, "siblings": siblings}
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
