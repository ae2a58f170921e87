import { home, huojia, huojiaIn, whileFrozen } from '@huojia/testkit/home';
import { scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { engine, redis, sql, withChannel } from '@huojia/testkit/servers';
import { once } from 'node:events';
import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';

async function diagnose(folder = home) {
  const { status, stdout } = await huojiaIn(folder, 'doctor', '--json');
  const { findings } = JSON.parse(stdout);
  const messagesOf = (level) =>
    findings.filter((each) => each.level === level).map(({ area, message }) => `${area}: ${message}`);
  for (const { level, remedy } of findings) expect(level === 'ok' || remedy.length > 0).toBe(true);
  return {
    status,
    passed: messagesOf('ok'),
    warnings: messagesOf('warning'),
    problems: messagesOf('problem'),
  };
}

const including = (...starts) =>
  expect.arrayContaining(starts.map((start) => expect.stringContaining(start)));

it('finds no problem in a shop as `up` made it, and names the version of each server', async () => {
  expect(await diagnose()).toMatchObject({
    status: 0,
    problems: [],
    passed: including(
      'mysql: MariaDB 1',
      'redis: Redis ',
      'rabbitmq: RabbitMQ ',
      'search: Its settings',
      'ports: ',
    ),
  });
});

it('finds a wrong setting of each server', async () => {
  const deadLetters = 'huojia.user.fan-out.dead';
  await sql('ALTER DATABASE huojia_product CHARACTER SET latin1');
  await redis('CONFIG', 'SET', 'maxmemory', '4gb', 'maxmemory-policy', 'volatile-lru');
  await engine('PUT', '/blocked', { settings: { number_of_replicas: 0, 'index.blocks.write': true } });
  await withChannel(
    (channel) => new Promise((sent) => channel.sendToQueue(deadLetters, Buffer.from('{}'), {}, sent)),
  );
  chmodSync(join(home, '.env'), 0o644);
  try {
    expect(await diagnose()).toMatchObject({
      status: 1,
      warnings: including(
        'mysql: The database huojia_product is in latin1',
        'redis: It may evict',
        'rabbitmq: Messages that',
      ),
      problems: including('search: The index blocked has index.blocks.write on', 'secrets: Other users'),
    });
  } finally {
    chmodSync(join(home, '.env'), 0o600);
    await withChannel((channel) => channel.purgeQueue(deadLetters));
    await engine('DELETE', '/blocked');
    await redis('CONFIG', 'SET', 'maxmemory', '0', 'maxmemory-policy', 'noeviction');
    await sql('ALTER DATABASE huojia_product CHARACTER SET utf8mb4 COLLATE utf8mb4_unicode_ci');
  }
});

it('still reports on the other servers while one is frozen', async () => {
  expect(await whileFrozen('rabbitmq', diagnose)).toMatchObject({
    status: 1,
    problems: including('rabbitmq'),
    passed: including('mysql: Its settings'),
  });
});

it('finds a busy port and an unreachable server before the first start, and creates nothing', async () => {
  const folder = scratchFolder();
  const server = createServer().listen(somePort(), '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  writeFileSync(
    join(folder, '.env'),
    `HUOJIA_PORT=${port}\nEXTERNAL_REDIS_URL=redis://:secret@127.0.0.1:${port + 1}\n`,
  );

  const { problems } = await diagnose(folder).finally(() => server.close());

  expect(problems).toEqual(
    including(
      `ports: Port ${port} is already in use`,
      'redis: It could not be checked: connect ECONNREFUSED',
    ),
  );
  expect(readdirSync(folder)).toEqual(['.env']);
  rmSync(folder, { recursive: true });
});

it('prints a systemd unit for this home', async () => {
  expect((await huojia('systemd-unit')).stdout).toMatch(
    new RegExp(`^ExecStart=.*huojia\\.mjs" "up" "--home" "${home}"$`, 'm'),
  );
});
