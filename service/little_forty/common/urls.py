"""Which URLs are safe to take keys from, and what of one is safe to show."""

from urllib.parse import urlsplit


def is_secure_url(url: str) -> bool:
    """Whether it is https, or plain http to this machine. May raise `ValueError`."""
    parts = urlsplit(str(url))
    is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
    return bool(parts.hostname) and (
        parts.scheme == "https" or (parts.scheme == "http" and is_local)
    )


def without_password(url: str) -> str:
    """It may stand before the host or in the query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
