"""Tests of the drop-in modules that return a Transformers model, compared with Transformers' own `generate`."""

import csv
import json

import pytest
import tiny
import torch
import transformers

import lakelm
from lakelm.compat import intel_npu_acceleration_library as npu_lib
from lakelm.compat._imports import explained
from lakelm.compat.ipex_llm import transformers as ipex_cpu
from lakelm.compat.ipex_llm._benchmark import read_config
from lakelm.compat.ipex_llm.transformers import npu_model
from lakelm.worker.supervisor import WorkerSlot

IDS = torch.tensor([tiny.random_ids(9, seed) for seed in (1, 2)])
MASK = torch.tensor([[1] * 9, [0] * 3 + [1] * 6])


@pytest.fixture(scope="module")
def pair():
    """Provide a PyTorch model that was edited in memory, and its conversion."""
    original = tiny.random_model("llama")
    with torch.no_grad():
        original.lm_head.weight[40:90] *= 2
    return original, npu_lib.compile(original, npu_lib.compiler.CompilerConfig(dtype=torch.float32))


class Odd(transformers.LogitsProcessor):
    def __call__(self, ids, scores):
        scores[:, ids.shape[1] % 2 :: 2] = -torch.inf
        return scores


class Large(transformers.StoppingCriteria):
    def __call__(self, ids, scores, **others):
        return ids[:, -1] > 120


@pytest.mark.parametrize(
    "options",
    [
        {"max_new_tokens": 12},
        {"max_length": 15, "repetition_penalty": 1.4, "no_repeat_ngram_size": 2, "min_length": 12},
        {"max_new_tokens": 30, "eos_token_id": list(range(50, 60))},
        {"max_new_tokens": 8, "do_sample": True, "top_k": 1, "top_p": 1, "repetition_penalty": 1, "temperature": 0.6},
        {"max_new_tokens": 8, "num_beams": 3, "num_return_sequences": 2},
        {"max_new_tokens": 8, "num_beams": 3, "logits_processor": [Odd()]},
        {"max_new_tokens": 8, "logits_processor": [Odd()], "suppress_tokens": [41, 43]},
        {"max_new_tokens": 30, "stopping_criteria": [Large()]},
        {"max_new_tokens": 6, "prefix_allowed_tokens_fn": lambda row, ids: range(100 * row, 100 * row + 50)},
    ],
    ids=lambda options: "-".join(options),
)
def test_generate_gives_what_transformers_gives(pair, options):
    expected, actual = (model.generate(IDS, attention_mask=MASK, pad_token_id=0, **options) for model in pair)
    assert actual.tolist() == expected.tolist()


def test_a_call_and_scores(pair):
    expected, actual = (model(IDS, labels=IDS) for model in pair)
    torch.testing.assert_close((actual.logits, actual.loss), (expected.logits, expected.loss), atol=1e-3, rtol=0)
    options = {"max_new_tokens": 4, "return_dict_in_generate": True, "output_scores": True}
    expected, actual = (model.generate(IDS, **options) for model in pair)
    torch.testing.assert_close(actual.scores, expected.scores, atol=1e-3, rtol=0)


def test_a_streamer_sees_the_same_calls_and_a_seed_repeats(pair):
    class Recorder(list):
        def put(self, tokens):
            self.append(tokens.tolist())

        def end(self):
            self.append("end")

    seen, samples = [Recorder(), Recorder()], []
    pair[0].generate(IDS[:1], streamer=seen[0], max_new_tokens=7)
    pair[1].generate(transformers.BatchEncoding({"input_ids": IDS[:1]}), streamer=seen[1], max_new_tokens=7)
    assert seen[0] == seen[1]
    for seed in (1, 1, 2):
        transformers.set_seed(seed)
        samples.append(pair[1].generate(IDS[:1], do_sample=True, max_new_tokens=9, num_return_sequences=2).tolist())
    assert samples[0] == samples[1] != samples[2] and samples[0][0] != samples[0][1]


def test_what_cannot_be_converted_is_refused_by_name(pair, checkpoint):
    with pytest.raises(lakelm.Error, match="a Linear is none"):
        npu_lib.compile(torch.nn.Linear(4, 4))
    changed = tiny.random_model("llama")
    changed.model.layers[1].mlp.act_fn = torch.nn.Tanh()
    with pytest.raises(RuntimeError, match=r"layers\.1\.mlp\.act_fn"):
        npu_lib.compile(changed)
    with pytest.raises(RuntimeError, match="training"):
        npu_lib.compile(pair[0], training=True)
    with pytest.raises(RuntimeError, match="inputs_embeds"):
        pair[1].generate(inputs_embeds=torch.zeros(1, 2, 64))
    with pytest.raises(RuntimeError, match="rope_theta"):
        npu_lib.NPUModelForCausalLM.from_pretrained(checkpoint("llama"), rope_theta=5.0)
    with pytest.raises(RuntimeError, match="imatrix_file"):
        npu_model.AutoModelForCausalLM.from_pretrained(checkpoint("llama"), imatrix_file="matrix.dat")


def test_a_saved_model_cannot_write_outside_its_folder():
    from lakelm.compat._causal_lm import restore

    with pytest.raises(lakelm.Error, match="outside"):
        restore({"../stray": torch.zeros(1, dtype=torch.uint8)}, "{}")


@pytest.mark.slow
def test_ipex_saves_and_loads_low_bit(checkpoint, tmp_path, capsys):
    arguments = {"optimize_model": True, "max_prompt_len": 4, "torch_dtype": torch.float16, "trust_remote_code": True}
    model = npu_model.AutoModelForCausalLM.from_pretrained(
        checkpoint("llama"), save_directory=tmp_path / "saved", **arguments
    )
    assert "No NPU was found" in capsys.readouterr().err and model._lakelm.weights == "int4_sym_cw"
    (tmp_path / "saved" / "vocab.json").write_text("{}")
    model.save_low_bit(tmp_path / "saved")
    assert (tmp_path / "saved" / "vocab.json").exists()
    expected = model.generate(IDS[:1], max_new_tokens=6, do_print=True)
    assert model.first_cost > 0 and model.rest_cost_mean > 0
    for loader in (npu_model, ipex_cpu):
        loaded = loader.AutoModelForCausalLM.load_low_bit(tmp_path / "saved", max_context_len=1024)
        assert loaded.generate(IDS[:1], max_new_tokens=6).tolist() == expected.tolist()
    with pytest.raises(RuntimeError, match="left alone"):
        model.save_low_bit(checkpoint("llama"))
    with pytest.raises(RuntimeError, match="from_pretrained"):
        npu_model.AutoModelForCausalLM.load_low_bit(checkpoint("llama"))


def test_a_config_reads_the_same_however_it_is_typed(tmp_path):
    clean, typed = tmp_path / "clean.yaml", tmp_path / "typed.yaml"
    clean.write_text(
        "repo_id: ['a/b']\nlocal_model_hub: 'C:\\new'\nin_out_pairs: ['32-8']\nwarm_up: 0\nstreaming: True\n"
    )
    text = '---\nRepo_ID: “a/b”\nlocal_model_hub: "C:\\new"\nin_out_pairs:\n\t- 32 – 8 # short\n'
    text += 'warm-up:\u00a0"0"\nstreaming: yes\n'
    typed.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert read_config(typed) == read_config(clean) and read_config(clean).pairs == [(32, 8)]
    for wrong, cause in (("num_trials: many", "num_trials"), ("a: [", "line"), ("in_out_pairs: 32", "32-32")):
        typed.write_text(f"repo_id: a/b\nin_out_pairs: 1-1\n{wrong}\n".replace("in_out_pairs: 1-1\nin_", "in_"))
        with pytest.raises(lakelm.Error, match=cause):
            read_config(typed)


def test_a_failed_case_of_a_config_is_a_row_and_the_rest_still_run(cli, checkpoint, tmp_path):
    folder = checkpoint("llama")
    config = {
        "repo_id": ["=x/absent", f"x/{folder.name}"],
        "local_model_hub": str(folder.parent),
        "low_bit": "sym_int8",
    }
    config |= {"in_out_pairs": ["8-3", "9-3"], "batch_size": [2], "num_beams": 2, "exclude": [f"x/{folder.name}:9:2"]}
    (tmp_path / "config.yaml").write_text(json.dumps(config | {"test_api": ["transformer_int4"], "group_size": 64}))
    cli("bench", tmp_path / "config.yaml")
    with next(tmp_path.glob("transformer_int4-results-*.csv")).open(newline="") as file:
        rows = [(row["model"], row["actual input/output tokens"][:7]) for row in csv.DictReader(file)]
    assert rows == [("'=x/absent", "failed:")] * 2 + [(f"x/{folder.name}", "8-3")]


def test_a_token_and_local_files_only_are_honoured(hub, checkpoint):
    hub.publish("acme/private", checkpoint("llama"))
    hub.tokens["acme/private"] = "sesame"
    with pytest.raises(RuntimeError, match="would have to be downloaded"):
        ipex_cpu.AutoModelForCausalLM.from_pretrained("acme/private", token="sesame", local_files_only=True)
    assert hub.requests == 0
    with pytest.raises(RuntimeError, match="lets you read"):
        ipex_cpu.AutoModelForCausalLM.from_pretrained("acme/private", token="other")
    model = ipex_cpu.AutoModelForCausalLM.from_pretrained("acme/private", token="sesame")
    assert model.generate(IDS[:1], max_new_tokens=1).shape == (1, 10)


def test_a_poor_model_gets_advice_that_a_script_can_follow(checkpoint, home, monkeypatch, capsys):
    monkeypatch.setattr("lakelm.convert.quality.grades.POOR", 0)
    monkeypatch.setattr("lakelm.runtime.runner.WorkerSlot", lambda isolate: WorkerSlot(isolate=False))
    ipex_cpu.AutoModelForCausalLM.from_pretrained(checkpoint("llama"), load_in_4bit=True)
    (warning,) = (line for line in capsys.readouterr().err.splitlines() if "--weights int8" in line)
    assert warning.count("`lakelm convert MODEL FOLDER`") == 1


def test_a_script_that_needs_pytorchs_xpu_gets_one_line():
    with pytest.raises(Exception) as caught:
        IDS.to("xpu")
    assert "`lakelm bench config.yaml`" in str(explained(caught.value))
    assert explained(ValueError("the script's own")) is None
