ARG BASE
FROM ${BASE}
COPY conda /opt/conda
RUN rm /usr/bin/curl && useradd --system --home-dir /var/lib/rabbitmq rabbitmq \
  && install -d -m 1777 -o rabbitmq /var/lib/rabbitmq /etc/rabbitmq /etc/rabbitmq/conf.d /var/log/rabbitmq \
  && printf '%s\n' 'loopback_users.guest = false' 'log.console = true' >/etc/rabbitmq/conf.d/10-defaults.conf \
  && sed -i 's/^SYS_PREFIX=.*/SYS_PREFIX=/' /opt/conda/lib/rabbitmq/sbin/rabbitmq-defaults
COPY docker-entrypoint.sh /usr/local/bin/
ENV PATH=/opt/conda/lib/rabbitmq/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/opt/conda/bin \
  HOME=/var/lib/rabbitmq LANG=C.UTF-8
VOLUME /var/lib/rabbitmq
ENTRYPOINT ["docker-entrypoint.sh"]
CMD ["rabbitmq-server"]
