ARG BASE
FROM ${BASE}
RUN rm -r /usr/bin/curl /var/lib/mysql && install -d -o mysql -g mysql /var/lib/mysql /run/mysqld \
  && sed -i '/^bind-address/d' /etc/mysql/mariadb.conf.d/50-server.cnf \
  && printf '%s\n' '[client-server]' 'socket = /run/mysqld/mysqld.sock' '!includedir /etc/mysql/mariadb.conf.d/' \
    '!includedir /etc/mysql/conf.d/' >/etc/mysql/mariadb.cnf
COPY docker-entrypoint.sh healthcheck.sh /usr/local/bin/
VOLUME /var/lib/mysql
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["mariadbd"]
