"""openvino-genai at its defaults. Arguments: an exported folder, and optionally `lookup` or `batching`."""

import json
import sys
import time

import numpy as np
import openvino as ov
import openvino_genai as genai

folder, mode = (*sys.argv[1:], "")[:2]
if mode == "batching":
    pipeline = genai.ContinuousBatchingPipeline(folder, genai.SchedulerConfig(), "CPU")
else:
    pipeline = genai.LLMPipeline(folder, "CPU", **({"prompt_lookup": True} if mode == "lookup" else {}))

for line in sys.stdin:
    job = json.loads(line)
    config = genai.GenerationConfig(
        max_new_tokens=job["tokens"], min_new_tokens=job["tokens"], num_beams=job.get("beams", 1)
    )
    if mode == "lookup":
        config.num_assistant_tokens, config.max_ngram_size = 5, 3  # as in its own sample
    prompts = [ov.Tensor(np.array([ids], np.int64)) for ids in job["prompts"]]
    start = time.perf_counter()
    if mode == "batching":
        result = pipeline.generate(prompts, [config] * len(prompts))[-1]
        answer = result.m_generation_ids[0]
    else:
        result = pipeline.generate(*prompts, config)
        answer = result.tokens[0]
    seconds, prefill = time.perf_counter() - start, result.perf_metrics.get_ttft().mean / 1000
    print(json.dumps({"prefill": prefill, "decode": seconds - prefill, "answer": answer}), flush=True)
