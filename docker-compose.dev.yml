# Applied by `huojia up --dev` and `nx serve`, never by itself. It opens every server and service on
# loopback, at the ports in the home's .env, so that the URLs there work from this machine.
services:
  product:
    ports: ['127.0.0.1:${PRODUCT_PORT:?use huojia up --dev}:3000']
  list:
    ports: ['127.0.0.1:${LIST_PORT:?use huojia up --dev}:3000']
  item:
    ports: ['127.0.0.1:${ITEM_PORT:?use huojia up --dev}:3000']
  activity:
    ports: ['127.0.0.1:${ACTIVITY_PORT:?use huojia up --dev}:3000']
  user:
    ports: ['127.0.0.1:${USER_PORT:?use huojia up --dev}:3000']
  mysql:
    ports: ['127.0.0.1:${MYSQL_PORT:?use huojia up --dev}:3306']
  redis:
    ports: ['127.0.0.1:${REDIS_PORT:?use huojia up --dev}:6379']
  rabbitmq:
    ports: ['127.0.0.1:${RABBITMQ_PORT:?use huojia up --dev}:5672']
  search:
    ports: ['127.0.0.1:${SEARCH_PORT:?use huojia up --dev}:9200']
