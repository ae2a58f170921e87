# Run this with `npm start` or `huojia up`. They generate the secrets, set the variables below, and write
# the files that are mounted from the home. Only the gateway is published.

x-container: &container
  restart: unless-stopped
  # A setting that names this machine's loopback is rewritten to this name, which Docker on Linux lacks by default.
  extra_hosts: ['host.docker.internal:host-gateway']
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: '2' }

x-service: &service
  <<: *container
  init: true
  stop_grace_period: 12s

x-build: &build
  context: .
  dockerfile: ${HUOJIA_DOCKERFILE:-Dockerfile}

x-build-args: &build-args
  IMAGE_PREFIX: ${HUOJIA_IMAGE_PREFIX:-}
  NPM_REGISTRY: ${HUOJIA_NPM_REGISTRY:-}

x-health: &health
  interval: 3s
  timeout: 5s
  retries: 10
  start_period: 3m

x-settings: &settings
  INNER_KEY: ${INNER_KEY:?use npm start}
  STAFF_JWT_SECRET: ${STAFF_JWT_SECRET:?use npm start}
  # These settings are optional, and are passed on only when set.
  LOG_LEVEL:
  REQUEST_DEADLINE_MS:
  TRUSTED_PROXIES:
  SEARCH_INDEX:
  SEARCH_SHARDS:
  SEARCH_REPLICAS:
  CHANGE_CAPTURE:
  POLL_OVERLAP_SECONDS:
  PRICE_GUARD_FACTOR:
  AUDIT_EVERY_MINUTES:
  SHOP_TIME_ZONE:
  SHOP_NAME:
  SHOP_CURRENCY:
  HOT_SCORE_STEP:
  HOT_SCORE_FLUSH_SECONDS:
  ITEM_CACHE_SECONDS:
  SEARCH_CACHE:
  SEARCH_CORES:
  CACHE_MEMORY_MB:
  FEED_PUSH_BELOW:
  FEED_INBOX_SIZE:

x-urls:
  - &amqp-url amqp://huojia:${RABBITMQ_PASSWORD:?use npm start}@rabbitmq:5672
  - &redis-url redis://:${REDIS_PASSWORD:?use npm start}@redis:6379

# There is no depends_on: services start in any order, and wait for what they need.
services:
  gateway:
    <<: *container
    # 1.27.3 is the first nginx that resolves an upstream's name again while it runs.
    image: ${HUOJIA_IMAGE_PREFIX:-}nginx:1.30
    entrypoint: [bash, /huojia/config/gateway/start.sh]
    ports:
      - host_ip: ${HUOJIA_BIND:-127.0.0.1}
        published: ${HUOJIA_PORT:-8080}
        target: 8080
    volumes:
      - ${HUOJIA_HOME:?use npm start}/config/gateway:/huojia/config/gateway:ro
      - ${HUOJIA_HOME}/config/tls:/huojia/config/tls:ro
      - ${HUOJIA_HOME}/files:/huojia/files:ro
    labels: { huojia.config: '${GATEWAY_CONFIG_VERSION:-}' }
    healthcheck:
      <<: *health
      test: [CMD, curl, --noproxy, '*', -fsS, 'http://127.0.0.1:8080/health/live']

  product:
    <<: *service
    build:
      <<: *build
      args: { <<: *build-args, APP: product }
    environment:
      <<: *settings
      PRODUCT_MYSQL_URL: mysql://huojia_product:${PRODUCT_MYSQL_PASSWORD:?use npm start}@mysql:3306/huojia_product
      AMQP_URL: *amqp-url

  list:
    <<: *service
    build:
      <<: *build
      args: { <<: *build-args, APP: list }
    environment:
      <<: *settings
      LIST_MYSQL_URL: mysql://huojia_list:${LIST_MYSQL_PASSWORD:?use npm start}@mysql:3306/huojia_list
      REDIS_URL: *redis-url
      AMQP_URL: *amqp-url
      SEARCH_ENGINE: ${SEARCH_ENGINE:-elasticsearch}
      # The password is optional, so that `down` and `status` work in a home from before the engine had one.
      SEARCH_URL: http://elastic:${SEARCH_PASSWORD:-}@search:9200
      PRODUCT_URL: http://product:3000
      SEMANTIC_SEARCH:
      EMBEDDING_MODEL:
      EMBEDDING_URL: ${EMBEDDING_URL_IN_CONTAINER:-}
      EMBEDDING_API_KEY:
      EMBEDDING_QUERY_PREFIX:
      EMBEDDING_GOODS_PREFIX:
      HF_ENDPOINT: ${HF_ENDPOINT_IN_CONTAINER:-}
      HTTPS_PROXY: ${HTTPS_PROXY_IN_CONTAINER:-}
      MODEL_CACHE: /models
    volumes:
      - models:/models
      # A model in the home's folder of this name is EMBEDDING_MODEL=/huojia/models/NAME.
      - ${HUOJIA_HOME}/models:/huojia/models:ro

  item:
    <<: *service
    build:
      <<: *build
      args: { <<: *build-args, APP: item }
    environment:
      <<: *settings
      REDIS_URL: *redis-url
      AMQP_URL: *amqp-url
      PRODUCT_URL: http://product:3000
      LIST_URL: http://list:3000
      LOCK_REDIS_URLS: ${LOCK_REDIS_URLS_IN_CONTAINER:-}

  activity:
    <<: *service
    build:
      <<: *build
      args: { <<: *build-args, APP: activity }
    environment:
      <<: *settings
      ACTIVITY_MYSQL_URL: mysql://huojia_activity:${ACTIVITY_MYSQL_PASSWORD:?use npm start}@mysql:3306/huojia_activity
      REDIS_URL: *redis-url
      AMQP_URL: *amqp-url
      PRODUCT_URL: http://product:3000
      SHOPPER_JWT_SECRET: ${SHOPPER_JWT_SECRET:?use npm start}
      LEGACY_URL: ${LEGACY_URL_IN_CONTAINER:-}
      LEGACY_SIGN_IN:
      PAYMENT_URL:
      PAYMENT_SECRET:

  user:
    <<: *service
    build:
      <<: *build
      args: { <<: *build-args, APP: user }
    environment:
      <<: *settings
      USER_MYSQL_URL: mysql://huojia_user:${USER_MYSQL_PASSWORD:?use npm start}@mysql:3306/huojia_user
      REDIS_URL: *redis-url
      AMQP_URL: *amqp-url
      PRODUCT_URL: http://product:3000
      SHOPPER_JWT_SECRET: ${SHOPPER_JWT_SECRET:?use npm start}
      LEGACY_URL: ${LEGACY_URL_IN_CONTAINER:-}
      LEGACY_SIGN_IN:
      ADMIN_USERNAME: ${ADMIN_USERNAME:?use npm start}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?use npm start}

  mysql:
    <<: *container
    image: ${HUOJIA_IMAGE_PREFIX:-}mariadb:10.11
    command: [--init-file=/huojia/accounts.sql]
    stop_grace_period: 30s
    environment:
      MARIADB_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?use npm start}
      MARIADB_ROOT_HOST: localhost
    volumes:
      - ${HUOJIA_HOME}/data/docker/mysql:/var/lib/mysql
      - ${HUOJIA_HOME}/config/mysql:/huojia:ro
      - ${HUOJIA_HOME}/config/mysql/my.cnf:/etc/mysql/conf.d/huojia.cnf:ro
    labels: { huojia.config: '${MYSQL_CONFIG_VERSION:-}' }
    healthcheck:
      <<: *health
      test: [CMD, healthcheck.sh, --connect, --innodb_initialized]

  redis:
    <<: *container
    image: ${HUOJIA_IMAGE_PREFIX:-}redis:7.2
    command: [redis-server, /huojia/redis.conf]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes:
      - ${HUOJIA_HOME}/data/docker/redis:/data
      - ${HUOJIA_HOME}/config/redis:/huojia:ro
    labels: { huojia.config: '${REDIS_CONFIG_VERSION:-}' }
    healthcheck:
      <<: *health
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  rabbitmq:
    <<: *container
    # 4.2 is the last series that opens the data of 3.13, which the first release ran.
    image: ${HUOJIA_IMAGE_PREFIX:-}rabbitmq:4.2
    # The host name is fixed, because the broker stores its data under it.
    hostname: rabbitmq
    stop_grace_period: 30s
    volumes:
      - ${HUOJIA_HOME}/data/docker/rabbitmq:/var/lib/rabbitmq
      - ${HUOJIA_HOME}/config/rabbitmq:/huojia:ro
      - ${HUOJIA_HOME}/config/rabbitmq/rabbitmq.conf:/etc/rabbitmq/conf.d/20-huojia.conf:ro
    labels: { huojia.config: '${RABBITMQ_CONFIG_VERSION:-}' }
    healthcheck:
      <<: *health
      # rabbitmq-diagnostics is not used: if it runs as root before the first boot, it creates a cookie that the broker
      # cannot read.
      test: [CMD, bash, -c, ': < /dev/tcp/127.0.0.1/5672']

  search:
    <<: *container
    image: ${HUOJIA_IMAGE_PREFIX:-}elasticsearch:8.19.4
    stop_grace_period: 30s
    environment:
      discovery.type: single-node
      xpack.security.enabled: 'true'
      # The password is read when the container is created. If it is empty, nobody can sign in.
      ELASTIC_PASSWORD: ${SEARCH_PASSWORD:-}
      # On Linux, any user of the host can reach a container's address, and this port has no TLS.
      transport.host: 127.0.0.1
      xpack.ml.enabled: 'false'
      ingest.geoip.downloader.enabled: 'false'
      cluster.routing.allocation.disk.threshold_enabled: 'false'
      ES_JAVA_OPTS: -Xms${SEARCH_HEAP_MB:-768}m -Xmx${SEARCH_HEAP_MB:-768}m
    volumes:
      - search:/usr/share/elasticsearch/data
    healthcheck:
      <<: *health
      # The host's users can read a container's command lines, so curl gets the password on its stdin.
      test:
        - CMD-SHELL
        - >-
          echo "user = elastic:$$ELASTIC_PASSWORD" | curl --config - --noproxy '*' -fsS
          'http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=2s'

# Only what can be rebuilt is in volumes, since Docker's clean-up commands delete them.
volumes:
  search:
  models:
