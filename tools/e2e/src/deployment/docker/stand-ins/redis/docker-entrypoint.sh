#!/bin/sh
set -eu
[ "$1" = redis-server ] || exec "$@"
chown -R redis .
umask 077
exec gosu redis "$@"
