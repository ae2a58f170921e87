# Scrapes every instance of a shop through its gateway. Put the home's METRICS_TOKEN in the file huojia-token, beside
# this one.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: huojia
    # The type is given because Debian 12's Prometheus has no default for it in service discovery.
    authorization: &token { type: Bearer, credentials_file: huojia-token }
    http_sd_configs:
      - url: http://127.0.0.1:8080/metrics/targets
        authorization: *token
