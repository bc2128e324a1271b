"""Taking out of a message whatever tells who the user is."""

import getpass
import os
import platform
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

#: From a root, a drive, a share or ~. A folder's name may hold spaces, and so may a file's before a closing quote.
_PATH = re.compile(
    r"""(?<![\w./\\])(?!/dev/)(?:<path>|[A-Za-z]:|~)?(?:[\\/]+[^\\/\s"'][^\\/"\n:]*(?<![\s~])(?=[\\/]))*"""
    r"""[\\/]+(?P<file>[^\\/"'\n:]+(?=["'])|[^\\/\s"':,;)]*[^\\/\s"':,;).])"""
)
_LIBRARY = re.compile(r"(lib|openvino|ze_|npu_|ig)[\w-]*\.(so[.\d]*|dll)")


def anonymous(text: str) -> str:
    """Without paths, the user's name and the host's. Of a library, the file's name stays."""
    for folder in sorted(_folders(), key=len, reverse=True):
        pattern = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]+", folder)))
        text = re.sub(rf"(?<![\w.]){pattern}(?!\w)", "<path>", text, flags=re.IGNORECASE)
    text = _PATH.sub(lambda path: "<path>" + (f"/{path['file']}" if _LIBRARY.fullmatch(path["file"]) else ""), text)
    for name in sorted(_names(), key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", "<private>", text, flags=re.IGNORECASE)
    return text


def _folders() -> set[str]:
    """Known ones, which may have any characters in them."""
    folders = {sys.prefix, os.environ.get("LAKELM_HOME", "")}
    for find in (Path.home, Path.cwd, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            folders.add(str(find()))
    return {folder.rstrip("\\/") for folder in folders if len(Path(folder).parts) > 1}


def _names() -> set[str]:
    names = {platform.node(), platform.node().partition(".")[0]}
    with suppress(OSError, KeyError, ImportError):  # a container's user may have no name
        names.add(getpass.getuser())
    # These tell nothing, and the findings need the words.
    return {name for name in names if name.lower() not in ("", "intel", "lakelm", "npu", "gpu", "test")}
