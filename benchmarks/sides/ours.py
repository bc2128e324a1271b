"""lakelm. Arguments: a model, and the options of `load` as JSON."""

import json
import sys
import time

import lakelm

with lakelm.load(sys.argv[1], "cpu", **json.loads(sys.argv[2])) as model:
    for line in sys.stdin:
        job = json.loads(line)
        options = {"max_new_tokens": job["tokens"], "min_new_tokens": job["tokens"], "temperature": 0}
        start = time.perf_counter()
        results = model.generate_batch(
            job["prompts"], num_beams=job.get("beams"), speculate=job.get("speculate", False), **options
        )
        seconds = time.perf_counter() - start
        print(json.dumps({"seconds": seconds, "answers": [result.token_ids for result in results]}), flush=True)
