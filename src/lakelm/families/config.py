"""From a config.json, in the spelling of Transformers 4 or 5, to a DecoderSpec."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from lakelm.errors import Error
from lakelm.families.rope import read_rope
from lakelm.families.settings import Settings, unsupported
from lakelm.families.table import FAMILIES, WRAPPERS, Family
from lakelm.prequantized.scheme import CONFIG_KEYS, scheme_in
from lakelm.transformer.attention import Attention
from lakelm.transformer.mlp import Mlp
from lakelm.transformer.ops import Activation
from lakelm.transformer.part import Norm, Part
from lakelm.transformer.rope import Rope
from lakelm.transformer.spec import DecoderSpec, LayerSpec

MAX_LAYERS = 1024
_P = TypeVar("_P", bound=Part)
_ACTIVATIONS: dict[str, Activation] = {
    "silu": "silu",
    "swish": "silu",
    "gelu_new": "gelu_tanh",
    "gelu_fast": "gelu_tanh",
    "gelu_pytorch_tanh": "gelu_tanh",
    "gelu": "gelu",
    "relu": "relu",
}
# Keys that change the maths wherever they mean anything, with the values that change nothing.
# A family that does not read one of them refuses any other value.
_INERT: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("attention_bias", "mlp_bias", "lm_head_bias", "qk_layernorm", "use_qk_norm"), (False,)),
    **dict.fromkeys(("add_cross_attention", "is_encoder_decoder", "use_bidirectional_attention"), (False,)),
    **dict.fromkeys(("alibi", "rope_interleaved", "scale_attn_by_inverse_layer_idx"), (False,)),
    **dict.fromkeys(("attn_logit_softcapping", "final_logit_softcapping", "query_pre_attn_scalar"), ()),
    **dict.fromkeys(("clip_qkv", "attention_multiplier", "attention_chunk_size", "sliding_window"), ()),
    **dict.fromkeys(("embedding_multiplier", "residual_multiplier", "logits_scaling", "logit_scale"), (1,)),
    **dict.fromkeys(("partial_rotary_factor", "num_local_experts", "num_experts"), (1,)),
    **dict.fromkeys(("is_causal", "scale_attn_weights"), (True,)),
    "per_layer_config": ({},),
}
_ENCODERS = ("bert", "t5", "bart", "electra", "mpnet", "whisper", "wav2vec2", "vit", "clip", "resnet")


def text_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """The language model's own config, whatever its weights are stored as."""
    if str(config.get("model_type")) in WRAPPERS and isinstance(config.get("text_config"), dict):
        model_type, architecture = WRAPPERS[config["model_type"]]
        shared = {key: value for key, value in config.items() if key.endswith("_token_id")}
        config = {**config["text_config"], **shared, "model_type": model_type, "architectures": [architecture]}
    return {key: value for key, value in config.items() if key not in CONFIG_KEYS}


def describe(config: Mapping[str, Any]) -> DecoderSpec:
    scheme_in(config)  # refuses what cannot be read, before its weights are downloaded
    config = text_config(config)
    family = _family(config)
    values = {**family.defaults, **config}
    for ours, theirs in family.spellings.items():
        values[ours] = family.defaults.get(ours) if config.get(theirs) is None else config[theirs]
    settings = Settings(values, family.spellings)
    _refuse_unread(config, family)

    width = settings.count("hidden_size", limit=2**16)
    if str(values["hidden_act"]) not in _ACTIVATIONS:
        raise unsupported(family.spellings.get("hidden_act", "hidden_act"), values["hidden_act"])
    switched = [role for key, roles in family.bias_switches.items() if settings.flag(key) for role in roles]
    biases, norm = (*family.biases, *switched), Norm(settings.number("rms_norm_eps"), family.centered_norm)
    mlp = Mlp(
        settings.count("intermediate_size", 4 * width if "intermediate_size" in family.defaults else None),
        _ACTIVATIONS[values["hidden_act"]],
        family.gated_mlp,
    )

    def biased(part: _P) -> _P:
        return replace(part, biases=tuple(role for role in part.matrices(width) if role in biases))

    return DecoderSpec(
        family=config["model_type"],
        vocabulary=settings.count("vocab_size", limit=2**22),
        width=width,
        positions=settings.count("max_position_embeddings"),
        layers=tuple(
            LayerSpec(biased(mixer), biased(mlp), family.parallel_blocks, family.output_norms)
            for mixer in _attentions(settings, family, width, norm)
        ),
        norm=norm,
        tied=settings.flag("tie_word_embeddings"),
        learned_positions=family.learned_positions,
        head_bias="head" in biases,
        embedding_scale=width**0.5 if family.scaled_embedding else 1.0,
        logit_softcap=settings.optional_number("final_logit_softcapping"),
    )


def _family(config: Mapping[str, Any]) -> Family:
    name, known = str(config.get("model_type")), ", ".join(FAMILIES)
    if name not in FAMILIES:
        if config.get("is_encoder_decoder") or any(part in name for part in _ENCODERS):
            raise Error(f"A {name} model has an encoder, and lakelm runs decoder-only language models: {known}.")
        raise Error(f"lakelm does not know the architecture {name!r} (model_type in config.json). It knows {known}.")
    architectures = config.get("architectures")
    for architecture in architectures if isinstance(architectures, list) else []:
        if "For" in str(architecture) and not str(architecture).endswith(("CausalLM", "ConditionalGeneration")):
            raise Error(
                f"config.json lists the architecture {architecture}, which writes no text. Give a causal model."
            )
    return FAMILIES[name]


def _refuse_unread(config: Mapping[str, Any], family: Family) -> None:
    for key, inert in _INERT.items():
        value = config.get(key)
        if value is None or value in inert or key in family.defaults or key in family.bias_switches:
            continue
        if key == "attention_bias" and value is True and "q" in family.biases:
            continue
        if key == "sliding_window" and isinstance(value, int) and value >= config.get("max_position_embeddings", 2**31):
            continue
        raise unsupported(key, value, f" for {config['model_type']}")


def _attentions(settings: Settings, family: Family, width: int, norm: Norm) -> list[Attention]:
    heads = settings.count("num_attention_heads", limit=2**12)
    kv_heads = settings.count("num_key_value_heads", heads)
    if heads % kv_heads:
        raise Error(f"In config.json, num_key_value_heads ({kv_heads}) must divide num_attention_heads ({heads}).")
    head_size = settings.count("head_dim", width // heads, limit=2**12)
    count = settings.count("num_hidden_layers", limit=MAX_LAYERS)
    has_window = "sliding_window" in family.defaults and settings.get("sliding_window") is not None
    window = (
        settings.count("sliding_window") if has_window and settings.get("use_sliding_window") is not False else None
    )
    kinds = settings.get("layer_types")
    if kinds is None:
        try:
            sliding = [window is not None and family.slides(index, settings.values) for index in range(count)]
        except (TypeError, ZeroDivisionError) as error:
            raise Error("In config.json, max_window_layers and sliding_window_pattern must be counts.") from error
    elif isinstance(kinds, list) and len(kinds) == count:
        for kind in kinds:
            if kind != "full_attention" and (kind != "sliding_attention" or window is None):
                raise unsupported("layer_types", kind, "" if window else " without a sliding_window")
        sliding = [kind == "sliding_attention" for kind in kinds]
    else:
        raise Error(f"In config.json, layer_types must list one kind for each of the {count} layers.")

    ropes = {
        slides: None if family.learned_positions else _rope(settings, family, head_size, sliding=slides)
        for slides in set(sliding)
    }
    scale = 1.0
    if settings.get("scale_attn_weights") is not False:
        scale = settings.number("query_pre_attn_scalar", head_size) ** -0.5
    by_depth = settings.flag("scale_attn_by_inverse_layer_idx")
    return [
        Attention(
            heads,
            kv_heads,
            head_size,
            scale=scale / (index + 1) if by_depth else scale,
            rope=ropes[slides],
            window=window if slides else None,
            softcap=settings.optional_number("attn_logit_softcapping"),
            qk_norm=norm if family.qk_norm else None,
        )
        for index, slides in enumerate(sliding)
    ]


def _rope(settings: Settings, family: Family, head_size: int, *, sliding: bool) -> Rope:
    local = sliding and "rope_local_base_freq" in family.defaults
    stated = (None if local else settings.get("rope_scaling")) or settings.get("rope_parameters") or {}
    if not isinstance(stated, dict):
        raise Error(f"In config.json, rope_scaling and rope_parameters must be objects, not {stated!r:.60}.")
    if "full_attention" in stated or "sliding_attention" in stated:
        stated = stated.get("sliding_attention" if sliding else "full_attention") or {}
    kind = str(stated.get("rope_type", stated.get("type", "default")))
    parameters = {
        "rope_theta": settings.get("rope_local_base_freq" if local else "rope_theta"),
        "partial_rotary_factor": settings.get("partial_rotary_factor"),
        **stated,
        "rope_type": family.rope_aliases.get(kind, kind),
    }
    if parameters["partial_rotary_factor"] not in (None, 1) and "partial_rotary_factor" not in family.defaults:
        raise unsupported("partial_rotary_factor", parameters["partial_rotary_factor"], " for this family")
    if settings.get("original_max_position_embeddings") is not None:
        parameters["original_max_position_embeddings"] = settings.get("original_max_position_embeddings")
    return read_rope(parameters, head_size, settings.count("max_position_embeddings"))
