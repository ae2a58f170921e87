#!/usr/bin/env bash
# Runs a Docker engine until SIGTERM, for a machine that has none. It has a network namespace of its own, so that its
# bridge and firewall rules do not touch the machine's. Enter the namespace with nsenter to reach a published port.
# Usage: private-engine.sh FOLDER
set -euo pipefail
folder=$1
if [ "$(id -u)" != 0 ] || ! command -v dockerd ip mmdebstrap micromamba >/dev/null; then
  echo 'With no Docker engine, this needs root, micromamba, and the packages docker.io, iproute2 and mmdebstrap.' >&2
  exit 1
fi

if [ ! -e "$folder/client/cli-plugins/docker-compose" ]; then
  micromamba create -qy -p "$folder/compose" --override-channels -c conda-forge docker-compose=2.40
  mkdir -p "$folder/client/cli-plugins"
  ln -s "$(find "$folder/compose" -type f -name docker-compose | head -n 1)" "$folder/client/cli-plugins/"
fi

exec unshare --net --mount sh -c 'ip link set lo up && exec dockerd "$@"' sh --log-level warn \
  --host "unix://$folder/docker.sock" --data-root "$folder/data" --exec-root "$folder/exec" --pidfile "$folder/pid" \
  2>"$folder/engine.log"
