"""Options for `sentry_sdk.init` under which no password, token or game id is sent."""

from typing import Any

from little_forty.common.redaction import redacted

# These hold Sentry's own ids, and names from the source code and the deployment.
_SPARED = frozenset(
    {"event_id", "trace_id", "profiler_id", "replay_id", "public_key", "sdk"}
    | {"stacktrace", "type", "modules", "release", "sentry.release", "environment", "server_name"}
)


def _redact(item: Any, _hint: Any) -> Any:
    return redacted(item, _SPARED)


SENTRY_OPTIONS: dict[str, Any] = {
    # A password looks like any other text, so whatever could hold one is not collected.
    "data_collection": {
        "stack_frame_variables": False,
        "http_bodies": [],
        "http_headers": {"request": {"mode": "off"}},
        "cookies": {"mode": "off"},
        "url_query_params": {"mode": "off"},
        "database_query_data": False,
        "user_info": False,
    },
    # Ids are left in paths, Redis keys and messages.
    "before_send": _redact,
    "before_send_span": _redact,
    "before_send_log": _redact,
}
