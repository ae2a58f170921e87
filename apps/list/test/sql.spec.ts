import { SeededRandom } from '@huojia/platform/runtime';
import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { settings } from '@huojia/testkit/home';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { uniqueName } from '@huojia/testkit/stock';
import { pick } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';
import { catalogue, stock, useList } from './list-service';
import { seededGoods, seededQuery, TIMES } from './sql-queries';

useList();

const QUERIES = Number(process.env.SQL_QUERIES ?? 300);
const prefix = uniqueName();
let mysql, kept;

const run = async (sql) => (await dataOf(asStaff('/admin/list/sql', { sql }))).rows;
const oracle = async (sql) => (await mysql.query({ sql, rowsAsArray: true }))[0];
const titlesWhere = async (condition) =>
  (await run(`SELECT DISTINCT title FROM goods WHERE ${kept} AND (${condition}) ORDER BY title`)).flat();

/** MySQL gets the same goods as a temporary table. */
beforeAll(async () => {
  const random = new SeededRandom('sql');
  const rows = seededGoods(random, prefix).map((row) => {
    const localTime = random.pick(TIMES);
    return { ...row, localTime, createTime: new Date(`${localTime}+08:00`).toISOString() };
  });
  const { within, ids } = await stock(rows);
  kept = `category1Id = ${within.category1Id}`;
  mysql = await createConnection({
    uri: settings.LIST_MYSQL_URL,
    dateStrings: true,
    decimalNumbers: true,
  });
  await mysql.query("SET time_zone = '+08:00'");
  const [[[version]]] = await mysql.query({ sql: 'SELECT VERSION()', rowsAsArray: true });
  const text = `VARCHAR(255) COLLATE ${version.includes('MariaDB') ? 'utf8mb4_nopad_bin' : 'utf8mb4_0900_bin'}`;
  const categories = [1, 2, 3].map((level) => `category${level}Id BIGINT, category${level}Name ${text}`);
  await mysql.query(`CREATE TEMPORARY TABLE goods (id BIGINT PRIMARY KEY, spuId BIGINT, skuCode ${text}, title ${text},
    price DECIMAL(12, 2), tmId BIGINT, tmName ${text}, ${categories}, inStock BOOL, saleCount INT, commentCount INT,
    hotScore INT, createTime DATETIME(3), defaultImg ${text}, tmLogoUrl ${text}, \`attrs.色调\` ${text})`);
  const columns = (await oracle('SHOW COLUMNS FROM goods')).map(([name]) => name);
  for (const [index, { onSale, price, localTime, 'attr:色调': colour }] of rows.entries()) {
    const goods = catalogue.goodsOf(ids[index]);
    if (!onSale) continue;
    await mysql.query('INSERT INTO goods SET ?, `attrs.色调` = ?', [
      { ...pick(goods, columns), price, hotScore: 0, createTime: localTime },
      colour,
    ]);
  }
});
afterAll(() => mysql.end());

async function expectAsMysql(sql) {
  const comparable = (rows) => {
    const lines = rows.map((row) => JSON.stringify(row.slice(0, 20)).replaceAll('.000"', '"'));
    return sql.includes('ORDER BY') ? lines : lines.sort();
  };
  const [ours, theirs] = await Promise.all([run(sql).catch((error) => [[error.message]]), oracle(sql)]);
  expect({ sql, rows: comparable(ours) }).toEqual({ sql, rows: comparable(theirs) });
  return ours;
}

it(
  `gives MySQL's rows for ${QUERIES} seeded queries`,
  async () => {
    let withRows = 0;
    for (let n = 0; n < QUERIES; n += 2) {
      const pair = [n, n + 1].map((seed) =>
        expectAsMysql(seededQuery(new SeededRandom(`query ${seed}`), prefix, kept)),
      );
      withRows += (await Promise.all(pair)).filter(({ length }) => length > 0).length;
    }
    expect(withRows).toBeGreaterThan(QUERIES / 2);
  },
  60_000 + 200 * QUERIES,
);

it("has MySQL's precedence", async () => {
  const [a, b, c, d] = ['saleCount = 1', 'price > 20', 'inStock = 0', "title LIKE '茶%'"];
  const counts = [];
  for (const condition of [
    `(${a} OR ${b}) AND (${c} OR ${d})`,
    `${a} OR ${b} AND ${c}`,
    `(${a} OR ${b}) AND ${c}`,
  ])
    counts.push((await expectAsMysql(`SELECT id FROM goods WHERE ${kept} AND (${condition})`)).length);
  expect(new Set(counts).size).toBe(3);
});

it('matches whole values, with only % and _ wild', async () => {
  expect(await titlesWhere("title LIKE '100#%棉%' ESCAPE '#'")).toEqual(['100%棉 毛巾']);
  expect(await titlesWhere("title LIKE '30*40%'")).toEqual(['30*40 画框']);
  expect(await titlesWhere("title LIKE '%USB-C%'")).toEqual(['USB-C 线']);
  expect(await titlesWhere("title = 'Tia''s' OR title = '画框'")).toEqual(["Tia's"]);
});

it('leaves NULL out of every negation', async () => {
  const brandsWhere = async (condition) =>
    (await expectAsMysql(`SELECT DISTINCT tmName FROM goods WHERE ${kept} AND ${condition}`)).flat();
  expect(await brandsWhere('1 = 1')).toContain(null);
  for (const condition of [`tmName <> '${prefix}A'`, `NOT (tmName = '${prefix}A')`])
    expect((await brandsWhere(condition)).sort()).toEqual(
      ['"青禾"', 'a甲', '远山'].map((name) => prefix + name),
    );
  expect(await brandsWhere(`tmName NOT IN ('${prefix}A', NULL)`)).toEqual([]);
});

it('takes any column beside a grouped id', () =>
  expectAsMysql(`SELECT id, title, COUNT(*) FROM goods WHERE ${kept} GROUP BY id`).then(() => undefined));

it('gives exact percentiles and spreads', async () => {
  const from = `FROM goods WHERE ${kept}`;
  const prices = (await oracle(`SELECT price ${from} ORDER BY price`)).flat();
  const [spreads] = await oracle(`SELECT STDDEV(price), VARIANCE(saleCount) ${from}`);
  const wanted = 'PERCENTILE(price, 50), PERCENTILE(price, 100), STDDEV(price), VARIANCE(saleCount)';

  expect(await run(`SELECT ${wanted} ${from}`)).toEqual([
    [
      prices[Math.ceil(prices.length / 2) - 1],
      prices.at(-1),
      ...spreads.map((each) => expect.closeTo(each, 3)),
    ],
  ]);
  expect(await run(`SELECT ${wanted} ${from} AND 1 = 0`)).toEqual([[null, null, null, null]]);
});

it('reads words as search does, and times with their offsets', async () => {
  expect(await titlesWhere("MATCH(title) AGAINST('畫框') AND NOT MATCH (title) AGAINST ('毛巾')")).toEqual([
    '30*40 画框',
    '30x40 画框',
  ]);
  for (const time of ['2025-12-31T16:00:00Z', '2026-01-01T00:00:00+0800', '2025-12-31 11:00:00-05:00'])
    expect(
      await run(`SELECT DISTINCT createTime FROM goods WHERE ${kept} AND createTime = '${time}'`),
    ).toEqual([['2026-01-01 00:00:00.000']]);
});

it('pages inside, so that no row or group is cut off', async () => {
  const { within, ids } = await stock(
    Array.from({ length: 5100 }, (_, n) => ({ title: '纽扣', price: n + 1 })),
  );
  const from = `FROM goods WHERE category1Id = ${within.category1Id}`;

  expect((await run(`SELECT id ${from} ORDER BY title, price`)).flat()).toEqual(ids);
  expect(await run(`SELECT price ${from} ORDER BY price LIMIT 5098, 10`)).toEqual([[5099], [5100]]);
  expect(await run(`SELECT COUNT(DISTINCT price), SUM(price) ${from}`)).toEqual([[5100, (5100 * 5101) / 2]]);
  expect(await run(`SELECT DATE(createTime), FLOOR(price), COUNT(*) ${from} GROUP BY 1, 2`)).toHaveLength(
    5100,
  );
});

it('is for staff, and names what it cannot do', async () => {
  expect((await call('/admin/list/sql', { sql: 'SELECT id FROM goods' })).code).toBe(208);
  for (const [sql, message] of [
    ['SELECT prise FROM goods', 'There is no column prise. The nearest is price'],
    ['SELECT * FROM sku_info', 'There is no table sku_info'],
    ['SELECT title, COUNT(*) FROM goods', 'title must be in GROUP BY'],
    ['SELECT id FROM goods WHERE skuCode = 7', "in quotes, such as '7'"],
    ["SELECT id FROM goods WHERE createTime < '2026-03'", 'is not a time'],
    ["SELECT id FROM goods WHERE DATE_FORMAT(createTime, '%Y-%m') = '2026-03-01'", 'as YYYY-MM'],
    [`SELECT id FROM goods WHERE title LIKE '%a${'_'.repeat(40)}'`, 'The search engine refused'],
  ])
    expect(await asStaff('/admin/list/sql', { sql })).toMatchObject({
      code: 201,
      message: expect.stringContaining(message),
    });
});

it.each([
  ['brand', 'tmName'],
  ['brand_name', 'tmName'],
  ['品牌', 'tmName'],
  ['category', 'category3Name'],
  ['分类', 'category3Name'],
  ['价格', 'price'],
])('hints that %s is the column %s', async (name, nearest) => {
  expect((await asStaff('/admin/list/sql', { sql: `SELECT ${name} FROM goods` })).message).toBe(
    `sql: There is no column ${name}. The nearest is ${nearest}`,
  );
});

it('hints at the attribute that was meant, in place of finding no rows', async () => {
  await stock([{ title: '镜框', 'attr:Screen size': '6', 'attr:材质': '木' }]);
  for (const [name, nearest] of [
    ['色掉', '色调'],
    ['screen size', 'Screen size'],
  ]) {
    const { errors } = await asStaff('/admin/list/sql', {
      sql: `SELECT id FROM goods WHERE \`attrs.${name}\` = '6'`,
    });
    expect(errors[0].params.nearest[0]).toBe(nearest);
  }
  expect(await run("SELECT id FROM goods WHERE attrs.材质 = '铁'")).toEqual([]);
});

const query = (sql) => () => asStaff('/admin/list/sql', { sql });

provokeEveryOverHttp(
  'search',
  {
    'goodsTable.otherTable': query('SELECT id FROM orders'),
    'goodsTable.unknownAttribute': query("SELECT id FROM goods WHERE attrs.色掉 = '红'"),
    'goodsTable.matchColumn': query("SELECT id FROM goods WHERE MATCH(tmName) AGAINST('远山')"),
    'goodsTable.longWords': query(`SELECT id FROM goods WHERE MATCH(title) AGAINST('${'茶'.repeat(201)}')`),
  },
  ['goodsTable.'],
);
