"""`LLMPipeline`, and the streamers that receive its output."""

import os
import re
import time
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from typing import Any

from lakelm.chat.encoder import Message
from lakelm.compat._shared import Failure, as_runtime_errors, device_for, find_npu, load_on, unsupported
from lakelm.compat.openvino_genai._config import GenerationConfig
from lakelm.compat.openvino_genai._results import (
    DecodedResults,
    EncodedResults,
    GenerationFinishReason,
    PerfMetrics,
    RawPerfMetrics,
)
from lakelm.compat.openvino_genai._tokenizer import ChatHistory, TokenizedInputs, Tokenizer, as_array
from lakelm.engine.detokenizer import Detokenizer
from lakelm.engine.request import Delta, Request, together
from lakelm.engine.results import Candidate, Result
from lakelm.runtime.planning import LoadOptions
from lakelm.runtime.runner import Runner

# These properties set limits that lakelm does not have, or tune the original's backends and caches.
_IGNORED_PROPERTIES = re.compile(
    r"MAX_PROMPT_LEN|MIN_RESPONSE_LEN|(\+\+)?(PREFILL|GENERATE)_(HINT|CONFIG)|BLOB_PATH|EXPORT_BLOB|CACHE_(DIR|MODE)"
    r"|(NPUW|NPU)_CACHE_DIR|ATTENTION_BACKEND|STATIC_PIPELINE|prompt_lookup"
)
_REASONS = {
    "stop": GenerationFinishReason.STOP,
    "length": GenerationFinishReason.LENGTH,
    "cancelled": GenerationFinishReason.STOP,
}


class StreamingStatus(IntEnum):
    RUNNING = 0
    STOP = 1
    CANCEL = 2
    TOOL_CALL_STOP = 3


class StreamerBase:
    """The base class of streamers. A subclass defines `write` or, as in older releases, `put`."""

    def write(self, token: int | list[int]) -> StreamingStatus:
        tokens = token if isinstance(token, list) else [token]
        return StreamingStatus(any(self.put(one) for one in tokens))

    def put(self, token: int) -> bool:
        raise Failure(f"The streamer {type(self).__name__} has no write method. Give it one.")

    def end(self) -> None:
        """Called once, after the last token."""


class TextStreamer(StreamerBase):
    def __init__(
        self,
        tokenizer: Tokenizer,
        callback: Callable[[str], Any],
        detokenization_params: Mapping[str, Any] | None = None,
    ) -> None:
        self._tokenizer, self._callback = tokenizer._encoder.tokenizer, callback
        skip = (detokenization_params or {}).get("skip_special_tokens", True)
        self._shown_ids = frozenset() if skip else self._tokenizer.special_ids
        self.end()

    def write(self, token: int | list[int]) -> StreamingStatus:
        text = "".join(map(self._text.push, token if isinstance(token, list) else [token]))
        return _status(self._callback(text) if text else None)

    def end(self) -> None:
        self._text = Detokenizer(self._tokenizer, shown=self._shown_ids)


def _deliver(streamer: StreamerBase | Callable[[str], Any], piece: Delta) -> tuple[StreamingStatus, int]:
    """Give a delta to a streamer. Return the streamer's status, and how many of the tokens it took."""
    if not isinstance(streamer, StreamerBase):
        return _status(streamer(piece.text) if piece.text else None), len(piece.token_ids)
    for count, token in enumerate(piece.token_ids, 1):
        if status := _status(streamer.write(token)):
            return status, count
    return StreamingStatus.RUNNING, len(piece.token_ids)


def _status(answer: Any) -> StreamingStatus:
    # Any other value is incidental, such as the count that `sys.stdout.write` returns.
    return StreamingStatus(answer) if isinstance(answer, bool | StreamingStatus) else StreamingStatus.RUNNING


@dataclass(frozen=True)
class _Draft:
    path: str | os.PathLike[str]


def draft_model(models_path: str | os.PathLike[str], device: str = "", **properties: Any) -> _Draft:
    """Name a draft model. It runs on the main model's device whatever `device` says, which cannot change the text."""
    return _Draft(models_path)


class LLMPipeline:
    @as_runtime_errors()
    def __init__(self, *arguments: Any, **properties: Any) -> None:
        """Load any model that lakelm can run. The arguments are `(models_path, [tokenizer], device, [config])`."""
        start = time.perf_counter()
        if len(arguments) > 1 and hasattr(arguments[1], "get_element_type"):
            raise Failure("lakelm cannot load a model from memory. Give its folder.")
        named = [properties.pop(name, None) for name in ("models_path", "model_path", "tokenizer", "device", "config")]
        path, *rest = [value for value in (*arguments, *named) if value is not None] or [""]
        device = next((value for value in rest if isinstance(value, str)), "CPU")
        properties = {**next((value for value in rest if isinstance(value, Mapping)), {}), **properties}
        draft, scheduler = properties.pop("draft_model", None), properties.pop("scheduler_config", None)
        for name in ("use_cache_eviction", "use_sparse_attention"):
            if getattr(scheduler, name, False):
                raise unsupported(f"SchedulerConfig.{name}")
        if properties.pop("adapters", None):
            raise unsupported("adapters", "Merge the adapter into the model")
        config = properties.pop("generation_config", None)
        kept = {key: _plain(value) for key, value in properties.items() if not _IGNORED_PROPERTIES.fullmatch(str(key))}
        options = partial(LoadOptions.parse, path, draft=draft and draft.path, properties=kept)
        if device.upper().startswith("AUTO:NPU") and find_npu():  # a list of devices, of which the NPU is preferred
            self._runner = load_on(device_for("npu"), lambda device: Runner.open(options(device)))
        else:
            self._runner = Runner.open(options(device_for(re.split(r"[.:]", device)[0])))
        # By default only chats use the prefix cache, so that a benchmark which repeats a prompt still times prefill.
        self._always_reuse = bool(scheduler and scheduler.enable_prefix_caching)
        given = next((value for value in rest if isinstance(value, Tokenizer)), None)
        self._tokenizer = given or Tokenizer._of(self._runner.encoder)
        saved = self._runner.folder / "generation_config.json"
        self._config = GenerationConfig(saved if saved.is_file() else None)
        if self._config.eos_token_id == -1 and self._tokenizer.get_eos_token_id() != -1:
            self._config.set_eos_token_id(self._tokenizer.get_eos_token_id())
        if config:
            self.set_generation_config(config)
        self._chat: list[Message] | None = None
        self._chat_tokens: list[int] = []
        self._load_ms = 1000 * (time.perf_counter() - start)

    def get_tokenizer(self) -> Tokenizer:
        return self._tokenizer

    def get_generation_config(self) -> GenerationConfig:
        return deepcopy(self._config)

    def set_generation_config(self, config: GenerationConfig) -> None:
        config._require_runnable()
        self._config = self._with_end_tokens(config)

    def start_chat(self, system_message: str = "") -> None:
        self._chat, self._chat_tokens = [{"role": "system", "content": system_message}] if system_message else [], []

    def finish_chat(self) -> None:
        self._chat, self._chat_tokens = None, []

    @as_runtime_errors()
    def generate(
        self, inputs: Any, generation_config: GenerationConfig | None = None, streamer: Any = None, **fields: Any
    ) -> Any:
        start, config = time.perf_counter(), self._with_end_tokens(generation_config or self._config)
        config.update_generation_config(**fields)
        encoded = not isinstance(inputs, str | list | tuple)
        prompts = self._from_tensors(inputs) if encoded else self._from_texts(inputs, config)
        if (streamer or self._chat is not None) and len(prompts) > 1:
            raise Failure("A streamer or a chat takes one prompt at a time.")
        if streamer and config.num_return_sequences > 1:
            raise Failure("A streamer takes one answer. Leave out either it or num_return_sequences.")
        reuse = self._always_reuse or self._chat is not None or isinstance(inputs, ChatHistory)
        requests = [
            replace(self._runner.exact_request(prompt, **config._options(len(prompt))), reuse=reuse)
            for prompt in prompts
        ]
        raw = RawPerfMetrics(tokenization_durations=[1e6 * (time.perf_counter() - start)])
        results, status = self._run(requests, config, None if config._only_echoes else streamer, raw)
        answers = [(p, c) for p, result in zip(prompts, results, strict=True) for c in result.candidates]
        if config._only_echoes:
            answers = [(prompt, Candidate("", [], 0.0, "length")) for prompt, _ in answers]
        if self._chat is not None and status != StreamingStatus.CANCEL:
            if encoded:
                self._chat_tokens = prompts[0] + answers[0][1].token_ids
            elif not isinstance(inputs, ChatHistory):
                question = inputs if isinstance(inputs, str) else inputs[0]
                self._chat += [
                    {"role": "user", "content": question},
                    {"role": "assistant", "content": answers[0][1].text},
                ]

        decoding = time.perf_counter()
        tokens = [(prompt if config.echo else []) + answer.token_ids for prompt, answer in answers]
        texts = [self._tokenizer.decode(prompt if config.echo else []) + answer.text for prompt, answer in answers]
        raw.detokenization_durations.append(1e6 * (time.perf_counter() - decoding))
        raw.generate_durations.append(1e6 * (time.perf_counter() - start))
        written = sum(len(answer.token_ids) for _, answer in answers)
        common: dict[str, Any] = {
            "scores": [answer.score for _, answer in answers],
            "finish_reasons": [_REASONS[answer.finish_reason] for _, answer in answers],
            "perf_metrics": PerfMetrics(raw, self._load_ms, sum(map(len, prompts)), written),
        }
        if encoded:
            return EncodedResults(tokens=tokens, **common)
        return texts[0] if isinstance(inputs, str) and len(texts) == 1 else DecodedResults(texts=texts, **common)

    __call__ = generate

    def _with_end_tokens(self, config: GenerationConfig) -> GenerationConfig:
        """Return a copy of a config that has the pipeline's end tokens if it sets none. Nothing else is inherited."""
        config = deepcopy(config)
        config.stop_token_ids = set(config.stop_token_ids or self._config.stop_token_ids)
        if config.eos_token_id == -1:
            config.eos_token_id = self._config.eos_token_id
        return config

    def _from_tensors(self, inputs: Any) -> list[list[int]]:
        ids = as_array(inputs.input_ids if isinstance(inputs, TokenizedInputs) else inputs)
        if ids.ndim != 2:
            raise Failure(
                "generate takes a string, a list of them, a ChatHistory, or token ids shaped [batch, tokens]."
            )
        if isinstance(inputs, TokenizedInputs):
            ids = [row[mask != 0] for row, mask in zip(ids, as_array(inputs.attention_mask), strict=True)]
        return [self._chat_tokens + row.tolist() for row in ids]

    def _from_texts(self, inputs: str | Sequence[Any], config: GenerationConfig) -> list[list[int]]:
        encoder = self._tokenizer._encoder
        if not inputs:
            raise Failure("The prompt is empty. Give some text.")
        if isinstance(inputs, ChatHistory):
            return [encoder.encode(inputs, tools=inputs.get_tools() or None, template_args=inputs.get_extra_context())]
        texts = [inputs] if isinstance(inputs, str) else inputs
        if self._chat is not None:
            return [encoder.encode([*self._chat, {"role": "user", "content": text}]) for text in texts]
        return [encoder.encode(text, raw=not config.apply_chat_template) for text in texts]

    def _run(
        self, requests: list[Request], config: GenerationConfig, streamer: Any, raw: RawPerfMetrics
    ) -> tuple[list[Result], StreamingStatus]:
        """Run the requests, feed the streamer, and add the timings to `raw`."""
        calls, status = [self._runner.submit(request) for request in together(requests)], StreamingStatus.RUNNING
        text, tokens, results = "", list[int](), list[Result]()
        try:
            for event in (event for call in calls for event in call):
                if isinstance(event, Result):
                    candidates = [self._with_stop_string(answer, config) for answer in event.candidates]
                    results.append(replace(event, candidates=candidates))
                elif isinstance(event, Delta) and streamer and not status:
                    status, taken = _deliver(streamer, event)
                    text, tokens = text + event.text, tokens + event.token_ids[:taken]
                    if status:
                        calls[0].cancel()
            if streamer and status:
                # The engine runs ahead of the streamer, so cut the answer back to what the streamer saw.
                text = self._tokenizer.decode(tokens) if isinstance(streamer, StreamerBase) else text
                results[0].candidates[0] = Candidate(text, tokens, results[0].candidates[0].score, "cancelled")
            elif streamer:
                _deliver(streamer, Delta(0, results[0].candidates[0].text[len(text) :], []))
        finally:
            for call in calls:
                call.cancel()
            if isinstance(streamer, StreamerBase):
                streamer.end()
        raw.m_times_to_first_token.append(1000 * min(result.metrics.ttft_ms for result in results))
        sequences = sum(len(result.candidates) for result in results)
        for result in results:
            later = len(result.candidates[0].token_ids) - 1
            raw.m_durations += [1000 * result.metrics.tpot_ms / sequences] * later
            raw.m_batch_sizes += [sequences] * later
        return results, status

    def _with_stop_string(self, answer: Candidate, config: GenerationConfig) -> Candidate:
        rest = self._tokenizer.decode(answer.token_ids)[len(answer.text) :] if config.include_stop_str_in_output else ""
        return replace(answer, text=answer.text + next((s for s in config.stop_strings if rest.startswith(s)), ""))


def _plain(value: Any) -> Any:
    """Convert a property's value to a plain type, because OpenVINO's own cannot be sent to the worker."""
    if hasattr(value, "get_type_name"):
        return value.get_type_name()
    return value if isinstance(value, str | int | float | Mapping) else getattr(value, "name", str(value))
