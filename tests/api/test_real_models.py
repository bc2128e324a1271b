"""SmolLM2 and GPT-2 against Transformers, and Granite through the server."""

import subprocess
import sys

import pytest
import tiny
import transformers
from doubles import OPENVINO, load_on
from project import PROJECT

import lakelm
from lakelm.api import runner_of

QUESTION = [{"role": "user", "content": "Why is the Sun yellow?"}]
PARAGRAPH = (
    "The ferry leaves the north pier at seven, crosses the lake in forty minutes, and waits there until the "
    "bakery's van has been unloaded. In winter, when the water freezes near the shore, the crew breaks the ice "
    "with long poles before the first passengers arrive. Nobody remembers the boat ever being late."
)


@pytest.fixture(scope="module")
def gpt2_reference():
    return tiny.reference(tiny.GPT2)


def test_smollm2_gives_the_64_greedy_tokens_of_transformers(smol, smol_folder, smol_reference):
    tokenizer = transformers.AutoTokenizer.from_pretrained(smol_folder)
    ids = tokenizer.apply_chat_template(QUESTION, add_generation_prompt=True, return_dict=False)
    assert smol.encode("Why is the Sun yellow?") == smol.encode(QUESTION) == ids
    result = smol.generate("Why is the Sun yellow?", max_new_tokens=64, min_new_tokens=64, temperature=0)
    assert result.token_ids == tiny.reference_tokens(smol_reference, ids, 64, min_new_tokens=64)
    assert result.text == tokenizer.decode(result.token_ids)
    assert (result.finish_reason, result.metrics.prompt_tokens) == ("length", len(ids))


@pytest.mark.slow
def test_gpt2_gives_the_64_greedy_tokens_of_transformers(gpt2, gpt2_reference):
    ids = transformers.AutoTokenizer.from_pretrained(tiny.GPT2).encode("The sky is blue because")
    assert gpt2.generate("The sky is blue because", max_new_tokens=64).token_ids == tiny.reference_tokens(
        gpt2_reference, ids, 64
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", [tiny.SMOL, tiny.GPT2])
def test_the_paged_backend_gives_the_greedy_tokens_of_transformers_too(name):
    with load_on("paged", name) as model:
        ids = model.encode("The sky is blue because")
        tokens = model.generate(ids, max_new_tokens=64, min_new_tokens=64).token_ids
    assert tokens == tiny.reference_tokens(tiny.reference(name), ids, 64, min_new_tokens=64)


def test_the_end_token_is_in_the_ids_and_not_in_the_text(smol):
    result = smol.generate("Say hello.")
    assert (result.finish_reason, result.token_ids[-1]) == ("stop", 2)
    assert "<|im_end|>" not in result.text


@pytest.mark.parametrize(
    ("weights", "limit"),
    [("fp16", 1e-4), ("int8", 0.01), ("int4_asym_g64", 0.35), ("int4_sym_g128", 0.45), ("int4_sym_cw", 0.25)],
)
@pytest.mark.parametrize("properties", [None, OPENVINO], ids=["native", "OpenVINO"])
@pytest.mark.slow
def test_each_precision_stays_near_the_reference(smol_reference, weights, limit, properties):
    with lakelm.load(tiny.SMOL, "cpu", weights, properties=properties, check=False) as model:
        ids = model.encode(PARAGRAPH, raw=True)
        assert tiny.mean_kl(tiny.reference_logits(smol_reference, ids), model.logits(ids)) < limit


@pytest.mark.slow
def test_the_edge_of_the_context(gpt2, gpt2_reference):
    ids = (gpt2.encode(PARAGRAPH) * 20)[:1100]
    assert gpt2.generate(ids[:1000], max_new_tokens=10).token_ids == tiny.reference_tokens(
        gpt2_reference, ids[:1000], 10
    )
    result = gpt2.generate(ids[:1020])
    assert (len(result.token_ids), result.finish_reason) == (4, "length")
    with pytest.raises(lakelm.Error, match=r"1100 tokens.*1024"):
        gpt2.generate(ids)
    with pytest.raises(lakelm.Error, match=r"4096.*1024"):
        lakelm.load(tiny.GPT2, weights="fp32", context=4096, check=False)


def test_a_stop_string_across_token_borders(gpt2):
    whole = gpt2.generate("The sky is blue because", max_new_tokens=24)
    words = [runner_of(gpt2).encoder.tokenizer.decode([token]) for token in whole.token_ids]
    stop = words[3][2:] + words[4] + words[5][:2]
    stream = gpt2.stream("The sky is blue because", max_new_tokens=24, stop=stop)
    assert "".join(stream) == stream.result.text == whole.text[: whole.text.index(stop)]
    assert stream.result.finish_reason == "stop"
    assert "".join(gpt2.stream("The sky is blue because", max_new_tokens=24, stop=[stop + "§"])) == whole.text


def test_a_cancelled_stream_ends_and_the_model_goes_on(gpt2):
    stream = gpt2.stream("One, two, three,", max_new_tokens=900, min_new_tokens=900)
    first = next(stream)
    stream.cancel()
    assert first + "".join(stream) == stream.result.text
    assert stream.result.finish_reason == "cancelled" and len(stream.result.token_ids) < 900
    assert gpt2.generate("One, two, three,", max_new_tokens=1).text == " four"


@pytest.mark.slow
def test_granite_completes_a_tool_round_trip_through_the_server():
    """The model runs at int8, which converts quickest."""
    script, model = PROJECT / "scripts" / "check_tools.py", "ibm-granite/granite-4.0-350m"
    done = subprocess.run([sys.executable, script, model, "--weights", "int8", "--no-check"], capture_output=True)
    assert done.returncode == 0 and b"ok: answer from the result" in done.stdout, done
