#!/bin/sh
# It always makes the checks of --connect and --innodb_initialized.
mariadb -h 127.0.0.1 -u healthcheck -Ne "SELECT support FROM information_schema.engines WHERE engine = 'InnoDB'" |
  grep -qE 'YES|DEFAULT'
