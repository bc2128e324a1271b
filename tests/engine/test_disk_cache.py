"""Prefixes on disk: what is kept and found, and that no trouble with the files changes an answer.

A new engine on the same folder stands for a restart. tests/worker/test_kept_prompts.py has the real backends.
"""

import errno
import os
import random
import shutil
import sys
import tempfile
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from doubles import Exporting, drain
from engine_runs import greedy, run
from hypothesis import given, settings
from hypothesis import strategies as st

from lakelm.backends.contract import BLOCK_TOKENS, SPAN_TOKENS
from lakelm.engine import disk_cache, prompt_files
from lakelm.engine.engine import Engine
from lakelm.engine.kept_prompts import PromptStorage
from lakelm.engine.prompt_files import LastingFolder, Record, TemporaryLog, Unreadable
from lakelm.engine.request import Delta
from lakelm.engine.sequence import shared_length
from lakelm.formats.tokenizer import Tokenizer
from lakelm.model.ops import Rope
from lakelm.store.prompts import TemporaryFile

both_kinds = pytest.mark.parametrize("recurrent", [False, True], ids=["dense", "recurrent"])
#: The system prompts' tokens lie below this, and the users' from here on.
USER = 200


def text(count, seed=0, tokens=range(USER)):
    return random.Random(seed).choices(tokens, k=count)


SYSTEM = text(700)


def opening(system, question, length=40, **fields):
    """Return the first request of the conversation with this number."""
    prompt = system + text(length, question, range(USER, 256))
    fields = {"checkpoints": (len(system), len(prompt) - 2), "opening_tag": bytes([question])} | fields
    return greedy(prompt, 4, system_length=len(system), **fields)


def storage_in(home, mode="system", model="model", **fields):
    (home / model).mkdir(parents=True, exist_ok=True)
    return PromptStorage(mode, home / model / "prompts", home, "*/prompts", **{"identity": model} | fields)


def files(home):
    return sorted(home.glob("*/prompts/*"))


def stored_tokens(home):
    """Return the tokens in the spans of all lasting records. The openings are the only record that holds none."""
    folder = LastingFolder(storage_in(home))
    spans = [folder.read(name).span for name in folder.names()]
    return [token for span in spans if span[2:4].tolist() == [0, 0] for token in span.view(np.int32).tolist()]


@pytest.fixture(scope="module")
def start(checkpoint):
    """A function that starts an engine. Its `ask` checks each answer against a cold run's, and saves what is left."""
    tokenizer = Tokenizer(checkpoint("llama"))

    def start(storage, rope=None, **options):
        backend = Exporting(**options)
        engine = Engine(backend, tokenizer, 4096, rope, storage=storage)

        def ask(request, *, save=True):
            (cold,) = run(Engine(Exporting(switch=backend.switch), tokenizer, 4096, rope), request)
            (result,) = run(engine, request)
            assert result.candidates == cold.candidates
            if save:
                list(engine.save_all(temporary=True))
            return result.metrics.cached_tokens

        return SimpleNamespace(engine=engine, backend=backend, ask=ask)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(disk_cache, "_READ_RATE", float("inf"))  # so that no decision depends on the clock
        patch.setattr(prompt_files, "FREE_BYTES", 0)
        yield start


@both_kinds
def test_a_system_prompt_is_kept_once_it_has_opened_two_conversations(start, tmp_path, recurrent):
    storage = storage_in(tmp_path)
    first = start(storage, recurrent=recurrent)
    later_turn = replace(opening(SYSTEM, 1, 90), opening_tag=b"")
    for request in (opening(SYSTEM, 1), opening(SYSTEM, 1), later_turn, opening(SYSTEM, 2, reuse=False)):
        first.ask(request)
    assert start(storage, recurrent=recurrent).ask(later_turn) == 0
    assert len(files(tmp_path)) == 1 and not stored_tokens(tmp_path)

    assert start(storage, recurrent=recurrent).ask(opening(SYSTEM, 2)) == 0
    assert sorted(stored_tokens(tmp_path)) == sorted(SYSTEM[:672])
    third = start(storage, recurrent=recurrent)
    assert third.ask(opening(SYSTEM, 3, reuse=False)) == 0 and third.ask(opening(SYSTEM, 3)) == 672
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o777 for path in files(tmp_path)} == {0o600}
        assert storage.folder.stat().st_mode & 0o777 == 0o700


@both_kinds
@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(0, 700), st.integers(0, 70), st.booleans()), min_size=2, max_size=5),
    st.integers(1, 700),
)
def test_what_recurs_of_system_prompts_that_change_late_is_kept_and_nothing_else(start, recurrent, chats, tools):
    systems = [SYSTEM[:common] + text(own, seed + 1) for seed, (common, own, _) in enumerate(chats)]
    with tempfile.TemporaryDirectory() as folder:
        storage, worker = storage_in(home := Path(folder)), None
        for number, (system, (_, _, restarts)) in enumerate(zip(systems, chats, strict=True)):
            worker = start(storage, recurrent=recurrent) if restarts or not worker else worker
            request = opening(system, number)
            worker.ask(replace(request, checkpoints=(min(tools, len(system)), *request.checkpoints)))
        shared = max(shared_length(systems[-1], other) for other in systems[:-1]) // BLOCK_TOKENS * BLOCK_TOKENS
        assert max(stored_tokens(home), default=0) < USER
        assert start(storage, recurrent=recurrent).ask(opening(systems[-1], 9)) == shared


@both_kinds
@settings(max_examples=25)
@given(st.integers(BLOCK_TOKENS, 699), st.integers(1, 700))
def test_a_lookup_finds_the_longest_stored_prefix(start, recurrent, saved, common):
    with tempfile.TemporaryDirectory() as folder:
        storage = storage_in(Path(folder), "all")
        start(storage, recurrent=recurrent).ask(greedy(SYSTEM[: saved + 1], 1, checkpoints=(saved + 1,)))
        cached = start(storage, recurrent=recurrent).ask(greedy([*SYSTEM[:common], USER], 3))
    whole_spans = 0 if recurrent else min(saved, common) // SPAN_TOKENS * SPAN_TOKENS
    assert cached == (saved if saved <= common else whole_spans)


@both_kinds
def test_a_temporary_file_carries_conversations_to_the_next_worker(start, home, recurrent):
    home.mkdir()
    with closing(TemporaryFile()) as file:
        storage = storage_in(home, temporary=file.held)
        first, requests = start(storage, recurrent=recurrent), [opening(text(300, n), n, 100) for n in range(3)]
        for request in requests:
            first.ask(request, save=False)
        list(first.engine.save_all(temporary=False))
        assert start(storage, recurrent=recurrent).ask(requests[0], save=False) == 0
        while first.engine.save_some():
            time.sleep(0.001)
        second = start(storage, recurrent=recurrent)
        assert [second.ask(request, save=False) for request in requests] == [398] * 3
    assert not stored_tokens(home)


def test_a_full_temporary_file_starts_again_with_the_cached_prefixes(start, home, monkeypatch):
    monkeypatch.setattr(prompt_files, "MAX_BYTES", 12_000)
    home.mkdir()
    with closing(TemporaryFile()) as file:
        storage = storage_in(home, temporary=file.held)
        worker = start(storage, room=900)
        for number in range(12):
            worker.ask(request := greedy(text(400, number), 1))
            assert start(storage).ask(request, save=False) == 396
            assert os.fstat(file._file.fileno()).st_size <= 12_000 + 100


@settings(max_examples=40)
@given(st.lists(st.tuples(st.binary(max_size=50), st.binary(max_size=9)), min_size=1, max_size=4), st.data())
def test_a_record_is_read_back_whole_or_not_at_all(contents, data):
    records = {f"{n:032x}": Record(*(np.frombuffer(part, np.uint8) for part in one)) for n, one in enumerate(contents)}

    def damage(file):
        size = file.seek(0, os.SEEK_END)
        file.seek(at := data.draw(st.integers(0, size - 1)))
        if data.draw(st.booleans()):
            file.truncate(at)
        else:
            byte = file.read(1)[0] ^ data.draw(st.integers(1, 255))
            file.seek(at)
            file.write(bytes([byte]))
        file.flush()

    def readable(place):
        count = 0
        for name, written in zip(records, contents, strict=True):
            try:
                assert tuple(part.tobytes() for part in place.read(name)) == written
                count += 1
            except Unreadable:
                pass
        return count

    with tempfile.TemporaryDirectory() as home, closing(TemporaryFile()) as file:
        folder = LastingFolder(storage := storage_in(Path(home)))
        with closing(TemporaryLog(file.held, storage.home)) as log:
            for name, record in records.items():
                folder.write(name, record)
                log.write(name, record)
        with closing(TemporaryLog(file.held, storage.home)) as log:
            assert readable(folder) == readable(log) == len(records)
        with data.draw(st.sampled_from(files(storage.home))).open("r+b") as one:
            damage(one)
        damage(file._file)
        with closing(TemporaryLog(file.held, storage.home)) as log:
            assert readable(log) <= readable(folder) == len(records) - 1


@both_kinds
def test_damaged_files_are_ignored_and_written_again(start, tmp_path, recurrent):
    storage, request = storage_in(tmp_path, "all"), greedy(SYSTEM, 1, checkpoints=(690,))
    start(storage, recurrent=recurrent).ask(request)
    found = set()
    for path in files(tmp_path):
        path.write_bytes(path.read_bytes()[:-1] + b"!")
        found.add(start(storage, recurrent=recurrent).ask(request))
        assert start(storage, recurrent=recurrent).ask(request) == 690
    assert found == ({0} if recurrent else {0, 256, 512})


def test_another_model_format_or_rope_table_finds_nothing(start, tmp_path, monkeypatch):
    storage = storage_in(tmp_path, "all")
    long_rope = {"rope": Rope((1.0,), switch=600, long_frequencies=(2.0,)), "switch": 600}
    short, long = greedy(SYSTEM[:590], 1), greedy(SYSTEM, 1)
    assert [start(storage, **long_rope).ask(request) for request in (short, long, short, long)] == [0, 0, 586, 696]
    assert start(replace(storage, identity="other"), **long_rope).ask(short) == 0
    monkeypatch.setattr(Exporting, "kv_format", "other")
    assert start(storage, **long_rope).ask(short) == 0

    storage = storage_in(tmp_path / "dynamic", "all")
    start(storage, Rope((1.0,), switch=600, stretch=2.0)).ask(long)
    assert not files(storage.home)


def test_a_disk_that_refuses_everything_costs_only_speed(start, tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    storage = storage_in(tmp_path, "all")
    start(storage).ask(greedy(SYSTEM[:520], 1))
    before = files(tmp_path)
    monkeypatch.setattr(prompt_files, "_write", refuse)
    assert start(storage).ask(opening(SYSTEM, 1)) == 516 and files(tmp_path) == before

    for path in before:
        path.write_bytes(b"")
    for name in ("unlink", "mkdir"):
        monkeypatch.setattr(Path, name, refuse)
    assert start(storage).ask(opening(SYSTEM, 1)) == 0


def test_nothing_comes_back_of_a_model_that_was_removed(start, tmp_path):
    worker = start(storage_in(tmp_path, "all"))
    shutil.rmtree(tmp_path / "model")
    worker.ask(opening(SYSTEM, 1))
    assert not list(tmp_path.iterdir())


def test_all_models_share_a_limit_of_size_and_age(start, tmp_path, monkeypatch):
    monkeypatch.setattr(prompt_files, "MAX_BYTES", 6000)  # for five spans
    one, other = storage_in(tmp_path, "all"), storage_in(tmp_path, "all", "other")
    request = greedy(text(769), 1, checkpoints=(768,))
    start(one).ask(request)
    start(other).ask(request)
    assert sum(path.stat().st_size for path in files(tmp_path)) <= 6000
    start(other).ask(greedy(text(2000, 1), 1, checkpoints=(2000,)))  # what cannot fit displaces nothing
    assert [start(storage).ask(request, save=False) for storage in (one, other)] == [512, 768]

    monkeypatch.setattr(prompt_files, "MAX_AGE_SECONDS", -1)
    start(one).ask(greedy([1], 1))
    assert not files(tmp_path)


def test_nothing_is_written_to_a_disk_that_is_nearly_full(start, tmp_path, monkeypatch):
    monkeypatch.setattr(prompt_files, "FREE_BYTES", 2 * shutil.disk_usage(tmp_path).total)
    start(storage_in(tmp_path, "all")).ask(greedy(SYSTEM, 1))
    assert not files(tmp_path)


def test_a_prefix_that_is_as_quick_to_compute_is_neither_written_nor_read(start, tmp_path, monkeypatch):
    storage = storage_in(tmp_path, "all")
    start(storage).ask(greedy(SYSTEM, 1))
    before = files(tmp_path)
    monkeypatch.setattr(disk_cache, "_READ_RATE", 1e-3)
    worker = start(storage)
    worker.ask(greedy(text(300, 1), 1))
    assert worker.ask(greedy(SYSTEM, 1)) == 0 and files(tmp_path) == before


@both_kinds
def test_a_restore_evicts_cached_prefixes_and_waits_for_running_ones(start, tmp_path, recurrent):
    storage, request = storage_in(tmp_path, "all"), greedy(SYSTEM, 4, checkpoints=(690,))
    start(storage, recurrent=recurrent).ask(request)
    worker = start(storage, recurrent=recurrent, room=800)
    worker.ask(greedy(SYSTEM[:400], 1), save=False)
    assert worker.ask(request, save=False) == 690

    requests = greedy(text(400, 1), 30), request
    crowded = run(start(storage, recurrent=recurrent, room=800).engine, *requests)
    assert [one.candidates for one in crowded] == [one.candidates for one in run(start(None).engine, *requests)]


def test_a_slow_disk_holds_up_no_token(start, tmp_path, monkeypatch):
    storage, engine_thread, may_go_on = storage_in(tmp_path, "all"), threading.current_thread(), threading.Event()
    start(storage).ask(greedy(SYSTEM, 1))

    def slow(method):
        def held_up(*arguments):
            assert may_go_on.is_set() or threading.current_thread() is not engine_thread
            may_go_on.wait()
            return method(*arguments)

        return held_up

    monkeypatch.setattr(disk_cache, "_LONG_READ", 1000)
    for name in ("read", "write"):
        monkeypatch.setattr(LastingFolder, name, slow(getattr(LastingFolder, name)))
    worker = start(storage)
    worker.ask(greedy(text(300, 1), 1), save=False)
    engine = worker.engine
    for _ in range(20):
        assert engine.save_some()
        time.sleep(0.001)
    engine.submit(0, greedy(text(9, 2), 40))
    engine.step()
    engine.submit(1, greedy(SYSTEM, 1))
    events = [event for _ in range(10) for event in engine.step()]
    assert len(events) == 10 and all(key == 0 and isinstance(event, Delta) for key, event in events)
    may_go_on.set()
    assert drain(engine)[1][-1].metrics.cached_tokens == 696
