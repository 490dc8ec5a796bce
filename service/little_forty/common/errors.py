"""Why the service refuses a request. Each kind has its HTTP status."""

from typing import Any


class Refusal(Exception):
    """`code` never changes; `detail` is a sentence that a player could read."""

    status: int

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


class Malformed(Refusal):
    status = 400


class Unauthenticated(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TooSlow(Refusal):
    status = 408


class Conflict(Refusal):
    status = 409


class Gone(Refusal):
    status = 410


class TooLarge(Refusal):
    status = 413


class Unsupported(Refusal):
    status = 415


class Invalid(Refusal):
    status = 422


class TryLater(Refusal):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, code: str, detail: str, retry_after: int = 1) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class RateLimited(TryLater):
    status = 429


class Unavailable(TryLater):
    status = 503


class ArchiveUnavailable(Unavailable):
    """`reason` is for the operator, and not for the answer."""

    def __init__(self, reason: str = "Too many requests are waiting for it.") -> None:
        super().__init__("archive_unavailable", "Older games cannot be reached now. Try again.", 5)
        self.reason = reason


def invalid_field(field: str, message: str, **extra: str) -> Invalid:
    errors = [{"field": field, "detail": message, **extra}]
    return Invalid("invalid_field", f"{field}: {message}", errors=errors, **extra)
