"""Loading a checkpoint's tokenizer so that it gives the same ids as Transformers."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from lakelm.errors import Error, UsageError, summary
from lakelm.system.files import read_json, read_text, refuse_lfs_pointer

TOKENIZER_FILES = (
    "tokenizer.json",
    "tokenizer.model",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
    "chat_template.json",
)
_TOKEN_FLAGS = ("single_word", "lstrip", "rstrip", "normalized", "special")
# The special tokens that Transformers' tokenizer classes assume if the files name none.
_CLASS_TOKENS = {
    "Llama": {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>"},
    "Gemma": {"bos_token": "<bos>", "eos_token": "<eos>", "unk_token": "<unk>", "pad_token": "<pad>"},
    "GPT2": dict.fromkeys(("bos_token", "eos_token", "unk_token"), "<|endoftext|>"),
}
# Byte-level tokenizers write a visible byte as itself, and number the others from 256 up.
_HIDDEN_BYTES = [*range(33), *range(127, 161), 173]
BYTE_SYMBOLS = [chr(256 + _HIDDEN_BYTES.index(n) if n in _HIDDEN_BYTES else n) for n in range(256)]
_BYTES = {symbol: bytes([n]) for n, symbol in enumerate(BYTE_SYMBOLS)}


class Tokenizer:
    """A folder's tokenizer. `mostly_decodes` defers loading the BPE merges, the slow part, until the first encode."""

    def __init__(self, folder: Path, *, mostly_decodes: bool = False) -> None:
        self._folder = folder
        self.config = read_json(folder / "special_tokens_map.json", optional=True)
        self.config |= read_json(folder / "tokenizer_config.json", optional=True)
        model_type = read_json(folder / "config.json", optional=True).get("model_type")
        kind = str(self.config.get("tokenizer_class") or model_type).lower()
        self._load = partial(_load, folder, self.config, kind, model_type)
        self._tokens = self._load(with_merges=not mostly_decodes)
        assumed = next((tokens for name, tokens in _CLASS_TOKENS.items() if kind.startswith(name.lower())), {})
        named = {key: text for key, text in assumed.items() if self.token_id(text) is not None} | self.config
        texts = {key: value.get("content") if isinstance(value, dict) else value for key, value in named.items()}
        #: `bos_token`, `eos_token` and the like, as chat templates see them.
        self.special_tokens = {key: text for key, text in texts.items() if key.endswith("_token") and type(text) is str}
        try:
            self._add_configured_tokens(self._tokens)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise Error(
                f"The added tokens in {folder / 'tokenizer_config.json'} are malformed. Download it again."
            ) from error
        self._whole = None if mostly_decodes else self._tokens

    @property
    def backend(self) -> Any:
        """The tokenizers library's own object, with its merges."""
        if self._whole is None:
            whole = self._load(with_merges=True)
            self._add_configured_tokens(whole)
            self._whole = whole
        return self._whole

    def has_tokens_of(self, other: "Tokenizer") -> bool:
        """Return whether both tokenizers have the same vocabulary, apart from added tokens."""
        return bool(self._tokens.get_vocab(with_added_tokens=False) == other._tokens.get_vocab(with_added_tokens=False))

    def special_id(self, role: str) -> int | None:
        return self.token_id(self.special_tokens[role]) if role in self.special_tokens else None

    def token_id(self, token: str) -> int | None:
        found: int | None = self._tokens.token_to_id(token)
        return found

    @cached_property
    def special_ids(self) -> frozenset[int]:
        return frozenset(index for index, token in self._tokens.get_added_tokens_decoder().items() if token.special)

    def encode(self, text: str, *, add_special_tokens: bool) -> list[int]:
        try:
            text.encode()
        except UnicodeEncodeError as error:
            raise UsageError(f"The prompt is not valid Unicode at character {error.start}. Send it as UTF-8.") from None
        ids: list[int] = self.backend.encode_batch_fast([text], add_special_tokens=add_special_tokens)[0].ids
        if add_special_tokens and len(ids) > 1 and ids[0] == ids[1] == self.special_id("bos_token"):
            bare = self.encode(text, add_special_tokens=False)
            # The text brought its own begin token, and a second one degrades answers.
            return ids[1:] if ids[1 : len(bare) + 1] == bare else ids
        return ids

    def decode(self, ids: Sequence[int], *, skip_special_tokens: bool = True) -> str:
        text: str = self._tokens.decode(list(ids), skip_special_tokens=skip_special_tokens)
        return text

    def token_bytes(self, token: int) -> bytes:
        """Return the bytes that a token stands for in the middle of a text. They may be part of a character."""
        piece = self._tokens.id_to_token(token) or ""
        if token in self._added_ids:
            return piece.encode()
        if self._byte_level:
            return b"".join(_BYTES.get(symbol) or symbol.encode() for symbol in piece)
        if re.fullmatch(r"<0x[0-9A-F]{2}>", piece):
            return bytes([int(piece[3:5], 16)])
        return piece.replace("\u2581", " ").encode()

    @cached_property
    def _added_ids(self) -> frozenset[int]:
        return frozenset(self._tokens.get_added_tokens_decoder())

    @cached_property
    def _byte_level(self) -> bool:
        return "ByteLevel" in repr(self._tokens.decoder)

    def _add_configured_tokens(self, backend: Any) -> None:
        from tokenizers import AddedToken

        listed = {int(index): token for index, token in (self.config.get("added_tokens_decoder") or {}).items()}
        for text, index in read_json(self._folder / "added_tokens.json", optional=True).items():
            listed.setdefault(index, {"content": text})
        known = {token.content for token in backend.get_added_tokens_decoder().values()}
        missing = [token for _, token in sorted(listed.items()) if token["content"] not in known]
        added = [
            AddedToken(token["content"], **{key: token[key] for key in _TOKEN_FLAGS if key in token})
            for token in missing
        ]
        backend.add_tokens(added)
        known |= {token["content"] for token in missing}
        backend.add_special_tokens([text for text in self.special_tokens.values() if text and text not in known])


def _load(folder: Path, config: dict[str, Any], kind: str, model_type: object, *, with_merges: bool) -> Any:
    import tokenizers

    from lakelm.formats import sentencepiece

    path = next((folder / name for name in TOKENIZER_FILES[:2] if (folder / name).is_file()), None)
    if path is None:
        raise Error(f"{folder} has no tokenizer.json or tokenizer.model. Copy the original model's tokenizer files in.")
    refuse_lfs_pointer(path)
    try:
        if path.suffix == ".model":
            return sentencepiece.convert(path, config, kind)
        backend = tokenizers.Tokenizer.from_str(read_text(path) if with_merges else _without_merges(read_text(path)))
    except Error:
        raise
    except Exception as error:  # the tokenizers library raises a bare Exception
        raise Error(f"{path} is not a valid tokenizer ({summary(error)}). Download it again.") from error
    backend.no_truncation()
    backend.no_padding()
    if kind.startswith("llama") and model_type == "llama" and "Prepend(" in repr(backend.normalizer):
        # Older files put a space after every special token; Transformers 5 follows the `legacy` setting.
        sentencepiece.mark_spaces(backend, config, prefix=True)
    return backend


def _without_merges(text: str) -> str:
    import msgspec

    parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    model = msgspec.json.decode(parts["model"], type=dict[str, msgspec.Raw])
    return msgspec.json.encode({**parts, "model": {**model, "merges": []}}).decode() if "merges" in model else text
