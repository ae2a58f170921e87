#!/bin/bash
# The entry point of the gateway's container. It writes the parts of nginx.conf that are known only in there.
set -eu

# Docker and Podman run their DNS servers at different addresses.
resolver=$(awk '$1 == "nameserver" && $2 !~ /:/ { print $2; exit }' /etc/resolv.conf)
echo "resolver $resolver valid=2s ipv6=off;" >/tmp/resolver.conf

# Connections from the host's loopback arrive from the default route's address, which is in little-endian hexadecimal.
route=$(awk '$2 == "00000000" { print $3; exit }' /proc/net/route)
host=$(printf '%d.%d.%d.%d' "0x${route:6:2}" "0x${route:4:2}" "0x${route:2:2}" "0x${route:0:2}")
echo "set_real_ip_from $host;" >/tmp/host-real-ip.conf
echo "$host trusted;" >/tmp/host-sender.conf

exec nginx -p /huojia/ -e stderr -c config/gateway/nginx.conf
