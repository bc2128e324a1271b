"""optimum-intel's export with AWQ and scale estimation. Arguments: a model, a group size and an output folder.

This is `optimum-cli export openvino --awq --scale-estimation`, through its Python API so that no data set has to
be downloaded. Like lakelm, it calibrates on 32 texts of 256 tokens that the model wrote. Writing them is not
part of its time: they are kept beside the output.
"""

import json
import sys
from pathlib import Path

from optimum.intel import OVModelForCausalLM, OVWeightQuantizationConfig
from transformers import AutoTokenizer

model, group, out = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])
texts = json.loads((out.parent / f"{Path(model).name}-calibration.json").read_text())
config = OVWeightQuantizationConfig(
    bits=4,
    sym=True,
    ratio=1.0,
    group_size=group,
    quant_method="awq",
    scale_estimation=True,
    dataset=texts,
    tokenizer=model,
)
OVModelForCausalLM.from_pretrained(model, export=True, quantization_config=config, compile=False).save_pretrained(out)
AutoTokenizer.from_pretrained(model).save_pretrained(out)
