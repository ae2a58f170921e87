#!/usr/bin/env bash
# Builds a stand-in for each image that Huojia names, for a machine that cannot pull them. Each has the official
# image's documented entry point, user and paths. The programs are Debian's, or conda-forge's where Debian's is too old.
# Usage: build-stand-ins.sh FOLDER PREFIX ELASTICSEARCH_HOME
set -euo pipefail
folder=$1 prefix=$2 elasticsearch=$3
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../../../../.." && pwd)
context=$folder/context

if ! docker image inspect "${prefix}debian" >/dev/null 2>&1; then
  packages=ca-certificates,curl,gosu,mariadb-server,redis-server,openjdk-17-jre-headless
  mmdebstrap --quiet --variant=minbase --include=$packages bookworm | docker import - "${prefix}debian"
fi

from_conda() {
  micromamba create -qy --always-copy -p "$context/conda" --relocate-prefix /opt/conda \
    --override-channels -c conda-forge "$1"
}

add_mariadb() { :; }
add_redis() { :; }
add_nginx() { from_conda "nginx=$1"; }
add_rabbitmq() { from_conda "rabbitmq-server=$1"; }
add_elasticsearch() { cp -a "$elasticsearch" "$context/elasticsearch"; }
add_node() {
  from_conda "nodejs=${1%%-*}"
  # The engine may have no route out, so the image carries a cache of the packages that the lock file names.
  mkdir "$context/project"
  cp "$checkout"/{package.json,package-lock.json,.npmrc} "$context/project"
  (
    cd "$context/project"
    export npm_config_cache=$context/npm-cache
    npm ci --silent --ignore-scripts
    # An installed package has no lock file, and may get later versions.
    rm -r node_modules package-lock.json
    npm install --silent --ignore-scripts --omit=dev
  )
  rm -r "$context/project"
}

images=$(grep -ohP 'IMAGE_PREFIX(:-)?\}\K\S+' "$checkout/docker-compose.yml" "$checkout/Dockerfile" | sort -u)
for image in $images; do
  name=${image%%:*}
  sources=("$here/stand-ins/$name"/*)
  [ "$name" != node ] || sources+=("$checkout/package-lock.json" "$0")
  hash=$(cat "${sources[@]}" | sha256sum | cut -c 1-32)
  [ "$(docker image inspect -f '{{.Config.Labels.sources}}' "$prefix$image" 2>/dev/null)" != "$hash" ] || continue

  echo "Building a stand-in for $image…" >&2
  rm -rf "$context"
  cp -r "$here/stand-ins/$name" "$context"
  "add_$name" "${image#*:}"
  docker build --quiet --build-arg "BASE=${prefix}debian" --label "sources=$hash" --tag "$prefix$image" "$context"
done
rm -rf "$context"
