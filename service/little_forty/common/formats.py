"""The number of the stored format. `docs/storage.md` says how to change it."""

from collections.abc import Mapping
from typing import Any

import orjson

FORMAT = 4


def encode_json(fields: Mapping[str, Any]) -> bytes:
    """A JSON object that carries the format's number."""
    return orjson.dumps({"format": FORMAT, **fields})
