/** Connects to every server over TLS, with a certificate from a private authority. */
import { somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { folder, isRoot, launch, packages, runWithRetries } from './external-servers';

const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
runWithRetries('openssl', [
  'req',
  '-x509',
  '-newkey',
  'rsa:2048',
  '-nodes',
  '-subj',
  '/CN=localhost',
  '-addext',
  'subjectAltName=DNS:localhost',
  '-out',
  cert,
  '-keyout',
  key,
]);

const mysqlPort = somePort();
const location = [
  '--no-defaults',
  `--basedir=${packages}/usr`,
  `--datadir=${folder}/mysql`,
  ...(isRoot ? ['--user=root'] : []),
];
runWithRetries('usr/bin/mariadb-install-db', [...location, '--auth-root-authentication-method=normal']);
launch('usr/sbin/mariadbd', [
  ...[...location, '--bind-address=127.0.0.1', `--port=${mysqlPort}`, '--socket=mysql.sock'],
  ...[`--ssl-cert=${cert}`, `--ssl-key=${key}`, '--require-secure-transport'],
  ...['--log-bin=binlog', '--binlog-format=ROW', '--binlog-row-metadata=FULL'],
]);
const asRoot = (statements) =>
  runWithRetries('usr/bin/mariadb', [
    '--no-defaults',
    '-uroot',
    `--socket=${folder}/mysql/mysql.sock`,
    '-e',
    statements,
  ]);
const databases = ['product', 'list', 'activity', 'user'].map((owner) => `CREATE DATABASE huojia_${owner};`);
asRoot(`${databases.join('')} GRANT ALL ON *.* TO shop@localhost IDENTIFIED BY 'p@ss/#'`);

const mysqlUrl = `mysql://shop:p%40ss%2F%23@localhost:${mysqlPort}`;
startOwnShop([], { EXTERNAL_MYSQL_URL: `${mysqlUrl}?ssl=true`, NODE_EXTRA_CA_CERTS: cert });

const { call } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { spawnInstance, withInstance } = jest.requireActual('@huojia/testkit/extra-instance');
const { huojia, scratchFile, settings } = jest.requireActual('@huojia/testkit/home');

const proxies = [];
afterAll(() => proxies.forEach((proxy) => proxy.close()));

/** Puts a TLS proxy in front of one of the shop's servers, and returns the proxy's URL. */
async function behindTls(plain, scheme, onData = () => undefined) {
  const url = new URL(plain);
  const proxy = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (outer) => {
    const inner = connect(Number(url.port), '127.0.0.1').on('error', () => outer.destroy());
    outer
      .on('error', () => inner.destroy())
      .on('data', onData)
      .pipe(inner)
      .pipe(outer);
  });
  proxies.push(proxy);
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return `${scheme}://${url.username}:${url.password}@localhost:${proxy.address().port}`;
}

it('reaches MySQL, its binlog, Redis, RabbitMQ and the engine over TLS, with credentials', async () => {
  await huojia('import', scratchFile('sku,title,price\nA,铜锁,5\n'));
  let sent = '';
  const secure = {
    REDIS_URL: await behindTls(settings.REDIS_URL, 'rediss'),
    AMQP_URL: await behindTls(settings.AMQP_URL, 'amqps'),
    SEARCH_URL: await behindTls(settings.SEARCH_URL, 'https', (bytes) => (sent += bytes)),
  };
  await huojia('down', 'list');
  await withInstance('list', secure, async ({ url }) => {
    asRoot('UPDATE huojia_product.sku_info SET price = 6');
    await eventually(async () =>
      expect((await call(`${url}/api/list`, {})).data.goodsList).toMatchObject([{ price: 6 }]),
    );
  });
  expect(sent).toContain(`Basic ${btoa(`elastic:${settings.SEARCH_PASSWORD}`)}`);

  const untrusting = await spawnInstance('list', { ...secure, NODE_EXTRA_CA_CERTS: '' });
  const health = await eventually(() => call(`${untrusting.url}/health/ready`)).finally(untrusting.stop);
  expect(health.data.dependencies).toMatchObject({
    mysql: 'down',
    redis: 'down',
    rabbitmq: 'down',
    search: 'down',
  });
});
