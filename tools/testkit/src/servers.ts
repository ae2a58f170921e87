/** Direct access to the shop's MySQL, Redis, RabbitMQ and search engine. Each call opens its own connection. */
import { redisClusterOf, splitCredentials } from '@huojia/platform/runtime';
import { connect } from 'amqplib';
import { Cluster, Redis } from 'ioredis';
import { createConnection } from 'mysql2/promise';
import { settings } from './home';

export async function sql(statement, values = [], url = settings.PRODUCT_MYSQL_URL) {
  const connection = await createConnection(url);
  try {
    return (await connection.query(statement, values))[0];
  } finally {
    await connection.end();
  }
}

export const listSql = (statement, values) => sql(statement, values, settings.LIST_MYSQL_URL);

/** On a cluster, a command that concerns all keys or the configuration is sent to every master. */
export async function redis(command, ...values) {
  const cluster = redisClusterOf(settings.REDIS_URL);
  const client = cluster
    ? new Cluster(cluster.nodes, { ...cluster.options, lazyConnect: true })
    : new Redis(settings.REDIS_URL);
  try {
    if (cluster) await client.connect();
    if (!cluster || !['FLUSHALL', 'KEYS', 'CONFIG'].includes(command))
      return await client.call(command, ...values);
    return (await Promise.all(client.nodes('master').map((node) => node.call(command, ...values)))).flat();
  } finally {
    client.disconnect();
  }
}

export async function withChannel(work) {
  const connection = await connect(settings.AMQP_URL);
  try {
    const channel = await connection.createConfirmChannel();
    const outcome = await work(channel);
    await channel.close();
    return outcome;
  } finally {
    await connection.close();
  }
}

/** Sends a request to Elasticsearch or OpenSearch, and returns the response's body. Text is sent as it is. */
export async function engine(method, path, body) {
  const { url, headers } = splitCredentials(settings.SEARCH_URL.split(',').at(-1));
  const response = await fetch(new URL(url).origin + path, {
    method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return JSON.parse(await response.text());
}
