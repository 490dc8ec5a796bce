# Prometheus rules, for a scrape job of any name. docs/monitoring.md has the remedies.
# Every API reports the same store and queue, so those series take max and not sum.
groups:
  - name: little-forty
    rules:
      - alert: LittleFortyApiDown
        # Every API reports this series, even while Redis is down.
        expr: absent(little_forty_store_up)
        for: 1m
        labels: {severity: page}
        annotations: {summary: No API answers Prometheus.}
      - alert: LittleFortyStoreDown
        expr: min(little_forty_store_up) == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: An API cannot reach Redis.}
      - alert: LittleFortyStoreNearlyFull
        expr: max(little_forty_store_memory_ratio) > 0.8
        for: 5m
        labels: {severity: page}
        annotations: {summary: Redis is past 80% of maxmemory. At 100% it refuses every move.}
      - alert: LittleFortyErrors
        expr: >-
          sum(rate(little_forty_requests_total{status=~"5..",route!="shed"}[5m]))
          / sum(rate(little_forty_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: page}
        annotations: {summary: More than 1% of answers are 5xx.}
      - alert: LittleFortyOverloaded
        expr: >-
          sum(rate(little_forty_requests_total{route="shed"}[5m]))
          / sum(rate(little_forty_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: page}
        annotations: {summary: More than 1% of requests are refused for want of time.}
      - alert: LittleFortyNoWorkers
        expr: max(little_forty_workers) == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "No worker is alive, so hints are guesses."}
      - alert: LittleFortyHintsWaiting
        expr: max(little_forty_queue_age_seconds{lane="hints"}) > 5
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: Hints wait more than 5 s for the solver.}
      - alert: LittleFortySlowMoves
        expr: >-
          histogram_quantile(0.99, sum by (le) (
          rate(little_forty_request_seconds_bucket{route=~".*/moves"}[5m]))) > 0.25
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: One move in a hundred takes more than 250 ms.}
      - alert: LittleFortyArchiveBehind
        # A sweep begins at least every 15 minutes.
        expr: >-
          max(little_forty_archive_lag_seconds) > 3600
          or max(little_forty_results_lag_seconds) > 600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "Games or results do not reach SQL, so Redis is filling up."}
