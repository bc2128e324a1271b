"""The names under which things are kept in the cache. This also runs on the released code: see stored/write.py."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import tiny
from huggingface_hub import constants

import lakelm
from lakelm.system.files import short_digest

COMMIT = "0123456789" * 4
RECIPES = [
    {"weights": "auto"},
    {"weights": "auto", "device": "npu-sim"},
    {"weights": "auto", "check": False},
    {"weights": "int4"},
    {"weights": "int4_asym_g32"},
    {"weights": "fp16"},
]


@contextmanager
def own_hub(folder):
    """An empty hub cache and no network, for this process and its children."""
    with (
        mock.patch.dict(os.environ, HF_HUB_CACHE=str(folder), HF_HUB_OFFLINE="1"),
        mock.patch.multiple(constants, HF_HUB_CACHE=str(folder), HF_HUB_OFFLINE=True),
    ):
        yield


def publish(model, name):
    """Inside `own_hub`, as if it had been downloaded."""
    repository = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}")
    (repository / "refs").mkdir(parents=True)
    (repository / "refs" / "main").write_text(COMMIT)
    return tiny.save(model, repository / "snapshots" / COMMIT)


def of_conversions(scratch):
    """Each recipe's entry in the cache, and what a calibration keeps until it ends."""
    publish(tiny.random_model("llama", num_hidden_layers=1, max_position_embeddings=32), "tiny/Keys_1.0")
    scratch.mkdir()
    (text := scratch / "text.txt").write_text("The ferry leaves the north pier at seven. " * 20)
    calibrated = [{"weights": "int4", "effort": "best"}, {"weights": "int4_asym_g32", "calibration": text}]
    remove, keys = shutil.rmtree, []

    def spare_work(path, *arguments, **options):
        if "work" not in Path(path).relative_to(scratch).parts:
            remove(path, *arguments, **options)

    for index, recipe in enumerate([*RECIPES, *calibrated]):
        home = scratch / str(index)
        with mock.patch.dict(os.environ, LAKELM_HOME=str(home)), mock.patch("shutil.rmtree", spare_work):
            lakelm.load("tiny/Keys_1.0", **{"device": "cpu"} | recipe, force=True, isolate=False).close()
        (entry,) = (home / "models").iterdir()
        keys.append({"entry": entry.name, "journal": sorted(path.name for path in home.glob("work/*/*/*"))})
        # The inner folder's key holds the entry's whole path.
        keys[-1]["work"] = [path.name for path in home.glob("work/*")]
    return keys


def of_targets(placement, compiler_for, compiler, scratch):
    """For each target, the key of its check against the CPU and the folder of a compiled graph.

    The arguments are the module with the targets, the function, and the module that compiles.
    """
    graph, core, keys = mock.Mock(**{"get_friendly_name.return_value": "step_1_1087"}), mock.Mock(), {}
    device = placement.Device("NPU", "Intel(R) AI Boost", "4000", "1004778", 6, True, "2026.4.1")
    with (
        mock.patch.object(compiler, "core", lambda: core),
        mock.patch.object(compiler.ov, "get_version", lambda: "2026.4.1"),
        mock.patch.multiple("platform", machine=lambda: "AMD64", system=lambda: "Windows"),
    ):
        for name in ("CPU", "GPU", "NPU", "NPU_PLUGIN", "NPU_SIM"):
            # The first release had only the stateful backend on a GPU.
            target = getattr(placement, f"{name}_STATEFUL", getattr(placement, name))
            compiled = scratch / "0123456789ab"
            placed = placement.Placement(Path(), compiled, target, device, 2048, False, properties={"B": 1, "A": "2"})
            compiler_for(placed).compile(graph)
            properties = core.compile_model.call_args.args[2]
            folder = Path(properties.get("NPUW_CACHE_DIR") or properties["CACHE_DIR"])
            keys[name] = {"setup": short_digest(*placed.setup), "compiled": folder.relative_to(scratch).as_posix()}
    return keys
