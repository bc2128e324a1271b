"""Wheels, built as pip builds them: with no compiler on the path."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from project import PROJECT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="cross-builds from Linux")]
LIBRARIES = "lakelm/backends/native/kernels/lib/"
STALE = "stale.so"
# The real sources take a minute to compile, and .ci/run installs those on each platform.
SHORT_SOURCE = """
#pragma GCC visibility push(default)
int lakelm_features(void) { return 0; }
void lakelm_step(void) {}
void lakelm_help(void) {}
int DllMainCRTStartup(void) { return 1; }
"""


def run(*command, cwd=None, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PATH": ""}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of what a build reads, in which an earlier build has left a library."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(PROJECT / "src", folder / "src", ignore=shutil.ignore_patterns("lib", "*.c", "__pycache__"))
    (folder / "src/lakelm/backends/native/kernels/c/short.c").write_text(SHORT_SOURCE)
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, folder)
    (folder / "src" / LIBRARIES).mkdir()
    (folder / "src" / LIBRARIES / STALE).touch()
    return folder


def wheel_of(source, out, *flags, **variables):
    """Return the wheel's path, and the first bytes of each library in it."""
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", "-w", out, source, *flags, **variables)
    (path,) = out.glob("*.whl")
    with zipfile.ZipFile(path) as wheel:
        return path, [wheel.read(name)[:20] for name in wheel.namelist() if name.startswith(LIBRARIES)]


def test_an_sdist_has_no_library_and_gives_a_wheel_whose_kernels_load(checkout, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=checkout)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert not any(LIBRARIES in name for name in archive.getnames())
    wheel, _ = wheel_of(sdist, tmp_path)
    assert "-py3-none-manylinux" in wheel.name
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    script = "from lakelm.backends.native.kernels import library; print(library.__file__, library.chosen())"
    assert run(sys.executable, "-c", script, PYTHONPATH=str(tmp_path / "site")).startswith(str(tmp_path))
    installed, source = (root / "lakelm/server/page/static" for root in (tmp_path / "site", checkout / "src"))
    assert {file.name for file in installed.iterdir()} == {file.name for file in source.iterdir()}


@pytest.mark.parametrize(
    ("platform", "tag", "is_right"),
    [
        ("win-amd64", "win_amd64", lambda start: start[:2] == b"MZ"),
        ("linux-aarch64", "manylinux2014_aarch64", lambda start: start[:4] == b"\x7fELF" and start[18] == 183),
        ("any", "any", None),
    ],
)
def test_a_wheel_for_another_platform_has_only_its_libraries(checkout, tmp_path, platform, tag, is_right):
    # Unpacking Zig takes longer than all else, and the other tests do that.
    wheel, libraries = wheel_of(checkout, tmp_path, "--no-build-isolation", LAKELM_WHEEL_PLATFORM=platform)
    assert wheel.name.endswith(f"-py3-none-{tag}.whl")
    assert bool(libraries) == bool(is_right) and all(is_right(start) for start in libraries)


def test_an_editable_install_compiles_into_the_checkout(checkout, tmp_path):
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path, "-e", checkout)
    assert {path.name for path in (checkout / "src" / LIBRARIES).iterdir()} - {STALE}
