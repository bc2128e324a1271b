"""How text is split before byte-level BPE. A GGUF file only names its rule, in tokenizer.ggml.pre."""

from typing import NamedTuple

_ENDINGS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
_LEAD = r"[^\r\n\p{L}\p{N}]?"
_SPACES = r"\s*[\r\n]+|\s+(?!\S)|\s+"
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_GPT2 = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
_DIGIT, _DIGITS = r"\p{N}", r"\p{N}{1,3}"
_CJK = "[\u4e00-\u9fa5\u0800-\u4e00\uac00-\ud7ff]+"
# DeepSeek lists the letters that have a case, and leaves out these: small Armenian, Georgian, mathematical and others.
_UNLISTED = (
    "\u0560-\u0588\u10c7-\u10ff\u1c80-\u1c88\u2d00-\u2d2d\ua790-\ua7fa\uab30-\uab68"
    "\U00010570-\U000105bc\U00016e40-\U00016e7f\U0001d400-\U0001df1e"
)
_CASED = rf"\s?[\p{{Lu}}\p{{Ll}}\p{{Lt}}&&[^{_UNLISTED}]]+"
_PUNCTUATION = "\\s?[!-/:-~\uff01-\uff0f\uff1a-\uff5e\u2018-\u201f\u3000-\u3002]+"


def _by_words(number: str, letters: str = r"\p{L}") -> str:
    return rf"{_ENDINGS}|{_LEAD}[{letters}]+|{number}| ?[^\s{letters}\p{{N}}]+[\r\n]*|{_SPACES}"


def _by_case(number: str, ending: str = "") -> str:
    words = f"{_LEAD}{_UPPER}*{_LOWER}+{ending}|{_LEAD}{_UPPER}+{_LOWER}*{ending}"
    return rf"{words}|{number}| ?[^\s\p{{L}}\p{{N}}]+[\r\n/]*|{_SPACES}"


class PreTokenizer(NamedTuple):
    #: Applied in turn. Each match, and each stretch between matches, becomes a piece.
    patterns: tuple[str, ...]
    #: A piece that is a token stays whole, whatever the merges say.
    ignore_merges: bool = False
    #: Where the file does not say.
    add_bos: bool = False


_RULES = {
    "gpt-2 phi-2 mpt olmo mellum": PreTokenizer((_GPT2,)),
    "smollm starcoder refact command-r codeshell exaone minerva-7b": PreTokenizer((_DIGIT, _GPT2)),
    "llama-bpe llama3 llama-v3 falcon3 lfm2": PreTokenizer((_by_words(_DIGITS),), ignore_merges=True, add_bos=True),
    "dbrx smaug-bpe": PreTokenizer((_by_words(_DIGITS),)),
    "qwen2 deepseek-r1-qwen megrez stablelm2": PreTokenizer((_by_words(_DIGIT),)),
    "minicpm5": PreTokenizer((_DIGITS, _by_words(r"\p{N}+")), ignore_merges=True),
    "qwen35": PreTokenizer((_by_words(_DIGIT, r"\p{L}\p{M}"),)),
    "tekken pixtral": PreTokenizer((_by_case(_DIGIT),), ignore_merges=True, add_bos=True),
    "gpt-4o llama4": PreTokenizer((_by_case(_DIGITS, f"{_ENDINGS}?"),)),
    "deepseek-coder": PreTokenizer((r"[\r\n]", r"\s?\p{L}+", r"\s?\p{P}+", _CJK, _DIGIT)),
    "deepseek-llm": PreTokenizer((r"[\r\n]", _CASED, _PUNCTUATION, r"\s+$", _CJK, r"\p{N}+")),
}
PRE_TOKENIZERS = {name: rule for names, rule in _RULES.items() for name in names.split()}
