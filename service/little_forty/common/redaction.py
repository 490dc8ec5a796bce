"""Takes ids and tokens out of what goes to an error tracker or a tracer."""

import re
from collections.abc import Mapping
from typing import Any

# An id, each part of a token, and the admin key are all words of 22 or more characters.
_SECRET = re.compile(r"[A-Za-z0-9_-]{22,}")


def redacted(value: Any, spared: frozenset[str] = frozenset()) -> Any:
    """A copy with `<id>` for each long word in its strings, except under the `spared` keys.

    >>> redacted({"url": ["/v1/hints/q3Zk9xT0bW7uLr2YcAe5Hg.4?wait=20"]})
    {'url': ['/v1/hints/<id>.4?wait=20']}
    """
    if isinstance(value, str):
        return _SECRET.sub("<id>", value)
    if isinstance(value, Mapping):
        return {
            key: each if key in spared else redacted(each, spared) for key, each in value.items()
        }
    if isinstance(value, list | tuple):
        return [redacted(each, spared) for each in value]
    return value
