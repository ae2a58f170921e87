# Each test lists every alert that fires, so it also shows that the others stay silent.
rule_files: [alerts.yml]

tests:
  - name: a busy, healthy shop that restarts once and works off an import
    interval: 1m
    input_series:
      - { series: 'up{job="huojia", instance="list"}', values: 1x20 0 1x40 }
      - { series: 'process_start_time_seconds{job="huojia", instance="list"}', values: 1x20 2x41 }
      - { series: 'huojia_dependency_up{dependency="mysql"}', values: 1x20 0 1x40 }
      - { series: 'huojia_http_request_seconds_count{service="list", status="200"}', values: 0+1000x61 }
      - { series: 'huojia_http_request_seconds_count{service="list", status="503"}', values: 0+5x61 }
      - { series: huojia_capture_lag_seconds, values: 2x61 }
      - { series: huojia_unsent_changes, values: 900-10x61 }
      - { series: 'huojia_queue_messages{queue="bulk", state="waiting"}', values: 900-10x61 }
      - { series: 'huojia_queue_messages{queue="bulk", state="dead"}', values: 0x61 }
      - { series: 'huojia_last_audit{figure="checked"}', values: 5000x61 }
      - { series: 'huojia_last_audit{figure="stale"}', values: 0x61 }
      - { series: 'huojia_last_audit{figure="ended"}', values: 0x61 }
      - { series: 'huojia_order_events_waiting{place="queue"}', values: 0x30 5 0x30 }
      - { series: 'huojia_webhook_deliveries{webhook="1", state="pending"}', values: 0x10 900x30 0x20 }
      - { series: 'huojia_mysql_blocked_writes{service="product"}', values: 0x20 1 0x40 }
      - { series: 'huojia_search_rejections_total{reason="address"}', values: 0+50x61 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 1h, exp_samples: [] }

  - name: the gateway is down
    interval: 1m
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 3m
        exp_samples:
          - { labels: '{alertname="HuojiaNotScraped"}', value: 1 }

  - name: list crashes again and again, and then stays down
    interval: 1m
    input_series:
      - { series: 'up{job="huojia", instance="item"}', values: 1x10 }
      - { series: 'up{job="huojia", instance="list"}', values: 1x5 0x5 }
      - { series: 'process_start_time_seconds{job="huojia", instance="list"}', values: 1 1 2 3 4 4 }
      - { series: 'huojia_dependency_up{instance="item", dependency="list"}', values: 1x5 0x5 }
    promql_expr_test:
      - expr: *firing
        eval_time: 9m
        exp_samples:
          - { labels: '{alertname="HuojiaInstanceDown"}', value: 1 }
          - { labels: '{alertname="HuojiaCrashLoop"}', value: 1 }
          - { labels: '{alertname="HuojiaDependencyDown"}', value: 1 }

  - name: search is overloaded, and a transaction holds a row
    interval: 1m
    input_series:
      - { series: 'up{job="huojia", instance="list"}', values: 1x10 }
      - { series: 'huojia_http_request_seconds_count{service="list", status="200"}', values: 0+1000x10 }
      - { series: 'huojia_http_request_seconds_count{service="list", status="503"}', values: 0+20x10 }
      - { series: 'huojia_search_rejections_total{reason="overloaded"}', values: 0+20x10 }
      - { series: 'huojia_mysql_blocked_writes{service="product"}', values: 2x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - { labels: '{alertname="HuojiaErrors"}', value: 1 }
          - { labels: '{alertname="HuojiaSearchOverloaded"}', value: 1 }
          - { labels: '{alertname="HuojiaBlockedWrites"}', value: 1 }

  - name: changes and order events stop moving
    interval: 1m
    input_series:
      - { series: 'up{job="huojia", instance="list"}', values: 1x150 }
      - { series: huojia_capture_lag_seconds, values: 0+60x150 }
      - { series: huojia_unsent_changes, values: 7x150 }
      - { series: 'huojia_queue_messages{queue="edit", state="waiting"}', values: 1+3x150 }
      - { series: 'huojia_queue_messages{queue="edit", state="dead"}', values: 1x150 }
      - { series: 'huojia_last_audit{figure="stale"}', values: 3x150 }
      - { series: 'huojia_last_audit{figure="ended"}', values: 0x150 }
      - { series: 'huojia_order_events_waiting{place="queue"}', values: 1+1x150 }
      - { series: 'huojia_webhook_deliveries{webhook="1", state="pending"}', values: 4x150 }
    promql_expr_test:
      - expr: *firing
        eval_time: 140m
        exp_samples:
          - { labels: '{alertname="HuojiaCaptureBehind"}', value: 1 }
          - { labels: '{alertname="HuojiaChangesUnsent"}', value: 1 }
          - { labels: '{alertname="HuojiaQueueBehind"}', value: 1 }
          - { labels: '{alertname="HuojiaDeadLetters"}', value: 1 }
          - { labels: '{alertname="HuojiaIndexDrift"}', value: 1 }
          - { labels: '{alertname="HuojiaAuditOverdue"}', value: 1 }
          - { labels: '{alertname="HuojiaOrderEventsUnread"}', value: 1 }
          - { labels: '{alertname="HuojiaWebhookBehind"}', value: 1 }
