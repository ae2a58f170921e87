/** How a service treats a Redis that is full, misconfigured or demoted. The user service stands for all of them. */
import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance } from '@huojia/testkit/extra-instance';
import { startSpareRedis } from '@huojia/testkit/spare-redis';
import { Redis } from 'ioredis';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

let servers, first, second, endpoint, user;
let primaryPort;

const portOf = ({ url }) => Number(new URL(url).port);
const redisHealth = async () =>
  (await (await fetch(`${user.url}/health/ready`)).json()).data.dependencies.redis;
const waitForRedisHealth = (state) => eventually(async () => expect(await redisHealth()).toBe(state));
/** It tests whether the service can write, because a captcha is stored in Redis before it is returned. */
const captchaStatus = async () => (await fetch(`${user.url}/api/user/passport/captcha`)).status;

beforeAll(async () => {
  servers = await Promise.all([startSpareRedis(), startSpareRedis()]);
  [first, second] = servers.map(({ url }) => new Redis(url));
  primaryPort = portOf(servers[0]);
  // This proxy acts like a hosted server's DNS name: new connections go to the primary, and old ones are not moved.
  endpoint = createServer((client) => {
    const server = connect(primaryPort, '127.0.0.1').on('error', () => client.destroy());
    client
      .on('error', () => server.destroy())
      .pipe(server)
      .pipe(client);
  });
  await once(endpoint.listen(0, '127.0.0.1'), 'listening');
  user = await spawnInstance('user', { REDIS_URL: `redis://127.0.0.1:${endpoint.address().port}` });
});

beforeEach(() => waitForRedisHealth('up'));

afterAll(async () => {
  await user.stop();
  endpoint.close();
  for (const client of [first, second]) client.disconnect();
  await Promise.all(servers.map((server) => server.stop()));
});

it('reports Redis as down while it is full and rejects writes', async () => {
  await first.config('SET', 'maxmemory', '1');
  try {
    expect(await captchaStatus()).toBe(503);
    expect(await redisHealth()).toBe('down');
  } finally {
    await first.config('SET', 'maxmemory', '0');
  }
});

it('accepts a Redis that evicts only keys with a TTL, and rejects one that may evict any key', async () => {
  await first.config('SET', 'maxmemory', '1gb');
  await first.config('SET', 'maxmemory-policy', 'volatile-lru');
  expect([await redisHealth(), await captchaStatus()]).toEqual(['up', 200]);

  await first.config('SET', 'maxmemory-policy', 'allkeys-lru');
  try {
    expect([await redisHealth(), await captchaStatus()]).toEqual(['down', 503]);
  } finally {
    await first.config('SET', 'maxmemory-policy', 'noeviction');
  }
});

it('reports a demoted primary as down, and writes again once its host name points to the new primary', async () => {
  await first.replicaof('127.0.0.1', portOf(servers[1]));

  expect([await redisHealth(), await captchaStatus()]).toEqual(['down', 503]);

  primaryPort = portOf(servers[1]);
  await waitForRedisHealth('up');
  expect(await captchaStatus()).toBe(200);
  expect(await second.dbsize()).toBeGreaterThan(0);
});

it('follows a failover even when no request or health check notices it', async () => {
  await first.replicaof('NO', 'ONE');
  primaryPort = portOf(servers[0]);
  await second.replicaof('127.0.0.1', primaryPort);

  await eventually(async () => expect(await first.client('LIST')).toMatch(/cmd=info/));
  await eventually(async () => expect(await captchaStatus()).toBe(200));
});

it('logs the cause of each outage', async () => {
  const log = JSON.stringify((await user.stop()).log);

  expect(log).toMatch(/volatile-lru.*allkeys-lru.*is a replica/);
});
