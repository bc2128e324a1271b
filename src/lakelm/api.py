"""The Python API: load, Model, Stream, Result."""

import os
import weakref
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.prompts import Prompt, PromptEncoder, Tools, require_room
from lakelm.engine import sampling_params as decoding
from lakelm.engine.messages import Delta, Request
from lakelm.engine.output_format import Item, OutputFormat, schema_text
from lakelm.engine.results import Result
from lakelm.errors import Error, UsageError
from lakelm.feedback import note
from lakelm.runtime.session import LoadOptions, Session
from lakelm.worker.client import Call, Sink

if TYPE_CHECKING:
    from lakelm.arrays import Floats

__all__ = ["Model", "Result", "Stream", "load"]


def load(
    model: str | os.PathLike[str],
    device: str = "auto",
    weights: str = "auto",
    *,
    effort: str = "fast",
    calibration: str | os.PathLike[str] | None = None,
    context: int | None = None,
    revision: str | None = None,
    draft: str | os.PathLike[str] | None = None,
    check: bool = True,
    force: bool = False,
    properties: Mapping[str, Any] | None = None,
    isolate: bool = True,
) -> "Model":
    """Load a hub name or a folder, converting it into the cache on first use. See docs/python.md."""
    wanted = LoadOptions.parse(
        model, device, weights, effort, revision, check, force, calibration, context, properties, draft
    )
    session = Session(isolate=isolate)
    try:
        session.open(wanted)
        return Model(session)
    except BaseException:
        session.close()
        raise


class Model:
    """A loaded model, made by `load`. It is safe to call from many threads, whose requests are batched."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._encoder = PromptEncoder(session.model.folder, session.info.vocabulary, session.placement.context)
        self._defaults = self._read_defaults(session.model.folder)
        session.ready()
        self._close = weakref.finalize(self, session.close)

    @property
    def device(self) -> str:
        """The device in use: cpu, gpu, npu or npu-sim."""
        return self._session.placement.target.device

    @property
    def weights(self) -> str:
        """The weight format in use."""
        return self._session.model.manifest.weights

    @property
    def context(self) -> int:
        """The most tokens that a prompt and its answer may have together."""
        return self._session.placement.context

    def generate(self, prompt: Prompt, **options: Any) -> Result:
        """Answer a string, a list of messages or a list of token ids."""
        return Stream(self, self._request(prompt, **options))._finish()

    def generate_batch(self, prompts: Iterable[Prompt], **options: Any) -> list[Result]:
        """Answer several prompts at once. Each result is what `generate` gives for that prompt."""
        if isinstance(prompts, str) or not isinstance(prompts, Iterable):
            raise UsageError("generate_batch takes a list of prompts. For one prompt, use generate.")
        requests = [self._request(prompt, **options) for prompt in prompts]
        streams = [Stream(self, request) for request in requests]
        try:
            return [stream._finish() for stream in streams]
        finally:
            for stream in streams:
                stream._abandon()

    def stream(self, prompt: Prompt, **options: Any) -> "Stream":
        """Like `generate`, but the text comes in pieces as it is written."""
        request = self._request(prompt, **options)
        if request.params.num_return_sequences > 1 and request.params.do_sample:
            raise UsageError("A stream carries one answer. For num_return_sequences, use generate.")
        return Stream(self, request)

    def encode(
        self,
        prompt: Prompt,
        raw: bool = False,
        *,
        tools: Tools | None = None,
        template_args: Mapping[str, Any] | None = None,
    ) -> list[int]:
        """The token ids that `generate` would feed for this prompt."""
        return self._encoder.encode(prompt, raw=raw, tools=tools, template_args=template_args)

    def logits(self, ids: Iterable[int]) -> "Floats":
        """Float32 logits, one row for each token, computed by the backend in use."""
        import numpy as np

        if isinstance(ids, str) or not isinstance(ids, Iterable):
            raise UsageError("logits takes token ids. Get them from model.encode.")
        tokens = self.encode(ids.tolist() if hasattr(ids, "tolist") else list(ids), raw=True)
        require_room(len(tokens), self.context, answer=0)
        return np.concatenate(self._session.logits(tokens))

    def close(self) -> None:
        """Free the model's memory and its device. Requests in flight fail."""
        self._close()

    def __enter__(self) -> "Model":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<lakelm.Model {self._session.model.manifest.source} on {self.device}, {self.weights}>"

    def _request(
        self,
        prompt: Prompt,
        *,
        raw: bool = False,
        tools: Tools | None = None,
        template_args: Mapping[str, Any] | None = None,
        schema: Any = None,
        _defaults: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> Request:
        """`_defaults` take the place of the model's own."""
        resolved = decoding.resolve(
            self._defaults if _defaults is None else _defaults, options, self._encoder.vocabulary
        )
        tokens = self.encode(prompt, raw, tools=tools, template_args=template_args)
        require_room(len(tokens), self.context)
        if schema is None:
            return Request(tokens, resolved)
        form = OutputFormat((Item(schema_text(schema)),), after_thinking=self._encoder.opens_thinking(tokens))
        return Request(tokens, resolved, form=form)

    def _submit(self, request: Request, sink: Sink | None = None) -> Call:
        return self._session.submit(request, sink)

    def _read_defaults(self, folder: Path) -> dict[str, Any]:
        generation = read_json(folder / "generation_config.json", optional=True)
        if ignored := decoding.lacking(generation):
            note(f"generation_config.json sets {', '.join(ignored)}, which lakelm does not apply.")
        defaults = decoding.model_defaults(generation)
        # Checkpoints often list an end token in only one of these places.
        stated = read_json(folder / "config.json").get("eos_token_id")
        ends = [*defaults.get("eos_token_id", ()), *(stated if isinstance(stated, list) else [stated])]
        ends.append(self._encoder.tokenizer.special_id("eos_token"))
        return defaults | {"eos_token_id": tuple(dict.fromkeys(end for end in ends if type(end) is int and end >= 0))}


class Stream(Iterator[str]):
    """The answer in pieces that add up to exactly `result.text`. Dropping a stream cancels it."""

    def __init__(self, model: Model, request: Request) -> None:
        self._model = model  # keeps it open
        self._call = model._submit(request)
        self._text: list[str] = []
        self._result: Result | None = None
        self._abandon = weakref.finalize(self, self._call.cancel)
        self._cancelled = False

    def __iter__(self) -> "Stream":
        return self

    def __next__(self) -> str:
        try:
            for event in self._call:
                if isinstance(event, Delta) and event.index == 0 and event.text:
                    self._text.append(event.text)
                    return event.text
                if isinstance(event, Result):
                    self._result = event
                    self._abandon.detach()
        except Error as error:
            error.text = "".join(self._text)
            raise
        raise StopIteration

    def cancel(self) -> None:
        """Stop within a step. The pieces written until then still come, and `result` is available."""
        self._cancelled = True
        self._abandon()

    @property
    def result(self) -> Result:
        """The whole answer, once the stream is finished or cancelled."""
        if self._result is None and not self._cancelled:
            raise UsageError("The stream has no result yet. Read it to its end, or cancel it.")
        return self._finish()

    def _finish(self) -> Result:
        try:
            for _ in self:
                pass
        finally:
            self._abandon()
        if self._result is None:
            raise Error("The stream ended with an error, so it has no result. The error's `text` has what was written.")
        return self._result
