"""A model is compiled to int8, and samples with a repetition penalty through a pipeline and LangChain.

That a quantizer which rounds down is refused is shown in test_quality.py.
"""

import numpy as np
import pytest
import tiny
import torch
import transformers
from langchain_core.prompts import PromptTemplate
from langchain_huggingface import HuggingFacePipeline

from lakelm.compat import intel_npu_acceleration_library


@pytest.mark.slow
def test_the_answer_makes_sense(smol_folder, caplog):
    model = transformers.AutoModelForCausalLM.from_pretrained(smol_folder, use_cache=True).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(smol_folder, use_default_system_prompt=True)
    model = intel_npu_acceleration_library.compile(model, dtype=torch.int8)
    sampling = {"max_length": 40, "temperature": 0.3, "top_p": 0.95, "repetition_penalty": 1.2}
    pipe = transformers.pipeline("text-generation", model=model, tokenizer=tokenizer, **sampling)
    pipe.model.config.pad_token_id = pipe.model.config.eos_token_id
    chain = PromptTemplate.from_template("Question: {question}\n\nAnswer: The capital is") | HuggingFacePipeline(
        pipeline=pipe
    )
    transformers.set_seed(0)
    answer = chain.invoke({"question": "What is the capital of France?"})
    assert answer.startswith("Question: What is") and "Paris" in answer and "not supported" not in caplog.text


@pytest.mark.slow
def test_a_phi_in_an_existing_bfloat16_pipeline(checkpoint, monkeypatch):
    monkeypatch.setenv("LAKELM_DEVICE", "npu-sim")
    pipe = transformers.pipeline("text-generation", model=str(checkpoint("phi")), dtype=torch.bfloat16)
    ids = tiny.random_ids(30)
    expected = tiny.reference_logits(tiny.reference(checkpoint("phi")), ids)
    pipe.model = intel_npu_acceleration_library.compile(pipe.model, torch.int8)
    assert tiny.mean_kl(expected, np.asarray(pipe.model(torch.tensor([ids])).logits[0])) < 0.01
    assert pipe("Hi", max_new_tokens=4)[0]["generated_text"].startswith("Hi")
