"""int4 quality, size, decode time and conversion time beside optimum-cli with NNCF.

KL is against Transformers in f32, on each side's own CPU backend, on text that neither side calibrated on or
measures with. Each side runs as its users would run it. It needs the `test` extra.
"""

import inspect
import json
import sys
import textwrap
from pathlib import Path

import artifacts
import common
import numpy as np
import torch
import transformers
from side import Side, unseen

import lakelm
from lakelm.backends.openvino.graph.nodes import core
from lakelm.backends.openvino.graph.weights import bytes_per_token
from lakelm.convert.quality.corpus import OPENINGS, REQUESTS

TOKENS = 384


def passages(model: str) -> list[list[int]]:
    """Return tokenized passages of legal prose, Python's manual and code."""
    from pydoc_data.topics import topics

    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    legal = " ".join((common.HERE.parent / "LICENSE").read_text().split())
    texts = (
        legal[3000:],
        " ".join(topics["objects"].split()),
        " ".join(topics["exceptions"].split()),
        inspect.getsource(textwrap)[6000:],
    )
    return [tokenizer.encode(text)[:TOKENS] for text in texts]


def float_logprobs(model: str, texts: list[list[int]]) -> list[torch.Tensor]:
    reference = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32)
    with torch.no_grad():
        return [torch.log_softmax(reference(torch.tensor([ids])).logits[0], -1) for ids in texts]


def mean_kl(expected: list[torch.Tensor], logits: list[np.ndarray]) -> float:
    actual = torch.log_softmax(torch.from_numpy(np.concatenate(logits)), -1)
    return float(torch.nn.functional.kl_div(actual, torch.cat(expected), log_target=True, reduction="batchmean"))


def peer_logits(folder: Path, texts: list[list[int]]) -> list[np.ndarray]:
    request, logits = core().compile_model(folder / "openvino_model.xml", "CPU").create_infer_request(), []
    for ids in texts:
        request.reset_state()
        inputs = {"input_ids": [ids], "attention_mask": [[1] * len(ids)], "position_ids": [range(len(ids))]}
        logits.append(
            request.infer({name: np.array(v) for name, v in inputs.items()} | {"beam_idx": np.int32([0])})[0][0]
        )
    return logits


def write_calibration(model: str, path: Path) -> None:
    """Write calibration text for the peer, of the same kind that lakelm generates for itself."""
    with lakelm.load(model, "cpu", "int8", check=False) as loaded:
        prompts = [loaded.encode(text, raw=text in OPENINGS) for text in (*REQUESTS, *OPENINGS)]
        results = loaded.generate_batch(prompts, temperature=1, seed=0, max_new_tokens=240, min_new_tokens=240)
    decode = transformers.AutoTokenizer.from_pretrained(model).decode
    texts = [decode((ids + result.token_ids)[:256]) for ids, result in zip(prompts, results, strict=True)]
    path.write_text("".join(texts), "utf-8")
    path.with_suffix(".json").write_text(json.dumps(texts))


def main() -> None:
    parser = common.parser(__doc__, model="135M")
    parser.add_argument("--skip", nargs="*", default=[], help="leave out the cases whose names have one of these")
    arguments = parser.parse_args()
    work, model, group = arguments.work, arguments.model, 128 if "1.7B" in arguments.model else 64
    cases = {}
    for layout, size in (("cw", -1), (f"g{group}", group)):
        for effort, peer in (("fast", "plain"), ("best", "calibrated")):
            out = work / f"{Path(model).name}-NNCF-{layout}-{peer}"
            calibrate = [common.peer_program(work), common.HERE / "sides" / "nncf_calibrated.py", model, size, out]
            cases[f"NNCF {layout} {peer}"] = (
                out,
                artifacts.export_command(work, model, out, size) if peer == "plain" else calibrate,
            )
            out = work / f"{Path(model).name}-lakelm-{layout}-{effort}"
            flags = ("--weights", f"int4_sym_{layout}", "--effort", effort, "--force")
            cases[f"lakelm {layout} {effort}"] = out, [*common.LAKELM, "convert", model, out, *flags]
    # This run is handed its calibration text, as the peer is.
    out, text = work / f"{Path(model).name}-lakelm-cw-given", work / f"{Path(model).name}-calibration.txt"
    flags = ("--weights", "int4_sym_cw", "--calibration", text)
    cases["lakelm cw calibrated on given text"] = out, [*common.LAKELM, "convert", model, out, *flags]
    out = work / f"{Path(model).name}-lakelm-int8"
    cases["lakelm int8"] = out, [*common.LAKELM, "convert", model, out, "--weights", "int8"]
    cases = {name: case for name, case in cases.items() if not any(word in name for word in arguments.skip)}

    if any("calibrated" in name for name in cases):
        write_calibration(model, text)
    texts, results = passages(model), work / f"quality-{Path(model).name}.json"
    rows = (
        [row for row in json.loads(results.read_text())["rows"] if row["case"] not in cases] if results.exists() else []
    )
    expected = float_logprobs(model, texts)
    for name, (folder, command) in cases.items():
        cost = common.timed(command)
        if name.startswith("NNCF"):
            logits = peer_logits(folder, texts)
        else:
            with lakelm.load(folder, "cpu", check=False) as loaded:
                logits = [loaded.logits(ids) for ids in texts]
        sizes = {
            "folder_mb": (folder / "openvino_model.bin").stat().st_size / 1e6,
            "token_mb": bytes_per_token(core().read_model(folder / "openvino_model.xml")) / 1e6,
        }
        figures = {"kl": mean_kl(expected, logits), **sizes, "seconds": cost.seconds, "peak_gb": cost.peak_bytes / 1e9}
        rows.append({"case": name} | {key: round(value, 4) for key, value in figures.items()})
        print(json.dumps(rows[-1]), flush=True)
        results.write_text(json.dumps({"model": model, "rows": rows}, indent=1) + "\n")

    sides = {
        name: Side(common.peer_program(work), "genai.py", folder)
        if name.startswith("NNCF")
        else Side(sys.executable, "ours.py", folder, '{"device": "cpu", "check": false}')
        for name, (folder, _) in cases.items()
        if name in ("NNCF cw plain", "lakelm cw best")
    }
    if len(sides) == 2:
        timers = {
            name: lambda _, side=side: side.run([unseen(texts[0][:32])], 32).ms_a_token for name, side in sides.items()
        }
        common.report("decode", "ms", common.interleave(timers, 3 * arguments.rounds, warm_up=True), "NNCF cw plain")
    for side in sides.values():
        side.close()


if __name__ == "__main__":
    main()
