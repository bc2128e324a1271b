"""Checkpoints and exports on the hub."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from doubles import load
from huggingface_hub import snapshot_download
from project import PROJECT

import lakelm
from lakelm.store import cache
from lakelm.store.hub import offline

OFFLINE = {"HF_HUB_OFFLINE": "1"}


@pytest.fixture(autouse=True)
def commits(hub, checkpoint):
    return {hub.publish("acme/tiny", checkpoint("llama")), hub.publish("acme/tiny", checkpoint("gpt2"), "v1")}


@pytest.mark.slow
def test_revisions_are_kept_apart_and_work_offline(cli, commits):
    def answer(*flags, **environment):
        arguments = ("run", "acme/tiny", "Hi", "--max-new-tokens", 5, "--json", "--weights", "fp32", *flags)
        return json.loads(cli(*arguments, env=os.environ | environment).stdout)["token_ids"]

    main, tagged = answer(), answer("--revision", "v1")
    assert main != tagged
    assert (answer(HF_HUB_OFFLINE="1"), answer("--revision", "v1", HF_HUB_OFFLINE="1")) == (main, tagged)
    assert answer("--weights", "fp16", HF_HUB_OFFLINE="1") == main
    cli("rm", "acme/tiny", "--weights", "fp16")
    assert {entry["revision"] for entry in json.loads(cli("list", "--json").stdout)} == commits


@pytest.mark.slow
def test_what_another_tools_download_left_out_is_fetched(cli):
    script = "import huggingface_hub as hub; hub.snapshot_download('acme/tiny', ignore_patterns=['chat_*', 'gen*'])"
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    unaided = cli("inspect", "acme/tiny", "--json", env=os.environ | OFFLINE)
    assert not json.loads(unaided.stdout)["chat_template"]
    cli("run", "acme/tiny", "Hi", "--max-new-tokens", 1, "--weights", "fp32")
    (entry,) = json.loads(cli("list", "--json").stdout)
    assert all((Path(entry["path"]) / name).is_file() for name in ("chat_template.jinja", "generation_config.json"))


def download_without(*patterns, listed=False):
    """As another program would. Only a download of the whole repository leaves the list of its files."""
    snapshot = Path(snapshot_download("acme/tiny", ignore_patterns=patterns))
    if not listed:
        shutil.rmtree(snapshot.parents[1] / "trees", ignore_errors=True)


@pytest.mark.parametrize("name", ["chat_template.jinja", "generation_config.json"])
def test_an_entry_that_was_made_without_a_small_file_gets_it_later(hub, checkpoint, capsys, name):
    download_without(name)
    with offline():
        load("acme/tiny").close()
    (entry,) = cache.entries()
    assert "may lack its" in capsys.readouterr().err and not (entry.folder / name).exists()
    with load("acme/tiny") as model:
        assert model.encode("Hi") != model.encode("Hi", raw=True)
    assert (entry.folder / name).read_bytes() == (checkpoint("llama") / name).read_bytes()
    hub.requests = 0
    load("acme/tiny").close()
    assert "Converting" not in capsys.readouterr().err and not hub.requests


@pytest.mark.parametrize("converted", [False, True])
def test_a_template_that_cannot_be_fetched_fails_the_load(hub, converted):
    download_without("chat_template.jinja")
    if converted:
        with offline():
            load("acme/tiny").close()
    hub.broken = {"chat_template.jinja"}
    with pytest.raises(lakelm.Error, match="lacks its chat template"):
        load("acme/tiny")
    hub.broken = set()
    with load("acme/tiny") as model:
        assert model.encode("Hi") != model.encode("Hi", raw=True)


def test_offline_the_downloads_own_list_of_files_shows_that_the_template_is_missing(hub):
    download_without("chat_template.jinja", listed=True)
    with offline(), pytest.raises(lakelm.Error, match=r"lacks its chat template.*lakelm pull"):
        load("acme/tiny")


def test_defaults_that_cannot_be_fetched_draw_a_warning_and_do_not_cost_the_template(hub, caplog):
    download_without("chat_template.jinja", "generation_config.json")
    hub.broken = {"generation_config.json"}
    with load("acme/tiny") as model:
        assert model.encode("Hi") != model.encode("Hi", raw=True)
    assert any(record.levelname == "WARNING" and "generation defaults" in record.message for record in caplog.records)


def test_another_conversion_stands_in_only_if_the_download_cannot_be_had(hub, monkeypatch, caplog):
    load("acme/tiny", weights="int4").close()
    text = PROJECT / "LICENSE"
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda path: type("Usage", (), {"free": 0}))
        for options in ({"weights": "int4", "calibration": text}, {"weights": "auto"}):
            with pytest.raises(lakelm.Error, match="Not enough disk"):
                load("acme/tiny", **options)
    shutil.rmtree(hub.downloads)
    with offline():
        for options in ({"calibration": text}, {"effort": "best"}):
            with pytest.raises(lakelm.Error, match="would have to be downloaded"):
                load("acme/tiny", weights="int4", **options)
        with load("acme/tiny", weights="auto") as model:
            assert model.weights.startswith("int4")
    assert any(record.levelname == "WARNING" and "cached int4" in record.message for record in caplog.records)


def test_the_hub_is_asked_only_once_about_a_model_with_no_template(hub, llama):
    (llama / "chat_template.jinja").unlink()
    (llama / "generation_config.json").unlink()
    hub.publish("acme/base", llama)
    load("acme/base").close()
    before = hub.requests
    load("acme/base").close()
    assert hub.requests == before


@pytest.mark.parametrize(
    ("arguments", "environment", "remedy"),
    [
        (["acme/gated"], {}, "Accept its terms"),
        (["acme/absent"], {}, "Check the spelling"),
        (["acme/tiny", "--revision", "v9"], {}, "no revision v9"),
        (["acme/tiny"], OFFLINE, "HF_HUB_OFFLINE"),
        (["acme/tiny"], {"HF_TOKEN": "fine-grained"}, "your token may not read gated models"),
    ],
)
@pytest.mark.slow
def test_a_model_that_cannot_be_had_says_what_to_do(cli, arguments, environment, remedy):
    assert remedy in cli("run", *arguments, "Hi", env=os.environ | environment, code=1).stderr


@pytest.mark.slow
def test_a_repository_of_openvino_files_runs_as_an_export(cli, hub, checkpoint, tmp_path):
    cli("convert", checkpoint("llama"), tmp_path / "graph", "--weights", "int8", "--no-check")
    few = ("Hi", "--max-new-tokens", 5)
    expected = cli("run", tmp_path / "graph", *few).stdout
    (tmp_path / "graph" / "lakelm.json").unlink()
    hub.publish("acme/tiny", tmp_path / "graph", "graph")
    for network in ({}, OFFLINE):
        assert cli("run", "acme/tiny", *few, "--revision", "graph", env=os.environ | network).stdout == expected


@pytest.mark.parametrize(("part", "cause"), [("language", "a multimodal export"), ("encoder", "in several graphs")])
def test_an_export_in_several_graphs_is_named_as_such_before_any_download(command, hub, tmp_path, part, cause):
    files = {"config.json": b"{}", f"openvino_{part}_model.xml": b"<net/>", f"openvino_{part}_model.bin": b"0"}
    hub.publish("acme/several", files)
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for model in ("acme/several", tmp_path):
        assert cause in command("pull", model, code=1).err
    assert hub.sent == []
