"""A GGUF file's tokens, and those among them that have a role."""

from enum import IntEnum

from lakelm.gguf.metadata import Metadata, damaged

# Of one token, and of all together: Gemma's 262,144 have 1.5 million.
_MAX_TOKEN_LENGTH, _MAX_CHARACTERS = 4096, 8_000_000
# A file states one end token, and models have several. llama.cpp knows the others by these names.
_ENDS = (
    *("<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|im_end|>", "<|end|>", "<|endoftext|>", "<|end_of_text|>"),
    *("<end_of_turn>", "<end_of_utterance>", "<eos>", "<turn|>", "<|tool_response>", "<｜end▁of▁sentence｜>"),
    *("<EOT>", "_<EOT>", "[EOT]", "[EOS]", "<|return|>", "<|call|>"),
    # After code that fills a gap.
    *("<|fim_pad|>", "<fim-pad>", "<fim_pad>", "<PAD>", "[PAD]", "<|file_sep|>"),
    *("<|fim_repo|>", "<|repo_name|>", "<fim-repo>", "<REPO>", "<reponame>"),
)
# Gemma 4's special tokens that the converter makes visible. A user's text could then pass for them.
_MARKUP = ("<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", "<tool_response|>", '<|"|>')
_END_ROLES = ("eos", "eot", "eom", "fim_pad", "fim_rep", "fim_sep")
#: By the kind of tokenizer, where the file does not say.
_USUAL_IDS = {"llama": {"unknown": 0, "bos": 1, "eos": 2}}


class Kind(IntEnum):
    NORMAL = 1
    UNKNOWN = 2
    CONTROL = 3
    #: Matched whole, as a control token is, but shown in the text: <think>, for one.
    USER_DEFINED = 4
    UNUSED = 5


class Vocabulary:
    def __init__(self, metadata: Metadata, rows: int) -> None:
        """Tokens beyond the model's `rows` are left out, and so is the padding up to them."""
        self.keys = metadata.under("tokenizer.ggml")
        tokens = self.keys.array("tokens", str, least=1)[:rows]
        self.kinds: list[int] = self.keys.array("token_type", int, default=[1] * len(tokens), least=len(tokens))[:rows]
        while len(tokens) > 1 and self.kinds[len(tokens) - 1] == Kind.UNUSED:
            tokens.pop()
        del self.kinds[len(tokens) :]
        self.tokens: list[str] = [token or f"[EMPTY_{index}]" for index, token in enumerate(tokens)]
        self.ids = {token: index for index, token in enumerate(self.tokens)}
        if len(self.ids) < len(self.tokens):
            raise damaged(metadata.path, "a token is listed twice")
        if max(map(len, tokens)) > _MAX_TOKEN_LENGTH or sum(map(len, tokens)) > _MAX_CHARACTERS:
            raise damaged(metadata.path, "its tokens are far longer than any model's")
        named = [self.ids[token] for token in _ENDS if token in self.ids]
        for index in (*named, *(self.ids[token] for token in _MARKUP if token in self.ids)):
            self.kinds[index] = Kind.CONTROL  # older converters missed some ends
        if {"<|return|>", "<|call|>", "<|end|>"} <= self.ids.keys():
            named.remove(self.ids["<|end|>"])  # in Harmony it ends a message, and more may follow
        # Where it is an ordinary token, as in Qwen, it is the HTML tag.
        named += [index for index in [self.ids.get("</s>")] if index and self.kinds[index] != Kind.NORMAL]
        stated = [*map(self.role, _END_ROLES), *self.known("eos_token_ids")]
        #: The tokens that end an answer, the file's own first.
        self.ends = list(dict.fromkeys(index for index in (*stated, *named) if index is not None))

    def role(self, name: str) -> int | None:
        """The token of a role such as bos."""
        usual = _USUAL_IDS.get(self.keys.text("model"), {}).get(name)
        index = self.keys.get(f"{name}_token_id", usual)
        return index if type(index) is int and 0 <= index < len(self.tokens) else None

    def known(self, key: str) -> list[int]:
        """The tokens in a list of the file's that the model has."""
        return [index for index in self.keys.array(key, int, default=[]) if 0 <= index < len(self.tokens)]
