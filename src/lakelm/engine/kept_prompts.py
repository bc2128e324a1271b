"""Which cached prefixes outlive their worker, and where they lie. This is plain data, and imports nothing heavy."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

#: What stays on disk after the process has ended: nothing, the system prompts that recur, or every cached prefix.
KeepPrompts = Literal["none", "system", "all"]


@dataclass(frozen=True)
class HeldFile:
    """A file that a process holds open, and that the operating system removes when that process ends."""

    pid: int
    #: The file's descriptor in that process, or on Windows its handle.
    handle: int


@dataclass(frozen=True)
class PromptStorage:
    """Where a worker keeps prefixes."""

    mode: KeepPrompts
    #: The model's lasting folder, and the pattern of all models' folders within `home`, which share one size limit.
    folder: Path
    home: Path
    pattern: str
    #: Names the model and the way that it runs. A prefix is restored only under the identity that it was saved with.
    identity: str
    #: The server's file for the prefixes that only have to survive an unload.
    temporary: HeldFile | None = None
