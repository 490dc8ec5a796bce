"""Keeps ids out of OpenTelemetry's spans. It needs `opentelemetry-sdk`."""

from collections.abc import Sequence

from opentelemetry.sdk.trace import Event, ReadableSpan
from opentelemetry.sdk.trace.export import SpanExporter, SpanExportResult
from opentelemetry.trace import Status

from little_forty.common.redaction import redacted

# A query can name a player.
_QUERY_ATTRIBUTE = "url.query"
_URL_ATTRIBUTES = ("http.target", "http.url", "url.full")


class RedactingExporter(SpanExporter):
    """Hands another exporter copies of the spans, since a span that has ended cannot be changed."""

    def __init__(self, exporter: SpanExporter) -> None:
        self._exporter = exporter

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return self._exporter.export([_redacted_span(span) for span in spans])

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        return self._exporter.force_flush(timeout_millis)

    def shutdown(self) -> None:
        self._exporter.shutdown()


def _redacted_span(span: ReadableSpan) -> ReadableSpan:
    attributes = {
        name: str(value).partition("?")[0] if name in _URL_ATTRIBUTES else value
        for name, value in (span.attributes or {}).items()
        if name != _QUERY_ATTRIBUTE
    }
    return ReadableSpan(
        name=redacted(span.name),
        context=span.context,
        parent=span.parent,
        resource=span.resource,
        attributes=redacted(attributes),
        events=[
            Event(each.name, redacted(each.attributes), each.timestamp) for each in span.events
        ],
        links=span.links,
        kind=span.kind,
        status=Status(span.status.status_code, redacted(span.status.description)),
        start_time=span.start_time,
        end_time=span.end_time,
        instrumentation_scope=span.instrumentation_scope,
    )
