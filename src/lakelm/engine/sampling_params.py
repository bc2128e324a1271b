"""The decoding options: one table of them, their validation, and how a model's defaults and a caller's values combine.

`SamplingParams` is the table. Validation, the flags of `lakelm run`, the terminal chat's `/set`, Ollama's parameter
names and the server's ranges are all derived from it. A new option also needs its type in `chat.options.Options`.
`lakelm --help` imports this module, so it must not import anything heavy.
"""

import difflib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from lakelm.errors import Error, UsageError

MAX_SEQUENCES = 128
#: Giving any of these options turns sampling on.
IMPLY_SAMPLING = frozenset({"temperature", "top_p", "top_k", "min_p"})
#: The settings of generation_config.json that lakelm does not support, each with its values that have no effect.
_UNSUPPORTED: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("typical_p", "guidance_scale", "encoder_repetition_penalty"), (1,)),
    **dict.fromkeys(("epsilon_cutoff", "eta_cutoff", "penalty_alpha", "min_length"), (0,)),
    **dict.fromkeys(("bad_words_ids", "begin_suppress_tokens", "sequence_bias", "force_words_ids"), ([],)),
    **dict.fromkeys(("forced_bos_token_id", "forced_eos_token_id", "exponential_decay_length_penalty", "top_h"), ()),
}


@dataclass(frozen=True)
class Range:
    """The values that a numeric option takes. Both ends are included."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False
    #: Whether `low` itself is excluded.
    above: bool = False
    #: Whether the option is also a switch, for which True means `low` and False means that it is not given.
    switch: bool = False

    @property
    def description(self) -> str:
        kind = ("True or " if self.switch else "") + ("a whole number" if self.whole else "a number")
        if self.above:
            return f"{kind} above {self.low}"
        return f"{kind} from {self.low} " + (f"to {self.high}" if self.high < math.inf else "up")

    def convert(self, value: Any) -> float | None:
        """Return the value as a plain int or float, or None if it is not in the range."""
        if isinstance(value, bool):
            return self.low if self.switch else None
        is_number = isinstance(value, Integral if self.whole else Real)
        if not is_number or not (self.whole or abs(value) < 1e30):
            return None
        number = int(value) if self.whole else float(value)
        return number if self.low <= number <= self.high and not (self.above and number == self.low) else None


@dataclass(frozen=True)
class Values:
    """The values that any other option takes. `convert` normalizes one of them, and returns None for anything else."""

    description: str
    convert: Callable[[Any], Any]


def _one_or_more(kind: type, is_valid: Callable[[Any], bool], plain: type) -> Callable[[Any], Any]:
    def convert(value: Any) -> tuple[Any, ...] | None:
        items = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
        return tuple(map(plain, items)) if all(isinstance(item, kind) and is_valid(item) for item in items) else None

    return convert


def _bias_pairs(value: Any) -> tuple[Any, ...] | None:
    if not isinstance(value, Mapping):
        return None
    pairs = tuple((_COUNT.convert(token), Range().convert(bias)) for token, bias in value.items())
    return None if any(None in pair for pair in pairs) else pairs


_COUNT, _SEQUENCES = Range(0, whole=True), Range(1, MAX_SEQUENCES, whole=True)
_SHARE, _PENALTY, _SEED = Range(0, 1), Range(-2, 2), Range(-(2**63), 2**64 - 1, whole=True)
BOOLEAN = Values("True or False", lambda value: bool(value) if value in (True, False) else None)
_OR_NEVER = Values("True, False or 'never'", lambda value: value if value == "never" else BOOLEAN.convert(value))
_TOKENS = Values("a token id or a list of them", _one_or_more(Integral, lambda token: token >= 0, int))
_TEXTS = Values("a string or a list of strings, none empty", _one_or_more(str, bool, str))
_BIASES = Values("a mapping from token ids to numbers", _bias_pairs)


@dataclass(frozen=True)
class Option:
    """What one decoding option accepts, and where users can set it besides Python."""

    values: Range | Values
    help: str
    #: Whether `lakelm run` has a flag for it. A boolean's flag is `--no-NAME`, and its help describes that flag.
    flag: bool
    #: Whether the terminal chat's `/set` changes it.
    chat: bool
    #: Its name in a Modelfile and in Ollama's API, if it has one.
    ollama: str


def _option(
    default: Any, values: Range | Values, help: str, *, flag: bool = False, chat: bool = False, ollama: str = ""
) -> Any:
    return field(default=default, metadata={"option": Option(values, help, flag, chat, ollama)})


# fmt: off
@dataclass(frozen=True)
class SamplingParams:
    """How one request is decoded. The names and meanings are those of Transformers, where it has them."""

    max_new_tokens: int | None = _option(None, Range(1, whole=True), "End the answer after this many tokens.",
        flag=True, chat=True, ollama="num_predict")
    min_new_tokens: int = _option(0, _COUNT, "Do not end it before this many.", flag=True, chat=True)
    eos_token_id: tuple[int, ...] = _option((), _TOKENS, "End the answer at any of these tokens.")
    stop: tuple[str, ...] = _option((), _TEXTS, "End the answer before this text; repeatable.",
        flag=True, chat=True, ollama="stop")
    do_sample: bool = _option(False, BOOLEAN, "Sample each token, instead of taking the likeliest.")
    temperature: float = _option(1.0, Range(0), "0 is greedy; above 0 samples.",
        flag=True, chat=True, ollama="temperature")
    top_k: int = _option(0, _COUNT, "Sample from this many of the likeliest tokens.",
        flag=True, chat=True, ollama="top_k")
    top_p: float = _option(1.0, _SHARE, "Sample from the likeliest tokens that add up to this share.",
        flag=True, chat=True, ollama="top_p")
    min_p: float = _option(0.0, _SHARE, "Sample from tokens at least this share as likely as the best.",
        flag=True, chat=True, ollama="min_p")
    seed: int | None = _option(None, _SEED, "Make sampling repeatable.", flag=True, chat=True, ollama="seed")
    repetition_penalty: float = _option(1.0, Range(0, above=True),
        "Above 1 discourages tokens that are already in the text.", flag=True, chat=True, ollama="repeat_penalty")
    presence_penalty: float = _option(0.0, _PENALTY, "Subtract this from the logit of each token in the answer.",
        chat=True, ollama="presence_penalty")
    frequency_penalty: float = _option(0.0, _PENALTY, "Subtract this each time that a token is in the answer.",
        chat=True, ollama="frequency_penalty")
    no_repeat_ngram_size: int = _option(0, _COUNT, "Never repeat a run of this many tokens.")
    suppress_tokens: tuple[int, ...] = _option((), _TOKENS, "Never generate these tokens.")
    logit_bias: tuple[tuple[int, float], ...] = _option((), _BIASES, "Add these amounts to these tokens' logits.")
    num_return_sequences: int = _option(1, _SEQUENCES, "Return this many answers.")
    num_beams: int = _option(1, _SEQUENCES, "Search with this many beams.", flag=True, chat=True)
    num_beam_groups: int = _option(1, _SEQUENCES, "Divide the beams into this many groups.")
    diversity_penalty: float = _option(0.0, Range(0), "Discourage a group of beams from choosing another's tokens.")
    length_penalty: float = _option(1.0, Range(-20, 20), "Divide a beam's score by its length to this power.")
    early_stopping: bool | str = _option(False, _OR_NEVER, "End a beam search once enough beams have finished.")
    speculate: bool = _option(True, BOOLEAN, "Turn speculative decoding off.", flag=True)
    logprobs: int | None = _option(None, Range(0, 100, whole=True, switch=True),
        "Report each token's log-probability, and this many of the likeliest alternatives.")
# fmt: on


OPTIONS: dict[str, Option] = {item.name: item.metadata["option"] for item in fields(SamplingParams)}
RANGES = {name: option.values for name, option in OPTIONS.items() if isinstance(option.values, Range)}


def require_known(names: Iterable[str], others: Sequence[str] = ()) -> None:
    """Raise for a name that is neither a decoding option nor one of the `others` that the caller also takes."""
    for name in names:
        if name not in OPTIONS and name not in others:
            known = [*OPTIONS, *others]
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(known)}."
            raise UsageError(f"There is no decoding option {name!r}. {hint}")


def checked(options: Mapping[str, Any]) -> dict[str, Any]:
    """Validate options and return them normalized, without those that are None and so count as not given."""
    require_known(options)
    plain = {}
    for name, value in options.items():
        values = OPTIONS[name].values
        if value is None or (value is False and isinstance(values, Range) and values.switch):
            continue
        plain[name] = values.convert(value)
        if plain[name] is None:
            raise UsageError(f"{name} must be {values.description}, not {value!r:.60}.")
    return plain


def model_defaults(generation_config: Mapping[str, Any]) -> dict[str, Any]:
    """Return the decoding options that a model's generation_config.json sets."""
    named = {name: generation_config.get(name) for name in OPTIONS}
    named["stop"] = generation_config.get("stop_strings")
    if named["top_k"] == -1:
        named["top_k"] = 0
    try:
        return checked(named)
    except UsageError as error:
        raise Error(f"In generation_config.json, {error} Repair the file.") from error


def with_chat_defaults(defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Return a model's defaults, with Ollama's way of sampling if the model does not say whether to sample."""
    if "do_sample" in defaults or defaults.get("num_beams", 1) > 1:
        return dict(defaults)
    return {"do_sample": True, "temperature": 0.8, "top_k": 40, "top_p": 0.9, **defaults}


def unsupported(generation_config: Mapping[str, Any]) -> list[str]:
    """Return the names of the settings that would change the answer but that lakelm does not support."""
    return [key for key, inert in _UNSUPPORTED.items() if generation_config.get(key) not in (None, *inert)]


def resolve(defaults: Mapping[str, Any], options: Mapping[str, Any], vocabulary: int) -> SamplingParams:
    """Combine a model's defaults with a caller's options, and raise a UsageError if the result cannot be run."""
    given = checked(options)
    values = {**defaults, **given}
    if "do_sample" not in given:
        if given.keys() & IMPLY_SAMPLING:
            values["do_sample"] = True
        elif given.get("num_beams", 1) > 1:
            values["do_sample"] = False
    if values.get("temperature") == 0:
        values["do_sample"] = False
    if "num_beams" not in given and values.get("do_sample"):
        values["num_beams"] = 1
    params = SamplingParams(**values)
    for name in ("eos_token_id", "suppress_tokens", "logit_bias"):
        stated = given.get(name, ())
        for token in dict(stated) if name == "logit_bias" else stated:
            if token >= vocabulary:
                raise UsageError(f"{name} names token {token}, but this model's ids run from 0 to {vocabulary - 1}.")
    if problem := _contradiction(params):
        raise UsageError(problem)
    return params


def _contradiction(options: SamplingParams) -> str | None:
    if options.max_new_tokens is not None and options.min_new_tokens > options.max_new_tokens:
        return f"min_new_tokens ({options.min_new_tokens}) is above max_new_tokens ({options.max_new_tokens})."
    if options.num_beams % options.num_beam_groups:
        return f"num_beam_groups ({options.num_beam_groups}) must divide num_beams ({options.num_beams})."
    if options.num_beams > 1 and options.do_sample:
        return "Beam search does not sample. Leave out either num_beams, or temperature, top_p, top_k and min_p."
    if options.num_return_sequences > options.num_beams and not options.do_sample:
        return f"num_return_sequences ({options.num_return_sequences}) needs sampling, or at least as many num_beams."
    return None
