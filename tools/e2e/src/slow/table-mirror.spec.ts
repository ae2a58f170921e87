import { SeededRandom } from '@huojia/platform/runtime';
import { parseSelect } from '@huojia/search/sql';
import { queryMirror } from '@huojia/search/table';
import { asStaff } from '@huojia/testkit/api';
import { huojia, settings } from '@huojia/testkit/home';
import { engine } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';

const from = settings.USER_MYSQL_URL;
const table = uniqueName();
const random = new SeededRandom('orders');
let mysql;

const VALUES = {
  buyer: ['张', '李', 'Li', 'li', '', null],
  amount: ['0.01', '19.99', '-5.50', '100.00', null],
  rate: ['12345678901234567890.12345', '-0.00001', '0.00000', null],
  weight: [0.5, 1.25, -3, null],
  boxes: [0, 1, 7, null],
  paid: [0, 1],
  day: ['2026-01-01', '2025-12-31', null],
  placed: ['2026-01-01 00:00:00', '2025-12-31 23:59:59', '2026-03-01 08:00:00', null],
  scanned: [
    '2026-01-01 00:00:00.000001',
    '2026-01-01 00:00:00.000002',
    '1969-12-31 23:59:59.999998',
    '9999-12-31 23:59:59.999999',
    null,
  ],
  _note: ['a%b', '易碎', null],
};
const idOf = (n) => String(1_234_567_890_123_456_700n + BigInt(n));
const rowOf = (n) => [idOf(n), ...Object.values(VALUES).map((values) => random.pick(values))];
const insert = (numbers) =>
  mysql.query(`INSERT INTO ${table} (id, ${Object.keys(VALUES)}) VALUES ?`, [numbers.map(rowOf)]);

const mirror = async (...added) => {
  const options = [
    '--from',
    from,
    '--table',
    table,
    '--id',
    'id',
    '--since',
    'changed',
    '--engine',
    'elasticsearch',
    '--columns',
    ...Object.keys(VALUES),
    'label',
    ...added,
  ];
  const { stdout, stderr } = await huojia('table', 'index', 'orders', ...options, '--json');
  return { stderr, ...JSON.parse(stdout) };
};
const indices = async () => Object.keys(await engine('GET', `/_alias/huojia_user_${table}`));

const QUERIES = [
  `SELECT id, ${Object.keys(VALUES)}, changed FROM T ORDER BY id DESC`,
  `SELECT id FROM T WHERE id > ${idOf(3)} AND id <= ${idOf(9)} OR id IN (${idOf(20)}, 5) ORDER BY id`,
  'SELECT COUNT(*), SUM(amount), AVG(amount), SUM(weight), SUM(paid), MIN(id), MAX(rate), MAX(scanned), MIN(day) FROM T',
  'SELECT DATE(scanned) d, YEAR(day) y, COUNT(DISTINCT buyer) FROM T GROUP BY d, y ORDER BY d, y',
  "SELECT DATE_FORMAT(placed, '%Y-%m') m, SUM(boxes) FROM T GROUP BY m ORDER BY m",
  "SELECT buyer, MAX(rate) r, MAX(scanned) s FROM T GROUP BY buyer HAVING r > 0.5 AND s > '2026-01-01 00:00:00.000001' ORDER BY buyer",
  // The literal is not -0.000005, because MySQL 8.4 treats that as 0 in WHERE, though not in SELECT.
  "SELECT id FROM T WHERE _note LIKE 'a\\%%' OR rate > -0.000015 ORDER BY scanned DESC, amount, id LIMIT 5, 20",
  ...Object.entries(VALUES).flatMap(([column, values]) => {
    const literal = /^-?[\d.]+$/.test(values[0]) ? values[0] : `'${values[0]}'`;
    return [
      `SELECT ${column}, COUNT(*) FROM T GROUP BY ${column} ORDER BY ${column}`,
      ...['=', '<>', '>', '<='].map(
        (operator) => `SELECT COUNT(*) FROM T WHERE ${column} ${operator} ${literal}`,
      ),
    ];
  }),
].map((query) => query.replace('FROM T', `FROM ${table}`));

async function expectSameResultsAsMysql() {
  const normalise = (rows) =>
    rows.map((row) =>
      row.map((cell) =>
        cell === null ? null : String(cell).replace(/^(-?\d+)(?:\.0*|(\.\d*?)0*)$/, '$1$2'),
      ),
    );
  for (const sql of QUERIES) {
    const actual = await queryMirror(settings.SEARCH_URL, parseSelect(sql), false);
    const [expected] = await mysql.query({ sql, rowsAsArray: true });
    expect({ sql, rows: normalise(actual.rows) }).toEqual({ sql, rows: normalise(expected) });
  }
}

beforeAll(async () => {
  mysql = await createConnection({ uri: from, dateStrings: true, supportBigNumbers: true });
  await mysql.query(`CREATE TABLE ${table} (id BIGINT PRIMARY KEY, buyer VARCHAR(20), amount DECIMAL(10, 2),
    rate DECIMAL(30, 5), weight DOUBLE, boxes INT, paid BOOL, day DATE, placed DATETIME, scanned DATETIME(6), _note TEXT,
    label BLOB, changed TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP) COLLATE utf8mb4_bin`);
  await insert(range(80));
  await mysql.query(`UPDATE ${table} SET changed = '2020-01-01'`);
});
afterAll(async () => {
  for (const index of await indices()) await engine('DELETE', `/${index}`);
  await mysql.query(`DROP TABLE ${table}`);
  await mysql.end();
});

it('returns the same rows as MySQL, before and after inserts, updates and deletes', async () => {
  expect(await mirror()).toMatchObject({
    documents: 80,
    stderr: expect.stringContaining('Left out for their types: label'),
  });
  await expectSameResultsAsMysql();
  const before = await indices();

  await insert(range(80, 95));
  await mysql.query(`UPDATE ${table} SET amount = 7.77, buyer = NULL WHERE id % 3 = 0`);
  await mysql.query(`DELETE FROM ${table} WHERE id < ${idOf(5)}`);

  expect(await mirror()).toMatchObject({ documents: 90 });
  await expectSameResultsAsMysql();
  expect(await indices()).toEqual(before);
});

it('pages through more NULLs than a page holds', async () => {
  await mysql.query(`INSERT INTO ${table} (id) VALUES ?`, [range(1000, 6200).map((n) => [idOf(n)])]);
  await mirror();
  for (const order of ['placed', 'boxes DESC', 'amount', 'weight DESC', 'scanned', 'buyer']) {
    const sql = `SELECT id FROM ${table} ORDER BY ${order}, id`;
    expect((await queryMirror(settings.SEARCH_URL, parseSelect(sql), false)).rows).toEqual(
      (await mysql.query({ sql, rowsAsArray: true }))[0],
    );
  }
  await mysql.query(`DELETE FROM ${table} WHERE id >= ${idOf(1000)}`);
  await mirror();
});

it("can be queried from the CLI by any of its names, but not through the shop's SQL route", async () => {
  for (const name of [table, `huojia_user_${table}`, 'orders'])
    expect(JSON.parse((await huojia('sql', `SELECT COUNT(*) n FROM ${name}`, '--json')).stdout)).toEqual({
      columns: ['n'],
      rows: [[90]],
    });
  expect(await asStaff('/admin/list/sql', { sql: `SELECT id FROM ${table}` })).toMatchObject({ ok: false });
});

it('is rebuilt when a column is added or outgrows its mapping, and rejects queries that would be inexact', async () => {
  await mysql.query(`ALTER TABLE ${table} ADD \`运单.号\` INT DEFAULT 4`);
  await mysql.query(`UPDATE ${table} SET _note = REPEAT('长', 11000) WHERE id = ${idOf(9)}`);
  await mirror('运单.号');
  const select = (sql) =>
    queryMirror(settings.SEARCH_URL, parseSelect(sql.replace('FROM T', `FROM ${table}`)), false);

  expect((await select(`SELECT \`运单.号\`, _note FROM T WHERE id = ${idOf(9)}`)).rows).toEqual([
    [4, '长'.repeat(11_000)],
  ]);
  await expect(select('SELECT id FROM T WHERE _note IS NULL')).rejects.toThrow('can only be selected');
  await expect(select('SELECT COUNT(_note) FROM T')).rejects.toThrow('refused');
  await expect(select('SELECT SUM(rate) FROM T')).rejects.toThrow('over 15 digits');
  expect(Object.keys(await engine('GET', `/huojia_user_${table}-mirror-*`))).toHaveLength(1);
});
