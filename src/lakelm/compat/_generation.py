"""Runs the decoding loop of Transformers' `generate` on lakelm's engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch
from transformers import generation as hf

from lakelm.compat._shared import unsupported
from lakelm.engine.request import Delta, LogitsRequest
from lakelm.engine.results import Result
from lakelm.runtime.runner import Runner
from lakelm.runtime.session import Call

#: The logits processors that the engine has too: its option for each, and the attribute with the value.
_ENGINE_OPTIONS = {
    hf.RepetitionPenaltyLogitsProcessor: ("repetition_penalty", "penalty"),
    hf.NoRepeatNGramLogitsProcessor: ("no_repeat_ngram_size", "ngram_size"),
    hf.MinNewTokensLengthLogitsProcessor: ("min_new_tokens", "min_new_tokens"),
    hf.TemperatureLogitsWarper: ("temperature", "temperature"),
    hf.TopKLogitsWarper: ("top_k", "top_k"),
    hf.TopPLogitsWarper: ("top_p", "top_p"),
    hf.MinPLogitsWarper: ("min_p", "min_p"),
}


@dataclass
class _Row:
    """The engine's request for one prompt of the batch, and what it has produced so far."""

    prompt: list[int]
    call: Call
    events: Iterator[Any]
    tokens: list[int] = field(default_factory=list)
    logits_request: LogitsRequest | None = None
    result: Result | None = None

    def read(self, *, external_logits: bool) -> None:
        """Read events until the engine asks for processed logits or, without `external_logits`, until new tokens."""
        self.logits_request = None
        for event in self.events:
            if isinstance(event, Delta):
                self.tokens += event.token_ids if event.index == 0 else []
                if external_logits or event.finish_reason:
                    continue
            self.logits_request = event if isinstance(event, LogitsRequest) else None
            self.result = event if isinstance(event, Result) else None
            return


class Generation:
    """One call of `generate`. If the script has its own processors or criteria, they run here at every step."""

    first_seconds = later_seconds = 0.0

    def __init__(self, runner: Runner, streamer: Any) -> None:
        self._runner, self._streamer = runner, streamer
        self._scores: list[Any] = []
        self._logits: list[Any] = []

    def run(
        self,
        model: Any,
        input_ids: Any,
        logits_processor: Any,
        stopping_criteria: Any,
        generation_config: Any,
        **given: Any,
    ) -> Any:
        """Generate, as the decoding method that Transformers calls. `input_ids` has a row for each beam or sample."""
        config = self._config = generation_config
        self._beams, ends = config.num_beams or 1, _token_list(config.eos_token_id)
        self._pad = next(iter(_token_list(config.pad_token_id) + ends), 0)
        self._criteria = [c for c in stopping_criteria if type(c) not in (hf.MaxLengthCriteria, hf.EosTokenCriteria)]
        details = config.return_dict_in_generate and (config.output_scores or config.output_logits)
        if self._beams > 1 and any(type(criterion) is not hf.MaxTimeCriteria for criterion in self._criteria):
            raise unsupported("stopping criteria in a beam search")
        native = _engine_options(logits_processor, input_ids.shape[1])
        external_logits = bool(native is None or self._criteria or details)
        options = {
            "max_new_tokens": stopping_criteria.max_length - input_ids.shape[1],
            "eos_token_id": ends,
            "do_sample": bool(config.do_sample),
            "num_beams": self._beams,
            **({} if external_logits else native or {}),
        }
        if self._beams > 1:
            names = ("num_return_sequences", "num_beam_groups", "diversity_penalty", "length_penalty", "early_stopping")
            options |= {name: getattr(config, name, None) for name in names}
        rows, mask = [], given.get("attention_mask")
        try:
            for index in range(0, len(input_ids), self._beams):
                prompt = input_ids[index] if mask is None else input_ids[index][mask[index].bool()]
                # The seed comes from PyTorch's generator, so that `set_seed` makes a script reproducible.
                seed = int(torch.randint(2**62, ())) if config.do_sample else None
                request = self._runner.exact_request(prompt.tolist(), seed=seed, **options)
                request = replace(request, external_logits=external_logits, reuse=self._streamer is not None)
                call = self._runner.submit(request)
                rows.append(_Row(input_ids[index].tolist(), call, iter(call)))
            self._drive(rows, logits_processor, external_logits=external_logits)
        finally:
            for row in rows:
                row.call.cancel()
            if self._streamer is not None:
                self._streamer.end()
        return self._output(rows)

    def _drive(self, rows: Sequence[_Row], processors: Any, *, external_logits: bool) -> None:
        """Advance all the rows in lockstep until they finish, since processors and streamers take the whole batch."""
        streamed = 0
        while live := [row for row in rows if row.result is None]:
            for row in live:
                row.read(external_logits=external_logits)
            lengths = [len(row.tokens) for row in rows if row.result is None] or [max(len(row.tokens) for row in rows)]
            while self._streamer is not None and streamed < min(lengths):
                self._streamer.put(torch.tensor([[*row.tokens[streamed:], self._pad][0] for row in rows]))
                streamed += 1
            if any(row.logits_request for row in rows):
                self._process_logits(rows, processors)

    def _process_logits(self, rows: Sequence[_Row], processors: Any) -> None:
        """Run the script's stopping criteria and logits processors on one step, and give the engine the result."""
        example = next(row.logits_request for row in rows if row.logits_request)
        assert example
        ids, parts = [], []
        for row in rows:
            # The batch keeps its shape, so finished rows and beams that do not exist yet get filler.
            sequences = row.logits_request.token_ids if row.logits_request else [row.tokens]
            scores = (row.logits_request or example).scores
            order = [min(index, len(sequences) - 1) for index in range(self._beams)]
            ids += [row.prompt + sequences[index] for index in order]
            parts.append(torch.from_numpy(scores[order]))
        batch, logits = self._padded(ids), torch.cat(parts)
        stop = torch.zeros(len(batch), dtype=torch.bool)
        for criterion in self._criteria if example.token_ids[0] else ():
            stop |= torch.as_tensor(criterion(batch, tuple(self._scores) or None)).bool()
        stops = stop[:: self._beams].tolist()
        continuing = [index for index, row in enumerate(rows) if row.logits_request and not stops[index]]
        processed = processors(batch, logits.clone()) if continuing else logits
        if continuing and self._config.output_scores:
            self._scores.append(processed)
        if continuing and self._config.output_logits:
            self._logits.append(logits)
        for index, row in enumerate(rows):
            if row.logits_request:
                mine = processed[index * self._beams :][: len(row.logits_request.token_ids)]
                row.call.answer(mine.float().numpy() if index in continuing else None)

    def _output(self, rows: Sequence[_Row]) -> Any:
        results = [row.result for row in rows if row.result]
        self.first_seconds, self.later_seconds = results[0].metrics.ttft_ms / 1000, results[0].metrics.tpot_ms / 1000
        answers = [(row, answer) for row, result in zip(rows, results, strict=True) for answer in result.candidates]
        sequences = self._padded([row.prompt + answer.token_ids for row, answer in answers])
        if not self._config.return_dict_in_generate:
            return sequences
        details = {"sequences": sequences, "scores": tuple(self._scores) or None, "logits": tuple(self._logits) or None}
        if self._beams == 1:
            return hf.GenerateDecoderOnlyOutput(**details)
        return hf.GenerateBeamDecoderOnlyOutput(sequences_scores=torch.tensor([a.score for _, a in answers]), **details)

    def _padded(self, rows: Sequence[list[int]]) -> Any:
        longest = max(map(len, rows))
        return torch.tensor([row + [self._pad] * (longest - len(row)) for row in rows])


def _engine_options(processors: Sequence[Any], prompt_length: int) -> dict[str, Any] | None:
    """Return the engine's options that equal these processors, or None if it lacks one or their order differs."""
    options: dict[str, Any] = {}
    order = []
    for processor in processors:
        if type(processor) is hf.MinLengthLogitsProcessor:
            options["min_new_tokens"] = max(processor.min_length - prompt_length, 0)
            continue
        if type(processor) not in _ENGINE_OPTIONS or getattr(processor, "min_tokens_to_keep", 1) > 1:
            return None
        name, attribute = _ENGINE_OPTIONS[type(processor)]
        # An integer here skips the start of the prompt, which the engine cannot do. A tensor only skips padding.
        skipped = getattr(processor, "prompt_ignore_length", None)
        if (isinstance(skipped, int) and skipped) or (name in options and name != "min_new_tokens"):
            return None
        options[name] = getattr(processor, attribute)
        order.append(list(_ENGINE_OPTIONS).index(type(processor)))
    return options if order == sorted(order) else None


def _token_list(ids: Any) -> list[int]:
    listed = [] if ids is None else [ids] if not isinstance(ids, list | tuple) and not getattr(ids, "ndim", 0) else ids
    # A script may list a token that this tokenizer lacks, which arrives as None.
    return [int(token) for token in listed if token is not None]
