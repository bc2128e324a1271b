"""Where each of our tensors lies in a checkpoint."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lakelm.errors import Error
from lakelm.families.family import Family
from lakelm.transformer.attention import Attention
from lakelm.transformer.part import Shapes
from lakelm.transformer.spec import DecoderSpec

_WRAPPING = re.compile(r"^((model|transformer|language_model)\.)+")
# Buffers that older versions saved, the parts of a multimodal model that text never reaches, and a drafting layer.
_IGNORED = re.compile(
    r"(inv_freq|\.attn\.bias|\.masked_bias)$"
    r"|^(visual|vision_tower|audio_tower|vision_embedder|embed_vision|embed_audio|multi_modal_projector|mtp)\."
)


@dataclass(frozen=True)
class Piece:
    """Some rows of one stored tensor."""

    stored: str
    #: Which of the experts in it, if it has an axis for them.
    expert: int | None
    rows: slice


@dataclass(frozen=True)
class Place:
    #: One tensor, or one for each expert.
    stored: tuple[str, ...]
    shape: tuple[int, ...]
    experts: int = 1
    #: Our first row within a stacked tensor, or within each of its experts, and the distance to the next.
    start: int = 0
    step: int = 1
    transposed: bool = False

    def pieces(self, rows: slice) -> Iterator[Piece]:
        start, stop, _ = rows.indices(self.shape[0])
        each = self.shape[0] // self.experts
        for expert in range(start // each, -(-stop // each)):
            first, end = max(start - expert * each, 0), min(stop - expert * each, each)
            its_rows = slice(self.start + first * self.step, self.start + (end - 1) * self.step + 1, self.step)
            if len(self.stored) == self.experts:
                yield Piece(self.stored[expert], None, its_rows)
            else:
                yield Piece(self.stored[0], expert, its_rows)


class Locator:
    """Checks each name and shape that it is asked for."""

    def __init__(self, family: Family, shapes: Mapping[str, tuple[int, ...]]) -> None:
        self._family, self._shapes = family, shapes
        #: The checkpoint's names, by the same without the modules around the decoder.
        self.stored = {_WRAPPING.sub("", name): name for name, shape in shapes.items() if shape}
        self._used: set[str] = set()

    def outer(self, spec: DecoderSpec) -> dict[str, Place]:
        return self._locate("", spec.outer_shapes(), {})

    def layer(self, spec: DecoderSpec, index: int) -> dict[str, Place]:
        prefix, mixer = f"{self._family.layer_prefix}.{index}.", spec.layers[index].mixer
        if isinstance(mixer, Attention) and mixer.kv_layer is not None:  # published with keys that nothing reads
            unread = (f"{role}{end}" for role in ("k", "v", "k_norm") for end in ("", ".bias"))
            self._used |= {self._find(prefix, name) for name in unread}
        experts = {role: matrix.experts for role, matrix in spec.matrices(index).items()}
        return self._locate(prefix, spec.layer_shapes(index), experts)

    def unused(self) -> list[str]:
        return [stored for name, stored in self.stored.items() if name not in self._used and not _IGNORED.search(name)]

    def _find(self, prefix: str, name: str) -> str:
        """The first of its names that the checkpoint has, or else the usual one."""
        role, _, kind = name.partition(".")
        tables = (self._family.tensors, *self._family.other_tensors)
        ends = (".bias", "_bias") if kind else (".weight", "")
        names = [f"{prefix}{table[role]}{end}" for table in tables if role in table for end in ends]
        return next((theirs for theirs in names if theirs.format(0) in self.stored), names[0])

    def _locate(self, prefix: str, shapes: Shapes, experts: Mapping[str, int]) -> dict[str, Place]:
        stacks: dict[str, list[str]] = {}
        for name in shapes:
            stacks.setdefault(self._find(prefix, name), []).append(name)
        places = {}
        for theirs, names in stacks.items():
            count, (_, *columns) = experts.get(names[0].partition(".")[0], 1), shapes[names[0]]
            apart = "{}" in theirs
            interleaved = self._family.interleaved_experts and count > 1
            transposed = bool(columns) and (interleaved or (self._family.transposed and bool(prefix)))
            rows = [shapes[name][0] // count for name in names]
            expected = (sum(rows), *columns)[:: -1 if transposed else 1]
            if apart:
                stored = tuple(self._take(theirs.format(expert), expected) for expert in range(count))
            else:
                stored = (self._take(theirs, (count, *expected) if count > 1 else expected),)
            for position, name in enumerate(names):
                start, step = (position, len(names)) if interleaved else (sum(rows[:position]), 1)
                places[name] = Place(stored, shapes[name], count, start, step, transposed)
        return {name: places[name] for name in shapes}

    def _take(self, theirs: str, expected: tuple[int, ...]) -> str:
        if theirs not in self.stored:
            raise Error(f"The checkpoint lacks the tensor {theirs}. Check config.json, or download the model again.")
        found = self._shapes[self.stored[theirs]]
        is_kernel = len(found) == 3 and found[1] == 1 and (math.prod(found),) == expected  # [channels, 1, taps]
        if found != expected and not is_kernel:
            raise Error(
                f"The tensor {self.stored[theirs]} has the shape {list(found)}, but config.json implies "
                f"{list(expected)}. Check that both belong to the same model."
            )
        self._used.add(theirs)
        return self.stored[theirs]
