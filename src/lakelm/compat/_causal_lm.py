"""A lakelm model that Transformers takes for one of its own, and the ways to load and to save one."""

import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import tokenizers
import torch
import transformers
from transformers.modeling_outputs import CausalLMOutputWithPast

from lakelm.compat._generation import Generation
from lakelm.compat._shared import Failure, as_runtime_errors, load_on, npu_or_cpu, unsupported
from lakelm.errors import writing_to
from lakelm.model.families.config import describe
from lakelm.runtime.planning import LoadOptions, convert_to
from lakelm.runtime.runner import Runner
from lakelm.store import compiled, conversion, hub, names
from lakelm.store.cache import scratch_folder
from lakelm.system.files import read_json

#: These arguments say where and how Transformers would hold or fetch the weights, which cannot change the text.
_IGNORED_ARGUMENTS = {
    *("torch_dtype", "dtype", "use_cache", "attn_implementation", "trust_remote_code", "device_map", "cache_dir"),
    *("low_cpu_mem_usage", "use_safetensors", "return_dict"),
}
_READ_ARGUMENTS = {"revision", "pad_token_id", "local_files_only", "token", "use_auth_token"}
#: These are speed-ups and caches, which cannot change the text, and two switches of ipex-llm.
_IGNORED_IN_GENERATE = {
    *("assistant_model", "past_key_values", "cache_implementation", "token_type_ids", "do_print", "simple"),
}


class CausalLM(transformers.PreTrainedModel, transformers.GenerationMixin):  # type: ignore[misc]
    """A Transformers model whose `forward` and `generate` run on lakelm's engine."""

    #: The last call's seconds to its first token, and for each later one. ipex-llm's benchmarks read them.
    first_cost = rest_cost_mean = encoder_time = 0.0

    def __init__(self, runner: Runner) -> None:
        folder = runner.folder
        config = read_json(folder / "config.json")
        known = config.get("model_type") in transformers.CONFIG_MAPPING
        kind = transformers.CONFIG_MAPPING[config["model_type"]] if known else transformers.PretrainedConfig
        super().__init__(kind.from_dict(deepcopy(config), attn_implementation="eager"))
        self.generation_config = transformers.GenerationConfig.from_model_config(self.config)
        if saved := read_json(folder / "generation_config.json", optional=True):
            self.generation_config = transformers.GenerationConfig.from_dict(saved)
        self._lakelm = runner
        self.eval()

    @property
    def device(self) -> Any:
        """The device of the inputs and outputs, which is the CPU wherever the model computes."""
        return torch.device("cpu")

    @property
    def dtype(self) -> Any:
        return torch.float32

    def to(self, *arguments: Any, **options: Any) -> "CausalLM":
        return self

    @as_runtime_errors()
    def forward(self, input_ids: Any = None, attention_mask: Any = None, labels: Any = None, **others: Any) -> Any:
        """Return every token's logits. The KV cache stays in the engine, so none is returned."""
        for name, value in others.items():
            if value is not None and value is not False and name not in ("use_cache", "return_dict", "token_type_ids"):
                raise unsupported(f"the argument {name} of a model's call")
        logits = torch.zeros(*input_ids.shape, self._lakelm.encoder.vocabulary)
        for row, ids in enumerate(input_ids):
            real = torch.ones_like(ids).bool() if attention_mask is None else attention_mask[row].bool()
            logits[row, real] = torch.from_numpy(self._lakelm.logits(ids[real]))
        loss = None if labels is None else torch.nn.functional.cross_entropy(logits[:, :-1].mT, labels[:, 1:])
        return CausalLMOutputWithPast(loss=loss, logits=logits)

    @as_runtime_errors()
    def generate(self, inputs: Any = None, *arguments: Any, **options: Any) -> Any:
        """Generate with lakelm's engine, once Transformers has settled the options and built its processors."""
        if isinstance(inputs, Mapping):
            inputs, options = None, {**inputs, **options}
        for name in _IGNORED_IN_GENERATE:
            options.pop(name, None)
        for name in ("inputs_embeds", "custom_generate", "output_attentions", "output_hidden_states"):
            if (value := options.pop(name, None)) is not None and value is not False:
                raise unsupported(f"the argument {name} of generate")
        generation = Generation(self._lakelm, options.get("streamer"))
        if "stop_strings" in options:
            criteria = transformers.StopStringCriteria(options.get("tokenizer"), options.pop("stop_strings"))
            options["stopping_criteria"] = [*(options.get("stopping_criteria") or ()), criteria]
        output = super().generate(inputs, *arguments, custom_generate=generation.run, **options)
        self.first_cost, self.rest_cost_mean = generation.first_seconds, generation.later_seconds
        return output

    @as_runtime_errors()
    def save_pretrained(self, save_directory: str | os.PathLike[str], **options: Any) -> None:
        """Write a converted folder."""
        if self._lakelm.is_export:
            raise Failure("This model is another tool's export, which is already a folder. Copy that.")
        conversion.copy_to(self._folder_to_save(), Path(save_directory))

    save_low_bit = save_pretrained

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the whole converted folder, so that a saved file needs nothing else."""
        folder = self._folder_to_save()
        files = {
            path.relative_to(folder).as_posix(): torch.from_numpy(np.memmap(path, np.uint8, mode="c"))
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path.stat().st_size
        }
        return restore, (files, self.generation_config.to_json_string())

    def _folder_to_save(self) -> Path:
        if (manifest := self._lakelm.model.manifest).native_only:
            raise Failure(f"These weights live in lakelm's cache alone. Run `lakelm convert {manifest.source} FOLDER`.")
        return self._lakelm.folder


@as_runtime_errors()
def restore(files: Mapping[str, Any], generation_config: str) -> CausalLM:
    """Rebuild a pickled model. Saved files name this function, so its module, name and arguments never change."""

    def unpack(folder: Path) -> None:
        for name, data in files.items():
            if folder not in (path := (folder / name).resolve()).parents:
                raise Failure(f"The saved model holds the file {name!r}, which lies outside it. Save it again.")
            path.parent.mkdir(parents=True, exist_ok=True)
            data.numpy().tofile(path)

    model = load_on(npu_or_cpu(), partial(in_own_folder, unpack))
    model.generation_config = transformers.GenerationConfig.from_dict(json.loads(generation_config))
    return model


# Since PyTorch 2.6, a bare `torch.load` calls only what is listed.
torch.serialization.add_safe_globals([restore])


def in_own_folder(fill: Callable[[Path], None], device: str) -> CausalLM:
    """Return a model that runs from a temporary folder, which `fill` writes and which lasts as long as the model."""
    scratch = Path(tempfile.mkdtemp(prefix="lakelm-")).resolve()
    try:
        with writing_to(scratch):
            compiled.mark_temporary(scratch)
            fill(scratch / "model")
        runner = Runner.open(LoadOptions.parse(scratch / "model", device, check=False))
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    weakref.finalize(runner, _discard, runner.close, scratch, os.getpid())
    return _wrapped(runner)


@as_runtime_errors()
def from_pretrained(name: str | os.PathLike[str], device: str, weights: str, arguments: Mapping[str, Any]) -> CausalLM:
    """Load a model for a drop-in script. `arguments` are those that the script meant for Transformers."""
    for argument in sorted(arguments.keys() - _IGNORED_ARGUMENTS - _READ_ARGUMENTS):
        if arguments[argument] is not None:
            raise unsupported(f"the argument {argument} of from_pretrained")
    source = names.parse(os.fspath(name), arguments.get("revision"))
    if not source.on_hub and source.open(Path(source.name)).kind in ("converted", "export"):
        weights = "auto"  # it has its format already
    token = arguments.get("use_auth_token") if arguments.get("token") is None else arguments["token"]
    options = partial(LoadOptions.parse, name, weights=weights, revision=arguments.get("revision"))
    with hub.offline(bool(arguments.get("local_files_only"))), hub.with_token(token):
        model = _wrapped(load_on(device, lambda device: Runner.open(options(device))))
    model.config.name_or_path = os.fspath(name)
    if "pad_token_id" in arguments:
        model.config.pad_token_id = model.generation_config.pad_token_id = arguments["pad_token_id"]
    return model


def _discard(close: Callable[[], None], folder: Path, owner: int) -> None:
    if os.getpid() == owner:
        close()  # Windows cannot remove a file that the worker has open
        shutil.rmtree(folder, ignore_errors=True)


def _wrapped(runner: Runner) -> CausalLM:
    listed = read_json(runner.folder / "config.json").get("architectures")
    return _named(str(listed[0]) if listed else "CausalLM")(runner)


@cache
def _named(architecture: str) -> type[CausalLM]:
    """Return a subclass named after the architecture, since `pipeline` complains of a name that it does not know."""
    return type(architecture, (CausalLM,), {"__module__": __name__})


@as_runtime_errors()
def convert_in_memory(module: Any, device: str, weights: str) -> CausalLM:
    """Save a Transformers model as a temporary checkpoint, convert that, and return the loaded result."""
    if isinstance(module, CausalLM):
        return module
    if not (isinstance(module, transformers.PreTrainedModel) and module.can_generate()):
        raise Failure(
            f"lakelm runs causal language models of Transformers, and a {type(module).__name__} is none. "
            "Run it with PyTorch, or convert it with openvino.convert_model."
        )
    describe(module.config.to_dict())
    _require_plain(module)

    def fill(device: str, folder: Path) -> None:
        with scratch_folder() as checkpoint:
            module.save_pretrained(checkpoint, max_shard_size="2GB")
            _save_tokenizer(module, checkpoint)
            convert_to(LoadOptions.parse(checkpoint, device, weights), folder)

    model = load_on(device, lambda device: in_own_folder(partial(fill, device), device))
    model.config.name_or_path, model.generation_config = module.config.name_or_path, deepcopy(module.generation_config)
    return model


def _require_plain(module: Any) -> None:
    """Refuse a model with hooks or replaced modules, since only its weights and its config are converted."""
    with torch.device("meta"):
        plain = {name: type(part) for name, part in type(module)(deepcopy(module.config)).named_modules()}
    for name, part in module.named_modules():
        hooks = [*part._forward_hooks.values(), *part._forward_pre_hooks.values()]
        hooked = any(not getattr(hook, "__module__", "").startswith("transformers.") for hook in hooks)
        patched = "forward" in vars(part) and not hasattr(part, "_hf_hook")
        if hooked or patched or plain.get(name) is not type(part):
            raise Failure(
                f"The model's {name or 'forward'} is replaced, hooked or added, and lakelm converts only weights and "
                "config. Merge adapters first, and remove hooks."
            )


def _save_tokenizer(module: Any, folder: Path) -> None:
    """Save the model's tokenizer, or else one of bytes. It only serves to measure quality: the script has its own."""
    with suppress(Exception):  # Transformers raises many kinds
        tokenizer = transformers.AutoTokenizer.from_pretrained(module.config.name_or_path, local_files_only=True)
        if module.config.name_or_path and tokenizer.encode("lake", add_special_tokens=False):
            tokenizer.save_pretrained(folder)
    if not (folder / "tokenizer.json").is_file():
        alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
        fallback = tokenizers.Tokenizer(tokenizers.models.BPE({byte: index for index, byte in enumerate(alphabet)}, []))
        fallback.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel()
        fallback.decoder = tokenizers.decoders.ByteLevel()
        fallback.save(str(folder / "tokenizer.json"))
