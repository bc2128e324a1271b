"""What openvino-genai has for text and lakelm lacks. A script may import it, and is refused where it uses it."""

from functools import cache
from typing import Any

from lakelm.compat._shared import lacking

_JSON_SCHEMA = "Use StructuredOutputConfig(json_schema=...)"
_PARSERS = (
    *("Parser", "IncrementalParser", "VLLMParserWrapper", "Llama3JsonToolParser", "Llama3PythonicToolParser"),
    *(f"{model}Reasoning{kind}Parser" for model in ("", "DeepSeekR1", "Phi4") for kind in ("", "Incremental")),
    "TextParserStreamer",
)
#: The classes within StructuredOutputConfig.
GRAMMAR_PARTS = (
    *("AnyText", "Concat", "ConstString", "EBNF", "JSONSchema", "QwenXMLParametersFormat", "Regex"),
    *("Tag", "TagsWithSeparator", "TriggeredTags", "Union"),
)
#: With the remedy for each.
NAMES = {
    **dict.fromkeys(("StructuralTagItem", "StructuralTagsConfig"), _JSON_SCHEMA),
    **dict.fromkeys(_PARSERS, "Use lakelm.load, whose results have tool_calls and reasoning"),
    **dict.fromkeys(("Adapter", "AdapterConfig"), "Merge the adapter into the model"),
}


@cache
def stand_in(name: str, remedy: str = _JSON_SCHEMA) -> type:
    def refuse(*arguments: Any, **options: Any) -> None:
        raise lacking(name, remedy)

    return type(name, (), {"__new__": refuse})
