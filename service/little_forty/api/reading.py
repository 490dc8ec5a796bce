"""Reads a request's body, query and headers, or refuses it."""

import codecs
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson
from flask import Request
from marshmallow import Schema, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from little_forty.access import IdempotencyKey
from little_forty.common.errors import Invalid, Malformed, TooLarge, Unsupported, invalid_field

MAX_BODY_BYTES = 256 * 1024
MAX_KEY_LENGTH = 255
# The key of the WSGI environment that holds the body, if it has arrived whole already.
RECEIVED_BODY = "little_forty.body"

_MAX_ERRORS = 20
# Some clients put the character set in Content-Encoding.
_NOT_COMPRESSED = ("", "identity", "none", "binary", "utf-8", "utf8")
_KEY = re.compile(rf"[ -~]{{1,{MAX_KEY_LENGTH}}}")


def parse_json(raw: bytes) -> Any:
    """Whatever the content type says, since `curl -d` says it is a form. No body is `{}`."""
    try:
        if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raw = raw.decode("utf-16").encode()
        return orjson.loads(raw.removeprefix(codecs.BOM_UTF8).strip() or b"{}")
    except ValueError as error:
        raise Malformed("malformed_json", f"The body is not JSON: {error}.") from None


def steps_in(body: Any, size: int) -> int:
    """An estimate of the commands in a body that is not validated yet, to charge for them."""
    steps = size // 64
    if isinstance(body, dict):
        # A move in notation takes three characters on average, and two at the least.
        notations = (body.get(name) for name in ("log", "position"))
        texts = sum(len(value) // 3 for value in notations if isinstance(value, str))
        items = sum(len(value) for value in body.values() if isinstance(value, list))
        steps = max(steps, len(body) + texts + items)
    return steps


def validated(schema: Schema, data: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        raise _invalid(error) from None
    return loaded


def read_idempotency_key(request: Request, body: Any) -> IdempotencyKey | None:
    """The request's key, if it has one. `body` must be validated, so that it is shallow."""
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if not key:
        return None
    if not _KEY.fullmatch(key):
        raise invalid_field("Idempotency-Key", f"Use 1 to {MAX_KEY_LENGTH} ASCII characters.")
    return IdempotencyKey(key, orjson.dumps(body, option=orjson.OPT_SORT_KEYS))


def read_bytes(request: Request) -> bytes:
    """The body, decompressed if it says that it is compressed."""
    raw = request.environ.get(RECEIVED_BODY) or _read_stream(request)
    encoding = request.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    if encoding in _NOT_COMPRESSED or not raw:
        return raw
    if encoding not in ("gzip", "x-gzip", "deflate"):
        detail = f"The Content-Encoding {encoding[:40]!r} is not supported. Use gzip, or none."
        raise Unsupported("unsupported_encoding", detail)
    # This window size makes zlib take either header.
    unpacker = zlib.decompressobj(32 + zlib.MAX_WBITS)
    with suppress(zlib.error):
        body = unpacker.decompress(raw, MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise _too_large()
        if unpacker.eof and not unpacker.unused_data:
            return body
    raise Malformed("malformed_json", f"The body is not valid {encoding}, as its header says.")


def _read_stream(request: Request) -> bytes:
    # One byte more, since Flask cuts a chunked body short at its limit without an error.
    request.max_content_length = MAX_BODY_BYTES + 1
    try:
        raw = request.get_data()
    except RequestEntityTooLarge:
        raise _too_large() from None
    except Exception:
        # Under a threaded server, the body is first read here and not by the load shedder.
        raise cut_short() from None
    if len(raw) > MAX_BODY_BYTES:
        raise _too_large()
    if len(raw) < (request.content_length or 0):
        raise cut_short()
    return raw


def cut_short() -> Malformed:
    return Malformed("malformed_json", "The body was cut short.")


def _too_large() -> TooLarge:
    return TooLarge("body_too_large", f"A body may have at most {MAX_BODY_BYTES:,} bytes.")


def _invalid(error: ValidationError) -> Invalid:
    faults = list(_faults(error.messages, ()))[:_MAX_ERRORS]
    errors = [
        {"field": ".".join(str(part)[:64] for part in path) or "body", "detail": message}
        for path, message in faults
    ]
    path = faults[0][0]
    index = {"index": path[1]} if len(path) > 1 and path[0] in ("moves", "commands") else {}
    detail = f"{errors[0]['field']}: {errors[0]['detail']}"
    return Invalid("invalid_field", detail, errors=errors, **index)


def _faults(messages: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" else (*path, name))
    else:
        yield path, messages[0]
