"""A loaded model as the front ends use it: `Model`, the command line, the server and the drop-in modules."""

import secrets
import weakref
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from lakelm.chat import modelfile
from lakelm.chat.encoder import Prompt, PromptEncoder, require_room
from lakelm.chat.messages import ChatRequest
from lakelm.chat.options import as_chat, grammar_of, sampling_options
from lakelm.chat.prompt import ChatPrompt, answer_format, chat_prompt, continuation_format
from lakelm.chat.template import ChatTemplate, Turns
from lakelm.engine import sampling_params
from lakelm.engine.request import Request
from lakelm.engine.results import Result
from lakelm.engine.structured.output_format import Grammar, OutputFormat
from lakelm.errors import UsageError
from lakelm.feedback import warn
from lakelm.formats.gguf.chat_templates import TURN_ENDS, named_for_chat, template_like
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.session import Call, Session
from lakelm.system.files import read_json
from lakelm.worker.client import Sink
from lakelm.worker.supervisor import WorkerSlot

if TYPE_CHECKING:
    from lakelm.arrays import Floats


# What language models and embedding models have in common, once they are loaded.


L = TypeVar("L", bound="Loaded")


class Loaded:
    embeds: ClassVar[bool] = False

    def __init__(self, session: Session) -> None:
        self.session = session
        self._close_session = weakref.finalize(self, session.close)

    def close(self) -> None:
        """Free the worker. That also happens when this object is collected."""
        self._close_session()

    @classmethod
    def open(cls: type[L], options: LoadOptions, slot: WorkerSlot | None = None, *, isolate: bool = True) -> L:
        """`slot` is given by a caller that started the worker before its own imports."""
        return open_model(options, cls.embeds, cls, slot or WorkerSlot(isolate=isolate))

    @property
    def backend(self) -> str:
        return self.session.backend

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

    def health(self) -> str:
        """At once: "ok", or what is wrong."""
        return self.session.health()


def open_model(
    options: LoadOptions, embeds: bool | None, kind: Callable[[Session], L], slot: WorkerSlot | None = None
) -> L:
    """With `embeds` None, the model may be of either kind."""
    session = Session(slot or WorkerSlot(isolate=True))
    try:
        session.open(replace(options, recipe=replace(options.recipe, embeds=embeds)))
        loaded = kind(session)  # reads the tokenizer and the template while the worker loads
        session.ready()
    except BaseException:
        session.close()
        raise
    return loaded


# A loaded model as the front ends use it: `Model`, the command line, the server and the drop-in modules.


class Runner(Loaded):
    """Turns prompts into requests, and hands them to the session's worker. It is safe to call from many threads."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.folder: Path = session.model.folder
        self.encoder = PromptEncoder(self.folder, session.info.vocabulary, session.placement.context)
        self.tokenizer = self.encoder.tokenizer
        preset = session.model.preset
        if preset and not self.encoder.templates and (stand_in := template_like(preset.template, self.tokenizer)):
            self.encoder.templates = {"default": stand_in}
        self.encoder.start_sandbox()
        self.template = ChatTemplate(self.encoder)
        self._thinking: bool | None = None
        self._defaults, self._modelfile = self._read_defaults(), session.model.preset
        if self._modelfile:
            self._defaults = modelfile.defaults(self._modelfile, self._defaults, self.encoder, self.source)

    def close(self) -> None:
        super().close()
        self.encoder.close()

    @property
    def is_export(self) -> bool:
        """The folder is another tool's, and runs as it is."""
        return self.session.model.survey is not None

    @cached_property
    def is_base_model(self) -> bool:
        """Whether the model has no chat template because it needs none. A chat model may just have lost its own."""
        if self.encoder.templates or (self._modelfile and self._modelfile.has_template):
            return False
        if (is_named_for_chat := named_for_chat(Path(self.source).name)) is not None:
            return not is_named_for_chat
        # Not the generation defaults: those of a GGUF file list every turn end in its vocabulary, in a base model too.
        stated = read_json(self.folder / "config.json").get("eos_token_id")
        ends = [*(stated if isinstance(stated, list) else [stated]), self.tokenizer.special_id("eos_token")]
        return {*map(self.tokenizer.token_id, TURN_ENDS)}.isdisjoint(end for end in ends if type(end) is int)

    def _require_chat_template(self) -> None:
        """Refuse a chat model that lacks its template. Given a bare question, it would answer poorly."""
        if self.encoder.templates or self.is_base_model:
            return
        if self._modelfile and self._modelfile.has_template:
            cause = "has its chat template only in Ollama's Go syntax, which lakelm does not run"
            remedy = "Use the model's GGUF repository on the hub"
        else:
            cause, remedy = "is a chat model, but its chat template is missing", "Use a copy that has the template"
        raise UsageError(f"This model {cause}. {remedy}, or write the prompt out yourself and send it raw (--raw).")

    def think_by_default(self, wanted: bool | None) -> None:
        """For chats that do not say whether the model should think."""
        self._thinking = wanted
        if wanted and not self.template.thinking.is_known:
            warn("This model has no way of thinking that lakelm knows, so --think may change nothing.")

    def sample_by_default(self) -> None:
        """Sample where neither a request nor the model says how to decode, as chat services do."""
        self._defaults = sampling_params.with_chat_defaults(self._defaults)

    def encode(self, prompt: Prompt, **options: Any) -> list[int]:
        sampling_options(options)
        chat = as_chat(prompt, options, has_template=not self.is_base_model)
        return self.chat_prompt(chat).tokens if chat else self.encoder.encode(prompt, raw=True)

    def request(self, prompt: Prompt, **options: Any) -> Request:
        """For a caller that takes the reply as one text, unparsed."""
        return self.prepare(prompt, options)[0]

    def prepare(self, prompt: Prompt, options: Mapping[str, Any]) -> tuple[Request, ChatPrompt | None]:
        """With Python's options. A chat comes with its prompt, which knows how the reply is read."""
        sampling = sampling_options(options)
        if chat := as_chat(prompt, options, has_template=not self.is_base_model):
            prepared = self.chat_prompt(chat)
            for remark in prepared.remarks:
                warn(f"{remark[:1].upper()}{remark[1:].rstrip('.')}.")
            return replace(self.chat_request(prepared, **sampling), kept_special_tokens=prepared.text_markers), prepared
        tokens = self.encoder.encode(prompt, raw=True)
        output_format = self._form(tokens, options.get("schema"), grammar_of(options))
        request = self._request(tokens, output_format, self._defaults, sampling)
        # Bare ids may be a chat's, whose reply starts afresh.
        return replace(request, continues_text=bool(options.get("raw")) or isinstance(prompt, str)), None

    def parsed(self, result: Result, prompt: ChatPrompt) -> Result:
        """With the thought and the calls that its text holds."""
        text, ids, tokenizer = result.text, result.token_ids, self.tokenizer
        if (prompt.markers - prompt.text_markers) & tokenizer.special_ids & set(ids):  # the text lacks them

            def spelled(markers: frozenset[int]) -> str:
                skipped = tokenizer.special_ids - markers
                return tokenizer.decode([token for token in ids if token not in skipped], skip_special_tokens=False)

            marked, stopped = spelled(prompt.markers), len(spelled(prompt.text_markers)) - len(text)
            text = marked[: len(marked) - max(stopped, 0)]
        message = prompt.parser().message(text, result.finish_reason, result.candidates[0].stop_string)
        calls = [replace(call, id=f"call_{secrets.token_hex(12)}").for_template() for call in message.tool_calls]
        return replace(result, reasoning=message.reasoning, tool_calls=calls, _content=message.content)

    def chat_prompt(self, chat: ChatRequest) -> ChatPrompt:
        self._require_chat_template()
        chat = replace(chat, thinking=self._thinking) if chat.thinking is None else chat
        return chat_prompt(modelfile.applied(self._modelfile, chat) if self._modelfile else chat, self.template)

    def chat_request(self, prompt: ChatPrompt, **options: Any) -> Request:
        """For a caller that reads the reply with the prompt's parser."""
        request = self._request(prompt.tokens, prompt.output_format, self._defaults, options)
        return replace(
            request, kept_special_tokens=prompt.markers, reasoning=prompt.reasoning, continues_text=prompt.continues
        )

    def exact_request(self, tokens: list[int], *, schema: Any = None, **options: Any) -> Request:
        """Without the model's defaults: a drop-in module settles the options as its original does."""
        return self._request(self.encoder.encode(tokens), self._form(tokens, schema), {}, options)

    def submit(self, request: Request, sink: Sink | None = None) -> Call:
        return self.session.submit(request, sink)

    def logits(self, ids: Any) -> "Floats":
        import numpy as np

        tokens = self.encoder.encode(ids.tolist() if hasattr(ids, "tolist") else list(ids), raw=True)
        require_room(len(tokens), self.context, answer=0)
        return np.concatenate(self.session.logits(tokens))

    def _form(self, tokens: list[int], schema: Any, grammar: Grammar | None = None) -> OutputFormat | None:
        output_format = answer_format(schema, grammar)
        return output_format and continuation_format(output_format, tokens, self.template)

    def _request(
        self,
        tokens: list[int],
        output_format: OutputFormat | None,
        defaults: Mapping[str, Any],
        options: Mapping[str, Any],
    ) -> Request:
        params = sampling_params.resolve(defaults, options, self.encoder.vocabulary)
        require_room(len(tokens), self.context)
        checkpoints = self._turns.checkpoints(tokens) if self.session.info.state_elements else ()
        return Request(tokens, params, output_format=output_format, checkpoints=checkpoints)

    @cached_property
    def _turns(self) -> Turns:
        return Turns(self.template)

    def _read_defaults(self) -> dict[str, Any]:
        generation = read_json(self.folder / "generation_config.json", optional=True)
        if ignored := sampling_params.lacking(generation):
            warn(f"generation_config.json sets {', '.join(ignored)}, which lakelm does not apply.")
        defaults = sampling_params.model_defaults(generation)
        # Checkpoints often list an EOS token in only one of these places.
        stated = read_json(self.folder / "config.json").get("eos_token_id")
        ends = [*defaults.get("eos_token_id", ()), *(stated if isinstance(stated, list) else [stated])]
        ends.append(self.tokenizer.special_id("eos_token"))
        return defaults | {"eos_token_id": self.template.ends([end for end in ends if type(end) is int and end >= 0])}
