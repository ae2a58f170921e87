/** Starts the servers of the service tests with Testcontainers, from the images that docker-compose.yml names. */
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OWNERS = ['product', 'list', 'activity', 'user'];
const STARTUP_TIMEOUT_MS = 300_000;

export const doesDockerAnswer = () =>
  spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 20_000 }).status === 0;

function imageOf(name) {
  const [image] = new RegExp(`(?<=\\})${name}:\\S+`).exec(readFileSync('docker-compose.yml', 'utf8'));
  return (process.env.HUOJIA_IMAGE_PREFIX?.replace(/(?<=[^/])$/, '/') ?? '') + image;
}

/** Starts the servers, and writes the `.env` that a shop in this home would have. The teardown stops them. */
export async function startContainers(home, { withSearch }) {
  const { GenericContainer, Wait } = await import('testcontainers');
  const secret = () => randomBytes(24).toString('hex');
  const password = secret();
  const start = async (image, port, configure) => {
    const definition = new GenericContainer(imageOf(image)).withExposedPorts(port);
    const container = await configure(definition.withStartupTimeout(STARTUP_TIMEOUT_MS)).start();
    globalThis.testContainers.push(container);
    return `${container.getHost()}:${container.getMappedPort(port)}`;
  };
  const accounts = OWNERS.map(
    (owner) => `CREATE DATABASE IF NOT EXISTS huojia_${owner};
      GRANT ALL ON huojia_${owner}.* TO huojia_${owner} IDENTIFIED BY '${password}';\n`,
  );

  const starts = [
    start('mariadb', 3306, (container) =>
      container
        .withEnvironment({ MARIADB_ROOT_PASSWORD: secret() })
        .withCopyContentToContainer([
          {
            target: '/accounts.sql',
            content: `${accounts.join('')}GRANT REPLICATION SLAVE, REPLICATION CLIENT ON *.* TO huojia_product;\n`,
          },
        ])
        .withCommand([
          '--init-file=/accounts.sql',
          '--skip-name-resolve',
          '--character-set-server=utf8mb4',
          '--collation-server=utf8mb4_unicode_ci',
          '--max-allowed-packet=64M',
          '--log-bin=binlog',
          '--binlog-format=ROW',
          '--binlog-row-metadata=FULL',
          '--log-bin-trust-function-creators',
        ])
        .withWaitStrategy(Wait.forSuccessfulCommand('healthcheck.sh --connect --innodb_initialized')),
    ),
    start('redis', 6379, (container) => container.withCommand(['redis-server', '--requirepass', password])),
    start('rabbitmq', 5672, (container) =>
      container
        .withEnvironment({ RABBITMQ_DEFAULT_USER: 'huojia', RABBITMQ_DEFAULT_PASS: password })
        .withWaitStrategy(Wait.forLogMessage('Server startup complete')),
    ),
    withSearch &&
      start('elasticsearch', 9200, (container) =>
        container
          .withEnvironment({
            'discovery.type': 'single-node',
            'xpack.security.enabled': 'true',
            'cluster.routing.allocation.disk.threshold_enabled': 'false',
            ELASTIC_PASSWORD: password,
            ES_JAVA_OPTS: '-Xms768m -Xmx768m',
          })
          .withWaitStrategy(Wait.forHttp('/_cluster/health', 9200).withBasicCredentials('elastic', password)),
      ),
  ];
  // Every container must have started before a failure is reported, or the teardown would miss it.
  await Promise.allSettled(starts);
  const [mysql, redis, rabbitmq, search] = await Promise.all(starts);

  const settings = {
    ...Object.fromEntries(
      OWNERS.map((owner) => [
        `${owner.toUpperCase()}_MYSQL_URL`,
        `mysql://huojia_${owner}:${password}@${mysql}/huojia_${owner}`,
      ]),
    ),
    REDIS_URL: `redis://:${password}@${redis}`,
    AMQP_URL: `amqp://huojia:${password}@${rabbitmq}`,
    SEARCH_ENGINE: 'elasticsearch',
    ...(search && { SEARCH_URL: `http://elastic:${password}@${search}` }),
    // A service under test has fakes in place of the others, so nothing listens at these.
    PRODUCT_URL: 'http://127.0.0.1:1',
    LIST_URL: 'http://127.0.0.1:1',
    ADMIN_USERNAME: 'admin',
    ADMIN_PASSWORD: secret(),
    INNER_KEY: secret(),
    STAFF_JWT_SECRET: secret(),
    SHOPPER_JWT_SECRET: secret(),
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(home, '.env'), lines.join(''), { mode: 0o600 });
}
