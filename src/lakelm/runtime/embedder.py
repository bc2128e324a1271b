"""A loaded embedding model as the front ends use it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import batches
from lakelm.backends.pooling import unit
from lakelm.chat.encoder import PromptTooLong
from lakelm.errors import UsageError
from lakelm.formats.embedder_tokenizer import TextEncoder
from lakelm.formats.folder.contents import read_sizes
from lakelm.runtime.runner import Loaded
from lakelm.runtime.session import Session

#: The worker takes so many tokens at a time. Between two batches others get their turn, and a caller can leave.
_BATCH_TOKENS = 2048


@dataclass(frozen=True)
class EmbeddingRequest:
    texts: list[list[int]]
    dimensions: int
    #: The vectors are scaled to length 1, after they have been shortened.
    normalize: bool
    #: Tokens of a prompt that is not pooled.
    skipped: int
    #: Says that texts were cut, or is empty.
    remark: str

    @property
    def tokens(self) -> int:
        return sum(map(len, self.texts))

    def batches(self) -> Iterator[Sequence[Sequence[int]]]:
        return batches(self.texts, _BATCH_TOKENS)

    def rows(self, parts: Sequence[Floats]) -> Floats:
        """From the vectors of each batch."""
        if not parts:
            return np.empty((0, self.dimensions), np.float32)
        rows = np.concatenate([part[:, : self.dimensions] for part in parts])
        return unit(rows) if self.normalize else rows


class EmbedderRunner(Loaded):
    """It is safe to call from many threads."""

    embeds = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        spec = read_sizes(session.model.folder, session.model.manifest).embedder
        assert spec
        self.spec, self.dimensions = spec, session.info.dimensions
        self.encoder = TextEncoder(session.model.folder)

    def request(
        self,
        texts: Sequence[str] | Sequence[list[int]],
        *,
        prompt_name: str | None = None,
        prompt: str | None = None,
        dimensions: int | None = None,
        normalize: bool = False,
        truncate: bool = False,
    ) -> EmbeddingRequest:
        """Token ids are whole, with their special tokens, and get no prompt."""
        if dimensions is not None and not (type(dimensions) is int and 1 <= dimensions <= self.dimensions):
            raise UsageError(f"dimensions must be from 1 to this model's {self.dimensions}, not {dimensions!r:.40}.")
        prompt, limit = self._prompt(prompt_name, prompt), self.context
        strings = [prompt + text for text in texts if isinstance(text, str)]
        encoded = self.encoder.encode(strings, limit) or [ids for ids in texts if isinstance(ids, list)]
        self._require_readable(encoded, as_ids=not strings)
        long = [index for index, ids in enumerate(encoded) if len(ids) > limit]
        if long and not truncate:
            raise PromptTooLong(
                f"The text at index {long[0]} exceeds this model's context length of {limit} tokens. "
                "Split it, or ask for truncation (--truncate, or truncate in Python and in a request)."
            )
        shortened = bool(dimensions and dimensions < self.dimensions)
        return EmbeddingRequest(
            [self.encoder.cut(ids, limit) for ids in encoded],
            dimensions or self.dimensions,
            normalize or (shortened and self.spec.normalized),
            self.encoder.prompt_length(prompt) if strings and not self.spec.pools_prompt else 0,
            f"only the first {limit} tokens of {len(long)} of {len(texts)} texts were read" if long else "",
        )

    def vectors(self, request: EmbeddingRequest, batch: Sequence[Sequence[int]]) -> Floats:
        return self.session.embed(batch, request.skipped)

    def _prompt(self, name: str | None, given: str | None) -> str:
        prompts = self.spec.prompts
        if given is not None:
            if name is not None or not isinstance(given, str):
                raise UsageError("Give either prompt, as a string, or prompt_name.")
            return given
        if name is None:
            return self.spec.default_prompt
        # As in sentence-transformers, every model has these two, if only as nothing.
        if not isinstance(name, str) or name not in (*prompts, "query", "document"):
            known = ", ".join(dict.fromkeys((*prompts, "query", "document")))
            raise UsageError(f"This model has no prompt named {name!r:.60}. Its prompts are {known:.300}.")
        return prompts.get(name, "")

    def _require_readable(self, texts: Sequence[list[int]], *, as_ids: bool) -> None:
        vocabulary, opening, closing = self.session.info.vocabulary, self.encoder.opening, self.encoder.closing
        for index, ids in enumerate(texts):
            if not ids:
                raise UsageError(f"The text at index {index} is empty, and this model needs a token. Leave it out.")
            if as_ids and (ids[: len(opening)] != opening or ids[len(ids) - len(closing) :] != closing):
                raise UsageError(
                    f"The ids at index {index} lack this model's special tokens, so they are another tokenizer's. "
                    "Send text: in LangChain's OpenAIEmbeddings, set check_embedding_ctx_length=False."
                )
            if not 0 <= min(ids) <= max(ids) < vocabulary:
                raise UsageError(f"The text at index {index} has a token beyond this model's {vocabulary}. Remove it.")
