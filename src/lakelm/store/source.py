"""Where a model comes from: a folder or a GGUF file, on this machine, on the Hugging Face hub or in Ollama's store."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.errors import Error, NoSuchModel, UsageError, summary
from lakelm.feedback import note, warn
from lakelm.formats import gguf_names, ollama
from lakelm.formats.huggingface import files as layout
from lakelm.formats.huggingface.files import is_export
from lakelm.store.hub import HubName, Repository, files_in
from lakelm.system.files import (
    FileRecord,
    as_path,
    atomic_file,
    exists,
    home,
    is_intact,
    read_record,
    refuse_lfs_pointer,
    remembered_sha256,
    short_digest,
)

# The revision of a folder or a GGUF file on this machine, which changes only when its weights or its config do.
#
# A revision starts as a fingerprint of the files' names, sizes and times. Before lakelm spends any real work on it, the
# hashes of the weights and the config are recorded under that fingerprint. From then on the model keeps the revision
# for
# as long as those files keep their content, whatever happens to their times or to the other files.


def fingerprint(files: Iterable[Path]) -> str:
    """Return a digest of the files' names, sizes and times. Cache entries are named by it, so it must not change."""
    digest = hashlib.sha256()
    for file in files:
        status = file.stat()
        digest.update(f"{file.name} {status.st_size} {status.st_mtime_ns}\n".encode())
    return digest.hexdigest()[:40]


def find(model: str, files: Sequence[Path]) -> str | None:
    """Return the recorded revision of `model` in which its weights and config had the content of `files`."""
    for path in sorted(_folder(model).glob("*.json")):
        recorded = read_record(path, dict[str, FileRecord]) or {}
        same_sizes = {name: file["size"] for name, file in recorded.items()} == {
            str(file): file.stat().st_size for file in files
        }
        if recorded and same_sizes and all(is_intact(file, recorded[str(file)]) for file in files):
            return path.stem
    return None


def is_recorded(model: str, revision: str) -> bool:
    return bool(read_record(_path(model, revision), dict[str, FileRecord]))


def record(model: str, revision: str, files: Sequence[Path]) -> None:
    """Record the content of the weights and config, unless that has been done. It reads all of `files`."""
    if is_recorded(model, revision):
        return
    with suppress(OSError):  # a read-only cache still runs, and fails here before anything is hashed
        _folder(model).mkdir(parents=True, exist_ok=True)
        with atomic_file(_path(model, revision)) as out:
            out.write(json.dumps({str(file): _describe(file) for file in files}).encode())


def forget(model: str, revision: str) -> None:
    with suppress(OSError):
        _path(model, revision).unlink()
        _folder(model).rmdir()


def _describe(file: Path) -> FileRecord:
    status = file.stat()
    return {"size": status.st_size, "mtime_ns": status.st_mtime_ns, "sha256": remembered_sha256(file)}


def _folder(model: str) -> Path:
    return home() / "sources" / short_digest(model)


def _path(model: str, revision: str) -> Path:
    return _folder(model) / f"{Path(revision).name}.json"


# Where a model comes from: a folder or a GGUF file, on this machine, on the Hugging Face hub or in Ollama's store.


@dataclass(frozen=True)
class Source:
    #: `owner/repo`, `owner/repo:TAG`, `ollama:NAME:TAG` or an absolute path. Manifests record it.
    name: str
    on_hub: bool
    #: The branch, tag or commit that was asked for.
    requested: str | None = None
    #: It is a GGUF file, not a folder.
    gguf: bool = False
    #: What `requested` is taken to mean, in place of what it meant at the last download.
    commit: str | None = None

    @staticmethod
    def parse(model: str | Path, revision: str | None = None) -> "Source":
        """A path that exists comes first, and a `Path` is never anything else."""
        if not str(model).strip():
            raise UsageError("The model's name is empty. Give a hub name such as owner/model, or a folder.")
        if exists(model):
            source = _local(as_path(model))
        elif isinstance(model, str) and model.lower().startswith(ollama.PREFIX):
            source = Source(ollama.find(model).name, on_hub=False, gguf=True)
        elif isinstance(model, str) and (named := HubName.parse(model)) and not _is_file_name(model):
            if revision and named.revision not in (None, revision):
                raise UsageError(f"{model} names the revision {named.revision}, not {revision}. Leave one out.")
            return _on_hub(named, revision or named.revision or "main")
        else:
            raise NoSuchModel(
                f"There is no folder or file {model}, and it is not a name such as owner/model, owner/model:Q4_K_M "
                "or ollama:NAME. Check the path."
            )
        if revision is not None:
            raise UsageError(f"{model} is on this machine, so it has no revisions. Leave the revision out.")
        return source

    @staticmethod
    def recorded(name: str, revision: str) -> "Source | None":
        """The source that a manifest names, unless it was on this machine and is gone."""
        if name.startswith(ollama.PREFIX):
            with suppress(Error):
                if ollama.find(name).name == name:
                    return Source(name, on_hub=False, gguf=True)
            return None
        if named := HubName.parse(name):
            return _on_hub(named, revision)
        return Source(name, on_hub=False, gguf=Path(name).is_file()) if exists(name) else None

    @property
    def in_ollama(self) -> bool:
        return self.name.startswith(ollama.PREFIX)

    @property
    def repository(self) -> Repository:
        return Repository(self.name.partition(":")[0])

    @property
    def tag(self) -> str:
        return self.name.partition(":")[2]

    def with_tag(self, tag: str) -> "Source":
        return replace(self, name=f"{self.repository.name}:{tag}", gguf=True)

    def known_revision(self) -> str | None:
        """What identifies the source's content, as far as this machine knows without the network."""
        if self.on_hub:
            return self.commit or self.repository.known_commit(str(self.requested))
        files = self.files()
        if self.in_ollama:
            return files[0].name.removeprefix("sha256-")[:40]
        return find(self.name, self._weights_and_config(files)) or fingerprint(files)

    def record_revision(self, revision: str) -> None:
        """Have a local model keep its present revision until its weights or config change. It hashes them once."""
        if not (self.on_hub or self.in_ollama):
            record(self.name, revision, self._weights_and_config(self.files()))

    def small_files_stamp(self) -> str:
        """Return a text that changes when a local folder's tokenizer, template or generation defaults are touched."""
        return "" if self.on_hub or self.gguf else fingerprint(layout.small_files(Path(self.name)))

    def _weights_and_config(self, files: list[Path]) -> list[Path]:
        return [file for file in files if self.gguf or not layout.is_small_file(file.relative_to(self.name).as_posix())]

    def files(self) -> list[Path]:
        """Those that are on this machine; for a download, of all its revisions."""
        if self.in_ollama:
            return [ollama.find(self.name).weights()]
        if not self.on_hub:
            path = Path(self.name)
            return [
                file
                for file in (gguf_names.shard_paths(path) if self.gguf else layout.read_files(path))
                if file.is_file()
            ]
        files = []
        for snapshot in self.repository.snapshots():
            if self.gguf:
                chosen = gguf_names.tagged(layout.gguf_models(snapshot), self.tag)
                files += [file for name in chosen for file in gguf_names.shard_paths(snapshot / name) if file.is_file()]
            else:
                files += [file for file in files_in(snapshot) if not gguf_names.has_suffix(file.name)]
        return files

    def downloaded(self) -> Path | None:
        """Its folder or its first GGUF file, if no download is needed."""
        if not self.on_hub:
            return self.files()[0] if self.in_ollama else Path(self.name)
        snapshot = self.repository.snapshot(str(self.known_revision()))
        if not self.gguf:
            return snapshot if layout.is_complete(snapshot) else None
        chosen = [snapshot / name for name in gguf_names.tagged(layout.gguf_models(snapshot), self.tag)]
        return chosen[0] if len(chosen) == 1 and all(map(Path.is_file, gguf_names.shard_paths(chosen[0]))) else None

    def fetch(self, check_config: Callable[[Path], object], *, with_weights: bool = True) -> Path:
        """The checkpoint's folder, which `check_config` sees before any weights are downloaded; or a GGUF file."""
        if not (path := self.downloaded()):
            return self._download(check_config, with_weights)
        if self.gguf:
            for shard in gguf_names.shard_paths(path):
                if not shard.is_file():
                    raise Error(f"{shard} is missing. A split GGUF file needs all its parts in one folder.")
                refuse_lfs_pointer(shard)
        elif self.on_hub:
            absent = layout.absent_descriptions(path)
            # An export comes here at every load. A checkpoint is asked about anyway, since it may lack other files.
            if is_export(path):
                absent = self.repository.may_have(path.name, absent)
            with nullcontext() if with_weights else suppress(Error):  # a mere look at the model needs no template
                self.complete(path, absent)
        else:
            layout.refuse_other_kinds(path, [file.name for file in path.iterdir()])
        return path

    def pick(self, names: list[str]) -> str:
        """The GGUF file that is meant, among the files of its repository."""
        models, repository = gguf_names.models_among(names), self.repository.name
        if not models:
            raise Error(f"{repository} has no GGUF files, so a tag means nothing. Leave out :{self.tag}.")
        if self.gguf:
            chosen = gguf_names.tagged_loosely(models, self.tag)
        else:
            chosen = [*filter(None, [gguf_names.default(models)])]
        if len(chosen) != 1:
            cause = f"{'several files' if chosen else 'no file'} for {self.tag}" if self.gguf else "several GGUF files"
            tags = ", ".join(sorted(gguf_names.tag_of(model, models) for model in chosen or models))
            raise Error(f"{repository} has {cause}. Write {repository}:TAG with one of these: {tags}.")
        if lacking := [name for name in gguf_names.shards(chosen[0]) if name not in names]:
            raise Error(f"{repository} lacks {lacking[0]}, a part of that file. Choose another tag.")
        return chosen[0]

    def _download(self, check_config: Callable[[Path], object], with_weights: bool) -> Path:
        repository = self.repository
        commit, sizes = repository.listing(self.commit or str(self.requested))
        if self.gguf or layout.is_only_gguf(list(sizes)):
            name = self.pick(list(sizes))
            path = repository.download(commit, gguf_names.shards(name), announce=self.name) / name
        else:
            layout.refuse_other_kinds(self.name, sorted(sizes))
            path = repository.download(commit, layout.all_but_weights(sizes))
            repository.mark_absent(commit, layout.absent_descriptions(path))
            weights = layout.model_files(path, set(sizes))
            if weights != layout.EXPORT_FILES:
                check_config(path)
            if not with_weights:
                return path
            repository.download(commit, weights, announce=self.name)
        if not self.commit:
            # Only now, so that an interrupted download leaves the earlier revision in use, for other programs too.
            repository.remember(str(self.requested), commit)
        return path

    def complete(self, snapshot: Path, absent: list[str]) -> None:
        """Fetch the small files that another program's download left out, if any are `absent`.

        It fails if the repository is known to have a chat template that cannot be fetched.
        """
        if not absent:
            return
        repository, commit = self.repository, snapshot.name
        listed = repository.known_files(commit)
        try:
            listed = repository.listing(commit)[1]
            repository.mark_absent(commit, {name for name in absent if name not in listed})
            # The template comes first, so that another file's failure does not cost it.
            for names in (set(layout.TEMPLATE_FILES) & set(listed), layout.all_but_weights(listed)):
                repository.download(commit, names)
        except Error as error:
            lacking = [name for name in repository.may_have(commit, absent) if not (snapshot / name).is_file()]
            templates = [name for name in lacking if name in layout.TEMPLATE_FILES]
            if any((snapshot / name).is_file() for name in layout.TEMPLATE_FILES):
                templates = []
            if templates and listed is not None:
                raise Error(f"The download of {self.name} lacks its chat template, {templates[0]}. {error}") from error
            if templates or layout.GENERATION_CONFIG in lacking:
                what = "chat template" if templates else "generation defaults"
                (warn if templates or listed else note)(
                    f"The download of {self.name} may lack its {what} ({summary(error.__cause__ or error)}). "
                    f"Run `lakelm pull {self.name}` once online to make sure."
                )


def _on_hub(named: HubName, revision: str) -> Source:
    source = Source(named.repository, on_hub=True, requested=revision)
    return source.with_tag(named.tag) if named.tag else source


def _is_file_name(model: str) -> bool:
    """A mistyped path can look like owner/repo."""
    return gguf_names.has_suffix(model) and ":" not in model and exists(Path(model).parent)


def _local(path: Path) -> Source:
    try:
        if path.is_dir():
            names = [file.name for file in path.iterdir()]
            if not layout.is_only_gguf(names):
                # Where the export scripts of openvino-genai used to put a model.
                nested = [] if "config.json" in names else list(path.glob("pytorch/dldt/*/openvino_model.xml"))
                return Source(str((nested[0].parent if len(nested) == 1 else path).resolve()), on_hub=False)
            if len(models := gguf_names.models_among(names)) > 1:
                raise Error(f"{path} holds several GGUF files. Give one of them: {', '.join(models)}.")
            path /= models[0]
        if not (path.is_file() and gguf_names.is_gguf(path)):
            raise Error(f"{path} is a file, and not in GGUF. Give the folder that holds config.json and the weights.")
    except OSError as error:
        raise Error(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from error
    # The file's own name is kept, since a link's target has no shards beside it.
    return Source(str(gguf_names.shard_paths(path.parent.resolve() / path.name)[0]), on_hub=False, gguf=True)
