ARG BASE
FROM ${BASE}
COPY conda /opt/conda
RUN useradd --system --user-group nginx && ln -s /opt/conda/sbin/nginx /usr/sbin/nginx
STOPSIGNAL SIGQUIT
CMD ["nginx", "-g", "daemon off;"]
