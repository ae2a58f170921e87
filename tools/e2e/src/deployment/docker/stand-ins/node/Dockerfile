ARG BASE
FROM ${BASE}
COPY conda /opt/conda
COPY npm-cache /root/.npm
RUN rm /usr/bin/curl && useradd --uid 1000 --create-home node \
  && ln -s /opt/conda/bin/node /opt/conda/bin/npm /usr/local/bin
ENV npm_config_offline=true
CMD ["node"]
