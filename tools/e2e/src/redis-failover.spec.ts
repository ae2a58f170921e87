import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance } from '@huojia/testkit/extra-instance';
import { startSpareRedis } from '@huojia/testkit/spare-redis';
import { Redis } from 'ioredis';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

let servers, first, second, endpoint, user;
let primaryPort;

const portOf = ({ url }) => Number(new URL(url).port);
const health = async () => (await (await fetch(`${user.url}/health/ready`)).json()).data.dependencies.redis;
const becomes = (state) => eventually(async () => expect(await health()).toBe(state));
/** A captcha is written to Redis before it is shown. */
const captchaStatus = async () => (await fetch(`${user.url}/api/user/passport/captcha`)).status;

beforeAll(async () => {
  servers = await Promise.all([startSpareRedis(), startSpareRedis()]);
  [first, second] = servers.map(({ url }) => new Redis(url));
  primaryPort = portOf(servers[0]);
  // Like a hosted server's name: new connections go to the primary, and old ones stay where they are.
  endpoint = createServer((outer) => {
    const inner = connect(primaryPort, '127.0.0.1').on('error', () => outer.destroy());
    outer
      .on('error', () => inner.destroy())
      .pipe(inner)
      .pipe(outer);
  });
  await once(endpoint.listen(0, '127.0.0.1'), 'listening');
  user = await spawnInstance('user', { REDIS_URL: `redis://127.0.0.1:${endpoint.address().port}` });
});

beforeEach(() => becomes('up'));

afterAll(async () => {
  await user.stop();
  endpoint.close();
  for (const client of [first, second]) client.disconnect();
  await Promise.all(servers.map((server) => server.stop()));
});

it('says that Redis is down while it refuses writes for being full', async () => {
  await first.config('SET', 'maxmemory', '1');
  try {
    expect(await captchaStatus()).toBe(503);
    expect(await health()).toBe('down');
  } finally {
    await first.config('SET', 'maxmemory', '0');
  }
});

it('uses a Redis that evicts only what expires anyway, and refuses one that may evict anything', async () => {
  await first.config('SET', 'maxmemory', '1gb');
  await first.config('SET', 'maxmemory-policy', 'volatile-lru');
  expect([await health(), await captchaStatus()]).toEqual(['up', 200]);

  await first.config('SET', 'maxmemory-policy', 'allkeys-lru');
  try {
    expect([await health(), await captchaStatus()]).toEqual(['down', 503]);
  } finally {
    await first.config('SET', 'maxmemory-policy', 'noeviction');
  }
});

it('says that a demoted primary is down, and writes again once its name leads to the new one', async () => {
  await first.replicaof('127.0.0.1', portOf(servers[1]));

  expect([await health(), await captchaStatus()]).toEqual(['down', 503]);

  primaryPort = portOf(servers[1]);
  await becomes('up');
  expect(await captchaStatus()).toBe(200);
  expect(await second.dbsize()).toBeGreaterThan(0);
});

it('follows a failover that no request or health check has run into', async () => {
  await first.replicaof('NO', 'ONE');
  primaryPort = portOf(servers[0]);
  await second.replicaof('127.0.0.1', primaryPort);

  await eventually(async () => expect(await first.client('LIST')).toMatch(/cmd=info/));
  await eventually(async () => expect(await captchaStatus()).toBe(200));
});

it('names each cause in its log', async () => {
  const log = JSON.stringify((await user.stop()).log);

  expect(log).toMatch(/volatile-lru.*allkeys-lru.*is a replica/);
});
