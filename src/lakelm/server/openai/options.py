"""The fields that OpenAI's generating routes share, with those that vLLM and llama.cpp have added."""

import re
from typing import Any

from lakelm.engine.output_format import Grammar
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai import schemas

_SAME_NAME = {"temperature", "top_p", "min_p", "seed", "presence_penalty", "frequency_penalty"}
_SAMPLERS = "Use temperature, top_p, top_k, min_p and the penalties."
_CONSTRAINTS = "Use structured_outputs, response_format or grammar."
#: Each would change the answer unless it is empty, or has this value. With it comes the remedy.
_LACKING: dict[str, tuple[object, str]] = {
    **dict.fromkeys(("typical_p", "tfs_z"), (1, _SAMPLERS)),
    **dict.fromkeys(("mirostat", "dry_multiplier", "xtc_probability", "dynatemp_range", "top_a"), (0, _SAMPLERS)),
    **dict.fromkeys(("guided_json", "guided_regex", "guided_choice", "guided_grammar"), (None, _CONSTRAINTS)),
    **dict.fromkeys(("bad_words", "allowed_token_ids", "logits_processors"), (None, "Use logit_bias, or a grammar.")),
    **dict.fromkeys(
        ("stop_token_ids", "include_stop_str_in_output"), (None, "Use stop, which is left out of the text.")
    ),
    **dict.fromkeys(("chat_template", "documents"), (None, "Send the whole prompt to /v1/completions.")),
    "top_n_sigma": (-1, _SAMPLERS),
    "n_predict": (-1, "Use max_tokens."),
    "ignore_eos": (None, "Use min_tokens."),
    "use_beam_search": (None, "Python's num_beams does that."),
    "truncate_prompt_tokens": (None, "Shorten the prompt."),
    "lora": (None, "Merge the adapter into the model."),
    "audio": (None, "This model writes only text."),
}


def sampling(body: schemas.Common) -> dict[str, Any]:
    others = body.model_extra or {}
    for name, (neutral, remedy) in _LACKING.items():
        refuse(name, others.get(name) and others[name] != neutral, remedy)
    refuse("web_search_options", others.get("web_search_options") is not None, "Give the model a search tool.")
    stops = [body.stop] if isinstance(body.stop, str) else body.stop or []
    options = body.model_dump(include=_SAME_NAME) | {
        "max_new_tokens": body.max_completion_tokens or body.max_tokens,
        "min_new_tokens": body.min_tokens,
        "repetition_penalty": body.repetition_penalty or body.repeat_penalty,
        "top_k": body.top_k and max(body.top_k, 0),
        "stop": [stop for stop in stops if stop] or None,
        "logit_bias": {int(token): bias for token, bias in (body.logit_bias or {}).items()} or None,
        "num_beams": 1,
    }
    # Several answers are asked for to get different ones.
    return options | {"do_sample": True} if (body.n or 1) > 1 else options


def constraint(body: schemas.Common, schema: object = None) -> dict[str, Any]:
    """The `schema` or the `grammar`, whichever field has it. `schema` is one that an API has in a field of its own."""
    wanted, other = body.response_format, body.structured_outputs or schemas.Constraints()
    if wanted and wanted.type == "json_schema" and wanted.json_schema is None:
        raise HttpError(400, "A response_format of the type json_schema needs json_schema.", param="response_format")
    refuse("structured_outputs.structural_tag", other.structural_tag, "Use tools, with strict.")
    any_object = other.json_object or (wanted and wanted.type == "json_object" and not wanted.json_schema)
    formatted = wanted.json_schema.value if wanted and wanted.type != "text" and wanted.json_schema else None
    regex = (
        "|".join(re.sub(r"([\\.+*?()|\[\]{}^$])", r"\\\1", one) for one in other.choice)
        if other.choice
        else other.regex
    )
    given: list[dict[str, Any]] = [
        *({"schema": one} for one in (schema, formatted, body.json_schema, other.value) if one is not None),
        *({"grammar": Grammar.read(text)} for text in (body.grammar, other.grammar) if text),
        *([{"grammar": Grammar("regex", f"(?:{regex})")}] if regex else []),
    ]
    if len(given) > 1:
        raise HttpError(400, "The request has more than one schema or grammar for its answer. Leave one of them out.")
    return given[0] if given else {"schema": {"type": "object"}} if any_object else {}
