"""The embedded store: fakeredis in this process, kept as a backup file in the data folder."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from glob import escape
from math import inf
from pathlib import Path

from more_itertools import consume

from little_forty.backup.file import PARTIAL, BackupFile, Packed, pack, write_file
from little_forty.backup.restoring import complete
from little_forty.settings import Settings
from little_forty.store import Store
from little_forty.store.changes import Changes
from little_forty.store.key_groups import Chunk, KeyGroup, group_of

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.5
# Changes are read until none is left, which gives the store at one moment, or for this long.
_MAX_READING_SECONDS = 0.5


@dataclass
class _Saved:
    """A group as the file has it."""

    parts: list[Packed] = field(default_factory=list)
    expires_at: float = 0


class EmbeddedStore:
    """Reading fakeredis is slow, so a save reads only what has changed, and remembers the rest."""

    def __init__(self, settings: Settings, source: Path | None) -> None:
        """Starts with what the source holds. Raises `BackupError` if that file is damaged."""
        self.store = Store.in_memory(settings)
        self._secret_key = settings.secret_key
        self._saved: dict[KeyGroup, _Saved] = {}
        self._is_unsaved = False
        if source:
            with source.open("rb") as file:
                self.store.writer.write(self._remembering(BackupFile(file).chunks()))
        self._changes = Changes(self.store.database)
        complete(self.store)

    @contextmanager
    def saving(self, path: Path) -> Iterator[None]:
        """Saves changes as they come, and at the end. The caller holds the data folder's lock."""
        for leftover in path.parent.glob(f".{escape(path.name)}.*{PARTIAL}"):
            leftover.unlink()
        ended = threading.Event()
        thread = threading.Thread(target=self._save_often, args=[path, ended], daemon=True)
        thread.start()
        yield
        ended.set()
        thread.join()
        self.save(path)

    def save(self, path: Path) -> None:
        """Writes the file if anything has changed."""
        until = time.monotonic() + _MAX_READING_SECONDS
        while changed := self._changes.take():
            self._is_unsaved = True
            consume(self._remembering(self.store.reader.read(changed)))
            if time.monotonic() > until:
                break
        if self._is_unsaved:
            now = time.time() * 1000
            self._saved = {k: each for k, each in self._saved.items() if each.expires_at > now}
            parts = (part for each in self._saved.values() for part in each.parts)
            write_file(path, self._secret_key, parts)
            self._is_unsaved = False

    def _save_often(self, path: Path, ended: threading.Event) -> None:
        has_failed = False
        while not ended.wait(_PAUSE_SECONDS):
            try:
                self.save(path)
            except Exception:
                if not has_failed:
                    log.exception("%s cannot be saved. Writes get 503 until it can.", path)
                has_failed = True
            else:
                has_failed = False
            self.store.database.refuses_writes = has_failed

    def _remembering(self, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        for chunk in chunks:
            if group := group_of(chunk.tag, next(iter(chunk.keys))):
                if not chunk.append:
                    self._saved[group] = _Saved()
                saved = self._saved[group]
                saved.parts += pack([chunk])
                expiries = (value.expires_at or inf for value in chunk.keys.values() if value)
                saved.expires_at = max([saved.expires_at, *expiries])
            yield chunk
