"""An HTTP client for asyncio, light enough to run thousands beside the service on two cores.

Locust or aiohttp would take as much CPU as the API does.
"""

import asyncio
import ssl
import time
import zlib
from functools import cache
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

import httptools
import orjson

from benchmarks.client import Json, new_identity
from benchmarks.report import Failed

# Longer than any request may wait.
_TIMEOUT_SECONDS = 40
_TRY_AGAIN = (0, 429, 502, 503, 504)


class Sample(NamedTuple):
    """`status` is 0 if no answer came."""

    time: float
    name: str
    ms: float
    status: int
    moves: int = 0


class Refused(Exception):
    """The request may be sent again later."""


class Browser:
    """Keeps one connection, and adds a sample for each request to a list that it is given."""

    def __init__(self, url: str, samples: list[Sample]) -> None:
        self.identity = new_identity()
        self.is_sampled = True
        self._url, self._address = url, urlsplit(url)
        self._samples = samples
        self._stream: _Stream | None = None

    async def call(self, name: str, route: str, body: Json | None = None, key: str = "") -> Any:
        """The answer's JSON. Raises `Refused` if a retry could succeed, and else `Failed`."""
        moves = len(body.get("moves", ())) if body else 0
        content = b"" if body is None else orjson.dumps(body)
        status, content = await self.send(name, route, content, key, moves)
        route = route.replace(" ", f" {self._url}")
        if status in _TRY_AGAIN:
            raise Refused(f"{route} answered {status or 'nothing'}: {_excerpt(content)}")
        if status >= 300:
            raise Failed(f"{route} answered {status}: {_excerpt(content)}")
        try:
            return orjson.loads(content or b"null")
        except ValueError:
            raise Failed(f"{route} did not answer with JSON: {_excerpt(content)}") from None

    async def send(
        self, name: str, route: str, body: bytes = b"", key: str = "", moves: int = 0
    ) -> tuple[int, bytes]:
        method, path = route.split(" ")
        head = f"{method} {self._address.path}{path} HTTP/1.1\r\nHost: {self._address.netloc}\r\n"
        head += "".join(f"{header}: {value}\r\n" for header, value in self.identity.items())
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        head += f"Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n"
        started = time.perf_counter()
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                stream = await self._connected()
                status, content, ended = await stream.exchange(head.encode() + body)
        except ssl.SSLCertVerificationError as error:
            raise Failed(f"{error}. SSL_CERT_FILE can name a certificate to trust.") from None
        except OSError as error:
            self.close()
            status, content, ended = 0, repr(error).encode(), time.perf_counter()
        except asyncio.CancelledError:
            # The late answer must not be taken for the next request's.
            self.close()
            raise
        if self.is_sampled:
            self._samples.append(Sample(started, name, (ended - started) * 1000, status, moves))
        return status, content

    def close(self) -> None:
        if self._stream:
            self._stream.transport.abort()

    async def _connected(self) -> "_Stream":
        if self._stream is None or self._stream.transport.is_closing():
            tls = _tls() if self._address.scheme == "https" else None
            host, port = self._address.hostname or "", self._address.port or (443 if tls else 80)
            loop = asyncio.get_running_loop()
            _, self._stream = await loop.create_connection(_Stream, host, port, ssl=tls)
        return self._stream


class _Stream(asyncio.Protocol):
    """httptools calls the methods that start with `on_`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._parser = httptools.HttpResponseParser(self)
        self._answer: asyncio.Future[tuple[int, bytes, float]] | None = None

    def exchange(self, request: bytes) -> asyncio.Future[tuple[int, bytes, float]]:
        self._body, self._is_compressed = b"", False
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._answer

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError as error:
            self.transport.abort()
            self._settle(0, f"The answer is not HTTP: {error}".encode())

    def on_header(self, name: bytes, value: bytes) -> None:
        self._is_compressed |= (name.lower(), value) == (b"content-encoding", b"gzip")

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        content = zlib.decompress(self._body, wbits=31) if self._is_compressed else self._body
        if not self._parser.should_keep_alive():
            self.transport.close()
        self._settle(self._parser.get_status_code(), content)

    def connection_lost(self, exc: Exception | None) -> None:
        self._settle(0, b"The connection was closed.")
        # The parser refers back to this, and the garbage collector is off during a measurement.
        del self._parser

    def _settle(self, status: int, content: bytes) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result((status, content, time.perf_counter()))


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _excerpt(content: bytes) -> str:
    return content[:300].decode(errors="replace")
