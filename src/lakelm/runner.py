"""A loaded model as the front ends use it: `Model`, the command line, the server and the drop-in modules."""

import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.prompts import Prompt, PromptEncoder, Tools, require_room
from lakelm.engine import sampling_params
from lakelm.engine.messages import Request
from lakelm.engine.output_format import Item, OutputFormat, schema_text
from lakelm.feedback import note
from lakelm.runtime.session import LoadOptions, Session
from lakelm.worker.client import Call, Sink

if TYPE_CHECKING:
    from lakelm.arrays import Floats


class Runner:
    """Turns prompts into requests, and hands them to the session's worker. It is safe to call from many threads."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.folder: Path = session.model.folder
        self.encoder = PromptEncoder(self.folder, session.info.vocabulary, session.placement.context)
        self.tokenizer = self.encoder.tokenizer
        self._defaults = self._read_defaults()
        #: Frees the worker, at the latest when the runner is collected.
        self.close = weakref.finalize(self, session.close)

    @staticmethod
    def open(options: LoadOptions, *, isolate: bool = True) -> "Runner":
        session = Session(isolate=isolate)
        try:
            session.open(options)
            runner = Runner(session)  # reads the tokenizer while the worker compiles
            runner.require_ready()
        except BaseException:
            session.close()
            raise
        return runner

    @property
    def device(self) -> str:
        return self.session.placement.target.device

    @property
    def weights(self) -> str:
        return self.session.model.manifest.weights

    @property
    def context(self) -> int:
        return self.session.placement.context

    @property
    def source(self) -> str:
        return self.session.model.manifest.source

    @property
    def is_export(self) -> bool:
        """The folder is another tool's, and runs as it is."""
        return self.session.model.survey is not None

    def require_ready(self) -> None:
        """The health check: wait until the model is loaded, in a new worker if the last one was lost."""
        self.session.ready()

    def encode(
        self,
        prompt: Prompt,
        *,
        raw: bool = False,
        tools: Tools | None = None,
        template_args: Mapping[str, Any] | None = None,
    ) -> list[int]:
        return self.encoder.encode(prompt, raw=raw, tools=tools, template_args=template_args)

    def request(
        self,
        prompt: Prompt,
        *,
        raw: bool = False,
        tools: Tools | None = None,
        template_args: Mapping[str, Any] | None = None,
        schema: Any = None,
        **options: Any,
    ) -> Request:
        tokens = self.encode(prompt, raw=raw, tools=tools, template_args=template_args)
        return self._request(tokens, self._defaults, options, schema)

    def exact_request(self, tokens: list[int], *, schema: Any = None, **options: Any) -> Request:
        """Without the model's defaults: a drop-in module settles the options as its original does."""
        return self._request(self.encoder.encode(tokens), {}, options, schema)

    def _request(
        self, tokens: list[int], defaults: Mapping[str, Any], options: Mapping[str, Any], schema: Any
    ) -> Request:
        params = sampling_params.resolve(defaults, options, self.encoder.vocabulary)
        require_room(len(tokens), self.context)
        if schema is None:
            return Request(tokens, params)
        form = OutputFormat((Item(schema_text(schema)),), after_thinking=self.encoder.opens_thinking(tokens))
        return Request(tokens, params, form=form)

    def submit(self, request: Request, sink: Sink | None = None) -> Call:
        return self.session.submit(request, sink)

    def logits(self, ids: Any) -> "Floats":
        import numpy as np

        tokens = self.encoder.encode(ids.tolist() if hasattr(ids, "tolist") else list(ids), raw=True)
        require_room(len(tokens), self.context, answer=0)
        return np.concatenate(self.session.logits(tokens))

    def _read_defaults(self) -> dict[str, Any]:
        generation = read_json(self.folder / "generation_config.json", optional=True)
        if ignored := sampling_params.lacking(generation):
            note(f"generation_config.json sets {', '.join(ignored)}, which lakelm does not apply.")
        defaults = sampling_params.model_defaults(generation)
        # Checkpoints often list an EOS token in only one of these places.
        stated = read_json(self.folder / "config.json").get("eos_token_id")
        ends = [*defaults.get("eos_token_id", ()), *(stated if isinstance(stated, list) else [stated])]
        ends.append(self.tokenizer.special_id("eos_token"))
        return defaults | {"eos_token_id": tuple(dict.fromkeys(end for end in ends if type(end) is int and end >= 0))}
