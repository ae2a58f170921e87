#!/bin/bash
# An empty data folder is initialised with the same options, by a temporary server that has no network.
set -eu
[[ $1 != -* ]] || set -- mariadbd "$@"
[ "$1" = mariadbd ] || exec "$@"
if [ "$(id -u)" = 0 ]; then
  chown -R mysql: /var/lib/mysql
  exec gosu mysql "$0" "$@"
fi

if [ ! -d /var/lib/mysql/mysql ]; then
  mariadb-install-db --auth-root-authentication-method=normal --skip-test-db "${@:2}" >/dev/null
  "$@" --skip-networking &
  until mariadb-admin -uroot ping &>/dev/null; do kill -0 $! && sleep 0.2; done
  mariadb -uroot <<SQL
SET sql_log_bin = 0;
DROP USER IF EXISTS root@'127.0.0.1', root@'::1';
CREATE OR REPLACE USER root@'${MARIADB_ROOT_HOST:-%}' IDENTIFIED BY '${MARIADB_ROOT_PASSWORD:?}';
GRANT ALL ON *.* TO root@'${MARIADB_ROOT_HOST:-%}' WITH GRANT OPTION;
CREATE USER healthcheck@'127.0.0.1';
SQL
  kill $!
  wait
fi
exec "$@"
