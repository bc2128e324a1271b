"""Every token's logits by llama.cpp, with flash attention. Arguments: a GGUF file, passages as JSON, a .npy file."""

import json
import sys

import llama_cpp
import numpy as np

model, rows = llama_cpp.Llama(sys.argv[1], n_ctx=512, logits_all=True, flash_attn=True, verbose=False), []
for ids in json.loads(sys.argv[2]):
    model.reset()
    model.eval(ids)
    rows.append(model.scores[: len(ids)].copy())
np.save(sys.argv[3], np.concatenate(rows))
