import {
  deadServer,
  folderWith,
  homeWith,
  huojia,
  jsonServer,
  listen,
  provokeInChinese,
} from '../../in-chinese.spec-kit';

import { createServer } from 'node:net';

// This stands for a MySQL database whose only table is `goods`.
jest.mock('mysql2/promise', () => {
  const columns = [
    ['id', 'int'],
    ['name', 'varchar'],
    ['password', 'varchar'],
    ['photo', 'blob'],
  ];
  const rowsOf = (sql, [table] = []) => {
    if (sql.includes('information_schema.columns'))
      return table === 'goods' ? columns.map((column) => [...column, 0, '', 'erp']) : [];
    return sql === 'SHOW TABLES' ? [['goods']] : [[0]];
  };
  const connection = {
    on: () => undefined,
    end: async () => undefined,
    query: async ({ sql }, values) => [rowsOf(sql, values)],
  };
  return { ...jest.requireActual('mysql2/promise'), createConnection: async () => connection };
});

/** Starts a Redis that holds no key, and returns its URL. */
async function emptyRedis() {
  const server = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .on('data', (data) => {
        for (const [, command] of String(data).matchAll(/\*\d+\r\n\$\d+\r\n(\w+)/g))
          socket.write(command === 'unlink' ? ':0\r\n' : '+OK\r\n');
      }),
  );
  return `redis://127.0.0.1:${await listen(server)}`;
}

/** Starts an engine that has no mirror, and says that any index it is asked about exists. */
const engine = () =>
  jsonServer(({ url }) => (url === '/' ? { version: { number: '2.19.1', distribution: 'opensearch' } } : {}));

const table = (...args) => huojia('table', ...args, '--home', folderWith());
const index = (...options) =>
  table('index', 'erp', '--from', 'mysql://me@unused/erp', '--table', 'goods', '--id', 'id', ...options);
const inRedis = async (...options) => index('--redis', await emptyRedis(), '--title', 'name', ...options);
const mirror = async (...options) =>
  index('--engine', 'elasticsearch', '--search', await engine(), ...options);

provokeInChinese('tableIndex.', {
  'tableIndex.noServer': [
    () => table('drop', 'erp'),
    () => huojia('table', 'drop', 'erp', '--home', homeWith({}, { runtime: 'docker' })),
    () => huojia('sql', 'SELECT id FROM erp', '--home', homeWith({}, { engine: 'redis' })),
  ],
  'tableIndex.badUrl': [
    () => table('drop', 'erp', '--redis', 'here'),
    () => inRedis('--from', 'here'),
    () => mirror('--search', 'here'),
  ],
  'tableIndex.serverFailed': [
    async () => table('drop', 'erp', '--redis', `redis://127.0.0.1:${await deadServer()}`),
    async () => mirror('--search', await jsonServer(() => ({}), 401)),
  ],
  'tableIndex.badSource': [
    () => inRedis('--table', 'good'),
    () => inRedis('--title', 'nme'),
    () => inRedis('--id', 'photo'),
    () => mirror('--since', 'name'),
    () => mirror('--columns', ','),
  ],
  'tableIndex.notFound': [
    async () => table('drop', 'erp', '--redis', await emptyRedis()),
    async () => huojia('sql', 'SELECT id FROM erp', '--search', await engine(), '--home', folderWith()),
  ],
  'tableIndex.conflict': () => mirror('--columns', 'name'),
  'tableIndex.warning': () => mirror('--columns', 'photo'),
  'tableIndex.columns': () => mirror(),
});
