"""Reads dates and times: ISO 8601, with the time zone that RFC 9557 adds in brackets."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from marshmallow import ValidationError

# `fromisoformat` alone takes any character between the date and the time, so it would read the
# offset in `2027-01-29-05:00` as a time. It also reads a fraction of an hour as one of a second.
_WRITTEN = re.compile(
    r"""(?P<date> \d{4}-\d\d-\d\d | \d{8}(?=T) )
    (?: [T ] (?P<time> \d\d (?: :?\d\d (?: :?\d\d (?:[.,]\d+)? )? )? )
        # In a query, a plus that is not escaped arrives as a space.
        (?: [ ]? (?P<offset> Z | [-+ ]\d\d (?: :?[0-5]\d )? ) )?
        (?: \[ !? (?P<zone> [\w/:+-]{1,64} ) \] )?
        (?: \[ !? u-ca=(?:iso8601|gregory) \] )?
    )?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def parse_date(written: str) -> date:
    """The date as written. Generated clients add a time of day, which is ignored."""
    if match := _WRITTEN.fullmatch(written.strip()):
        with suppress(ValueError):
            return date.fromisoformat(match["date"])
    raise ValidationError("Write a date as YYYY-MM-DD.")


def parse_time(written: str) -> int:
    """Seconds since 1970. With neither an offset nor a zone, the time is in UTC."""
    match = _WRITTEN.fullmatch(written.strip().upper())
    # A date alone is refused, since it could mean that day's start or its end.
    if match and match["time"] and " " not in (match["offset"] or ""):
        with suppress(ValueError, OverflowError):
            time = datetime.fromisoformat(f"{match['date']}T{match['time']}{match['offset'] or ''}")
            # `Z` says nothing of the local time, so it agrees with every zone.
            if match["zone"] and match["offset"] != "Z":
                time = _in_zone(time, match["zone"])
            return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp())
    raise ValidationError("Write a date and a time, as in 2027-01-31T18:00:00Z.")


def _in_zone(time: datetime, name: str) -> datetime:
    """An offset must be the zone's. It settles the time alone if the zone is not known here."""
    key = _zone_keys().get(name)
    if key is None:
        if time.tzinfo is None:
            raise ValidationError("That time zone is not known. Add the offset, as in +01:00.")
        return time
    zone = ZoneInfo(key)
    if time.tzinfo:
        if time.astimezone(zone).utcoffset() != time.utcoffset():
            raise ValidationError(f"{key} has another offset at that time.")
        return time
    local = time.replace(tzinfo=zone)
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise ValidationError(f"The clocks in {key} change at that time. Add the offset.")
    return local


@cache
def _zone_keys() -> dict[str, str]:
    return {key.upper(): key for key in available_timezones()}
