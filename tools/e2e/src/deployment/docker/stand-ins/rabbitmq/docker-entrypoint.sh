#!/bin/sh
set -eu
[ "$1" = rabbitmq-server ] || exec "$@"
chown -R rabbitmq /var/lib/rabbitmq
exec gosu rabbitmq "$@"
