"""Keeps cached prefixes on disk, so that they outlive the worker.

A prefix is stored as one record for each whole span of tokens, and an *end* record with its last tokens and its state.
Each record is named by a hash of the model, the KV format and all content up to its end. Prefixes therefore share
their common spans, and a lookup is a search for the longest prefix whose names all exist.

Only the engine's thread calls the backend. Files are written on other threads, so a slow disk holds up no step.
"""

import hashlib
import threading
import time
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import chain, takewhile
from typing import Any, Literal, NamedTuple, TypeVar
from weakref import WeakKeyDictionary, finalize

import msgspec
import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import BLOCK_TOKENS, SPAN_TOKENS, CacheFull, Capabilities, ExportsSequences
from lakelm.engine.kept_prompts import HeldFile, PromptStorage
from lakelm.engine.prompt_files import (
    MAGIC,
    MAX_AGE_SECONDS,
    NO_BYTES,
    LastingFolder,
    Record,
    TemporaryLog,
    Unreadable,
)
from lakelm.engine.request import Request
from lakelm.engine.sequence import Seq, shared_length

T = TypeVar("T")
_Place = LastingFolder | TemporaryLog
#: Work that is done in steps. After each step it yields the file operation that the next one has to wait for.
_Steps = Generator[Future[Any], None, T]

#: A laptop's SSD reads at least this many bytes a second. Computing must be `_CLEARLY` times slower than that.
_READ_RATE, _CLEARLY = 1e9, 3
#: A restore of more bytes than this is first read on another thread, if sequences are decoding.
_LONG_READ = 32_000_000
_MAX_OPENINGS = 64
#: How often an idle worker removes the records that have expired.
_PRUNE_SECONDS = 3600


class _Outcome(Enum):
    SAVED = auto()
    #: The sequence cannot resume at this length, or the prefix is not worth its bytes.
    SKIPPED = auto()
    NO_ROOM = auto()


class StoredPrefix(NamedTuple):
    """A prefix that is on disk: its length, and its records in order, each with its place."""

    length: int
    records: list[tuple[str, _Place]]

    @property
    def size(self) -> int:
        return sum(place.size(name) for name, place in self.records)


class _Opening(msgspec.Struct, array_like=True):
    """What is remembered of a request that opened a conversation. None of it reveals the user's words."""

    time: float
    tag: bytes
    #: Eight bytes of each block's chained hash, for the whole blocks of the system prompt.
    hashes: bytes


class _Openings:
    """The latest openings of conversations, which show how much of a system prompt recurs. They are one record."""

    def __init__(self, folder: LastingFolder, name: str) -> None:
        self._folder, self._name = folder, name
        #: This worker's own openings, and whether the record lacks any of them.
        self._own: deque[_Opening] = deque(maxlen=_MAX_OPENINGS)
        self.unsaved = False

    def add(self, tag: bytes, block_hashes: Sequence[bytes]) -> int:
        """Remember an opening, and return how many of its blocks have opened another conversation too."""
        new = _Opening(time.time(), tag, b"".join(digest[:8] for digest in block_hashes))
        others = [array("q", other.hashes) for other in self._latest() if other.tag != tag]
        self._own.append(new)
        self.unsaved = True
        return max(map(partial(shared_length, array("q", new.hashes)), others), default=0)

    def save(self) -> None:
        self._folder.write(self._name, Record(np.frombuffer(msgspec.msgpack.encode(self._latest()), np.uint8)))

    def _latest(self) -> list[_Opening]:
        """Return the latest opening of each system prompt, whichever process has seen it."""
        saved: list[_Opening] = []
        with suppress(Unreadable, msgspec.DecodeError):
            saved = msgspec.msgpack.decode(self._folder.read(self._name).span.data, type=list[_Opening])
        latest: dict[bytes, _Opening] = {}
        for opening in sorted([*saved, *self._own.copy()], key=lambda opening: opening.time)[::-1]:
            if time.time() - opening.time < MAX_AGE_SECONDS:
                latest.setdefault(opening.hashes, opening)
        return list(latest.values())[:_MAX_OPENINGS]


class DiskCache:
    """Saves a backend's cached prefixes while the engine is idle, and restores them for new sequences."""

    def __init__(self, backend: ExportsSequences, capabilities: Capabilities, storage: PromptStorage) -> None:
        self._backend, self._capabilities, self._storage = backend, capabilities, storage
        #: Without state, a sequence can resume after any span, and needs no end record for that.
        self._has_state = capabilities.max_rollback is not None
        self._root = hashlib.sha256(ascii((MAGIC, storage.identity, backend.kv_format)).encode()).digest()
        self._lasting = LastingFolder(storage)
        self._temporary: TemporaryLog | None = None
        self._openings = _Openings(self._lasting, self._root.hex()[:32])
        #: The system prompts that have recurred and are not saved yet, as their lengths and their prefix keys.
        self._recurring: list[tuple[int, object]] = []
        #: The cached prefixes that have been saved, with their records' names.
        self._saved: WeakKeyDictionary[Seq, set[str]] = WeakKeyDictionary()
        #: The sequences whose prefixes are being read ahead.
        self._reading: WeakKeyDictionary[Seq, Future[Any]] = WeakKeyDictionary()
        #: The idle time's saving as far as it has come, and the file operation that it waits for.
        self._saving: _Steps[None] | None = None
        self._writing: Future[Any] | None = None
        self._pruned_at: float | None = None
        self._prefill_tokens, self._prefill_seconds = 0, 0.0
        if storage.temporary:
            self.use_temporary_file(storage.temporary)

    def use_temporary_file(self, held: HeldFile) -> None:
        with suppress(OSError):
            self._temporary = TemporaryLog(held, self._storage.home)
            finalize(self, self._temporary.close)

    def record_prefill(self, tokens: int, seconds: float) -> None:
        self._prefill_tokens += tokens
        self._prefill_seconds += seconds

    def prepare(self, seq: Seq, request: Request) -> None:
        """Give a new request's sequence checkpoints wherever it may be saved."""
        self._saving = None  # what it has planned may be out of date once the request has run
        if not seq.reuse:
            return
        lengths, last = self._system_checkpoints(seq, request), len(seq.tokens) - 1
        # Logits are not saved, so the same prompt can come again only from a checkpoint before its last token.
        saves_conversations = self._temporary or self._storage.mode == "all"
        if saves_conversations and not any(last - BLOCK_TOKENS < at <= last for at in (0, *lengths, *seq.checkpoints)):
            lengths.add(last)
        seq.checkpoints += tuple(sorted(lengths.difference(seq.checkpoints)))

    def find(self, seq: Seq) -> StoredPrefix | None:
        """Return the longest stored prefix of a sequence, if it is clearly quicker to read than to compute."""
        # The last token must be computed, for its logits.
        least, most = seq.num_computed + BLOCK_TOKENS, len(seq.tokens) - 1
        if least > most or not _can_share(seq):
            return None
        places = {name: place for place in self._places() for name in place.names()}
        spans = list(takewhile(places.__contains__, self._span_names(seq, most)))
        whole = len(spans) * SPAN_TOKENS
        for length in range(min(most, whole + SPAN_TOKENS - 1), least - 1, -1) if places else ():
            names = [] if length == whole and not self._has_state else [self._name(seq, length, "end")]
            if not names or names[0] in places:
                names = spans[: length // SPAN_TOKENS] + names
                found = StoredPrefix(length, [(name, places[name]) for name in names])
                return found if self._is_worth_reading(found.size, length - seq.num_computed) else None
        return None

    def read_ahead(self, seq: Seq, prefix: StoredPrefix) -> bool:
        """Start to bring a long prefix into the system's file cache, once. Return whether that has begun now."""

        def read() -> None:
            for name, place in prefix.records:
                place.read(name)

        if seq in self._reading or prefix.size <= _LONG_READ:
            return False
        self._reading[seq] = _in_background(read)
        return True

    def is_reading(self, seq: Seq) -> bool:
        return seq in self._reading and not self._reading[seq].done()

    def restore(self, seq: Seq, prefix: StoredPrefix, evict: Callable[[], bool]) -> None:
        """Start an empty sequence from a stored prefix, or from as much of it as is undamaged.

        `evict` frees a cached prefix to make room. If that is not enough, the sequence stays empty.
        """
        found: StoredPrefix | None = prefix
        self._reading.pop(seq, None)
        if spare_tokens := self._capabilities.spare_tokens:
            while spare_tokens() < prefix.length and evict():
                pass
        victims = 1
        while found:
            try:
                return self._import(seq, found)
            except CacheFull:
                # Each attempt reads from the start again, so each is given twice as much more room as the last.
                if not sum(evict() for _ in range(victims)):
                    return None
                victims *= 2
            except (Unreadable, ValueError) as error:  # the backend raises the latter for bytes of the wrong size
                for name, place in found.records:
                    if isinstance(error, ValueError) or error.args == (name,):
                        place.discard(name)
                found = self.find(seq)

    def save_some(self, prefixes: Sequence[Seq]) -> bool:
        """Do a few milliseconds of saving, and return whether there is more to do. This never waits for the disk."""
        if self._writing and not self._writing.done():
            return True
        self._saving = self._saving or self._save(list(prefixes), temporary=True)
        if not (writing := next(self._saving, None)):
            self._saving = None
        self._writing = writing
        return writing is not None

    def save_all(self, prefixes: Sequence[Seq], *, temporary: bool) -> Iterator[None]:
        """Save all that is left, and yield after each record. Without `temporary`, only what lasts is saved."""
        self._saving = None
        for writing in chain(filter(None, [self._writing]), self._save(list(prefixes), temporary=temporary)):
            writing.exception()  # waits for it
            yield

    def _system_checkpoints(self, seq: Seq, request: Request) -> set[int]:
        """Note how much of a request's system prompt recurs, and return the lengths at which it may be saved.

        Those are whole blocks, since the rest of its last block holds the user's words.
        """
        if not (system := _whole_blocks(request.system_length)):
            return set()
        # The next conversation will start from this one's checkpoints, so they are needed before anything has recurred.
        lengths = {system, *(_whole_blocks(at) for at in request.checkpoints if BLOCK_TOKENS <= at < system)}
        hashes = seq.block_hashes()[: system // BLOCK_TOKENS]
        if request.opening_tag and (shared := BLOCK_TOKENS * self._openings.add(request.opening_tag, hashes)):
            lengths.add(shared)
            wanted = [(at, seq.prefix_key(at)) for at in sorted(lengths) if at <= shared]
            self._recurring += [one for one in wanted if one not in self._recurring]
            del self._recurring[:-_MAX_OPENINGS]
        return lengths

    def _places(self) -> list[_Place]:
        return [self._temporary, self._lasting] if self._temporary else [self._lasting]

    def _name(self, seq: Seq, length: int, kind: str) -> str:
        hashes, keys = seq.prefix_key(length)
        parts = self._root, f"{kind} {seq.rope_mode.name} {length}:".encode(), *hashes, array("q", keys).tobytes()
        return hashlib.sha256(b"".join(parts)).hexdigest()[:32]

    def _span_names(self, seq: Seq, length: int) -> Iterator[str]:
        return (self._name(seq, end, "span") for end in range(SPAN_TOKENS, length + 1, SPAN_TOKENS))

    def _is_worth_reading(self, size: int, tokens: int) -> bool:
        """Return whether reading these bytes clearly beats computing these tokens. It does until a prefill is timed."""
        return _CLEARLY * size / _READ_RATE * self._prefill_tokens <= tokens * self._prefill_seconds

    def _import(self, seq: Seq, prefix: StoredPrefix) -> None:
        *others, (name, place) = prefix.records
        last = place.read(name)

        def spans() -> Iterator[Array]:
            # Each record is read and checked while the backend copies the one before it.
            reads = (_in_background(partial(place.read, name)) for name, place in others)
            following = next(reads, None)
            while following:
                span, following = following.result().span, next(reads, None)
                yield span
            if prefix.length > len(others) * SPAN_TOKENS:
                yield last.span

        self._backend.import_sequence(seq.seq_id, prefix.length, spans(), last.state)
        seq.num_computed = prefix.length
        _in_background(partial(self._lasting.touch, [name for name, _ in prefix.records]))

    def _save(self, prefixes: list[Seq], *, temporary: bool) -> _Steps[None]:
        """Save the openings, the system prompts that have recurred, and then the cached prefixes, newest first."""
        prefixes = [seq for seq in reversed(prefixes) if _can_share(seq)]
        if self._openings.unsaved:
            self._openings.unsaved = False
            yield from _waiting_for(self._openings.save)
        while self._recurring:
            length, key = self._recurring[0]
            for seq in (seq for seq in prefixes if seq.num_computed >= length and seq.prefix_key(length) == key):
                if (yield from self._save_prefix(seq, length, self._lasting)) is not _Outcome.SKIPPED:
                    break
            del self._recurring[0]
        place = self._lasting if self._storage.mode == "all" else self._temporary if temporary else None
        while place and (unsaved := next((seq for seq in prefixes if seq not in self._saved), None)):
            yield from self._save_cached(unsaved, place)
        if self._pruned_at is None or time.monotonic() - self._pruned_at > _PRUNE_SECONDS:
            self._pruned_at = time.monotonic()
            yield from _waiting_for(partial(self._lasting.make_room, 0))

    def _save_cached(self, seq: Seq, place: _Place) -> _Steps[None]:
        """Save a cached prefix at its end and at its checkpoints, which are where a later prompt may part from it."""
        names, previous = set[str](), 0
        for length in sorted({*seq.checkpoints, seq.num_computed}):
            if not previous + BLOCK_TOKENS <= length <= seq.num_computed:
                continue
            outcome = yield from self._save_prefix(seq, length, place)
            names.update(self._record_names(seq, length))
            if outcome is _Outcome.SAVED:
                previous = length
            elif outcome is _Outcome.NO_ROOM and isinstance(place, TemporaryLog):
                used = names.union(*(names for other, names in self._saved.items() if other.num_computed))
                if place.is_mostly_unused(used):  # start again, with only what is still cached
                    self._saved.clear()
                    yield from _waiting_for(place.clear)
                    return
        self._saved[seq] = names

    def _record_names(self, seq: Seq, length: int) -> list[str]:
        end = [self._name(seq, length, "end")] if self._has_state or length % SPAN_TOKENS else []
        return [*self._span_names(seq, length), *end]

    def _save_prefix(self, seq: Seq, length: int, place: _Place) -> _Steps[_Outcome]:
        """Write the records that `place` lacks for the first `length` tokens of a cached sequence."""
        names = self._record_names(seq, length)
        stored = self._lasting.names() | place.names()
        missing = {name: index * SPAN_TOKENS for index, name in enumerate(names) if name not in stored}
        if missing:
            if (state := self._backend.export_state(seq.seq_id, length)) is None:
                return _Outcome.SKIPPED
            token_size = self._backend.export_span(seq.seq_id, 0, BLOCK_TOKENS).nbytes // BLOCK_TOKENS
            if not self._is_worth_reading(length * token_size + state.nbytes, length):
                return _Outcome.SKIPPED
            size = state.nbytes + token_size * sum(min(length - start, SPAN_TOKENS) for start in missing.values())
            if not (yield from _waiting_for(partial(place.make_room, size, set(names)))):
                return _Outcome.NO_ROOM
            for name, start in missing.items():
                if seq.num_computed < length:  # it was evicted between two steps
                    return _Outcome.SKIPPED
                end = min(start + SPAN_TOKENS, length)
                span = self._backend.export_span(seq.seq_id, start, end) if start < end else NO_BYTES
                record = Record(span, state if name == names[-1] else NO_BYTES)
                if (yield from _waiting_for(partial(place.write, name, record))) is False:
                    return _Outcome.NO_ROOM
        yield from _waiting_for(partial(place.touch, names))
        return _Outcome.SAVED


def _whole_blocks(tokens: int) -> int:
    return tokens - tokens % BLOCK_TOKENS


def _can_share(seq: Seq) -> bool:
    return seq.reuse and seq.rope_mode.shares_with(seq.rope_mode)


def _in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a thread. A pool would not do, since pools shut down before a program's last save."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    try:
        threading.Thread(target=run, name="lakelm-disk", daemon=True).start()
    except RuntimeError:  # no thread starts while Python is exiting
        run()
    return future


def _waiting_for(work: Callable[[], T]) -> _Steps[T | Literal[False]]:
    """Do a file operation on a thread, and return its result, or False if the disk has refused it."""
    yield (future := _in_background(work))
    with suppress(OSError):
        return future.result()
    return False
