"""Sampling parameters: their defaults, their ranges, and how a model's own settings and a caller's combine."""

import difflib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from numbers import Integral, Real
from typing import Any

from lakelm.errors import Error, UsageError

MAX_SEQUENCES = 128


@dataclass(frozen=True)
class SamplingParams:
    """Names and meanings are those of Transformers, where it has them."""

    max_new_tokens: int | None = None
    min_new_tokens: int = 0
    eos_token_id: tuple[int, ...] = ()
    stop: tuple[str, ...] = ()
    do_sample: bool = False
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0
    min_p: float = 0.0
    seed: int | None = None
    repetition_penalty: float = 1.0
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    no_repeat_ngram_size: int = 0
    suppress_tokens: tuple[int, ...] = ()
    logit_bias: tuple[tuple[int, float], ...] = ()
    num_return_sequences: int = 1
    num_beams: int = 1
    num_beam_groups: int = 1
    diversity_penalty: float = 0.0
    length_penalty: float = 1.0
    early_stopping: bool | str = False
    speculate: bool = True
    #: Report each token's log-probability, and this many of the likeliest alternatives.
    logprobs: int | None = None


@dataclass(frozen=True)
class Range:
    """The values of a numeric option, both ends included."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False
    #: `low` itself is not allowed.
    above: bool = False

    def __str__(self) -> str:
        kind = "a whole number" if self.whole else "a number"
        if self.above:
            return f"{kind} above {self.low}"
        return f"{kind} from {self.low} " + (f"to {self.high}" if self.high < math.inf else "up")

    def convert(self, value: Any) -> float | None:
        """The plain number, or None if it is not in the range."""
        if isinstance(value, bool) or not isinstance(value, Integral if self.whole else Real):
            return None
        given: Any = value
        if not (self.whole or abs(given) < 1e30):
            return None
        number = int(given) if self.whole else float(given)
        return number if self.low <= number <= self.high and not (self.above and number == self.low) else None


_COUNT, _SEQUENCES = Range(0, whole=True), Range(1, MAX_SEQUENCES, whole=True)
#: By option, for other validators to share.
RANGES = {
    "max_new_tokens": Range(1, whole=True),
    "min_new_tokens": _COUNT,
    "temperature": Range(0),
    "top_k": _COUNT,
    "top_p": Range(0, 1),
    "min_p": Range(0, 1),
    "seed": Range(-(2**63), 2**64 - 1, whole=True),
    "repetition_penalty": Range(0, above=True),
    "presence_penalty": Range(-2, 2),
    "frequency_penalty": Range(-2, 2),
    "no_repeat_ngram_size": _COUNT,
    "num_return_sequences": _SEQUENCES,
    "num_beams": _SEQUENCES,
    "num_beam_groups": _SEQUENCES,
    "diversity_penalty": Range(0),
    "length_penalty": Range(-20, 20),
    "logprobs": Range(0, 100, whole=True),
}


def _several(kind: type, usable: Callable[[Any], bool], plain: type) -> Callable[[Any], Any]:
    def convert(value: Any) -> tuple[Any, ...] | None:
        items = list(value) if isinstance(value, list | tuple | set | frozenset) else [value]
        return tuple(map(plain, items)) if all(isinstance(item, kind) and usable(item) for item in items) else None

    return convert


def _biases(value: Any) -> tuple[Any, ...] | None:
    if not isinstance(value, Mapping):
        return None
    pairs = tuple((_COUNT.convert(token), Range().convert(bias)) for token, bias in value.items())
    return None if any(None in pair for pair in pairs) else pairs


_FLAG = ("True or False", lambda value: bool(value) if value in (True, False) else None)
_TOKENS = ("a token id or a list of them", _several(Integral, lambda token: token >= 0, int))
_RULES: dict[str, tuple[str, Callable[[Any], Any]]] = {
    **{name: (str(allowed), allowed.convert) for name, allowed in RANGES.items()},
    "eos_token_id": _TOKENS,
    "stop": ("a string or a list of strings, none empty", _several(str, bool, str)),
    "do_sample": _FLAG,
    "suppress_tokens": _TOKENS,
    "logit_bias": ("a mapping from token ids to numbers", _biases),
    "early_stopping": ("True, False or 'never'", lambda value: value if value == "never" else _FLAG[1](value)),
    "speculate": _FLAG,
    "logprobs": (
        f"True or {RANGES['logprobs']}",
        lambda value: 0 if value is True else RANGES["logprobs"].convert(value),
    ),
}
# Settings of generation_config.json that change the text and that we lack, with the values that change nothing.
_LACKING: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("typical_p", "guidance_scale", "encoder_repetition_penalty"), (1,)),
    **dict.fromkeys(("epsilon_cutoff", "eta_cutoff", "penalty_alpha", "min_length"), (0,)),
    **dict.fromkeys(("bad_words_ids", "begin_suppress_tokens", "sequence_bias", "force_words_ids"), ([],)),
    **dict.fromkeys(("forced_bos_token_id", "forced_eos_token_id", "exponential_decay_length_penalty", "top_h"), ()),
}


def require_known(names: Iterable[str], others: Sequence[str] = ()) -> None:
    """`others` are options that the caller takes besides."""
    for name in names:
        if name not in _RULES and name not in others:
            known = [*(item.name for item in fields(SamplingParams)), *others]
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(known)}."
            raise UsageError(f"There is no decoding option {name!r}. {hint}")


def checked(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options in their plain form. None means that an option was not given."""
    require_known(options)
    plain = {}
    for name, value in options.items():
        if value is not None and not (name == "logprobs" and value is False):
            expected, convert = _RULES[name]
            plain[name] = convert(value)
            if plain[name] is None:
                raise UsageError(f"{name} must be {expected}, not {value!r:.60}.")
    return plain


def model_defaults(generation_config: Mapping[str, Any]) -> dict[str, Any]:
    named = {item.name: generation_config.get(item.name) for item in fields(SamplingParams)}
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


def lacking(generation_config: Mapping[str, Any]) -> list[str]:
    return [key for key, inert in _LACKING.items() if generation_config.get(key) not in (None, *inert)]


def resolve(defaults: Mapping[str, Any], options: Mapping[str, Any], vocabulary: int) -> SamplingParams:
    given = checked(options)
    values = {**defaults, **given}
    if "do_sample" not in given:
        if given.keys() & {"temperature", "top_p", "top_k", "min_p"}:
            values["do_sample"] = True
        elif given.get("num_beams", 1) > 1:
            values["do_sample"] = False
    if values.get("temperature") == 0:
        values["do_sample"] = False
    if "num_beams" not in given and values.get("do_sample"):
        values["num_beams"] = 1
    params = SamplingParams(**values)
    for name in ("eos_token_id", "suppress_tokens", "logit_bias"):
        for token in dict(given[name]) if name == "logit_bias" and name in given else given.get(name, ()):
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
