"""From a config.json, in the spelling of Transformers 4 or 5, to a DecoderSpec."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from lakelm.errors import Error
from lakelm.families.family import Family
from lakelm.families.feed_forwards import read_feed_forward
from lakelm.families.mixers import read_mixers
from lakelm.families.refusals import refuse_other_tasks, refuse_unread, unknown_family
from lakelm.families.settings import Settings
from lakelm.families.table import FAMILIES, WRAPPERS
from lakelm.prequantized.scheme import CONFIG_KEYS, scheme_in
from lakelm.transformer.attention import Attention
from lakelm.transformer.layer_embedding import LayerEmbedding
from lakelm.transformer.part import Norm, Part
from lakelm.transformer.spec import DecoderSpec, LayerSpec

MAX_LAYERS = 1024
_P = TypeVar("_P", bound=Part)


def text_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """The language model's own config, whatever its weights are stored as."""
    if types := WRAPPERS.get(str(config.get("model_type"))):
        text = config["text_config"] if isinstance(config.get("text_config"), dict) else config
        stated = text.get("model_type")
        model_type = next(iter(types)) if stated in (None, config["model_type"]) else str(stated)
        shared = {key: value for key, value in config.items() if key.endswith("_token_id") and value is not None}
        # Either place may tie them. If the checkpoint has a head of its own all the same, that is used.
        tied = {"tie_word_embeddings": True} if config.get("tie_word_embeddings") is True else {}
        config = {**text, **shared, **tied, "model_type": model_type, "architectures": [types.get(model_type)]}
    return {key: value for key, value in config.items() if key not in CONFIG_KEYS}


def describe(config: Mapping[str, Any]) -> DecoderSpec:
    scheme_in(config)  # refuses what cannot be read, before its weights are downloaded
    text = text_config(config)
    if not (family := FAMILIES.get(str(text.get("model_type")))):
        raise unknown_family(text)
    refuse_other_tasks(config)
    return describe_as(family, text)


def describe_as(family: Family, text: Mapping[str, Any]) -> DecoderSpec:
    refuse_unread(text, family)
    try:
        return _decoder(text["model_type"], family, family.settings(text))
    except ValueError as error:  # from the spec's own checks
        raise Error(f"In config.json, {error}. Repair the file.") from error


def _decoder(name: str, family: Family, settings: Settings) -> DecoderSpec:
    width, count = settings.count("hidden_size", limit=2**16), settings.count("num_hidden_layers", limit=MAX_LAYERS)
    switched = [role for key, roles in family.bias_switches.items() if settings.flag(key) for role in roles]
    biases, norm = (*family.biases, *switched), Norm(settings.number("rms_norm_eps"), family.centered_norm)

    def biased(part: _P) -> _P:
        return replace(part, biases=tuple(role for role in part.matrices(width) if role in biases))

    layers = []
    for index, mixer in enumerate(read_mixers(settings, family, count, norm)):
        shares_kv = isinstance(mixer, Attention) and mixer.kv_layer is not None
        layers.append(
            LayerSpec(
                biased(mixer),
                biased(read_feed_forward(settings, family, index, norm, shares_kv=shares_kv)),
                parallel=family.parallel_blocks,
                output_norms=family.output_norms or settings.flag("use_sandwich_norm"),
                update_scale=settings.number("residual_multiplier", 1.0),
                embedding=_layer_embedding(settings),
                scaled=family.scaled_layers,
            )
        )
    return DecoderSpec(
        family=name,
        vocabulary=settings.count("vocab_size", limit=2**22),
        width=width,
        positions=settings.count("max_position_embeddings"),
        layers=tuple(layers),
        norm=norm,
        tied=settings.flag("tie_word_embeddings"),
        learned_positions=family.learned_positions,
        head_bias="head" in biases,
        embedding_scale=width**0.5 if family.scaled_embedding else settings.number("embedding_multiplier", 1.0),
        logit_softcap=settings.optional_number("final_logit_softcapping"),
        logit_scale=1 / settings.number("logits_scaling", 1.0),
    )


def _layer_embedding(settings: Settings) -> LayerEmbedding | None:
    if not (size := settings.count_or_zero("hidden_size_per_layer_input", limit=2**16)):
        return None
    if settings.count("vocab_size_per_layer_input") != settings.count("vocab_size"):
        raise settings.unsupported("vocab_size_per_layer_input", " unless it equals vocab_size")
    return LayerEmbedding(size, settings.activation())
