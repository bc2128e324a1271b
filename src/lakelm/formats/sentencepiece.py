"""Converting a SentencePiece `tokenizer.model` for the tokenizers library."""

from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors

_SPACE = "\u2581"


def convert(path: Path, config: dict[str, Any], kind: str) -> Tokenizer:
    from sentencepiece import sentencepiece_model_pb2 as schema

    proto = schema.ModelProto()
    proto.ParseFromString(path.read_bytes())
    trainer, pieces = proto.trainer_spec, list(proto.pieces)
    if not pieces:
        raise ValueError("it lists no pieces")
    if trainer.model_type == trainer.UNIGRAM:
        scored = [(piece.piece, piece.score) for piece in pieces]
        model = models.Unigram(scored, unk_id=trainer.unk_id, byte_fallback=trainer.byte_fallback)
    else:
        vocabulary = {piece.piece: index for index, piece in enumerate(pieces)}
        ranked = sorted((piece for piece in pieces if piece.type == piece.NORMAL), key=lambda piece: -piece.score)
        model = models.BPE(
            vocabulary,
            merges((piece.piece for piece in ranked), vocabulary),
            unk_token=trainer.unk_piece,
            fuse_unk=True,
            byte_fallback=trainer.byte_fallback,
        )
    tokenizer = Tokenizer(model)
    mark_spaces(tokenizer, config, prefix=proto.normalizer_spec.add_dummy_prefix and not kind.startswith("gemma"))
    if proto.normalizer_spec.precompiled_charsmap:
        tokenizer.normalizer = normalizers.Precompiled(proto.normalizer_spec.precompiled_charsmap)
    added = [piece for piece in pieces if piece.type in (piece.UNKNOWN, piece.CONTROL, piece.USER_DEFINED)]
    tokenizer.add_tokens(
        [AddedToken(piece.piece, normalized=False, special=piece.type != piece.USER_DEFINED) for piece in added]
    )
    before = [trainer.bos_id] if config.get("add_bos_token", True) and trainer.bos_id >= 0 else []
    after = [trainer.eos_id] if config.get("add_eos_token", False) and trainer.eos_id >= 0 else []
    tokenizer.post_processor = processors.TemplateProcessing(
        single=[*(pieces[index].piece for index in before), "$A", *(pieces[index].piece for index in after)],
        special_tokens=[(pieces[index].piece, index) for index in before + after],
    )
    return tokenizer


def mark_spaces(tokenizer: Tokenizer, config: dict[str, Any], *, prefix: bool) -> None:
    """Apply SentencePiece's rule: spaces become a marker, and with `prefix` one more is put before the text."""
    prefix = prefix and config.get("add_prefix_space") is not False
    scheme = "never" if not prefix else "always" if config.get("legacy") else "first"
    tokenizer.normalizer = None
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(_SPACE, prepend_scheme=scheme, split=False)
    steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", left=1)] if prefix else steps)


def merges(ranked: Iterable[str], vocabulary: Container[str]) -> list[tuple[str, str]]:
    """Derive BPE merges from pieces ranked by score. SentencePiece stores none, and joins the best-scoring pair."""
    return [
        (piece[:cut], piece[cut:])
        for piece in ranked
        for cut in range(len(piece) - 1, 0, -1)
        if piece[:cut] in vocabulary and piece[cut:] in vocabulary
    ]
