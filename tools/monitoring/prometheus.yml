# Scrapes every instance of a shop through its gateway. Put the home's METRICS_TOKEN in the file huojia-token, beside
# this one.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: huojia
    authorization: { credentials_file: huojia-token }
    http_sd_configs:
      - url: http://127.0.0.1:8080/metrics/targets
        authorization: { credentials_file: huojia-token }
