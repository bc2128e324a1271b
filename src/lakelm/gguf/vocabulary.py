"""A GGUF file's tokens, what kind each one is, and those among them that have a role.

Converters get the kinds and the roles wrong in both directions. A marker that is stored as a normal token would be
spelled out in prompts, and a word that is stored as a control token would vanish from answers. Both are corrected here.
"""

import re
from enum import IntEnum
from functools import cached_property

from lakelm.gguf.metadata import Metadata, damaged

# Of one token, and of all together: Gemma's 262,144 have 1.5 million.
_MAX_TOKEN_LENGTH, _MAX_CHARACTERS = 4096, 8_000_000
#: SentencePiece's are 16 long by default, and finding a piece's merges takes the square of its length.
MAX_PIECE_LENGTH = 128
#: How SentencePiece spells a space.
SPACE = "\u2581"
# A file states one end token, and models have several. llama.cpp knows the others by these names.
_ENDS = (
    *("<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|im_end|>", "<|end|>", "<|endoftext|>", "<|end_of_text|>"),
    *("<end_of_turn>", "<end_of_utterance>", "<eos>", "<turn|>", "<|tool_response>", "<｜end▁of▁sentence｜>"),
    *("<EOT>", "_<EOT>", "[EOT]", "[EOS]", "<|return|>", "<|call|>"),
    # After code that fills a gap.
    *("<|fim_pad|>", "<fim-pad>", "<fim_pad>", "<PAD>", "[PAD]", "<|file_sep|>"),
    *("<|fim_repo|>", "<|repo_name|>", "<fim-repo>", "<REPO>", "<reponame>"),
)
_END_ROLES = ("eos", "eot", "eom", "fim_pad", "fim_rep", "fim_sep")
#: By the kind of tokenizer, where the file does not say.
_USUAL_IDS = {"llama": {"unknown": 0, "bos": 1, "eos": 2}}
#: Where the file gives one of these roles to ordinary text, a control token with one of these names takes it.
_USUAL_NAMES = {"bos": ("<|begin_of_text|>", "<|startoftext|>", "<bos>", "<s>"), "eos": ("</s>", *_ENDS)}

#: What markers look like, and also HTML tags, which some vocabularies have as ordinary tokens.
_BRACKETED = re.compile(r"(?=.*[A-Za-z|])[_\u2581]?(<.+>|\[.+\])")
#: These are control tokens in every model: <|im_start|>, <|turn>, <turn|> and their like, and DeepSeek's.
_CONTROL = re.compile(r"<[|｜].{2,}>|<.{2,}[|｜]>|<start_of_turn>")
#: Mistral's are control tokens too, but only a chat template tells them from words in brackets.
_CAPITALS = re.compile(r"\[/?[A-Z_]{4,}\]")
#: Models write these, whether or not their template does.
_TAGS = ("<think>", "</think>", "<tool_call>", "</tool_call>")
_BYTE = re.compile(r"<0x[0-9A-F]{2}>")
#: A byte-level token of one of these letters stands for a byte that UTF-8 never has. DeepSeek uses them as letters.
_NOT_UTF8 = {chr(byte) for byte in (0xC0, 0xC1, *range(0xF5, 0x100))}


class Kind(IntEnum):
    NORMAL = 1
    UNKNOWN = 2
    CONTROL = 3
    #: Matched whole, as a control token is, but shown in the text: <think>, for one.
    USER_DEFINED = 4
    UNUSED = 5
    BYTE = 6


class Vocabulary:
    def __init__(self, metadata: Metadata, rows: int) -> None:
        """Tokens beyond the model's `rows` are left out, and so is the padding up to them."""
        self.keys = metadata.under("tokenizer.ggml")
        tokens = self.keys.array("tokens", str, least=1)[:rows]
        stored = self.keys.array("token_type", int, default=[1] * len(tokens), least=len(tokens))
        if max(map(len, tokens)) > _MAX_TOKEN_LENGTH or sum(map(len, tokens)) > _MAX_CHARACTERS:
            raise damaged(metadata.path, "its tokens are far longer than any model's")
        self.tokens: list[str] = [token or f"[EMPTY_{index}]" for index, token in enumerate(tokens)]
        self.ids = {token: index for index, token in enumerate(self.tokens)}
        self._byte_level = self.keys.text("model") == "gpt2"
        templates = " ".join(
            str(text) for key, text in metadata.values.items() if key.startswith("tokenizer.chat_template")
        )
        self._in_template = set(re.findall(r"<[^<>\s]+>", templates)) | set(_CAPITALS.findall(templates))
        self._stated_ends = [*map(self._stated, _END_ROLES), *self.known("eos_token_ids")]
        #: The tokens that the file puts at the beginning and the end of a text.
        self._framing = {self.tokens[index] for index in (self._stated("bos"), *self._stated_ends) if index is not None}
        self.kinds: list[int] = list(map(self._kind, self.tokens, stored))
        while len(self.tokens) > 1 and self.kinds[-1] == Kind.UNUSED:
            del self.tokens[-1], self.kinds[-1]
        self.ids = {token: index for index, token in enumerate(self.tokens)}
        if len(self.ids) < len(self.tokens):
            raise damaged(metadata.path, "a token is listed twice")

    @property
    def ends(self) -> list[int]:
        """The tokens that end an answer, the file's own first."""
        # </s> is no end where it is an ordinary token, as in Qwen. There it is the HTML tag.
        named = [self.ids[token] for token in (*_ENDS, "</s>") if token in self.ids]
        if {"<|return|>", "<|call|>", "<|end|>"} <= self.ids.keys():
            named.remove(self.ids["<|end|>"])  # in Harmony it ends a message, and more may follow
        stated = [index for index in self._stated_ends if index is not None and index < len(self.tokens)]
        # Ordinary text ends an answer only if nothing else could.
        return list(dict.fromkeys(filter(self._is_marker, (*stated, *named)))) or stated[:1]

    def role(self, name: str) -> int | None:
        """Return the token of a role such as bos. Ordinary text has no role, since that would make it special."""
        if (index := self._stated(name)) is None or self._is_marker(index):
            return index
        usual = (self.ids[token] for token in _USUAL_NAMES.get(name, ()) if token in self.ids)
        return next(filter(self._is_marker, usual), None)

    def known(self, key: str) -> list[int]:
        """The tokens in a list of the file's that the model has."""
        return [index for index in self.keys.array(key, int, default=[]) if 0 <= index < len(self.tokens)]

    def is_markup(self, token: str) -> bool:
        """Return whether a token belongs to the frame of a prompt, and not to its text."""
        named = token in self._in_template or token in self._framing or token in (*_TAGS, "<s>", "</s>")
        return named and bool(_BRACKETED.fullmatch(token))

    def _stated(self, role: str) -> int | None:
        index = self.keys.get(f"{role}_token_id", _USUAL_IDS.get(self.keys.text("model"), {}).get(role))
        return index if type(index) is int and 0 <= index < len(self.tokens) else None

    def _is_marker(self, index: int) -> bool:
        if self.kinds[index] == Kind.USER_DEFINED:
            return self.is_markup(self.tokens[index])
        return self.kinds[index] in (Kind.UNKNOWN, Kind.CONTROL)

    def _kind(self, token: str, stored: int) -> int:
        """Return the kind that a token has in truth, given the kind that the file stores for it."""
        if stored == Kind.NORMAL and token[-1] not in ">]":
            return stored  # nearly every token
        if _BYTE.fullmatch(token):
            return Kind.BYTE
        if _BRACKETED.fullmatch(token):
            return self._bracketed_kind(token, stored)
        if stored == Kind.USER_DEFINED and not self._byte_level:
            # SentencePiece matches these whole, but a space in one must be spelled as it stands in the text.
            return Kind.NORMAL if SPACE in token else stored
        if self._is_piece(token):
            return Kind.NORMAL
        if re.fullmatch(r"[\w\s\u2581]+", token) and token not in self._framing:
            # No merge makes this word. It is shown in answers, and matched whole if it is spelled as in a text.
            has_marked_space = ("Ġ" if self._byte_level else SPACE) in token
            return Kind.NORMAL if has_marked_space or stored == Kind.UNUSED else Kind.USER_DEFINED
        return stored

    def _bracketed_kind(self, token: str, stored: int) -> int:
        if token in self._in_template:
            if token in _ENDS or _CONTROL.fullmatch(token) or _CAPITALS.fullmatch(token):
                return Kind.CONTROL
        elif self._byte_level and token not in self._framing and self._is_piece(token):
            return Kind.NORMAL
        if token in _ENDS or (_CONTROL.fullmatch(token) and stored != Kind.UNUSED):
            return Kind.CONTROL
        if stored in (Kind.UNKNOWN, Kind.CONTROL, Kind.USER_DEFINED):
            return stored
        if token in self._framing:
            return Kind.CONTROL
        return Kind.USER_DEFINED if token in self._in_template or token in _TAGS else stored

    def _is_piece(self, token: str) -> bool:
        """Return whether BPE makes this token out of ordinary text."""
        if len(token) == 1:
            return not (self._byte_level and token in _NOT_UTF8) and not token.isspace()
        if self._byte_level:
            return token in self._merged
        splits = range(1, len(token) if len(token) <= MAX_PIECE_LENGTH else 0)
        return any(token[:at] in self.ids and token[at:] in self.ids for at in splits)

    @cached_property
    def _merged(self) -> set[str]:
        return {merge.replace(" ", "", 1) for merge in self.keys.array("merges", str, default=[])}
