"""A Llama is exported with a task that has no KV cache, and is then used for chat, benchmarks and beam search."""

import json

import peers
import pytest

SCRIPT = """
import sys
import openvino_genai

pipe = openvino_genai.LLMPipeline(sys.argv[1], sys.argv[2])
config = openvino_genai.GenerationConfig()
config.max_new_tokens = 10

pipe.start_chat()
for question in ("Hello", "And then?"):
    pieces = []
    assert pipe.generate(question, config, lambda piece: pieces.append(piece) or False) == "".join(pieces)
pipe.finish_chat()

metrics = pipe.generate(["The Sky is blue because"], config).perf_metrics
metrics += pipe.generate(["The Sky is blue because"], config).perf_metrics
print(metrics.get_num_generated_tokens(), metrics.get_ttft().mean > 0)

config.num_beams, config.num_beam_groups, config.num_return_sequences = 15, 3, 15
for prompts in ("One", ["One"], ["One", "Two"]):
    print(len(pipe.generate(prompts, config).texts))
"""


@pytest.mark.parametrize("device", ["CPU", "npu-sim"])
@pytest.mark.slow
def test_the_wrong_export_runs_every_sample(cli, tmp_path, device):
    (tmp_path / "samples.py").write_text(SCRIPT)
    done = cli("compat", tmp_path / "samples.py", peers.export("llama", "report-a"), device)
    assert done.stdout.split() == ["20", "True", "15", "15", "30"] and done.stderr.count("exported with no cache") == 1


@pytest.mark.parametrize("task", [("--task", "text-generation"), ()], ids=["wrong task", "no task"])
@pytest.mark.slow
def test_the_same_export_command_gives_a_model_with_a_cache(cli, checkpoint, tmp_path, task):
    cli(
        "convert",
        "-m",
        checkpoint("llama"),
        *task,
        "--weight-format",
        "int4_sym_g128",
        "--ratio",
        "1.0",
        tmp_path / "out",
    )
    assert 'name="beam_idx"' in (tmp_path / "out" / "openvino_model.xml").read_text()
    answer = cli(
        "run", tmp_path / "out", "Hi", "--device", "npu-sim", "--num-beams", 3, "--max-new-tokens", 5, "--json"
    )
    assert len(json.loads(answer.stdout)["token_ids"]) == 5
