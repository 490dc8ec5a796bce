"""An entry of a game's log, which has one for each version, and the bytes that it is stored as."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from little_forty.access.idempotency import BODY_DIGEST_BYTES
from little_forty.common.pacing import paced
from little_forty.rules import Aids, LoggedCommand, format_command, parse_command

_TIME_BYTES = 4
_HEAD_BYTES = _TIME_BYTES + BODY_DIGEST_BYTES
_END_OF_TEXT = b"\0"
NO_DIGEST = bytes(BODY_DIGEST_BYTES)


class ImpliedAids(Aids):
    """A change of settings that the service made around an upload's final moves, to replay them.

    It is stored in brackets, and is no part of the game's notation or its count of commands.
    """


class Counters(NamedTuple):
    """What a version's answer showed that replaying its commands does not give."""

    elapsed_ms: int
    hints_used: int
    undos_used: int


class LogEntry(NamedTuple):
    """Stored as the second, the body's digest, the commands as text, a zero, then the counters."""

    seconds: int
    body_digest: bytes
    text: str
    counters: Counters

    @classmethod
    def of(
        cls, seconds: int, body_digest: bytes, commands: Iterable[LoggedCommand], counters: Counters
    ) -> "LogEntry":
        return cls(seconds, body_digest, " ".join(map(_word, paced(commands))), counters)

    @classmethod
    def decode(cls, stored: bytes) -> "LogEntry":
        text, _, packed = stored[_HEAD_BYTES:].partition(_END_OF_TEXT)
        numbers = _unpack_varints(packed)
        counters = Counters(*(next(numbers, 0) for _ in Counters._fields))
        seconds = int.from_bytes(stored[:_TIME_BYTES])
        return cls(seconds, stored[_TIME_BYTES:_HEAD_BYTES], text.decode(), counters)

    def encode(self) -> bytes:
        head = self.seconds.to_bytes(_TIME_BYTES) + self.body_digest
        # Zeros at the end are left out, since most games have no hint or undo.
        counters = b"".join(map(_varint, self.counters)).rstrip(b"\0")
        return head + self.text.encode() + _END_OF_TEXT + counters

    @property
    def notation(self) -> str:
        """The commands that the client sent."""
        return " ".join(word for word in self.text.split() if word[0] != "(")

    @property
    def commands(self) -> list[LoggedCommand]:
        """The commands that replay the version, implied ones included."""
        return [parse_command(word.strip("()")) for word in paced(self.text.split())]


def _word(command: LoggedCommand) -> str:
    word = format_command(command)
    return f"({word})" if isinstance(command, ImpliedAids) else word


def _varint(number: int) -> bytes:
    """Unsigned LEB128: seven bits a byte, lowest first, the top bit set on all but the last."""
    rest, low = divmod(number, 0x80)
    return bytes([low | 0x80]) + _varint(rest) if rest else bytes([low])


def _unpack_varints(packed: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in packed:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield number
            number = shift = 0
