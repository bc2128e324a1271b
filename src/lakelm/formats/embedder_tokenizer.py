"""An embedding model's tokenizer: setting it up as sentence-transformers does, and truncating texts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lakelm.errors import UsageError
from lakelm.formats.huggingface.files import Module
from lakelm.formats.tokenizer import Tokenizer
from lakelm.system.files import read_json, read_text, write_atomically, write_json

#: At first, only this many characters of a long text are tokenized for each token that is kept.
_CHARACTERS = 16
#: Truncating a text changes the tokens of its last word, and a word has fewer tokens than this.
_UNSETTLED = 128


def write_tokenizer(transformer: Module, out: Path) -> None:
    """Write the tokenizer as Transformers 5 would load it. For BERT and XLM-RoBERTa, that keeps only the vocabulary."""
    from tokenizers import normalizers, pre_tokenizers

    folder = transformer.folder
    config = read_json(folder / "tokenizer_config.json", optional=True)
    kind = str(config.get("tokenizer_class") or read_json(folder / "config.json").get("model_type")).lower()
    only_words = (folder / "vocab.txt").is_file() and not (folder / "tokenizer.json").exists()
    backend = _word_pieces(folder) if only_words and kind.startswith("bert") else Tokenizer(folder).backend
    if kind in ("bert", "berttokenizer", "berttokenizerfast") and type(backend.model).__name__ == "WordPiece":
        backend.normalizer = normalizers.BertNormalizer(
            handle_chinese_chars=bool(config.get("tokenize_chinese_chars", True)),
            strip_accents=None if config.get("strip_accents") is None else bool(config["strip_accents"]),
            lowercase=bool(config.get("do_lower_case", True)),
        )
    elif kind.replace("-", "").startswith("xlmroberta") and type(backend.model).__name__ == "Unigram":
        spaces = pre_tokenizers.Metaspace(prepend_scheme="always" if config.get("add_prefix_space", True) else "never")
        backend.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.WhitespaceSplit(), spaces])
    if transformer.config().get("do_lower_case"):
        backend.normalizer = normalizers.Sequence([normalizers.Lowercase(), *filter(None, [backend.normalizer])])
    write_atomically(out / "tokenizer.json", backend.to_str().encode())
    write_json(out / "tokenizer_config.json", config)


def _word_pieces(folder: Path) -> Any:
    from tokenizers import implementations

    words = read_text(folder / "vocab.txt").removesuffix("\n").split("\n")
    return implementations.BertWordPieceTokenizer({word: index for index, word in enumerate(words)})._tokenizer


class TextEncoder:
    """Tokenizes the inputs of an embedding model."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer(folder)
        marked = self._tokenizer.backend.encode("a")
        own = [index for index, sequence in enumerate(marked.sequence_ids) if sequence is not None] or [0]
        #: The special tokens around every text.
        self.opening: list[int] = marked.ids[: own[0]]
        self.closing: list[int] = marked.ids[own[-1] + 1 :]

    def encode(self, texts: Sequence[str], limit: int) -> list[list[int]]:
        """Return each text's ids. A text over `limit` tokens is cut to `limit` + 1, and only its start is tokenized."""
        size, enough = _CHARACTERS * (limit + _UNSETTLED), limit + _UNSETTLED
        encoded = self._ids([text[:size] for text in texts])
        for index, text in enumerate(texts):
            read = size
            while read < len(text) and len(encoded[index]) <= enough:
                if read > _CHARACTERS * size:
                    raise UsageError(f"The text at index {index} has {read} characters and few words. Clean it.")
                read *= 4
                encoded[index] = self._ids([text[:read]])[0]
            encoded[index] = self.cut(encoded[index], limit + 1)
        return encoded

    def cut(self, ids: list[int], limit: int) -> list[int]:
        """Truncate to `limit` tokens, keeping the closing special tokens."""
        return ids if len(ids) <= limit else (ids[: max(limit - len(self.closing), 0)] + self.closing)[:limit]

    def prompt_length(self, prompt: str) -> int:
        """Return how many tokens at the start of a text belong to its prompt."""
        ids = self._ids([prompt])[0] if prompt else []
        return len(ids) - bool(ids and ids[-1] in self._tokenizer.special_ids)

    def _ids(self, texts: list[str]) -> list[list[int]]:
        try:
            for text in texts:
                text.encode()
        except UnicodeEncodeError as error:
            raise UsageError(f"A text is not valid Unicode at character {error.start}. Send it as UTF-8.") from None
        return [encoding.ids for encoding in self._tokenizer.backend.encode_batch_fast(texts)]
