import {
  capture,
  deadServer,
  folderWith,
  homeWith,
  huojia,
  jsonServer,
  onlyPrograms,
  provokeInChinese,
} from '../in-chinese.spec-kit';

import { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';
import { checkEngine } from './check-engine';
import { checkEncryption } from './check-gateway';
import { checkDisk, checkDockerVersions, checkMemory } from './check-machine';
import { checkMysqlVariables } from './check-mysql';
import { checkPorts, checkProcesses, checkSecretsFile } from './check-processes';
import { checkRabbitmq } from './check-rabbitmq';
import { checkRedisInfo } from './check-redis';

jest.mock('@huojia/platform/messaging', () => ({
  ORDERS_QUEUE: 'huojia.orders',
  inspectBroker: async () => ({
    version: '4.0.0',
    alarm: 'low on disk',
    deadLetters: 3,
    orders: { unread: 200_000, consumers: 0, isLossless: false },
  }),
}));

const stack = readStackSettings({}, {});

/** Runs `doctor` before the first start, with a Redis that cannot be reached. */
async function doctor(...options) {
  onlyPrograms({ 'apt-get': 'true' });
  const port = await deadServer();
  // The command ends its own process, so it leaves the timers of its checks running.
  const start = setTimeout;
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((...args) => start(...args).unref());
  const home = folderWith({ '.env': `HUOJIA_PORT=${port}\nEXTERNAL_REDIS_URL=redis://127.0.0.1:${port}\n` });
  return huojia('doctor', '--home', home, ...options);
}

const ENGINE = {
  '/': { version: { number: '2.19.1', distribution: 'opensearch' } },
  '/_cluster/health': { status: 'red', unassigned_shards: 2 },
  '/_settings/index.blocks.*': { goods: { settings: { 'index.blocks.write': 'true' } } },
  '/_cluster/settings': { persistent: { 'search.allow_expensive_queries': 'false' } },
  '/_nodes/stats/jvm,fs,indices/store': {
    nodes: {
      a: {
        name: 'node',
        jvm: { mem: { heap_max_in_bytes: 10, pools: { old: { used_in_bytes: 9 } } } },
        fs: { total: { available_in_bytes: 1 } },
        indices: { store: { size_in_bytes: 2 } },
      },
    },
  },
};

provokeInChinese('doctor.', {
  'doctor.heading': () => doctor(),
  'doctor.unchecked': () => doctor(),
  'doctor.portUnusable': () => doctor(),
  'doctor.version': [
    () => checkRedisInfo('redis_version:5.0.7'),
    () => {
      onlyPrograms({ docker: 'echo 19.3.0' });
      return checkDockerVersions();
    },
  ],
  'doctor.memory': [1e9, 64e9].map((bytes) => () => checkMemory(bytes, {}, stack)),
  'doctor.disk': [1e8, 50e9].map((free) => () => checkDisk({ free, total: 100e9 })),
  'doctor.ports': () =>
    checkPorts(new Home(folderWith()), { settings: {}, stack, runtime: 'native', running: ['gateway'] }),
  'doctor.secrets': () => checkSecretsFile(new Home(homeWith())),
  'doctor.processes': () =>
    checkProcesses([
      { name: 'list', crashLoop: true },
      { name: 'item', restarting: true },
      { name: 'user' },
      { name: 'redis', up: true, restarts: 1 },
    ]),
  'doctor.gateway': [
    () => checkEncryption(undefined, { ...stack, HUOJIA_BIND: '0.0.0.0' }),
    () => checkEncryption({ validTo: 'Jan  1 00:00:00 2020 GMT' }, stack),
  ],
  'doctor.suitable': () => checkRedisInfo('redis_version:7.0.0'),
  'doctor.mysql': () =>
    checkMysqlVariables(
      { innodb_flush_log_at_trx_commit: '2', max_allowed_packet: '1', max_connections: '1' },
      { replicas: 1, capture: 'binlog' },
    ),
  'doctor.redis': () =>
    checkRedisInfo('role:slave\nmaxmemory:10\nused_memory:10\nmaxmemory_policy:allkeys-lru\naof_enabled:0'),
  'doctor.rabbitmq': () => checkRabbitmq('unused'),
  'doctor.engine': async () =>
    checkEngine(await jsonServer(({ url }) => ENGINE[decodeURIComponent(url.split('?')[0])])),
});

it('gives a script the message and the remedy apart, with a code', async () => {
  const { findings } = JSON.parse((await capture(() => doctor('--json'))).stdout);

  expect(findings).toContainEqual({
    area: 'ports',
    level: 'problem',
    message: expect.stringMatching(/^端口 \d+ 已被占用。$/),
    remedy: expect.stringMatching(/^请停止占用它的程序/),
    code: 'doctor.portUnusable',
    params: expect.objectContaining({ kind: 'inUse', setting: '--port' }),
  });
});
