"""`Tokenizer` and `ChatHistory`. The tokenizer is read from tokenizer.json, so it needs no conversion."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.chat.encoder import Message, PromptEncoder, Tools
from lakelm.compat._shared import Failure, as_runtime_errors


@dataclass
class TokenizedInputs:
    input_ids: Any
    attention_mask: Any


def as_array(values: Any) -> Any:
    """Convert an `ov.Tensor`, or anything that NumPy accepts, to an array."""
    return np.asarray(values.data if hasattr(values, "get_element_type") else values)


class ChatHistory(list[dict[str, Any]]):
    def __init__(self, messages: Iterable[Message] = ()) -> None:
        super().__init__(map(dict, messages))
        self._tools: Tools = []
        self._extra_context: Mapping[str, Any] = {}

    def get_messages(self) -> list[dict[str, Any]]:
        return list(self)

    def set_messages(self, messages: Iterable[Message]) -> None:
        self[:] = map(dict, messages)

    def get_tools(self) -> Tools:
        return self._tools

    def set_tools(self, tools: Tools) -> None:
        self._tools = tools

    def get_extra_context(self) -> Mapping[str, Any]:
        return self._extra_context

    def set_extra_context(self, extra_context: Mapping[str, Any]) -> None:
        self._extra_context = extra_context


class Tokenizer:
    def __init__(
        self, tokenizer_path: str | os.PathLike[str], properties: Mapping[str, Any] | None = None, **settings: Any
    ) -> None:
        """Read a folder's tokenizer. Properties are ignored, since they only affect how the original compiles it."""
        with as_runtime_errors():
            self._adopt(PromptEncoder(Path(tokenizer_path), sys.maxsize, sys.maxsize))

    @classmethod
    def _of(cls, encoder: PromptEncoder) -> "Tokenizer":
        tokenizer = cls.__new__(cls)
        tokenizer._adopt(encoder)
        return tokenizer

    def _adopt(self, encoder: PromptEncoder) -> None:
        self._encoder = encoder
        self._original_template = self.chat_template

    @as_runtime_errors()
    def encode(
        self,
        prompt: str | Sequence[str],
        add_special_tokens: bool = True,
        pad_to_max_length: bool = False,
        max_length: int | None = None,
        padding_side: str | None = None,
        truncation: bool = False,
    ) -> TokenizedInputs:
        from lakelm.backends.openvino.graph.nodes import ov

        texts = [prompt] if isinstance(prompt, str) else prompt
        if not all(isinstance(text, str) for text in texts):
            raise Failure("encode takes a string or a list of strings. Pairs of texts are not supported.")
        rows = [self._encoder.tokenizer.encode(text, add_special_tokens=add_special_tokens) for text in texts]
        rows = [row[-(max_length or 0) :] for row in rows]
        width = max([max_length or 0 if pad_to_max_length else 0, *map(len, rows)])
        ids = np.full((len(rows), width), max(self.get_pad_token_id(), 0), np.int64)
        mask = np.zeros_like(ids)
        for index, row in enumerate(rows):
            place = slice(len(row)) if padding_side == "right" else slice(width - len(row), width)
            ids[index, place], mask[index, place] = row, 1
        return TokenizedInputs(ov.Tensor(ids), ov.Tensor(mask))

    def decode(self, tokens: Any, skip_special_tokens: bool = True) -> Any:
        rows = tokens if isinstance(tokens, list | tuple) else as_array(tokens).tolist()
        if rows and isinstance(rows[0], list | tuple):
            return [self.decode(row, skip_special_tokens) for row in rows]
        return self._encoder.tokenizer.decode(rows, skip_special_tokens=skip_special_tokens)

    @as_runtime_errors()
    def apply_chat_template(
        self,
        history: Sequence[Message],
        add_generation_prompt: bool,
        chat_template: str = "",
        tools: Tools | None = None,
        extra_context: Mapping[str, Any] | None = None,
    ) -> str:
        if isinstance(history, ChatHistory):
            tools, extra_context = tools or history.get_tools(), extra_context or history.get_extra_context()
        arguments = {**(extra_context or {}), "add_generation_prompt": add_generation_prompt}
        return self._encoder.render(history, tools=tools or None, template_args=arguments, source=chat_template)

    @property
    def chat_template(self) -> str:
        return self._encoder.templates.get("default", "")

    @chat_template.setter
    def chat_template(self, chat_template: str) -> None:
        self._encoder.templates = {"default": chat_template} if chat_template else {}

    def set_chat_template(self, chat_template: str) -> None:
        self.chat_template = chat_template

    def get_original_chat_template(self) -> str:
        return self._original_template

    def get_bos_token(self) -> str:
        return self._text("bos_token")

    def get_eos_token(self) -> str:
        return self._text("eos_token")

    def get_pad_token(self) -> str:
        return self._text("pad_token")

    def get_bos_token_id(self) -> int:
        return self._id("bos_token")

    def get_eos_token_id(self) -> int:
        return self._id("eos_token")

    def get_pad_token_id(self) -> int:
        return self._id("pad_token")

    def get_vocab_vector(self) -> list[bytes]:
        tokenizer = self._encoder.tokenizer
        return [tokenizer.token_bytes(token) for token in range(tokenizer.backend.get_vocab_size())]

    def get_vocab(self) -> dict[bytes, int]:
        return {text: token for token, text in enumerate(self.get_vocab_vector())}

    def supports_paired_input(self) -> bool:
        return False

    def _text(self, role: str) -> str:
        return self._encoder.tokenizer.special_tokens.get(role, "")

    def _id(self, role: str) -> int:
        token = self._encoder.tokenizer.special_id(role)
        return -1 if token is None else token
