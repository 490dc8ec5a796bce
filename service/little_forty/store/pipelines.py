"""Lets the requests of a busy process share their round trips to Redis.

A round trip costs a process several times what one more command in it does. So commands gather
while one is under way, and go together in the next. A quiet process sends each at once.
"""

from collections.abc import Callable, Sequence
from typing import Any

import gevent
from gevent import monkey
from gevent.event import AsyncResult
from redis.exceptions import ConnectionError, DataError

# Adds one command to the pipeline that it is given.
Command = Callable[[Any], Any]

# The longest that commands gather, so that a connection that hangs holds up no other.
MAX_GATHER_SECONDS = 0.02


class SharedPipelines:
    """Shares only under gevent, whose greenlets take turns in one thread and so need no lock."""

    def __init__(self) -> None:
        # For each server, the commands that are about to be sent, and their replies to come.
        self._gathering: dict[Any, tuple[list[Command], AsyncResult[list[Any] | None]]] = {}
        self._last_sent: dict[Any, AsyncResult[list[Any] | None]] = {}

    def run(self, server: Any, commands: Sequence[Command]) -> list[Any]:
        """Like `run_alone`. If the connection fails, so does every request that shares it."""
        if not monkey.is_module_patched("socket"):
            return run_alone(server, commands)
        if server in self._gathering:
            gathered, result = self._gathering[server]
            first = len(gathered)
            gathered += commands
            replies = result.get()
        else:
            first, replies = 0, self._gather_and_run(server, list(commands))
        if replies is None:
            return run_alone(server, commands)
        return replies[first : first + len(commands)]

    def _gather_and_run(self, server: Any, gathered: list[Command]) -> list[Any] | None:
        """None if nothing was sent, so that each request must send its own commands."""
        result: AsyncResult[list[Any] | None] = AsyncResult()
        self._gathering[server] = gathered, result
        try:
            try:
                if server in self._last_sent:
                    self._last_sent[server].wait(MAX_GATHER_SECONDS)
                # Every greenlet that is ready runs first, and may add its commands.
                gevent.sleep(0)
            finally:
                del self._gathering[server]
            self._last_sent[server] = result
            replies = run_alone(server, gathered)
        except (DataError, UnicodeEncodeError):
            # redis-py encodes every command before it sends any. A bad one must fail alone.
            replies = None
        except BaseException as failure:
            result.set_exception(ConnectionError(f"A shared round trip failed: {failure!r}"))
            raise
        finally:
            if self._last_sent.get(server) is result:
                del self._last_sent[server]
        result.set(replies)
        return replies


def run_alone(server: Any, commands: Sequence[Command]) -> list[Any]:
    """Returns a reply or a `ResponseError` for each command."""
    pipeline = server.pipeline(transaction=False)
    for command in commands:
        command(pipeline)
    return list(pipeline.execute(raise_on_error=False))
