"""Conversions and a user's edits outlast touches, copies, updates and damaged records."""

import json
import os
import shutil
from pathlib import Path

import ggufs
import pytest
import tiny
from doubles import load
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import lakelm
from lakelm.api import runner_of
from lakelm.store import cache, compiled, conversion, inventory, library
from lakelm.store.source import Source
from lakelm.system import files as records

TEMPLATE = "chat_template.jinja"
MINE = "{{ messages[0].content }}!"
QUICK = ("--weights", "fp32", "--no-check", "--device", "cpu")


def folder_of(model, **options):
    with load(model, **options) as loaded:
        return runner_of(loaded).model.folder


def prompt_of(model, **options):
    with load(model, **options) as loaded:
        return tiny.byte_tokenizer().decode(loaded.encode("Hi"))


def weights_times():
    """These change if a conversion is removed or made again."""
    return {path: path.stat().st_mtime_ns for path in cache.home().glob("models/*/*.bin")}


def touch_all(folder):
    for path in folder.rglob("*"):
        os.utime(path, (5, 5))


def change_one_weight(file):
    data = bytearray(file.read_bytes())
    data[-3] ^= 1
    file.write_bytes(data)


def warnings(caplog):
    return "\n".join(record.message for record in caplog.records if record.levelname == "WARNING")


@pytest.fixture
def hashed(monkeypatch):
    """The names of the files that are hashed."""
    names, hex_digest = [], records.hex_digest
    monkeypatch.setattr(records, "hex_digest", lambda path, *rest: names.append(path.name) or hex_digest(path, *rest))
    return names


@pytest.mark.parametrize("how", ["touched", "copied back", "linked"])
def test_files_with_new_times_cost_one_hash_and_no_conversion(llama, home, tmp_path, hashed, how):
    folders = [folder_of(llama, weights=weights) for weights in ("int8", "fp32")]
    before = weights_times()
    if how == "touched":
        touch_all(llama)
    elif how == "copied back":
        shutil.copytree(llama.rename(tmp_path / "backup"), llama, copy_function=shutil.copy)
    else:
        shutil.copy(llama / "model.safetensors", tmp_path / "elsewhere")
        (llama / "model.safetensors").unlink()
        (llama / "model.safetensors").symlink_to(tmp_path / "elsewhere")
    hashed.clear()
    for weights, folder in zip(("int8", "fp32"), folders, strict=True):
        records._hash_once.cache_clear()  # as in a new process
        assert folder_of(llama, weights=weights) == folder
    folder_of(llama, weights="fp16")
    assert before.items() < weights_times().items() and hashed.count("model.safetensors") == 1


def test_a_touched_gguf_file_keeps_its_conversion_and_an_edited_template(home, tmp_path):
    ggufs.write(file := tmp_path / "m.gguf", ["Q8_0"])
    in_place = folder_of(file, weights="auto")
    (in_place / TEMPLATE).write_text(MINE)
    os.utime(file, (4, 4))
    assert prompt_of(in_place.name, weights="auto").endswith("Hi!")
    converted = folder_of(file)
    before = (converted / "openvino_model.bin").stat().st_mtime_ns
    for seconds in (5, 6):
        os.utime(file, (seconds, seconds))
        assert prompt_of(file, weights="auto").endswith("Hi!") and folder_of(file) == converted
    assert (converted / "openvino_model.bin").stat().st_mtime_ns == before and len(list(cache.entries())) == 2


def test_a_touched_export_keeps_its_compiled_graphs(command, llama, home, tmp_path):
    command("convert", llama, export := tmp_path / "export", *QUICK)
    (export / "lakelm.json").unlink()
    folder_of(export)
    touch_all(export)
    compiled.prune()
    assert [owner.folder for owner in compiled.owners() if owner.is_unchanged()] == [export]


def test_small_files_are_refreshed_in_place(llama, home):
    folder, before = folder_of(llama), weights_times()
    (llama / TEMPLATE).write_bytes(MINE.encode("utf-16"))
    tiny.edit_json(llama / "generation_config.json", max_new_tokens=3)
    with load(llama) as model:
        assert len(model.generate(tiny.random_ids(4)).token_ids) == 3
    assert prompt_of(llama).endswith("Hi!")
    (llama / TEMPLATE).unlink()
    tiny.edit_json(llama / "tokenizer_config.json", chat_template="{{ messages[0].content }}?")
    assert prompt_of(folder.name).endswith("Hi?")
    tokenizer = (llama / "tokenizer.json").read_bytes()
    (llama / "tokenizer.json").write_text("{")
    with pytest.raises(lakelm.Error, match=str(llama / "tokenizer.json").replace("\\", ".")):
        load(llama)
    (llama / "tokenizer.json").write_bytes(tokenizer)
    assert folder_of(llama) == folder and weights_times() == before


@pytest.mark.parametrize("change", ["weights", "config"])
def test_a_real_change_removes_the_old_conversions_and_says_so(llama, home, caplog, change):
    old = [folder_of(llama, weights=weights) for weights in ("int8", "fp32")]
    if change == "weights":
        change_one_weight(llama / "model.safetensors")
    else:
        tiny.edit_json(llama / "config.json", rms_norm_eps=1e-4)
    new = folder_of(llama)
    assert [entry.folder for entry in cache.entries()] == [new] and new not in old
    assert all(f"Removed {folder.name}" in warnings(caplog) for folder in old)


def test_a_change_that_cannot_be_converted_and_is_undone_loses_nothing(llama, home):
    folder, weights = folder_of(llama), (llama / "model.safetensors").read_bytes()
    before = weights_times()
    (llama / "model.safetensors").write_bytes(weights[:1000])
    with pytest.raises(lakelm.Error):
        load(llama)
    (llama / "model.safetensors").write_bytes(weights)
    assert folder_of(llama) == folder and weights_times() == before


def test_an_entry_from_before_sources_were_hashed_is_found_and_never_removed_on_a_guess(home, tmp_path, capsys):
    # The revision is the one that lakelm gave these names, sizes and times at that time.
    (known := tmp_path / "known").mkdir()
    for name in ("config.json", "model.safetensors", TEMPLATE):
        (known / name).write_bytes(b"{}")
    touch_all(known)
    assert Source.parse(known).known_revision() == "fff7379206121acb717e438327860bf3b86d81a0"

    llama = tiny.save(tiny.random_model("llama"), tmp_path / "llama")
    folder, before = folder_of(llama), weights_times()
    shutil.rmtree(home / "sources")
    tiny.edit_json(folder / "lakelm.json", small_files="", converter=5)
    assert folder_of(llama) == folder
    touch_all(llama)
    assert folder_of(llama) == folder and weights_times() == before
    shutil.rmtree(home / "sources")
    assert folder_of(llama) != folder and folder.exists() and f"lakelm rm {folder.name}" in capsys.readouterr().err


def test_a_copied_folder_is_hashed_once_and_later_damage_still_shows(command, llama, home, tmp_path, hashed):
    command("convert", llama, tmp_path / "out", *QUICK)
    copy = Path(shutil.copytree(tmp_path / "out", tmp_path / "copy", copy_function=shutil.copy))
    hashed.clear()
    for _ in range(2):
        records._hash_once.cache_clear()
        folder_of(copy)
    assert hashed.count("openvino_model.bin") == 1
    change_one_weight(copy / "openvino_model.bin")
    with pytest.raises(lakelm.Error, match="truncated or changed"):
        load(copy)
    shutil.rmtree(copy)
    compiled.prune()
    assert str(copy) not in "".join(map(Path.read_text, home.glob("hashes/*")))


def test_an_edit_in_a_cache_entry_outlasts_all_that_replaces_the_entry(llama, home, caplog):
    folder, before = folder_of(llama), weights_times()
    (folder / TEMPLATE).write_text(MINE)
    tiny.edit_json(folder / "generation_config.json", max_new_tokens=3)
    assert prompt_of(llama).endswith("Hi!") and weights_times() == before and not warnings(caplog)
    (folder / "openvino_model.bin").write_bytes(b"cut")
    assert prompt_of(llama).endswith("Hi!") and "damaged or missing openvino_model.bin" in warnings(caplog)
    change_one_weight(llama / "model.safetensors")
    assert prompt_of(llama).endswith("Hi!") and not folder.exists()
    (llama / TEMPLATE).write_text("{{ messages[0].content }}?")
    assert prompt_of(llama).endswith("Hi!") and "the copy that you edited stays in use" in warnings(caplog)
    folder = folder_of(llama)
    change_one_weight(llama / "model.safetensors")
    tiny.edit_json(llama / "config.json", rms_norm_eps=1e-4)
    folder_of(llama, weights="int8")
    assert (folder / TEMPLATE).read_text() == MINE and "stays because you edited" in warnings(caplog)


def test_an_update_keeps_an_edit_in_use_unless_the_original_has_changed_too(hub, command, llama):
    hub.publish("acme/tiny", llama)
    (folder_of("acme/tiny") / TEMPLATE).write_text(MINE)
    hub.publish("acme/tiny", llama)
    assert "Removed" in command("pull", "acme/tiny", "--update", *QUICK).out
    assert prompt_of("acme/tiny").endswith("Hi!")
    (llama / TEMPLATE).write_text("{{ messages[0].content }}?")
    hub.publish("acme/tiny", llama)
    said = command("pull", "acme/tiny", "--update", "-q", *QUICK).err
    (aside,) = folder_of("acme/tiny").glob(f"{TEMPLATE}.edited-*")
    assert prompt_of("acme/tiny").endswith("Hi?") and aside.read_text() == MINE and str(aside) in said


@pytest.mark.slow
def test_converting_or_saving_over_a_folder_keeps_its_edits(command, checkpoint, llama, home, tmp_path):
    command("convert", llama, out := tmp_path / "out", *QUICK)
    (out / TEMPLATE).write_text(MINE)
    tiny.edit_json(out / "generation_config.json", max_new_tokens=3)
    assert "Kept your edited" in command("convert", llama, out, "--weights", "int8", "--no-check").err
    assert "your edited" in command("convert", checkpoint("gpt2"), out, *QUICK, code=1).err
    conversion.copy_to(folder_of(llama, weights="fp16"), out)
    assert prompt_of(out, weights="fp16").endswith("Hi!")
    assert json.loads((out / "generation_config.json").read_text())["max_new_tokens"] == 3
    tiny.edit_json(out / "config.json", mine=1)
    for _ in range(2):
        command("convert", llama, out, *QUICK)
    assert [json.loads(path.read_text())["mine"] for path in out.glob("config.json.edited-*")] == [1]


@pytest.mark.parametrize(
    "change",
    [{"recipe": None}, {"source": 5}, {"quality": {"kl": "low"}}, {"spec": {"layers": 5}}, {"tensors": {"embed": 1}}],
    ids=str,
)
def test_an_entry_whose_manifest_has_a_wrong_type_is_made_again(command, llama, home, change):
    folder = folder_of(llama)
    tiny.edit_json(folder / "lakelm.json", **change)
    assert folder.name in command("list").out
    assert folder_of(llama) == folder and not cache.damaged_file(next(cache.entries()))


def places(value):
    """Every container in a JSON value, with each of its keys, down to a few of each."""
    keys = list(value)[:20] if isinstance(value, dict) else range(min(len(value), 2)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])[:6]]]


def test_no_value_in_any_record_breaks_a_listing(hub, llama, home):
    hub.publish("acme/tiny", llama)
    for model in ("acme/tiny", llama):
        folder_of(model)
    touch_all(llama)
    folder_of(llama)
    patterns = ("models/*/lakelm.json", "compiled/*/owner-*", "revisions/*", "sources/*/*", "hashes/*")
    files = [sorted(home.glob(pattern))[0] for pattern in patterns]

    @settings(max_examples=150, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(files), st.sampled_from([None, 5, 1.5, True, "", "x\0", [], [5], {}, {"a": 5}]), st.data())
    def check(file, wrong, data):
        original = file.read_text()
        container, key = (found := places(record := json.loads(original)))[data.draw(st.integers(0, len(found) - 1))]
        container[key] = wrong
        file.write_text(json.dumps(record))
        records._hash_once.cache_clear()
        try:
            assert {"acme/tiny", str(llama)} & {row["source"] for row in json.loads(json.dumps(inventory.listing()))}
            assert Source.parse(llama).known_revision()
        finally:
            file.write_text(original)

    check()


def test_the_temporary_folder_of_a_script_is_not_one_of_the_users_models(llama, home):
    from lakelm.compat._causal_lm import in_own_folder

    converted = folder_of(llama)
    model = in_own_folder(lambda folder: shutil.copytree(converted, folder), "cpu")
    assert list(library.models()) == [str(llama)] and len(inventory.listing()) == 1
    shutil.rmtree(converted)
    compiled.prune()
    assert model._lakelm.placement.compiled.exists()
    model._lakelm.close()
