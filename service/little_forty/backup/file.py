"""The backup file: gzipped JSON Lines. `docs/backups.md` describes the format."""

import gzip
import hmac
import os
import re
import tempfile
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

import orjson
from more_itertools import constrained_batches

from little_forty.common.formats import FORMAT
from little_forty.store.key_groups import ITEMS_PER_ELEMENT, Chunk, Value

VERSION = 1
# What is being written has this suffix until it is whole.
PARTIAL = ".partial"

_MAGIC = "little_forty_backup"
_MAX_LINE_BYTES = 64 * 2**20
# A member holds at most this much, or one longer line.
_MEMBER_BYTES = 2**18
# It maps each byte to the character of the same number.
_BYTES_AS_TEXT = "latin-1"
_TAG = re.compile(r"[^{}]+")
_DAMAGE = (EOFError, gzip.BadGzipFile, zlib.error, ValueError, LookupError, TypeError)


class BackupError(Exception):
    """The message names the cause and the remedy."""


class Rows(NamedTuple):
    """Some rows of one SQL table."""

    table: str
    rows: Sequence[Mapping[str, Any]]


class Header(NamedTuple):
    made_at: int
    key_fingerprint: str


def fingerprint(secret_key: str) -> str:
    """Tells whether two secret keys are the same. Empty for no key."""
    return secret_key and hmac.new(secret_key.encode(), _MAGIC.encode(), "sha256").hexdigest()[:16]


class Packed(NamedTuple):
    """Lines as one gzip member. Members that follow each other are read as one file."""

    lines: int
    member: bytes


def pack(chunks: Iterable[Chunk | Rows]) -> Iterator[Packed]:
    lines = (_line(_encode(chunk)) for chunk in chunks)
    for batch in constrained_batches(lines, _MEMBER_BYTES, strict=False):
        yield Packed(len(batch), _member(b"".join(batch)))


def write_file(path: Path, secret_key: str, parts: Iterable[Packed]) -> None:
    """Leaves the path as it was, unless all is written. Only the owner can read the file."""
    header, count = Header(int(time.time()), fingerprint(secret_key)), 0
    descriptor, partial_path = tempfile.mkstemp(PARTIAL, f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(_member(_line({_MAGIC: VERSION, "format": FORMAT, **header._asdict()})))
            for lines, member in parts:
                count += lines
                file.write(member)
            file.write(_member(_line({"end": count})))
            file.flush()
            os.fsync(descriptor)
        Path(partial_path).replace(path)
    finally:
        Path(partial_path).unlink(missing_ok=True)
    # The new name outlives a power cut only once its folder is synced too.
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


class BackupFile:
    """Reads an open file, so that each reading is of the same one even if its name is reused."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        try:
            first = next(self._lines())
            version, stored_format = int(first[_MAGIC]), int(first["format"])
            if version > VERSION or stored_format > FORMAT:
                raise BackupError(f"{file.name} was made by a later release. Upgrade this one.")
            self.header = Header(int(first["made_at"]), str(first["key_fingerprint"]))
        except (*_DAMAGE, StopIteration):
            raise BackupError(
                f"{file.name} is not a gzip file that `little-forty backup` made, or is damaged."
            ) from None

    def chunks(self) -> Iterator[Chunk]:
        """Only the keys. The embedded store's file has nothing else."""
        return (each for each in self.contents() if isinstance(each, Chunk))

    def contents(self) -> Iterator[Chunk | Rows]:
        """Raises `BackupError` at a fault, which a checksum may show only at the very end."""
        try:
            lines = self._lines()
            next(lines)
            for count, line in enumerate(lines):
                if line == {"end": count} and next(lines, None) is None:
                    return
                yield _decode(line)
            raise EOFError("It has no last line.")
        except (*_DAMAGE, AttributeError):
            raise BackupError(f"{self._file.name} is cut short or damaged.") from None

    def _lines(self) -> Iterator[Any]:
        self._file.seek(0)
        with gzip.GzipFile(fileobj=self._file) as packed:
            yield from map(orjson.loads, iter(partial(packed.readline, _MAX_LINE_BYTES), b""))


def _member(text: bytes) -> bytes:
    return gzip.compress(text, compresslevel=6)


def _line(value: dict[str, Any]) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def _encode(chunk: Chunk | Rows) -> dict[str, Any]:
    if isinstance(chunk, Rows):
        return chunk._asdict()
    keys = {name: value and _encode_value(value) for name, value in chunk.keys.items()}
    return {"tag": chunk.tag, "keys": keys} | ({"append": True} if chunk.append else {})


def _encode_value(value: Value) -> list[Any]:
    return [value.type, value.expires_at, [item.decode(_BYTES_AS_TEXT) for item in value.items]]


def _decode(line: Any) -> Chunk | Rows:
    if "table" in line:
        return Rows(**line)
    keys = {name: value and _decode_value(*value) for name, value in line["keys"].items()}
    if not (keys and _TAG.fullmatch(line["tag"])):
        raise ValueError("A line names no key.")
    return Chunk(line["tag"], keys, bool(line.get("append")))


def _decode_value(kind: str, expires_at: int, texts: list[str]) -> Value:
    if len(texts) % ITEMS_PER_ELEMENT[kind] or (kind == "string" and len(texts) != 1):
        raise ValueError(f"A {kind} has {len(texts)} items.")
    return Value(kind, int(expires_at), [text.encode(_BYTES_AS_TEXT) for text in texts])
