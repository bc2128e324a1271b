"""What a user asks of a conversion."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.errors import UsageError
from lakelm.formats.folder.manifest import SYMMETRIC, Manifest, Task
from lakelm.model.weight_formats import Format, covers
from lakelm.system.files import read_text, short_digest

#: Raised, with `last_change`, whenever a recipe would give other weights. What an earlier version made stays in use.
CONVERTER_VERSION = 6
#: Before this version, `auto` tried one format after another, and all backends of the CPU and GPU shared its folder.
_ONE_PASS = 5
#: Before this version, `auto` with --no-check made int8, under the same key as --weights int8.
_UNCHECKED_AUTO = 6
EFFORTS = ("fast", "best")
CHANNEL_WISE, GROUPED = Format(4), Format(4, group=128)


@dataclass(frozen=True)
class Recipe:
    weights: str = "auto"
    effort: str = "fast"
    check: bool = True
    force: bool = False
    #: The text to calibrate on, in place of the model's own writing.
    calibration: str | None = None
    for_npu: bool = False
    #: The largest share of the decoder's weights that may stay in 4 bits.
    ratio: float = 1.0
    #: Add the tokenizer files of openvino-genai.
    genai: bool = False
    #: The native kernels will run it from the cache, so it needs no graph.
    native: bool = False
    #: What an older converter made does not serve.
    update: bool = False
    #: What the model may take where it will run. `auto` chooses no weights that leave too little of it for a chat.
    memory: int | None = None
    #: Whether an embedding model is wanted, or a language model. None takes either.
    embeds: bool | None = False
    task: Task | None = "generate"

    @staticmethod
    def parse(
        weights: str, effort: str, check: bool, force: bool, calibration: str | os.PathLike[str] | None = None
    ) -> "Recipe":
        """`calibration` is a file, and implies the best effort."""
        if str(effort).lower() not in EFFORTS:
            raise UsageError(f"Unknown effort {effort!r}. Use {' or '.join(EFFORTS)}.")
        weights, text = str(weights).lower(), None if calibration is None else read_text(Path(calibration))
        name = weights if weights in ("auto", "int4") else Format.parse(weights, in_graph=True).name
        recipe = Recipe(name, effort.lower() if text is None else "best", bool(check), bool(force), text)
        if recipe.effort == "best" and recipe.format and recipe.format.bits != 4:
            option = "--effort best" if text is None else "--calibration"
            raise UsageError(f"{option} calibrates int4, and does nothing for {name}. Leave it out, or use int4.")
        return recipe

    def takes(self, weights: str) -> bool:
        """A source that is quantized already keeps its format, so an entry may not hold what its key says."""
        if self.weights in (SYMMETRIC, weights):
            return True
        return covers(self.weights, weights) and not (self.for_npu and "asym" in weights)

    @property
    def format(self) -> Format | None:
        """None if measurement is to decide."""
        if self.weights in (SYMMETRIC, "auto"):
            return None
        if self.weights == "int4":
            # Channel-wise is the fastest everywhere, and much the fastest on an NPU, but it needs calibration.
            return CHANNEL_WISE if self.for_npu or self.effort == "best" else GROUPED
        return Format.parse(self.weights)

    @property
    def mixes(self) -> bool:
        """Each matrix gets a format of its own, also of those that only the native kernels read."""
        return self.native and not self.for_npu and (self.weights, self.effort) == ("auto", "fast")

    @property
    def for_embedder(self) -> "Recipe":
        """Its `auto` is the same for every device."""
        return replace(self, native=False, for_npu=self.for_npu and self.weights != "auto")

    def require_kind(self, name: str, embeds: bool) -> None:
        if self.embeds is not None and self.task is not None:
            require_kind(name, embeds, wanted=self.embeds or self.task == "embed")

    def is_met_by(self, made: Manifest) -> bool:
        """Whether a folder in the cache serves. What `auto` once made is not made again."""
        if (self.weights, self.effort, self.check, self.update) == ("auto", "fast", False, False) and (
            made.converter < _UNCHECKED_AUTO and made.recipe == "int8 fast"
        ):
            return True
        earlier = self.mixes and made.converter < _ONE_PASS
        key = (self.for_embedder if made.embeds else replace(self, native=False) if earlier else self).key
        return made.recipe == key and (made.quality is not None or not self.check)

    def require_calibrated(self, name: str, key: str) -> None:
        """Refuse to calibrate a model that runs as it is, unless `key`, the recipe that made it, did just that."""
        text = [] if self.calibration is None else [short_digest(self.calibration)]
        if self.effort == "best" and not {"best", *text} <= set(key.split()):
            raise UsageError(
                f"{name} runs as it is, so it cannot be calibrated. "
                "Leave out --effort best and --calibration, or give the original model."
            )

    @property
    def key(self) -> str:
        """Equal for recipes that give the same weights."""
        name = self.format.name if self.format else self.weights + ("-npu" if self.for_npu else "")
        name += "-native" if self.mixes else ""
        name += f" {self.ratio}" if self.ratio < 1 else ""
        return " ".join([name, self.effort, *([] if self.calibration is None else [short_digest(self.calibration)])])


class WrongKind(UsageError):
    """An embedding model where a language model is wanted, or the reverse."""


def require_task(name: str, task: Task, *, wanted: Task | None) -> None:
    require_kind(name, task == "embed", wanted=(wanted or task) == "embed")


def require_kind(name: str, embeds: bool, *, wanted: bool) -> None:
    if embeds and not wanted:
        raise WrongKind(
            f"{name} is an embedding model, and writes no text. Give a language model, or get its vectors with "
            "`lakelm embed`, lakelm.load_embedder or /v1/embeddings."
        )
    if wanted and not embeds:
        raise WrongKind(
            f"{name} is a language model, and gives no embeddings. "
            "Give an embedding model, such as sentence-transformers/all-MiniLM-L6-v2."
        )


def last_change(key: str) -> int:
    """The converter since which the recipe with this key gives the same weights."""
    return _ONE_PASS if key.startswith("auto") and key.endswith(" fast") else 4
