/** Tests a shop that runs under Docker, with the demo goods. */
import { call, search } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { home, huojia, huojiaIn, root, scratchFile, settings, statusOf, up } from '@huojia/testkit/home';
import { outsideNpmRun, scratchFolder, somePort } from '@huojia/testkit/own-shop';
import { redis, sql, withChannel } from '@huojia/testkit/servers';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

jest.setTimeout(1_200_000);
const project = settings.COMPOSE_PROJECT_NAME;
const imagePrefix = process.env.HUOJIA_IMAGE_PREFIX ?? '';
const docker = (...args) =>
  execFileSync('docker', args, { cwd: root, env: process.env, encoding: 'utf8' }).trim();

async function json(...args) {
  const { status, stdout, stderr } = await huojia(...args, '--json');
  if (status !== 0) throw new Error(`huojia ${args[0]} failed: ${stderr}${stdout}`);
  return JSON.parse(stdout);
}

const containerIds = () =>
  docker('ps', '-q', '--filter', `label=com.docker.compose.project=${project}`).split('\n').sort();

it('replaces no container when nothing has changed', async () => {
  const before = containerIds();
  await up();
  expect(containerIds()).toEqual(before);
});

it('runs the commands that fill and search a shop', async () => {
  const file = scratchFile('sku,title,price\nKITE-1,燕子风筝,30\n');
  expect(await json('import', file)).toMatchObject({ created: 1 });
  const [{ id }] = (await json('search', '燕子风筝')).goodsList;
  expect((await json('sql', `SELECT price FROM goods WHERE id = ${id}`)).rows).toEqual([[30]]);
  const judged = scratchFile(JSON.stringify({ query: '燕子风筝', gains: { 'KITE-1': 1 } }), 'jsonl');
  expect(await json('eval', judged)).toMatchObject({ ndcg10: 1 });
  expect(await json('prices', 'list')).toEqual(expect.anything());
  await json('export', scratchFile(''));
  const table = [
    '--from',
    settings.PRODUCT_MYSQL_URL,
    '--table',
    'sku_info',
    '--id',
    'id',
    '--title',
    'sku_name',
    '--text',
    'sku_desc',
  ];
  await json('table', 'index', 'skus', ...table);
  expect((await json('table', 'search', 'skus', '燕子风筝')).hits[0].id).toBe(id);
  await json('table', 'drop', 'skus');
  await json('import', '--undo', '--yes');
  expect((await json('reindex')).documents).toBe((await search({})).total);
  expect(await json('audit')).toMatchObject({ missing: 0, stale: 0, extra: 0 });
});

it('keeps the log of a service that could not start', async () => {
  await huojia('down', 'user');
  const env = join(home, '.env');
  renameSync(env, `${env}.good`);
  writeFileSync(env, `${execFileSync('cat', [`${env}.good`])}FEED_INBOX_SIZE=many\n`);
  try {
    expect(await huojia('up', '--dev')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('FEED_INBOX_SIZE'),
    });
    expect((await huojia('logs', 'user')).stdout).toContain('FEED_INBOX_SIZE');
  } finally {
    renameSync(`${env}.good`, env);
    await up();
  }
});

it("reaches a LEGACY_URL on this machine's loopback, and not the gateway's own container", async () => {
  const bridge = docker(
    'network',
    'inspect',
    'bridge',
    '--format',
    '{{(index .IPAM.Config 0).Subnet}}',
  ).replace(/0\/\d+$/, '1');
  const legacy = createServer(({ headers }, response) =>
    response.end(JSON.stringify({ host: headers.host })),
  );
  await once(legacy.listen(0, bridge), 'listening');
  const host = `localhost:${legacy.address().port}`;
  const undo = await changeSettings({ LEGACY_URL: `http://${host}` });
  try {
    expect(await call('/api/cart/cartList')).toMatchObject({ host });
  } finally {
    legacy.close();
    await undo();
  }
});

it("serves a checkout's build with `nx serve`, and the image's again afterwards", async () => {
  const mountsOfItem = async () =>
    docker('inspect', '--format', '{{json .Mounts}}', (await statusOf('item')).container);
  const child = spawn('npx', ['nx', 'serve', 'item'], {
    cwd: root,
    env: { ...outsideNpmRun, HUOJIA_HOME: home },
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  try {
    await eventually(() => expect(output).toContain('item is running the present sources'), 300_000);
    expect(await mountsOfItem()).toContain(join(root, 'dist/item'));
    const [{ id }] = (await search({})).goodsList;
    await eventually(async () => expect((await call(`/api/item/${id}`)).code).toBe(200));
    await eventually(() => expect(output).toContain(`/api/item/${id}`));
  } finally {
    process.kill(-child.pid, 'SIGINT');
    await once(child, 'close');
  }
  await eventually(async () => expect(await mountsOfItem()).toBe('[]'));
  await up();
});

describe('the data', () => {
  const SERVERS = ['mysql', 'redis', 'rabbitmq'];
  const readAll = async () => [
    await sql('SELECT COUNT(*) AS count FROM sku_info'),
    await redis('GET', 'kept'),
    await withChannel(async (channel) => (await channel.checkQueue('kept')).messageCount),
    (await search({})).total,
  ];
  const removeContainers = async (...options) => {
    await huojia('down');
    docker('compose', '--project-name', project, '--project-directory', home, 'down', ...options);
  };
  let before;
  beforeAll(async () => {
    await redis('SET', 'kept', 'yes');
    await withChannel(async (channel) => {
      await channel.assertQueue('kept', { durable: true });
      channel.sendToQueue('kept', Buffer.from('{}'), { persistent: true });
      await channel.waitForConfirms();
    });
    before = await readAll();
  });

  it('outlives the containers and their volumes', async () => {
    await removeContainers('--volumes');
    expect(docker('volume', 'ls', '-q')).not.toContain(project);
    await up();
    expect(await readAll()).toEqual(before);
  });

  it('moves into the home from the volumes that the first release used', async () => {
    await removeContainers();
    for (const server of SERVERS) {
      const mounts = ['-v', `${project}_${server}:/volume`, '-v', `${join(home, 'data/docker')}:/home-data`];
      const move = `cp -a /home-data/${server}/. /volume && rm -r /home-data/${server}`;
      docker('run', '--rm', ...mounts, '--entrypoint', 'sh', `${imagePrefix}mariadb:10.11`, '-c', move);
    }
    expect(readdirSync(join(home, 'data/docker'))).toEqual([]);
    await up();
    docker('volume', 'rm', ...SERVERS.map((server) => `${project}_${server}`));
    expect(await readAll()).toEqual(before);
  });
});

it('runs two instances of each service without --dev, scrapes both, and restarts them with no failed request', async () => {
  await huojia('down');
  expect((await json('up', '--replicas', '2')).processes.filter(({ up }) => up)).toHaveLength(15);
  expect(docker('ps', '--filter', `name=${project}`, '--format', '{{.Ports}}').match(/->/g)).toHaveLength(1);
  const startTimeOf = async (instance) => {
    const headers = { authorization: `Bearer ${settings.METRICS_TOKEN}` };
    const metrics = await (await fetch(`${settings.HUOJIA_URL}/metrics/${instance}`, { headers })).text();
    return Number(/^process_start_time_seconds (\d+)/m.exec(metrics)[1]);
  };
  const startedAt = await startTimeOf('list');

  const codes = new Set();
  let isRestarting = true;
  const searching = (async () => {
    for (let page = 0; isRestarting; page++) {
      codes.add((await call('/api/list', { pageSize: 1 + (page % 50) })).code);
      await sleep(50);
    }
  })();
  await json('restart', 'list').finally(() => (isRestarting = false));
  await searching;

  expect([...codes]).toEqual([200]);
  expect(await startTimeOf('list')).toBeGreaterThan(startedAt);
  expect(await startTimeOf('list-2')).toBeGreaterThan(await startTimeOf('list'));
  expect((await json('doctor')).findings).toContainEqual(
    expect.objectContaining({ area: 'search', level: 'ok' }),
  );
  await json('up', '--replicas', '1', '--dev');
});

it("moves a shop to the native runtime and back, through an installed package's images", async () => {
  const folder = scratchFolder();
  const [native, installed, archive] = ['native', 'installed', 'shop.tar.gz'].map((name) =>
    join(folder, name),
  );
  // The package is unpacked in the checkout, so that it finds the checkout's node_modules.
  const unpacked = join(root, 'build', 'package');
  const installedHuojia = (...args) =>
    execFileSync(
      process.execPath,
      [join(unpacked, 'tools/cli/bin/huojia.mjs'), ...args, '--home', installed, '--json'],
      { env: process.env, encoding: 'utf8' },
    );
  try {
    mkdirSync(unpacked, { recursive: true });
    const tarball = execFileSync(
      'npm',
      ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder],
      { cwd: root, env: outsideNpmRun, encoding: 'utf8' },
    );
    execFileSync('tar', [
      '-xzf',
      join(folder, tarball.trim().split('\n').at(-1)),
      '-C',
      unpacked,
      '--strip-components=1',
    ]);
    const { total } = await search({});
    await json('backup', archive);
    await huojia('down');

    expect(
      await huojiaIn(native, 'restore', archive, '--runtime', 'native', '--port', String(somePort())),
    ).toMatchObject({ status: 0 });
    expect(await huojiaIn(native, 'backup', archive)).toMatchObject({ status: 0 });
    await huojiaIn(native, 'down');
    installedHuojia('restore', archive, '--runtime', 'docker');

    expect(JSON.parse(installedHuojia('audit'))).toMatchObject({
      checked: total,
      missing: 0,
      stale: 0,
      extra: 0,
    });
  } finally {
    await huojiaIn(native, 'destroy', '--yes');
    if (existsSync(join(installed, 'home.json'))) installedHuojia('destroy', '--yes');
    for (const path of [folder, unpacked]) rmSync(path, { recursive: true, force: true });
  }
});

it('builds an image without BuildKit', () => {
  const args = [
    'build',
    '--quiet',
    '--build-arg',
    'APP=item',
    '--build-arg',
    `IMAGE_PREFIX=${imagePrefix}`,
    '.',
  ];
  const image = execFileSync('docker', args, {
    cwd: root,
    env: { ...process.env, DOCKER_BUILDKIT: '0' },
    encoding: 'utf8',
  }).trim();
  expect(docker('run', '--rm', image, 'ls')).toContain('main.js');
  docker('rmi', image);
});
