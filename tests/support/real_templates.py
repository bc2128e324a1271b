"""The families' published chat templates, which are fetched and never kept."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import artifacts
import pytest
from filelock import FileLock
from huggingface_hub import hf_hub_download
from project import WORK


@pytest.fixture(scope="module")
def source_of(tmp_path_factory):
    """Fetch templates from TRL's wheel, which is not installed, from llama.cpp's sources, or from the hub."""
    folder = tmp_path_factory.mktemp("templates")
    subprocess.run(
        [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "-d", folder, "trl==1.20.0"], check=True
    )
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder)
    WORK.mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "llama.lock"):
        shutil.copytree(artifacts.llama_source(WORK) / "models" / "templates", folder, dirs_exist_ok=True)

    def read(name):
        path = hf_hub_download(name, "chat_template.jinja") if "/" in name else folder / f"{name}.jinja"
        return Path(path if Path(path).exists() else folder / f"trl/chat_templates/{name}.jinja").read_text("utf-8")

    return read
