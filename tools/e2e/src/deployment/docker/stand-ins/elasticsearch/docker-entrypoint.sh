#!/bin/bash
set -eu
if [ -n "${ELASTIC_PASSWORD:-}" ] && [ ! -e config/elasticsearch.keystore ]; then
  bin/elasticsearch-keystore create
  echo "$ELASTIC_PASSWORD" | bin/elasticsearch-keystore add -x bootstrap.password
fi
# A variable whose name has dots is a setting. This build of Elasticsearch has no GeoIP module, and rejects its setting.
mapfile -t settings < <(env | grep -E '^[a-z_]+(\.[a-z0-9_]+)+=' | grep -v '^ingest\.geoip')
exec bin/elasticsearch "${settings[@]/#/-E}"
