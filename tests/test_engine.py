"""Beams, batches, speculation and reuse change the speed and never the answer. All at fp32, on both backends."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import tiny
import torch
from doubles import Scripted, backend_for, drain, load
from hypothesis import given
from hypothesis import strategies as st

import lakelm
from lakelm.backends.contract import BatchItem, CacheFull
from lakelm.backends.kv.blocks import BlockTable
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.convert.quality import corpus
from lakelm.engine.costs import StepCosts
from lakelm.engine.engine import Engine
from lakelm.engine.messages import Delta, LogitsRequest, Request
from lakelm.engine.sampling_params import SamplingParams
from lakelm.engine.speculation import Speculator

IDS = tiny.random_ids(200)


@pytest.fixture(scope="module", params=["cpu", "npu-sim"])
def device(request):
    return request.param


@pytest.fixture(scope="module")
def model(checkpoint, device):
    with load(checkpoint("mistral"), device) as loaded:
        yield loaded


@pytest.fixture(scope="module")
def reference(checkpoint):
    return tiny.reference(checkpoint("mistral"))


@pytest.fixture
def eager_guessing(monkeypatch):
    """Guesses cost nothing, so they are always made. The value lists the lengths of the drafts."""
    monkeypatch.setattr(StepCosts, "__call__", lambda self, tokens: 1.0)
    monkeypatch.setattr(StepCosts, "relative_to", lambda self, other: 0.0)
    guess, lengths = Speculator.guess, []

    def watched(self, lanes, step_tokens):
        guess(self, lanes, step_tokens)
        lengths.extend(len(lane.draft) for lane in lanes if lane.draft)

    monkeypatch.setattr(Speculator, "guess", watched)
    return lengths


@pytest.mark.parametrize(
    "options",
    [
        {"num_beams": 4, "num_return_sequences": 4},
        {"num_beams": 3, "num_return_sequences": 2, "length_penalty": 2.0, "early_stopping": "never"},
        {"num_beams": 5, "num_return_sequences": 3, "length_penalty": 0.0, "early_stopping": True},
        {"num_beams": 2, "no_repeat_ngram_size": 2, "repetition_penalty": 1.3, "min_new_tokens": 5},
        {"num_beams": 4, "num_return_sequences": 2, "length_penalty": -1.0},
    ],
)
@pytest.mark.parametrize("ends", [[tiny.END], list(range(0, 288, 12))], ids=["rare ends", "many ends"])
def test_beams_are_those_of_transformers(model, reference, options, ends):
    options = options | {"eos_token_id": ends, "max_new_tokens": 24}
    expected = reference.generate(
        torch.tensor([IDS[:20]]), pad_token_id=ends[0], return_dict_in_generate=True, output_scores=True, **options
    )
    candidates = model.generate(IDS[:20], **options).candidates
    assert [candidate.score for candidate in candidates] == pytest.approx(expected.sequences_scores.tolist(), rel=1e-4)
    for candidate, row in zip(candidates, expected.sequences[:, 20:].tolist(), strict=True):
        assert candidate.token_ids == row[: len(candidate.token_ids)]


def test_beams_are_recomputed_where_a_backend_cannot_fork(checkpoint):
    with load(checkpoint("gemma2")) as model:
        tokens = model.generate(IDS[:9], num_beams=3, max_new_tokens=8).token_ids
    assert tokens == tiny.reference_tokens(tiny.reference(checkpoint("gemma2")), IDS[:9], 8, num_beams=3)


def test_diverse_groups_start_differently(model):
    options = {"num_beams": 6, "num_beam_groups": 3, "num_return_sequences": 6, "max_new_tokens": 1}
    firsts = [
        {c.token_ids[0] for c in model.generate(IDS[:9], diversity_penalty=p, **options).candidates} for p in (0, 50)
    ]
    assert [len(tokens) for tokens in firsts] == [2, 6]


MIXED = [
    (IDS[:5], {"max_new_tokens": 40}),
    (IDS[:150], {"max_new_tokens": 30, "temperature": 1.0, "seed": 1}),
    (IDS[50:120], {"max_new_tokens": 25, "num_beams": 3}),
    (IDS[:90], {"max_new_tokens": 35, "top_p": 0.9, "seed": 2, "num_return_sequences": 3}),
    (IDS[7:60], {"max_new_tokens": 50, "repetition_penalty": 1.5}),
]


def tokens_of(result):
    return [candidate.token_ids for candidate in result.candidates]


def test_many_threads_get_what_each_gets_alone(model):
    alone = [tokens_of(model.generate(prompt, **options)) for prompt, options in MIXED]
    with ThreadPoolExecutor(10) as pool:
        assert list(pool.map(lambda case: tokens_of(model.generate(case[0], **case[1])), MIXED * 2)) == alone * 2
    assert len({str(tokens) for tokens in alone[3]}) == 3


def test_a_full_cache_makes_requests_wait_and_changes_no_answer(model, checkpoint, device, monkeypatch):
    monkeypatch.setattr("lakelm.backends.ov.load.cache_tokens", lambda placement, facts: placement.context)
    engine = Engine(backend_for(checkpoint("mistral"), device, context=192), model._encoder.tokenizer, 192)
    for key, (prompt, options) in enumerate(MIXED):
        engine.submit(key, model._request(prompt, **options))
    make_room, crowded = engine._make_room, []
    monkeypatch.setattr(engine, "_make_room", lambda planned: crowded.append(make_room(planned)))
    events = drain(engine)
    assert crowded
    for key, (prompt, options) in enumerate(MIXED):
        assert tokens_of(events[key][-1]) == tokens_of(model.generate(prompt, **options))


def test_a_long_prompt_does_not_stall_an_answer(checkpoint):
    engine = Engine(Scripted([65], tiny.VOCABULARY), Tokenizer(checkpoint("llama")), 4096)
    engine.submit(0, Request([1], SamplingParams(max_new_tokens=999, speculate=False)))
    engine.step(), engine.step()
    engine.submit(1, Request([2] * 2000, SamplingParams(max_new_tokens=1)))
    steps = [[key for key, event in engine.step() if isinstance(event, Delta)] for _ in range(40)]
    assert all(0 in keys for keys in steps) and steps.index([0, 1]) > 10


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3), st.integers(0, 3), st.integers(1, 9)), max_size=40))
def test_blocks_are_never_written_while_shared_or_lost(operations):
    table, memory, texts = BlockTable(4, 8), {}, {}
    for stamp, (operation, first, second, count) in enumerate(operations):
        if operation == 0:
            try:
                for source, target in table.extend([BatchItem(key, [0] * count, 0, 0) for key in {first, second}]):
                    memory[target] = dict(memory[source])
            except CacheFull:
                continue
            for key in {first, second}:
                for place in range(len(corpus.setdefault(key, [])), len(texts[key]) + count):
                    memory.setdefault(table.sequences[key].blocks[place // 4], {})[place % 4] = (stamp, key)
                    texts[key].append((stamp, key))
        elif corpus.get(first):
            length = min(count - 1, len(texts[first]))
            if operation == 1 and first != second and length:
                table.truncate(second, 0)
                table.fork(first, second, length)
                texts[second] = texts[first][:length]
            else:
                table.truncate(first, length)
                del texts[first][length:]
        for key, text in corpus.items():
            assert [memory[table.sequences[key].blocks[n // 4]][n % 4] for n in range(len(text))] == text
        assert table.used == len({block for held in table.sequences.values() for block in held.blocks}) <= 8


@pytest.mark.parametrize("options", [{}, {"temperature": 0.3, "seed": 5}, {"repetition_penalty": 0.5, "logprobs": 1}])
@pytest.mark.parametrize("draft", [None, "mistral", "llama"])
def test_speculation_changes_no_token(checkpoint, device, eager_guessing, options, draft):
    options = options | {"max_new_tokens": 90, "suppress_tokens": list(range(6, 288))}
    with load(checkpoint("mistral"), device, draft=draft and checkpoint(draft), context=128) as model:
        plain = model.generate(IDS[:30], speculate=False, **options)
        assert not eager_guessing
        guessed = model.generate(IDS[:30], **options)
    assert guessed.token_ids == plain.token_ids and max(eager_guessing) > 2
    assert guessed.candidates[0].score == pytest.approx(plain.candidates[0].score, rel=1e-4)


def test_sampling_with_speculation_follows_the_models_distribution(checkpoint, reference, eager_guessing):
    allowed, prompt, draws = [0, 1, 2], [0, 1, 2, 2, 0, 2, 1, 1, 0, 0, 1], 600

    def shares(ids):
        return np.exp(tiny.log_softmax(tiny.reference_logits(reference, ids)[-1, allowed]))

    expected = np.concatenate([share * shares([*prompt, first]) for first, share in enumerate(shares(prompt))]) * draws
    options = {"temperature": 1, "max_new_tokens": 3, "suppress_tokens": list(range(3, 288))}
    with load(checkpoint("mistral")) as model:
        pairs = [model.generate(prompt, seed=seed, **options).token_ids[:2] for seed in range(draws)]
    counts = np.bincount([3 * first + second for first, second in pairs], minlength=9)
    assert len(eager_guessing) > draws / 2
    assert ((counts - expected) ** 2 / expected).sum() < 26.1  # chi-squared, 8 degrees, p = 0.001


@pytest.mark.parametrize(("script", "most_steps", "most_tokens"), [(IDS[:100] * 2, 35, 230), (IDS[::-1], 200, 225)])
def test_drafts_grow_on_a_quotation_and_vanish_on_free_text(checkpoint, monkeypatch, script, most_steps, most_tokens):
    monkeypatch.setattr(StepCosts, "__call__", lambda self, tokens: 0.9 + 0.1 * tokens)
    backend, sizes = Scripted(script, tiny.VOCABULARY, prompt_length=100), []
    forward = backend.forward
    backend.forward = lambda feeds: sizes.append(len(feeds[0].tokens)) or forward(feeds)
    engine = Engine(backend, Tokenizer(checkpoint("llama")), 4096)
    engine.submit(0, Request(IDS[:100], SamplingParams(max_new_tokens=200)))
    assert drain(engine)[0][-1].token_ids == script
    assert len(sizes) <= most_steps and sum(sizes[1:]) <= most_tokens


def test_a_draft_model_must_share_the_tokenizer(checkpoint):
    with pytest.raises(lakelm.Error, match="another tokenizer"):
        load(checkpoint("llama"), draft=tiny.GPT2)


def test_reuse_equals_a_cold_run(model, reference):
    first = tiny.random_ids(100, 77)
    answer = model.generate(first, max_new_tokens=10).token_ids
    half, turn = first[:50] + IDS[:30], [*first, *answer, *IDS[:7]]
    for prompt, cached in ((first, 100), (half, 50), (first, 100), (first[:-1], 98), (turn, 109)):
        result = model.generate(prompt, max_new_tokens=10)
        assert (result.token_ids, result.metrics.cached_tokens) == (
            tiny.reference_tokens(reference, prompt, 10),
            cached,
        )


@pytest.mark.parametrize("options", [{}, {"temperature": 1, "seed": 3}])
def test_a_quantized_model_repeats_itself_with_reuse_and_speculation_on(options):
    prompt, answers = "Repeat this twice: " + corpus.PROSE[:300], []
    for _ in range(2):
        with load(tiny.SMOL, weights="int8") as model:
            answers += [model.generate(prompt, max_new_tokens=40, logprobs=0, **options).logprobs for _ in range(2)]
    assert answers == answers[:1] * 4


def test_a_hook_can_steer_and_stop(checkpoint):
    engine = Engine(Scripted([65], tiny.VOCABULARY), Tokenizer(checkpoint("llama")), 64)
    engine.submit(0, Request([1], SamplingParams(), external_logits=True))
    for token in (70, 71, None):
        while not (questions := [event for _, event in engine.step() if isinstance(event, LogitsRequest)]):
            pass
        assert questions[0].scores.argmax() == 65 and not engine.busy
        engine.answer(0, token and np.eye(tiny.VOCABULARY, dtype=np.float32)[[token]])
    result = drain(engine)[0][-1]
    assert (result.token_ids, result.finish_reason) == ([70, 71], "cancelled")
