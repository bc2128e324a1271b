import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import hypothesis
import pytest
import tiny
import torch
import transformers

import lakelm
from lakelm.checkpoint.source import Source

hypothesis.settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
hypothesis.settings.load_profile("quick")
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    # A core each: threads that spin while they wait would take one another's.
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])
    torch.set_num_threads(1)
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    os.environ["LAKELM_HOME"] = str(home)
    yield home
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty cache."""
    monkeypatch.setenv("LAKELM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    """The folder of a tiny checkpoint, by variant. It is shared: do not edit it."""
    return cache(lambda variant: tiny.save(tiny.random_model(variant), tmp_path_factory.mktemp(variant)))


@pytest.fixture
def llama(checkpoint, tmp_path):
    """A tiny Llama to edit."""
    return Path(shutil.copytree(checkpoint("llama"), tmp_path / "llama"))


@pytest.fixture(scope="session")
def smol_folder():
    return Source.parse(tiny.SMOL).fetch(lambda folder: None)


@pytest.fixture(scope="session")
def smol_reference(smol_folder):
    return tiny.reference(smol_folder)


@pytest.fixture(scope="session")
def smol():
    with lakelm.load(tiny.SMOL, "cpu", "fp32") as model:
        yield model


@pytest.fixture(scope="session")
def gpt2():
    with lakelm.load(tiny.GPT2, "cpu", "fp32") as model:
        yield model


@pytest.fixture(scope="session")
def cli():
    """Runs the command in a process of its own, and checks its exit code."""

    def run(*arguments, code=0, input=b"", **options):
        command = [sys.executable, "-m", "lakelm", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, input=input, timeout=300, **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == code, done.stderr
        assert "--debug" in arguments or "Traceback" not in done.stderr
        return done

    return run
