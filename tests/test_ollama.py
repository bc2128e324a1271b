"""Ollama's store, as a source of models that is never written."""

import hashlib
import json
import shutil

import pytest

import lakelm
from lakelm.checkpoint import ollama
from lakelm.store import library, names

LIBRARY = "registry.ollama.ai/library"


@pytest.fixture
def store(home, tmp_path, monkeypatch):
    monkeypatch.setenv("OLLAMA_MODELS", str(tmp_path / "ollama"))
    (tmp_path / "ollama" / "blobs").mkdir(parents=True)
    return tmp_path / "ollama"


def add(store, path, **layers):
    """Returns the manifest. A layer is given as bytes, or as what it holds in JSON."""

    def blob(content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        digest = hashlib.sha256(data).hexdigest()
        (store / "blobs" / f"sha256-{digest}").write_bytes(data)
        return {"digest": f"sha256:{digest}", "size": len(data)}

    listed = [{"mediaType": f"application/vnd.ollama.image.{kind}", **blob(data)} for kind, data in layers.items()]
    manifest = store / "manifests" / path
    manifest.parent.mkdir(parents=True, exist_ok=True)
    manifest.write_text(json.dumps({"config": blob({"file_type": "Q4_0"}), "layers": listed}))
    return manifest


def file_of(name):
    return names.parse(name).fetch(lambda folder: None)


def test_names_as_ollama_takes_them(store):
    spellings = {
        f"{LIBRARY}/tiny/latest": ["tiny", "Tiny:LATEST", "library/tiny", "https://ollama.com/library/tiny"],
        f"{LIBRARY}/tiny/1.5b-q4_K_M": ["tiny:1.5b-q4_k_m", f"{LIBRARY}/tiny:1.5b-q4_K_M"],
        "registry.ollama.ai/ada/tiny/latest": ["ada/tiny"],
        "hf.co/acme/Tiny-GGUF/Q8_0": ["hf.co/acme/Tiny-GGUF:Q8_0"],
    }
    for path in spellings:
        add(store, path, model=path.encode())
    for path, given in spellings.items():
        assert {file_of(f"ollama:{name}").read_text() for name in given} == {path}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ollama:lakeside", "no lakeside:latest.*Did you mean ollama:lakeside:3b"),
        ("ollama:lakesid:3b", "Did you mean ollama:lakeside:3b"),
        ("lakeside:3b", "Did you mean ollama:lakeside:3b"),
        ("other:7b", "run `ollama pull other:7b` and give ollama:other:7b"),
        ("ollama:../../lakeside/3b", "store has no"),
        ("ollama:", "store has no"),
    ],
)
def test_a_name_that_the_store_lacks(store, name, message):
    add(store, f"{LIBRARY}/lakeside/3b", model=b"GGUF")
    with pytest.raises(lakelm.Error, match=message):
        file_of(name)
    shutil.rmtree(store)
    with pytest.raises(lakelm.Error, match="set OLLAMA_MODELS"):
        file_of("ollama:lakeside")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"digest": "../../outside.gguf"}, "points outside the store"),
        ({"digest": "sha256:../../../outside.gguf"}, "points outside the store"),
        ({"digest": f"sha256:{'0' * 64}/../../../outside.gguf"}, "points outside the store"),
        ({"digest": "OUTSIDE"}, "points outside the store"),
        ({"digest": None}, "points outside the store"),
        ({"digest": f"sha256:{'0' * 64}"}, "is missing"),
        ({"size": 5}, "has 4 bytes in place of 5"),
        ({"mediaType": "application/vnd.ollama.image.tensor"}, "has no GGUF file"),
        ({"mediaType": "application/vnd.ollama.image.adapter"}, "LoRA adapter"),
        ('{"layers": [1]}', "no list of layers"),
        ('{"layers": [', "not valid JSON"),
    ],
)
def test_a_manifest_that_cannot_be_followed_is_refused_and_hides_no_other_model(store, tmp_path, change, message):
    (tmp_path / "outside.gguf").write_bytes(b"GGUF")
    add(store, f"{LIBRARY}/good/latest", model=b"GGUF")
    manifest = add(store, f"{LIBRARY}/bad/latest", model=b"GGUF")
    if isinstance(change, dict):
        change = json.dumps({"layers": [json.loads(manifest.read_text())["layers"][0] | change]})
    manifest.write_text(change.replace('"OUTSIDE"', json.dumps(str(tmp_path / "outside.gguf"))))
    with pytest.raises(lakelm.Error, match=message):
        lakelm.load("ollama:bad", "cpu", isolate=False)
    assert [model.name for model in library.models()] == ["ollama:good:latest"]


def test_list_shows_its_models_and_rm_leaves_them(store, command):
    for tag in ("a", "b"):
        add(store, f"{LIBRARY}/tiny/{tag}", model=bytes(7000))
    rows = [" ".join(line.split()) for line in command("list").out.splitlines()[1:]]
    assert rows == ["ollama:tiny:a Q4_0 - - - 7 kB in Ollama -", "ollama:tiny:b Q4_0 - - - as above -"]
    assert [len(json.loads(command("list", "--json", *flags).out)) for flags in ((), ("--all",))] == [0, 2]
    command("rm", "ollama:tiny:a", "--download", code=1)
    assert "`ollama rm`" in command("rm", "ollama:tiny:a", code=1).err
    assert ollama.find("tiny:a").weights().stat().st_size == 7000
