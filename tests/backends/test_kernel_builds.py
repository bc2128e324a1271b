"""The x86 builds under emulation, and under the sanitizers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lakelm.backends.native.kernels import builds, library

SUPPORT = Path(__file__).parents[1] / "support"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux" or "avx2" not in library.runnable(), reason="needs Linux and AVX2"),
]
BUILDS = {
    "avx2": builds.BUILDS["x86_64"]["avx2"].flags,
    # The widest tiles, so also the furthest reads.
    "avx512, emulated": ("-DLANES=16", "-include", SUPPORT / "emulation" / "any_width.h"),
}


def python(*arguments, **environment):
    done = subprocess.run([sys.executable, *arguments], env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[:3000]
    return done.stdout


@pytest.mark.parametrize("flags", BUILDS.values(), ids=BUILDS)
def test_the_kernels_tests_pass_under_the_address_and_undefined_behaviour_sanitizers(tmp_path, flags):
    # Zig has clang's instrumentation but not its run-time libraries, and GCC's fit it.
    headers = Path(python("-c", "import ziglang; print(ziglang.__path__[0])").strip()) / "lib" / "include"
    sanitize = ("-fsanitize=address,undefined", "-fno-sanitize=function", "-fno-sanitize-recover=all")
    for source in builds.SOURCES.glob("*.c"):
        options = ("-O1", "-DSMALL", "-march=x86-64-v3", "-isystem", headers, *builds.FLAGS, *sanitize, *flags)
        builds.zig("clang", "-w", "-c", *options, builds.formats_flag(), source, "-o", tmp_path / f"{source.stem}.o")
    out = tmp_path / "kernels.so"
    subprocess.run(["gcc", "-shared", sanitize[0], *tmp_path.glob("*.o"), "-o", out], check=True)
    asan = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    tests = ("-m", "pytest", "--noconftest", "-n0", "-xs", Path(__file__).with_name("test_kernels.py"))
    python(*tests, TEST_KERNELS=str(out), LD_PRELOAD=asan, ASAN_OPTIONS="detect_leaks=0")


def test_the_real_avxvnni_build_gives_the_portable_builds_bits(tmp_path):
    trap = tmp_path / "trap.so"
    subprocess.run(
        ["gcc", "-O2", "-shared", "-fPIC", "-fno-strict-aliasing", SUPPORT / "emulation/trap.c", "-o", trap], check=True
    )
    assert "avxvnni gives" in python(SUPPORT / "kernel_cases.py", "avxvnni", LD_PRELOAD=str(trap))
