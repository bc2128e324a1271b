"""An import hook that gives a script the drop-in modules when it imports the original packages."""

import importlib
import importlib.util
import re
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from lakelm.compat._shared import Failure

_PACKAGES = ("openvino_genai", "intel_npu_acceleration_library", "ipex_llm")


class _DropInFinder(Loader):
    """A finder and loader that resolves a name such as `openvino_genai` to its module under `lakelm.compat`."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in _PACKAGES:
            return None
        if importlib.util.find_spec(f"lakelm.compat.{name}") is None:
            raise ModuleNotFoundError(
                f"lakelm has no drop-in module for {name}. docs/migrating.md lists them.", name=name
            )
        return ModuleSpec(name, self)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(f"lakelm.compat.{module.__name__}")


def explained(error: Exception) -> Failure | None:
    """Return a one-line explanation if a script failed on something that the drop-in modules lack, or else None."""
    module = error.name or "" if isinstance(error, ImportError) else ""
    if module.removeprefix("lakelm.compat.").partition(".")[0] in _PACKAGES:
        name = re.match(r"cannot import name '(\w+)'", str(error))
        return Failure(f"lakelm has no {name[1]}. docs/migrating.md says what it has." if name else str(error))
    if isinstance(error, ModuleNotFoundError) and module in ("torch", "transformers"):
        return Failure(
            f"The script needs {module}, which is not installed. "
            'Run `pip install torch "transformers>=5,<6"` (lakelm\'s `compat` extra).'
        )
    if module == "intel_extension_for_pytorch" or re.search(r"not compiled with XPU|for xpu devices", str(error)):
        return Failure(
            "The script moves tensors to PyTorch's xpu device, which lakelm does not use. Remove that, and choose the "
            "GPU with --device gpu. For ipex-llm's all-in-one benchmark, run `lakelm bench config.yaml`."
        )
    return None


def install() -> None:
    sys.meta_path.insert(0, _DropInFinder())
