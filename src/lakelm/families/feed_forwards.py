"""Each layer's feed-forward part, from a config."""

from lakelm.families.family import Family, Routing
from lakelm.families.settings import Settings
from lakelm.transformer.experts import Experts, MlpAndExperts
from lakelm.transformer.mlp import Mlp
from lakelm.transformer.part import Norm
from lakelm.transformer.spec import FeedForward

MAX_EXPERTS = 4096


def read_feed_forward(settings: Settings, family: Family, index: int, norm: Norm, *, shares_kv: bool) -> FeedForward:
    routing = family.routing
    if not routing or not routing.layers(index, settings):
        return _mlp(settings, family, shares_kv=shares_kv)
    experts = _experts(settings, routing)
    return MlpAndExperts(_mlp(settings, family, shares_kv=shares_kv), experts, norm) if routing.beside_mlp else experts


def _mlp(settings: Settings, family: Family, *, shares_kv: bool) -> Mlp:
    default = 4 * settings.count("hidden_size") if family.mlp_size in family.defaults else None
    size = settings.count(family.mlp_size, default)
    if settings.flag("block_auto_adjust_ff_dim"):
        size = 2 * size // 3
        if multiplier := settings.optional_number("block_ffn_dim_multiplier"):
            multiple = settings.count("block_multiple_of")
            size = -(-int(multiplier * size) // multiple) * multiple
    if shares_kv and settings.flag("use_double_wide_mlp"):
        size *= 2
    return Mlp(size, settings.activation(), family.gated_mlp)


def _experts(settings: Settings, routing: Routing) -> Experts:
    count, shared = settings.count("num_experts", limit=MAX_EXPERTS), settings.count_or_zero(routing.shared_size)
    clamped = "swiglu_limit" in settings.values
    return Experts(
        count,
        active=settings.count("num_experts_per_tok", limit=count),
        intermediate_size=settings.count(routing.size),
        activation=settings.activation(),
        scoring=routing.scoring,
        choice_bias=settings.flag("use_expert_bias"),
        normalized=settings.flag("norm_topk_prob"),
        weight_scale=settings.number("routed_scaling_factor", 1.0),
        expert_scales=routing.beside_mlp,
        clamp=(settings.number("swiglu_limit"), settings.number("swiglu_alpha")) if clamped else None,
        shared=Mlp(shared, settings.activation(), gated=True) if shared else None,
        shared_gate=routing.shared_gate,
    )
