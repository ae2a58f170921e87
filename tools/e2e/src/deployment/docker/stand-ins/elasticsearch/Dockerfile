ARG BASE
FROM ${BASE}
RUN useradd --uid 1000 --gid 0 --home-dir /usr/share/elasticsearch elasticsearch && ln -s /usr/lib/jvm/java-17-* /opt/jdk
COPY --chown=1000:0 elasticsearch /usr/share/elasticsearch
WORKDIR /usr/share/elasticsearch
RUN install -d -o 1000 -g 0 data logs plugins \
  && printf '%s\n' 'cluster.name: docker-cluster' 'network.host: 0.0.0.0' >config/elasticsearch.yml
COPY docker-entrypoint.sh /usr/local/bin/
ENV ES_JAVA_HOME=/opt/jdk
USER 1000:0
ENTRYPOINT ["docker-entrypoint.sh"]
