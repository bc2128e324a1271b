"""Chat templates for Ollama's files, whose own are in its code. They give a model's turns, and know no tools."""

from collections.abc import Mapping
from typing import Any

_SYSTEM = (
    "{% set system = messages[0].content if messages[0].role == 'system' else '' %}"
    "{% set turns = messages[1:] if messages[0].role == 'system' else messages %}"
)
# It has no system turn: that text opens the user's first.
_GEMMA3 = (
    _SYSTEM + "{{ bos_token }}{% for message in turns %}"
    "{{ '<start_of_turn>' ~ ('model' if message.role == 'assistant' else 'user') ~ '\n' }}"
    "{{ (system ~ '\n\n' if system and loop.first else '') ~ message.content | trim ~ '<end_of_turn>\n' }}{% endfor %}"
    "{{ '<start_of_turn>model\n' if add_generation_prompt else '' }}"
)
_GEMMA4 = (
    _SYSTEM + "{{ bos_token }}{% if system or enable_thinking %}"
    "{{ '<|turn>system\n' ~ ('<|think|>\n' if enable_thinking else '') ~ system | trim ~ '<turn|>\n' }}{% endif %}"
    "{% for message in turns %}{% set answers = message.role == 'assistant' %}"
    "{{ '<|turn>' ~ ('model' if answers else message.role) ~ '\n' }}"
    "{{ (message.content.split('<channel|>')[-1] if answers else message.content) | trim ~ '<turn|>\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|turn>model\n' }}"
    "{{ '<|channel>thought\n<channel|>' if is_large and not enable_thinking else '' }}{% endif %}"
)
_CHATML = (
    "{% for message in messages %}{{ '<|im_start|>' ~ message.role ~ '\n' }}"
    "{{ message.content.split('</think>')[-1].lstrip('\n') if message.role == 'assistant' else message.content }}"
    "{{ '<|im_end|>\n' }}{% endfor %}{{ '<|im_start|>assistant\n' if add_generation_prompt else '' }}"
)
_QWEN35 = (
    _CHATML + "{% if add_generation_prompt %}"
    "{{ '<think>\n\n</think>\n\n' if enable_thinking is false else '<think>\n' }}{% endif %}"
)
_HARMONY = (
    _SYSTEM + "{{ '<|start|>system<|message|>You are ChatGPT, a large language model trained by OpenAI.\n' }}"
    "{{ 'Knowledge cutoff: 2024-06\nCurrent date: ' ~ strftime_now('%Y-%m-%d') }}"
    "{{ '\n\nReasoning: ' ~ reasoning_effort | default('medium') ~ '\n\n' }}"
    "{{ '# Valid channels: analysis, commentary, final. Channel must be included for every message.<|end|>' }}"
    "{{ '<|start|>developer<|message|># Instructions\n\n' ~ system ~ '\n\n<|end|>' if system else '' }}"
    "{% for message in turns %}{% if message.thinking and loop.last and not add_generation_prompt %}"
    "{{ '<|start|>assistant<|channel|>analysis<|message|>' ~ message.thinking ~ '<|end|>' }}{% endif %}"
    "{{ '<|start|>' ~ message.role ~ ('<|channel|>final' if message.role == 'assistant' else '') }}"
    "{{ '<|message|>' ~ message.content ~ '<|end|>' }}{% endfor %}"
    "{{ '<|start|>assistant' if add_generation_prompt else '' }}"
)
_MISTRAL = (
    _SYSTEM + "{{ bos_token ~ ('[SYSTEM_PROMPT]' ~ system ~ '[/SYSTEM_PROMPT]' if system else '') }}"
    "{% for message in turns %}"
    "{{ message.content ~ eos_token if message.role == 'assistant' else '[INST]' ~ message.content ~ '[/INST]' }}"
    "{% endfor %}"
)
_TEMPLATES = {
    "gemma3": _GEMMA3,
    **dict.fromkeys(("qwen35", "qwen35moe"), _QWEN35),
    **dict.fromkeys(("lfm2", "lfm2moe"), "{{ bos_token }}" + _CHATML),
    "gpt-oss": _HARMONY,
    "mistral3": _MISTRAL,
}


def chat_template(values: Mapping[str, Any]) -> str | None:
    """For a file with this metadata."""
    if (architecture := values.get("general.architecture")) == "gemma4":
        large = not values.get("gemma4.embedding_length_per_layer_input")
        return f"{{% set is_large = {large} %}}{_GEMMA4}"
    return _TEMPLATES.get(str(architecture))
