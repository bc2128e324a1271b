"""Each layer's mixer, from a config."""

from lakelm.errors import Error
from lakelm.families.family import CONV, DELTA, FULL, MAMBA, SLIDING, Family
from lakelm.families.rope import layer_rope
from lakelm.families.settings import Settings, unsupported
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import DeltaNet
from lakelm.transformer.part import Norm
from lakelm.transformer.short_conv import ShortConv
from lakelm.transformer.spec import Mixer

_MAX_SIZE, _MAX_KERNEL = 2**12, 64


def read_mixers(settings: Settings, family: Family, count: int, norm: Norm) -> list[Mixer]:
    kinds = _kinds(settings, family, count)
    own_sizes, owners = _own_sizes(settings, kinds), _kv_owners(settings, kinds)

    def mixer(index: int, kind: str) -> Mixer:
        if kind == DELTA:
            return _delta_net(settings, norm)
        if kind == CONV:
            kernel = settings.count("conv_L_cache", limit=_MAX_KERNEL)
            return ShortConv(settings.count("hidden_size"), kernel, settings.flag("conv_bias"))
        return _attention(settings.changed(own_sizes.get(index, {})), family, index, kind, owners[index], norm)

    return [mixer(index, kind) for index, kind in enumerate(kinds)]


def _kinds(settings: Settings, family: Family, count: int) -> list[str]:
    has_window = settings.get("sliding_window") is not None and settings.get("use_sliding_window") is not False
    listed = settings.get("layer_types")
    if listed is None:
        kinds = [family.kind(index, settings) for index in range(count)]
        kinds = [FULL if kind == SLIDING and not has_window else kind for kind in kinds]
    elif isinstance(listed, list) and len(listed) == count:
        for kind in listed:
            if str(kind) not in family.kinds or (kind == SLIDING and not has_window):
                raise unsupported("layer_types", kind, " without a sliding_window" if kind == SLIDING else "")
        kinds = [family.kinds[kind] for kind in listed]
    else:
        raise Error(f"In config.json, layer_types must list one kind for each of the {count} layers.")
    if MAMBA in kinds:
        raise Error(
            "This model has Mamba layers (layer_types in config.json), which lakelm does not implement. "
            "Use one of its family that has attention layers only."
        )
    return [*kinds[:-1], family.last_kind or kinds[-1]]


def _own_sizes(settings: Settings, kinds: list[str]) -> dict[int, dict[str, object]]:
    """The layers whose heads differ from the config's."""
    stated = settings.get("per_layer_config")
    if stated is None:
        sizes: dict[str, object] = {}
        if settings.get("global_head_dim") is not None:
            sizes["head_dim"] = settings.count("global_head_dim", limit=_MAX_SIZE)
        if settings.flag("attention_k_eq_v") and settings.get("num_global_key_value_heads") is not None:
            sizes["num_key_value_heads"] = settings.count("num_global_key_value_heads")
        return {index: sizes for index, kind in enumerate(kinds) if kind == FULL}
    if not isinstance(stated, dict) or not all(str(n).isdecimal() and isinstance(stated[n], dict) for n in stated):
        raise Error("In config.json, per_layer_config must map the numbers of layers to objects. Repair the file.")
    for own in stated.values():
        for key in own.keys() - {"head_dim", "num_key_value_heads"}:
            raise unsupported(f"{key} in per_layer_config", own[key])
    return {int(index): own for index, own in stated.items()}


def _kv_owners(settings: Settings, kinds: list[str]) -> list[int | None]:
    """Each of the last layers reads the KV cache of the last layer of its kind that has one."""
    first = len(kinds) - settings.count_or_zero("num_kv_shared_layers", limit=len(kinds))
    last = {kind: index for index, kind in enumerate(kinds[:first])}
    if last.keys() != set(kinds):
        raise settings.unsupported("num_kv_shared_layers", ", since it leaves a kind of layer with no KV cache")
    return [None if index < first else last[kind] for index, kind in enumerate(kinds)]


def _attention(settings: Settings, family: Family, index: int, kind: str, owner: int | None, norm: Norm) -> Attention:
    heads = settings.count("num_attention_heads", limit=_MAX_SIZE)
    kv_heads = settings.count("num_key_value_heads", heads)
    if heads % kv_heads:
        raise Error(f"In config.json, num_key_value_heads ({kv_heads}) must divide num_attention_heads ({heads}).")
    head_size = settings.count("head_dim", settings.count("hidden_size") // heads, limit=_MAX_SIZE)
    scale = 1.0
    if settings.get("scale_attn_weights") is not False:
        scale = settings.number("attention_multiplier", settings.number("query_pre_attn_scalar", head_size) ** -0.5)
    rotates = not family.learned_positions and family.rotates(index, settings)
    return Attention(
        heads,
        kv_heads,
        head_size,
        scale=scale / (index + 1) if settings.flag("scale_attn_by_inverse_layer_idx") else scale,
        rope=layer_rope(settings, family, head_size, kind) if rotates else None,
        window=settings.count("sliding_window") if kind == SLIDING else None,
        softcap=settings.optional_number("attn_logit_softcapping"),
        qk_norm=norm if family.qk_norm else None,
        value_norm=norm if family.value_norm else None,
        keys_as_values=kind == FULL and settings.flag("attention_k_eq_v"),
        kv_layer=owner,
        gate="channel"
        if settings.flag("attn_output_gate")
        else "head"
        if settings.flag("use_attention_gate")
        else None,
        sinks=family.sinks,
    )


def _delta_net(settings: Settings, norm: Norm) -> DeltaNet:
    if settings.activation() != "silu":
        raise settings.unsupported("hidden_act", " in a delta net")
    return DeltaNet(
        key_heads=settings.count("linear_num_key_heads", limit=_MAX_SIZE),
        value_heads=settings.count("linear_num_value_heads", limit=_MAX_SIZE),
        key_size=settings.count("linear_key_head_dim", limit=_MAX_SIZE),
        value_size=settings.count("linear_value_head_dim", limit=_MAX_SIZE),
        kernel=settings.count("linear_conv_kernel_dim", limit=_MAX_KERNEL),
        norm=norm,
    )
