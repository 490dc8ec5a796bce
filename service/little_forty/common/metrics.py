"""The registry of the metrics that each process counts for itself."""

from prometheus_client import CollectorRegistry

PROCESS_METRICS = CollectorRegistry()
