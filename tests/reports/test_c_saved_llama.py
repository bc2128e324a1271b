"""A Llama is compiled to fp16, saved with torch.save, loaded in another process, and asked with a chat template."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import tiny

import lakelm
from lakelm.store import conversion

SAVE = """
import sys, torch
from transformers import AutoModelForCausalLM
from lakelm.compat import intel_npu_acceleration_library

model = AutoModelForCausalLM.from_pretrained(sys.argv[1], use_cache=True).eval()
with torch.no_grad():
    model = intel_npu_acceleration_library.compile(model, dtype=torch.float16)
torch.save(model, "model.pt")
"""
ASK = """
import sys, torch
from transformers import AutoTokenizer, TextIteratorStreamer
from lakelm.compat import intel_npu_acceleration_library

model, tokenizer = torch.load("model.pt").eval(), AutoTokenizer.from_pretrained(sys.argv[1])
messages = [{"role": "user", "content": "What is the capital of France?"}]
input_ids = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt").to(model.device)
outputs = model.generate(
    input_ids,
    max_new_tokens=32,
    eos_token_id=[tokenizer.eos_token_id, tokenizer.convert_tokens_to_ids("<|eot_id|>")],
    do_sample=True,
    temperature=0.6,
    top_k=1,
    top_p=1,
    repetition_penalty=1,
    streamer=TextIteratorStreamer(tokenizer),
)
print(outputs[0].tolist())
"""


@pytest.mark.slow
def test_the_script_runs_with_one_import_changed(home, smol_folder, smol_reference, smol, tmp_path):
    def run(script):
        (tmp_path / "temporary").mkdir(exist_ok=True)
        environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path / "temporary"))
        done = subprocess.run(
            [sys.executable, "-c", script, smol_folder], cwd=tmp_path, capture_output=True, text=True, env=environment
        )
        assert done.returncode == 0 and "No NPU was found" in done.stderr, done.stderr
        assert not list((tmp_path / "temporary").glob("lakelm*"))
        return done.stdout

    run(SAVE)
    shutil.rmtree(home)
    prompt = smol.encode("What is the capital of France?")
    assert json.loads(run(ASK)) == prompt + tiny.reference_tokens(smol_reference, prompt, 32)
    (tmp_path / "model.pt").unlink()


def test_too_little_memory_is_named_before_the_long_work(home, monkeypatch):
    from lakelm.compat.intel_npu_acceleration_library import NPUModelForCausalLM

    monkeypatch.setattr(conversion, "free_memory", lambda: 500_000_000)
    with pytest.raises(lakelm.Error, match=r"With fp16 weights.*int8"):
        NPUModelForCausalLM.from_pretrained(tiny.SMOL)
    assert not list(home.glob("models/*"))
