# Alert rules for a shop that is scraped as prometheus.yml does. `promtool test rules alerts.test.yml` tests them.
groups:
  - name: huojia
    rules:
      - alert: HuojiaNotScraped
        expr: absent(up{job="huojia"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No instance can be scraped'
          description: 'The gateway or the machine is down, or the token is wrong.'

      - alert: HuojiaInstanceDown
        expr: up{job="huojia"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} is down'
          description: 'Run `huojia status`.'

      - alert: HuojiaCrashLoop
        expr: changes(process_start_time_seconds{job="huojia"}[15m]) >= 3
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} keeps restarting'
          description: 'Find the cause with `huojia logs`.'

      - alert: HuojiaDependencyDown
        expr: min by (dependency) (huojia_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'A service cannot use {{ $labels.dependency }}'
          description: 'Run `huojia doctor`.'

      - alert: HuojiaErrors
        expr: >-
          sum by (service) (rate(huojia_http_request_seconds_count{status=~"5.."}[5m]))
          / sum by (service) (rate(huojia_http_request_seconds_count[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} fails over 1% of its requests'
          description: 'There is an outage, or overload.'

      - alert: HuojiaCaptureBehind
        expr: max(huojia_capture_lag_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Changes by plain SQL are not being seen'
          description: 'See `huojia logs product`. With polling, raise this threshold by POLL_OVERLAP_SECONDS.'

      - alert: HuojiaChangesUnsent
        expr: >-
          max(min_over_time(huojia_unsent_changes[10m])) > 0
          and max(delta(huojia_unsent_changes[10m])) >= 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Changes are not reaching RabbitMQ'
          description: 'Search and item pages are falling behind.'

      - alert: HuojiaQueueBehind
        expr: >-
          max by (queue) (min_over_time(huojia_queue_messages{state="waiting"}[10m])) > 0
          and max by (queue) (delta(huojia_queue_messages{state="waiting"}[10m])) >= 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.queue }} is not draining'
          description: 'Outside an import, its consumer is stuck or too slow.'

      - alert: HuojiaDeadLetters
        expr: max by (queue) (huojia_queue_messages{state="dead"}) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.queue }} has dead letters'
          description: "Replay them on the console's Sync page once their cause is gone."

      - alert: HuojiaIndexDrift
        expr: max(huojia_last_audit{figure=~"missing|stale|extra|unindexable"}) > 0
        labels: { severity: warning }
        annotations:
          summary: 'The last audit found that the index differed from the database'
          description: 'Run `huojia audit`.'

      - alert: HuojiaAuditOverdue
        expr: time() - max(huojia_last_audit{figure="ended"}) > 2 * 3600
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'No audit has ended for two hours'
          description: 'Audits are stuck. If AUDIT_EVERY_MINUTES is not 60, change this rule.'

      - alert: HuojiaOrderEventsUnread
        expr: >-
          max by (place) (min_over_time(huojia_order_events_waiting[30m])) > 0
          and max by (place) (delta(huojia_order_events_waiting[30m])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'Order events are piling up in the {{ $labels.place }}'
          description: 'Nothing reads huojia.orders, or RabbitMQ does not take them.'

      - alert: HuojiaWebhookBehind
        expr: max by (webhook) (huojia_webhook_deliveries{state="pending"}) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: 'Webhook {{ $labels.webhook }} has had undelivered events for over an hour'
          description: "The console's Webhooks page shows what its receiver responds. Events fail after three days."

      - alert: HuojiaBlockedWrites
        expr: max by (service) (huojia_mysql_blocked_writes) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Writes of {{ $labels.service }} wait for a locked row'
          description: 'Find the open transaction in MySQL, and end it.'

      - alert: HuojiaSearchOverloaded
        expr: sum(rate(huojia_search_rejections_total{reason="overloaded"}[5m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Searches are being refused'
          description: 'Search needs more CPU than it has.'
