"""llama.cpp, through llama-cpp-python's low-level calls. Argument: a GGUF file."""

import json
import os
import sys
import time

import llama_cpp
import numpy as np

threads = os.cpu_count()
model = llama_cpp.Llama(sys.argv[1], n_ctx=2048, n_threads=threads, n_threads_batch=threads, verbose=False)
for line in sys.stdin:
    job, start = json.loads(line), time.perf_counter()
    model.reset()
    tokens, answer = job["prompts"][0], []
    while len(answer) < job["tokens"]:
        model.eval(tokens)
        logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(model.ctx, -1), (model.n_vocab(),))
        answer += (tokens := [int(logits.argmax())])
    print(json.dumps({"seconds": time.perf_counter() - start, "answers": [answer]}), flush=True)
