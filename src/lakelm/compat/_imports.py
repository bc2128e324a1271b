"""Answering `import openvino_genai` and its kin with the drop-in modules."""

import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

_PACKAGES = ("openvino_genai", "intel_npu_acceleration_library", "ipex_llm")


class _DropInFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in _PACKAGES:
            return None
        if importlib.util.find_spec(f"lakelm.compat.{name}") is None:
            raise ModuleNotFoundError(
                f"lakelm has no drop-in module for {name}. docs/migrating.md lists them.", name=name
            )
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(f"lakelm.compat.{module.__name__}")


def install() -> None:
    sys.meta_path.insert(0, _DropInFinder())
