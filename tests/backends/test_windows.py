"""Sliding-window layers keep only their window, and sequences are exported and imported whole."""

import numpy as np
import pytest
import tiny
from doubles import backend_for, feed
from hypothesis import given
from hypothesis import strategies as st

from lakelm.backends.contract import SPAN_TOKENS, BatchItem, CacheFull
from lakelm.backends.devices import GPU, NATIVE
from lakelm.backends.kv.windows import WindowTable
from lakelm.backends.memory import Footprint
from lakelm.formats.folder.info import ModelInfo
from lakelm.model.families.config import describe

IDS = tiny.random_ids(600)
#: Gemma 3 4B's layers: five of every six attend to 1,024 tokens.
GEMMA = {
    "model_type": "gemma3_text",
    "num_hidden_layers": 34,
    "sliding_window": 1024,
    "max_position_embeddings": 131072,
}
GEMMA |= {"hidden_size": 2560, "intermediate_size": 10240, "vocab_size": 262208, "head_dim": 256}
GEMMA |= {"num_attention_heads": 8, "num_key_value_heads": 4}


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2), st.integers(0, 2), st.integers(1, 40)), max_size=60),
    st.sampled_from([0, 6]),
    st.sampled_from([24, 99]),
)
def test_every_token_finds_its_own_window_in_the_slots(operations, spare, slot_limit):
    size, window = 4, 6
    table, memory, texts = WindowTable(size, 200, window, slot_limit), {}, {}
    table._spare = spare

    def place(seq_id, position):
        return table.slots[table.sequences[seq_id].blocks[position // size]], position % size

    for stamp, (operation, first, second, count) in enumerate(operations):
        text = texts.setdefault(first, [])
        if operation < 2:
            checkpoints = (len(text) + count // 2,) * operation
            try:
                copies = table.extend([BatchItem(first, [0] * count, 0, 0, checkpoints)])
            except CacheFull:
                assert len({first, *table.sequences}) > 1 or table.used + count // size + 2 > 200
                continue
            for source, target in copies:
                memory |= {(table.slots[target], n): memory.get((table.slots[source], n)) for n in range(size)}
            start = len(text)
            text += [(stamp, n) for n in range(count)]
            memory |= {place(first, position): text[position] for position in range(start, len(text))}
            assert all(memory[place(first, at)] == text[at] for at in range(max(start - window, 0), len(text)))
            if slot_limit == 99 and len(table.slots) < 90:
                assert all(table.resumable(first, at) == at for at in checkpoints)
        elif operation == 2 or first == second:
            del text[table.truncate(first, max(len(text) - count, 0)) :]
        else:
            table.truncate(second, 0)
            texts[second] = text[: table.fork(first, second, max(len(text) - count // 8, 0))]
        assert len(set(table.slots.values())) == len(table.slots) <= table.slot_extent
        assert all(table.resumable(seq_id, len(text)) == len(text) for seq_id, text in texts.items())


def test_a_long_chat_with_gemma_takes_under_a_quarter_of_the_memory():
    info, length = ModelInfo.of(describe(GEMMA)), 32000
    table = WindowTable(32, length, info.kv.window, length)
    # Twenty turns after a system prompt, each with the checkpoints that the engine asks for.
    for turn_end in range(8000, length + 1, 1200):
        for _ in range(table.resumable(0, length), turn_end - 99, 100):
            table.extend([BatchItem(0, range(100), 0, turn_end, (7000, turn_end - 256, turn_end - 4, turn_end))])
    assert [table.resumable(0, at) for at in (7000, length - 256, length)] == [7000, length - 256, length]
    windows, whole = info.kv.window_token_bytes, length * info.kv.token_bytes
    used = 32 * (table.extent * (info.kv.token_bytes - windows) + table.slot_extent * windows)
    planned = Footprint(info, "int8", 0).cache(NATIVE, length)
    assert used < 0.25 * whole and used <= planned < 0.27 * whole <= Footprint(info, "int8", 0).cache(GPU, length)


@pytest.mark.parametrize("variant", ["gemma4", "mistral", "lfm3"])
def test_dropping_what_has_left_the_window_changes_no_bit(checkpoint, variant):
    keeping, dropping = (backend_for(checkpoint(variant), "native") for _ in range(2))
    dropping._windows._spare = 0
    for backend in keeping, dropping:
        backend.forward([BatchItem(0, IDS[:100], 0, 600, (70,))])
    assert np.array_equal(*(feed(backend, 0, IDS[100:], 600) for backend in (keeping, dropping)))
    assert len(dropping._window_parts) <= 8 < len(keeping._window_parts)
    assert dropping.fork(0, 1, 300) < 100 and dropping.truncate(0, 70) == keeping.truncate(0, 70) == 70
    assert np.array_equal(*(feed(backend, 0, IDS[:50], 600) for backend in (keeping, dropping)))


@pytest.mark.parametrize(
    ("kind", "variant"),
    [
        *(("native", variant) for variant in ("llama", "mistral", "gemma4", "qwen3_5", "lfm3")),
        *(pytest.param(kind, "qwen3_5", marks=pytest.mark.slow) for kind in ("paged", "static")),
        pytest.param("gpu", "qwen3_5", marks=pytest.mark.gpu),
    ],
)
def test_an_imported_sequence_continues_with_the_same_bits(checkpoint, kind, variant):
    first, second = (backend_for(checkpoint(variant), kind, "fp16") for _ in range(2))
    feed(first, 0, IDS[:530], 600)
    spans = [first.export_span(0, start, min(start + SPAN_TOKENS, 530)) for start in range(0, 530, SPAN_TOKENS)]
    state = first.export_state(0, 530)
    for array in (*spans, state):
        array.flags.writeable = False
    for wrong_spans, wrong_state in ((spans[:2], state), (spans, np.append(state, np.uint8(0)))):
        with pytest.raises(ValueError):
            second.import_sequence(7, 530, wrong_spans, wrong_state)
        assert second.truncate(7, 530) == 0
    second.import_sequence(7, 530, spans, state)
    assert np.array_equal(feed(first, 0, IDS[530:], 600), feed(second, 7, IDS[530:], 600))
    assert second.truncate(7, 530) == 530
    assert second.truncate(7, 400) == (400 if variant == "llama" else 0)
