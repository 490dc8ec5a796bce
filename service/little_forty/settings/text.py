"""Takes off what `.env` files and consoles leave on a value: quotes, comments and brackets."""

import os
import re
from collections.abc import Mapping

PREFIX = "LITTLE_FORTY_"

_QUOTED = r'"([^"]*)"|\'([^\']*)\'|“([^”]*)”|\u2018([^’]*)’'
_QUOTED_VALUE = re.compile(rf"(?:{_QUOTED})\s*(?:#.*)?")
# A `#` inside a word is part of it, as in a shell.
_COMMENT = re.compile(r"(?:\s#|^#\s).*")
# Kubernetes describes each Service in variables, such as LITTLE_FORTY_PORT=tcp://10.0.0.1:8000.
_SERVICE_LINK = re.compile(r".*_SERVICE_(HOST|PORT)\w*=.*|.*_PORT(_\d+_[A-Z]+\w*=.*|=tcp://.*)")


def variables(environ: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The service's variables that have a value, by their names in lower case with no prefix."""
    # Hosting platforms set the plain ones.
    plain = {name: environ.get(name, "") for name in ("REDIS_URL", "PORT")}
    own = {
        name.removeprefix(PREFIX): text
        for name, text in environ.items()
        if name.startswith(PREFIX) and not _SERVICE_LINK.fullmatch(f"{name}={text}")
    }
    values = ((name.lower(), _value(text)) for name, text in (*plain.items(), *own.items()))
    return {name: value for name, value in values if value}


def items(text: str, separators: str = r"\s,;") -> tuple[str, ...]:
    """A list's items. `separators` is the inside of a regular expression's `[]`.

    >>> items('["a b", c; d]')
    ('a b', 'c', 'd')
    """
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    found = re.finditer(rf"\s*(?:(?:{_QUOTED})\s*?(?![^{separators}])|([^{separators}]+))", text)
    return tuple(filter(None, ("".join(match.groups("")).strip() for match in found)))


def _value(text: str) -> str:
    text = text.lstrip("\ufeff").strip()
    quoted = _QUOTED_VALUE.fullmatch(text)
    return ("".join(quoted.groups("")) if quoted else _COMMENT.sub("", text)).strip()
