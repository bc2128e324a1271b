import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import hypothesis
import mock_hub
import pytest
import tiny
import torch
import transformers
from huggingface_hub import constants

import lakelm
from lakelm.checkpoint.source import Source
from lakelm.cli import main
from lakelm.worker.slot import WorkerSlot

hypothesis.settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
hypothesis.settings.load_profile("quick")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # for the workers, which start later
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
    os.environ["LAKELM_HOME"], os.environ["OLLAMA_MODELS"] = str(home), str(home / "no-ollama")
    yield home
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty cache."""
    monkeypatch.setenv("LAKELM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def hub(home, tmp_path, monkeypatch):
    """An empty hub with no downloads from it, for this process and its children."""
    with mock_hub.running() as hub:
        hub.downloads = tmp_path / "hf" / "hub"
        for name, value in {
            "HF_ENDPOINT": hub.address,
            "HF_HOME": tmp_path / "hf",
            "HF_HUB_CACHE": hub.downloads,
        }.items():
            monkeypatch.setenv(name, str(value))
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(hub.downloads))
        yield hub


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


@pytest.fixture
def command(capsys, monkeypatch):
    """As `cli`, but all in this process, which is much quicker. It gives `out` and `err`."""
    monkeypatch.setattr("lakelm.runtime.pull.WorkerSlot", lambda isolate: WorkerSlot(isolate=False))

    def run(*arguments, code=0):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["lakelm", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        done = capsys.readouterr()
        assert end.value.code == code and "Unexpected" not in done.err, done.err
        return done

    return run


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
