"""`pull`, `list` and `rm`, and what they leave on the disk."""

import json
import os
import shutil
from pathlib import Path

import ggufs
import pytest
import tiny
from doubles import load, placed
from huggingface_hub import constants, scan_cache_dir, snapshot_download

from lakelm import feedback
from lakelm.api import runner_of
from lakelm.backends.compile_cache import CompileCache
from lakelm.store import cache, compiled, conversion, library, prompts

NAME = "acme/tiny"
QUICK = ("--weights", "fp32", "--no-check", "--device", "cpu")


def in_use(model=NAME, **options):
    with load(model, **options) as loaded:
        return runner_of(loaded).model


def size_under(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def add_graph(model):
    folder = cache.compiled_folder(model.manifest.identity)
    return CompileCache(folder).keep(lambda file: file.write(bytes(50_000)), "graph")


def test_after_pull_a_run_needs_no_network_and_compiles_nothing(hub, command, checkpoint, home, monkeypatch):
    hub.publish(NAME, checkpoint("llama"))
    monkeypatch.setattr(conversion, "_WORTH_A_NOTE", 0)
    done = command("pull", NAME, "--weights", "fp32", "--no-check", "--device", "npu-sim")
    weights = feedback.size_text((checkpoint("llama") / "model.safetensors").stat().st_size)
    assert f"a download of {weights}" in done.err and "converted once, into" in done.err
    assert done.out.startswith(f"{NAME} is ready on npu-sim: fp32")
    graphs = {path: path.stat().st_mtime_ns for path in home.glob("compiled/*/*/*.blob")}
    hub.requests = 0
    with load(NAME, "npu-sim") as model:
        model.generate(tiny.random_ids(20), max_new_tokens=2, speculate=False)
    assert graphs == {path: path.stat().st_mtime_ns for path in home.glob("compiled/*/*/*.blob")} != {}
    assert not hub.requests


def test_only_update_takes_a_newer_revision_and_a_failed_one_loses_nothing(hub, command, checkpoint):
    first = hub.publish(NAME, checkpoint("llama"))
    command("pull", NAME, *QUICK)
    other, graph = in_use(weights="fp16"), add_graph(in_use())
    assert "up to date" in command("pull", "tiny", "--update", *QUICK).out
    second = hub.publish(NAME, checkpoint("gpt2"))
    hub.broken = {"model.safetensors"}
    assert "Cannot download" in command("pull", NAME, "--update", *QUICK, code=1).err
    hub.broken = set()
    snapshot_download(NAME)  # another program's download changes nothing either
    command("pull", NAME, *QUICK)
    assert in_use().manifest.revision == first and graph.exists()

    done = command("pull", NAME, "--update", *QUICK)
    assert "Removed tiny-" in done.out and f"lakelm pull --update {other.folder.name}" in done.err
    assert in_use().manifest.revision == second and not graph.exists()
    assert in_use(weights="fp16").folder == other.folder
    command("pull", "--update", other.folder.name, "--no-check")
    made = [(entry.manifest.revision, entry.manifest.weights) for entry in cache.entries()]
    assert made == [(second, "fp32"), (second, "fp16")]


def test_a_revision_that_cannot_run_is_not_taken(hub, command, llama):
    first = hub.publish(NAME, llama)
    command("pull", NAME, *QUICK)
    (llama / "model.safetensors").write_bytes(b"cut")
    hub.publish(NAME, llama)
    command("pull", NAME, "--update", *QUICK, code=1)
    assert {in_use(weights=weights).manifest.revision for weights in ("fp32", "fp16")} == {first}


def test_update_spares_what_another_branch_stands_for(hub, command, checkpoint):
    first = hub.publish(NAME, checkpoint("llama"))
    hub.revisions[NAME, "v1"] = hub.revisions[NAME, "main"]
    kept = in_use(revision="v1").folder
    assert in_use().manifest.revision == first
    second = hub.publish(NAME, checkpoint("gpt2"))
    command("pull", NAME, "--update", *QUICK)
    assert kept.exists() and in_use(revision="v1").folder == kept and in_use().manifest.revision == second


def test_a_gguf_repository_runs_from_its_download_and_an_update_leaves_the_old_file(hub, command, home, tmp_path):
    def publish(variant):
        reference = ggufs.write(tmp_path / "m.gguf", ["Q8_0"], variant=variant)
        hub.publish(NAME, {"m-Q8_0.gguf": (tmp_path / "m.gguf").read_bytes(), "m-F16.gguf": b"GGUF"})
        return reference

    def runs_as(reference):
        ids = tiny.random_ids(8)
        with load("tiny", "cpu", "auto") as model:
            return tiny.mean_kl(tiny.reference_logits(reference, ids), model.logits(ids)) < 1e-3

    first = publish("llama")
    assert command("pull", NAME, "--device", "cpu").out.startswith(f"{NAME}:Q8_0 is ready")
    second = publish("qwen3")
    assert runs_as(first) and not list(home.rglob("*.bin"))
    (old,) = hub.downloads.glob("*/snapshots/*/*.gguf")
    size = old.stat().st_size
    said = command("pull", NAME, "--update", "--device", "cpu").err
    assert f"The earlier download ({feedback.size_text(size)}) stays" in said and old.stat().st_size == size
    assert runs_as(second) and hub.sent == ["m-Q8_0.gguf"] * 2
    (row,) = json.loads(command("list", "--json").out)
    assert row["source_size"] == size_under(hub.downloads / "models--acme--tiny/blobs")
    assert row["source_size"] == size + (tmp_path / "m.gguf").stat().st_size
    command("rm", "tiny", "--download")
    assert not [*hub.downloads.glob("models--*"), *home.glob("models/*")]


def test_update_remakes_what_an_older_converter_made(command, home, llama):
    current = in_use(llama).folder
    older = current.rename(current.with_name(f"llama-{'0' * 12}"))
    tiny.edit_json(older / "lakelm.json", converter=3)
    assert json.loads(command("pull", llama, "--json", *QUICK).out)["path"] == str(older)
    facts = json.loads(command("pull", llama, "--update", "--json", *QUICK).out)
    assert facts["new"] and [entry["id"] for entry in facts["removed"]] == [older.name]
    assert [entry.folder for entry in cache.entries()] == [current]


def test_list_shows_kept_prompts_and_rm_removes_them(command, checkpoint, home, llama):
    # The copy has the same weights as the checkpoint, so the two share a folder of compiled graphs.
    models = [in_use(llama), in_use(checkpoint("llama")), in_use(checkpoint("qwen2"))]

    def keep():
        for model in models:
            placement = placed(model.folder, "auto")[0]
            (folder := prompts.storage_for("all", model.manifest, placement).folder).mkdir(exist_ok=True)
            (folder / "prompt").write_bytes(bytes(20_000))

    def kept():
        rows = json.loads(command("list", "--json").out)
        assert all(row["compiled_size"] < 10_000 for row in rows)
        return sum(row["prompts_size"] for row in rows), len(rows)

    keep()
    assert kept() == (40_000, 3) and command("list").out.count(feedback.size_text(20_000)) == 2
    assert json.loads(command("rm", "--prompts", checkpoint("qwen2"), "--json").out) == {"prompts_size": 20_000}
    assert kept() == (20_000, 3)
    keep()
    assert feedback.size_text(40_000) in command("rm", "--prompts").out and kept() == (0, 3)
    keep()
    command("rm", llama)
    assert kept() == (20_000, 2)
    assert (
        "--prompts" in command("rm", code=2).err
        and "--download" in command("rm", "--prompts", "--download", code=2).err
    )


def test_list_counts_every_byte_once_and_rm_says_what_it_leaves(hub, command, checkpoint, home, llama):
    hub.publish(NAME, checkpoint("llama"))
    models = [in_use(), in_use(weights="fp16"), in_use(llama, weights="int8")]
    add_graph(models[0])
    rows, download = json.loads(command("list", "--json").out), size_under(hub.downloads / "models--acme--tiny/blobs")
    assert [row["cache_size"] for row in rows] == [size_under(model.folder) for model in models]
    assert sum(row["compiled_size"] for row in rows) == size_under(home / "compiled") > 50_000
    assert [(row["source_place"], row["source_size"]) for row in rows[:2]] == [("download", download), ("download", 0)]
    size = feedback.size_text(download)
    done = command("list")
    assert f"{size} downloaded" in done.out and "yours" in done.out and f"{size} of downloads" in done.err

    assert f"({size}) stays" in command("rm", "tiny").err
    assert command("list").out.splitlines()[-1].split() == [NAME, *"-----", *size.split(), "downloaded", "-"]
    assert "--download removes" in command("rm", NAME, code=1).err
    assert (
        f"Removed the download ({size})" in command("rm", "tiny", "--download").out and NAME not in command("list").out
    )
    assert not list(hub.downloads.glob("models--*"))
    assert "Did you mean" in command("rm", "lama", code=1).err
    assert "is yours, and stays" in command("rm", llama, "--download").err and (llama / "model.safetensors").exists()
    assert not [*home.glob("models/*"), *home.glob("compiled/*")]


@pytest.mark.parametrize("links", [True, False])
def test_removing_one_gguf_download_spares_the_others(hub, command, monkeypatch, links):
    monkeypatch.setattr("huggingface_hub.file_download.are_symlinks_supported", lambda *_: links)
    files = {"m-Q4_0.gguf": bytes(4000), "m-Q8_0.gguf": bytes(8000), "twin-Q5_0.gguf": bytes(8000)}
    hub.publish(NAME, files)
    snapshot = Path(snapshot_download(NAME))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert json.loads(command("rm", f"{NAME}:q4_0", "--download", "--json").out)["download_size"] == 4000
    command("rm", f"{NAME}:Q8_0", "--download")
    assert [(path.name, path.read_bytes()) for path in snapshot.iterdir()] == [("twin-Q5_0.gguf", bytes(8000))]
    assert not scan_cache_dir(hub.downloads).warnings
    command("rm", NAME, "--download")
    assert not list(hub.downloads.glob("models--*"))


def test_graphs_go_when_no_model_can_use_them(command, home, llama, tmp_path):
    entry = in_use(llama)
    copies = [shutil.copytree(entry.folder, tmp_path / name) for name in ("one", "two")]
    graph = add_graph(in_use(copies[0]))
    in_use(copies[1])
    assert set(library.models()) == set(map(str, [llama, *copies]))
    command("rm", llama)
    shutil.rmtree(copies[0])
    shutil.copytree(in_use(llama, weights="fp16").folder, copies[1], dirs_exist_ok=True)
    compiled.prune()
    assert graph.exists()  # the first folder may be on a drive that is unplugged
    for record in graph.parent.glob("owner-*"):
        os.utime(record, (1, 1))
    compiled.prune()
    assert not graph.parent.exists()
    graph = add_graph(in_use(llama, weights="fp16"))
    shutil.rmtree(home / "models")
    compiled.prune()
    assert not graph.parent.exists()


def test_graphs_of_an_older_driver_go_and_those_of_a_newer_one_or_another_device_stay(home):
    folders = {}
    for order, setup in enumerate([("NPU", "999"), ("NPU", "1100"), ("GPU", "5"), ("NPU", "1000")]):
        with CompileCache(home / "compiled" / "a").for_openvino(setup, device=setup[0], versions=setup[1:]) as folder:
            folders[setup] = Path(folder)
        os.utime(Path(folder).with_suffix(".versions"), (order + 1, order + 1))
    compiled.prune()
    assert [setup for setup, folder in folders.items() if not folder.exists()] == [("NPU", "999")]


def test_a_log_gets_the_time_left_now_and_then(capsys, monkeypatch):
    clock = type("Clock", (), {"monotonic": iter([0, 10, 40, 50, 80, 90]).__next__})
    monkeypatch.setattr(feedback, "time", clock)
    with feedback.progress("Downloading", 1000) as advance:
        for steps in (50, 50, 300, 400):
            advance(steps)
    assert capsys.readouterr().err.splitlines() == [
        "Downloading...",
        "Downloading: 10%, about 6 min left",
        "Downloading: 80%, about 20 s left",
    ]
