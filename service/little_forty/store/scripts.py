"""Lua scripts that are declared with the names of their keys and arguments."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha1
from typing import Any, NamedTuple

Argument = bytes | str | int | float


class Script:
    """Lua that Redis runs as one atomic step.

    Each of `keys` and `args` becomes a Lua local, and callers pass them by the same names, so the
    two sides cannot disagree on an order. A last name that starts with `*` takes a list.

    >>> print(Script(keys="state lines", args="line *rest", lua="return line").source)
    local state, lines = KEYS[1], KEYS[2]
    local line, rest = ARGV[1], {unpack(ARGV, 2)}
    return line

    When memory is full, Redis refuses a script's first write but not its later ones, so a script
    still applies whole or not at all.
    """

    def __init__(self, *, keys: str, args: str = "", lua: str) -> None:
        self.keys, self.args = keys.split(), args.split()
        lines = (_locals("KEYS", self.keys), _locals("ARGV", self.args), lua.strip())
        self.source = "\n".join(filter(None, lines))
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()

    def bind(
        self, stem: str, names: Mapping[str, Any] | None, args: Mapping[str, Any]
    ) -> "ScriptCall":
        """Makes a call. Each key is `stem` and its own name, unless `names` gives it another."""
        if len(args) != len(self.args):
            raise TypeError(f"The script takes {self.args}, not {list(args)}.")
        keys = self.keys
        if names:
            keys = _in_order(keys, {**dict(zip(keys, keys, strict=True)), **names})
        return ScriptCall(self, [*map(stem.__add__, keys)], _in_order(self.args, args))


class Write(Script):
    """A script whose effect must outlive a failover. It waits for replicas, if that is set."""


class ScriptCall(NamedTuple):
    script: Script
    keys: list[str]
    args: list[Argument]

    def by_digest(self, client: Any) -> Any:
        return client.evalsha(self.script.sha, len(self.keys), *self.keys, *self.args)

    def by_source(self, client: Any) -> Any:
        """For a server that does not know the script yet. It then keeps it."""
        return client.eval(self.script.source, len(self.keys), *self.keys, *self.args)


def pairs(flat: Sequence[bytes]) -> Iterable[tuple[bytes, bytes]]:
    """A script returns a hash, or members with their scores, as one flat list."""
    return zip(flat[::2], flat[1::2], strict=True)


def _locals(table: str, names: list[str]) -> str:
    values = [
        f"{{unpack({table}, {number})}}" if name[0] == "*" else f"{table}[{number}]"
        for number, name in enumerate(names, start=1)
    ]
    return f"local {', '.join(names).replace('*', '')} = {', '.join(values)}" if names else ""


def _in_order(names: Iterable[str], given: Mapping[str, Any]) -> list[Any]:
    values = []
    for name in names:
        if name[0] == "*":
            values += given[name[1:]]
        else:
            values.append(given[name])
    return values
