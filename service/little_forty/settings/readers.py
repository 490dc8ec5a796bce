"""Reads the text of one variable as a value, or says how to write it."""

import logging
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from marshmallow import ValidationError, fields, validate

from little_forty.common.days import DAY
from little_forty.common.urls import is_secure_url
from little_forty.rules import RULE_SETS, NotationError, parse_rule_set
from little_forty.settings.text import items

log = logging.getLogger(__name__)

MIN_ADMIN_KEY_LENGTH = 32
# A hundred years, so that `forever` is a lifetime like any other.
FOREVER = 36_525 * DAY

_ORIGIN = re.compile(
    r"\*|null|[a-z][a-z0-9+.-]*://([\w*.-]+|\[[0-9a-f:]+])(:(\d+|\*))?", re.IGNORECASE | re.ASCII
)
_USUAL_PORT = re.compile(r"(?:(http://.*):80|(https://.*):443)\Z", re.IGNORECASE)
# What a shell or a template would have replaced, or a comment.
_PLACEHOLDER = re.compile(r"\$+[({].*[)}]|\$[A-Z_]+|`.*`|<.*>|\{\{.*\}\}|#.*\s.*")
# The options of a URL whose values can have an `@`.
_MAY_HOLD_AT = re.compile(r"password|user(name)?|ssl\w+")
_PERCENT_ENCODING = (
    "Percent-encode any / ? # [ or ] in the password: / is %2F, ? is %3F and # is %23."
)


class Rate(NamedTuple):
    limit: int
    seconds: int


def switch(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "1"):
        return True
    if text.lower() in ("off", "false", "no", "0"):
        return False
    raise ValidationError("Write on or off.")


def rule_set_names(text: str) -> tuple[str, ...]:
    """Spaces separate names, unless they stand inside one, as in `Forty Thieves`."""
    names, pending = [], ""
    for word in items(text):
        pending += word
        with suppress(NotationError):
            names.append(parse_rule_set(pending).name)
            pending = ""
    if pending or not names:
        raise ValidationError(f"List one or more of {', '.join(RULE_SETS)}.")
    return tuple(names)


def origins(text: str) -> tuple[str, ...]:
    if text.lower() == "off":
        return ()
    return tuple(map(_origin, items(text) or [text]))


def _origin(text: str) -> str:
    """As a browser sends it: with no path, and without its scheme's usual port."""
    origin = _USUAL_PORT.sub(r"\1\2", text.rstrip("/"))
    if _ORIGIN.fullmatch(origin):
        return origin
    raise ValidationError(
        f"{text!r} is not an origin. Write its scheme and host with no path, such as "
        "https://app.example.com, and a host in another script in its xn-- form."
    )


def redis_urls(text: str) -> tuple[str, ...]:
    # A password may hold a semicolon.
    return tuple(map(redis_url, items(text, r"\s,")))


def redis_url(text: str) -> str:
    scheme, colon, rest = text.partition(":")
    url = scheme.lower() + colon + rest
    with suppress(ValueError):
        if _is_read_as_meant(urlsplit(url)):
            return url
    # The text is left out, since it may hold a password.
    raise ValidationError(
        "Write redis://:PASSWORD@HOST:PORT/DB, rediss://... for TLS, or unix:///PATH. "
        + _PERCENT_ENCODING
    )


def _has_sound_options(url: SplitResult) -> bool:
    """A `/`, `?` or `#` in a password ends the host early, and leaves the `@` in a later part."""
    options = (option.partition("=") for option in url.query.split("&"))
    return not url.fragment and all(
        "@" not in name + value or _MAY_HOLD_AT.fullmatch(name) for name, _, value in options
    )


def _is_read_as_meant(url: SplitResult) -> bool:
    if not _has_sound_options(url):
        return False
    if url.scheme == "unix":
        return url.path.startswith("/") and not (url.netloc and "@" in url.path)
    has_address = bool(url.hostname) and url.port != 0
    return (
        url.scheme in ("redis", "rediss")
        and has_address
        and bool(re.fullmatch(r"(/\d*)*", url.path))
    )


def database_url(text: str) -> str:
    """With the scheme `postgresql` or `sqlite`, whichever driver the text names."""
    scheme, _, rest = text.partition(":")
    kind = scheme.lower().partition("+")[0]
    with suppress(ValueError):
        url = urlsplit(f"{kind}:{rest}")
        if kind == "sqlite" and re.fullmatch(r"///(?!:memory:)[^?#]*[^?#/]", rest):
            return f"sqlite:{rest}"
        is_postgresql = kind in ("postgres", "postgresql") and rest.startswith("//")
        if is_postgresql and url.port != 0 and "@" not in url.path and _has_sound_options(url):
            # A password may hold an `@`, which SQLAlchemy would take for the start of the host.
            login, at, _ = url.netloc.rpartition("@")
            return f"postgresql:{rest.replace(login + at, login.replace('@', '%40') + at, 1)}"
    raise ValidationError(
        "Write postgresql://USER:PASSWORD@HOST:PORT/NAME, or sqlite:////PATH with four slashes for "
        f"a full path. {_PERCENT_ENCODING}"
    )


def rate(text: str) -> Rate:
    match = re.fullmatch(r"([1-9][0-9]{0,9})\s*/\s*([1-9][0-9]{0,5})s?", text)
    if not match:
        raise ValidationError("Write COUNT/SECONDS, such as 120/60.")
    return Rate(int(match[1]), int(match[2]))


def duration(text: str) -> int:
    if text.endswith("M"):
        raise ValidationError("M could mean minutes or months. Write m for minutes, or d for days.")
    match = re.fullmatch(r"([1-9][0-9]{0,8})\s*([smhd]?)", text.lower())
    seconds = int(match[1]) * {"m": 60, "h": 3600, "d": DAY}.get(match[2], 1) if match else 0
    if not 0 < seconds <= 3650 * DAY:
        raise ValidationError("Write seconds, or a number with m, h or d, up to 3650d.")
    return seconds


def duration_or_forever(text: str) -> int:
    return FOREVER if text.lower() == "forever" else duration(text)


def secret(text: str) -> str:
    if _PLACEHOLDER.fullmatch(text):
        raise ValidationError(
            "It is a placeholder or a comment. Run `openssl rand -hex 32`, and give its output."
        )
    return text


def admin_keys(text: str) -> tuple[str, ...]:
    # A key may hold a semicolon.
    return items(text, r"\s,")


def admin_key(text: str) -> str:
    def is_one_key(key: str) -> bool:
        return key.isascii() and sum(len(p) >= MIN_ADMIN_KEY_LENGTH for p in key.split(";")) < 2

    keys = tuple(map(secret, admin_keys(text))) or ("",)
    if not all(len(key) >= MIN_ADMIN_KEY_LENGTH and is_one_key(key) for key in keys):
        raise ValidationError(
            f"Use at least {MIN_ADMIN_KEY_LENGTH} ASCII characters, such as the output of "
            "`openssl rand -hex 32`. Separate several keys with commas."
        )
    return text


def solver_access(text: str) -> str:
    if text.lower() not in ("all", "admin"):
        raise ValidationError("Write all or admin.")
    return text.lower()


# Microsoft's addresses that have a word or a domain in place of a tenant's id. No token has one
# as its issuer.
_NO_TENANT_ID = re.compile(
    r"\{tenantid\}|/(common|organizations|consumers)/v2\.0"
    r"|//login\.microsoftonline\.com/(?![0-9a-f-]{36})",
    re.IGNORECASE,
)


def providers(text: str) -> dict[str, list[str]]:
    """Each issuer's audiences, from `ISSUER=AUDIENCE,AUDIENCE ISSUER=AUDIENCE`."""
    providers: dict[str, list[str]] = {}
    issuer = ""
    for word in items(re.sub(r"\s*=\s*", "=", re.sub("[\"'“”\u2018’]", "", text))):
        issuer, audience = word.split("=", 1) if "=" in word else (issuer, word)
        if _NO_TENANT_ID.search(issuer):
            log.warning(
                "OIDC_PROVIDERS lists an issuer that no token will name. List each Microsoft "
                "tenant that you accept as "
                "https://login.microsoftonline.com/TENANT_ID/v2.0. The id for personal accounts "
                "is 9188040d-6c67-4c5b-b112-36a304b66dad."
            )
        with suppress(ValueError):
            if audience and is_secure_url(issuer):
                providers.setdefault(issuer, []).append(audience)
                continue
        raise ValidationError("Write https://ISSUER=AUDIENCE, with more of either after commas.")
    return providers


def names(text: str) -> tuple[str, ...]:
    if re.search("[,;]", text) and items(text) != items(text, r"\n\t,;"):
        raise ValidationError(
            "With commas in the list, a space could be part of a name or end it. Put a comma "
            "after each name, and write `blue meanie` as blue_meanie."
        )
    found = _joined(items(text))
    if unusable := _unusable(found):
        raise ValidationError(f"No username can match {unusable[0]!r}. Separate names with commas.")
    return found


def names_in_file(path: str) -> tuple[str, ...]:
    """A space does not end an entry. A comma, a semicolon or a tab does."""
    try:
        text = Path(path).expanduser().read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise ValidationError(f"It must name a file of UTF-8 text: {error}.") from None
    found = _joined(items(re.sub(r"#.*", "", text).strip(), r"\n\t,;|"))
    # Public lists hold emoji and the like, which a username cannot have anyway.
    if unusable := _unusable(found):
        log.warning(
            "No username can match %d entries of %s, such as %r.", len(unusable), path, unusable[0]
        )
    return found


def _joined(entries: tuple[str, ...]) -> tuple[str, ...]:
    """A username has no space, so `blue meanie` stands for `bluemeanie` and `blue_meanie`."""
    return tuple("".join(entry.split()) for entry in entries)


def _unusable(entries: tuple[str, ...]) -> list[str]:
    def fits(character: str) -> bool:
        return character in "*_-.\u200c\u200d" or unicodedata.category(character)[0] in "LNM"

    return [entry for entry in entries if not all(map(fits, entry))]


def parsed(parse: Any) -> fields.Function:
    return fields.Function(deserialize=parse)


def whole(low: int, high: int) -> fields.Integer:
    return fields.Integer(validate=validate.Range(low, high))


def seconds(high: int) -> fields.Float:
    return fields.Float(validate=validate.Range(0.1, high))
