"""The build hook that compiles the CPU kernels into the wheel. Set LAKELM_WHEEL_PLATFORM to cross-compile."""

import os
import runpy
import sysconfig
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

#: Each platform's machine, system and wheel tag. The libraries need no libc, so the oldest manylinux tag is accurate.
PLATFORMS = {
    "linux-x86_64": ("x86_64", "linux", "manylinux2014_x86_64"),
    "linux-aarch64": ("aarch64", "linux", "manylinux2014_aarch64"),
    "win-amd64": ("x86_64", "windows", "win_amd64"),
}


class KernelsHook(BuildHookInterface):
    """Compiles the kernels into the wheel, or into the source tree for an editable install."""

    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        wanted = os.environ.get("LAKELM_WHEEL_PLATFORM")
        if wanted and wanted not in (*PLATFORMS, "any"):
            raise ValueError(f"LAKELM_WHEEL_PLATFORM is {wanted!r}. Use {', '.join(PLATFORMS)} or any.")
        if not (platform := PLATFORMS.get(wanted or sysconfig.get_platform())):
            return  # a pure wheel, which runs on OpenVINO's CPU backend
        machine, system, tag = platform
        kernels = Path(self.root, "src", "lakelm", "backends", "native", "kernels")
        build_all = runpy.run_path(str(kernels / "builds.py"))["build_all"]
        if version == "editable":
            build_all(kernels / "lib", machine, system)
            return
        for library in build_all(Path(self.scratch.name), machine, system):
            build_data["force_include"][str(library)] = f"lakelm/backends/native/kernels/lib/{library.name}"
        build_data.update(pure_python=False, tag=f"py3-none-{tag}")

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
