import { SeededRandom } from '@huojia/platform/runtime';
import { asStaff, call, dataOf } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, settings } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { createConnection } from 'mysql2/promise';
import { button, downloadFrom, expectValidPage, field, region, useConsole } from './support/console';
import { seededGoods, seededQuery, TIMES } from './support/sql-queries';

const QUERIES = Number(process.env.SQL_QUERIES ?? 300);
const prefix = uniqueName();
const open = useConsole();
let mysql, kept;

const ask = async (sql) => (await dataOf(asStaff('/admin/list/sql', { sql }))).rows;
const oracle = async (sql) => (await mysql.query({ sql, rowsAsArray: true }))[0];
const titlesWhere = async (condition) =>
  (await ask(`SELECT DISTINCT title FROM goods WHERE ${kept} AND (${condition}) ORDER BY title`)).flat();

/** MySQL gets the same goods as a table of its own, straight from product's. */
beforeAll(async () => {
  const random = new SeededRandom('sql');
  const { within, ids } = await stock(seededGoods(random, prefix));
  kept = `category1Id = ${within.category1Id}`;
  mysql = await createConnection({
    uri: settings.PRODUCT_MYSQL_URL,
    dateStrings: true,
    decimalNumbers: true,
  });
  await mysql.query("SET time_zone = '+08:00'");
  for (const id of ids)
    await mysql.query('UPDATE sku_info SET create_time = ? WHERE id = ?', [random.pick(TIMES), id]);
  const [[[version]]] = await mysql.query({ sql: 'SELECT VERSION()', rowsAsArray: true });
  const text = `VARCHAR(255) COLLATE ${version.includes('MariaDB') ? 'utf8mb4_nopad_bin' : 'utf8mb4_0900_bin'}`;
  const categories = [1, 2, 3].map((level) => `category${level}Id BIGINT, category${level}Name ${text}`);
  await mysql.query(`CREATE TEMPORARY TABLE goods (id BIGINT PRIMARY KEY, spuId BIGINT, skuCode ${text}, title ${text},
    price DECIMAL(12, 2), tmId BIGINT, tmName ${text}, ${categories}, inStock BOOL, saleCount INT, commentCount INT,
    hotScore INT, createTime DATETIME(3), defaultImg ${text}, tmLogoUrl ${text}, \`attrs.色调\` ${text})`);
  await mysql.query(
    `INSERT INTO goods SELECT k.id, k.spu_id, k.sku_code, k.sku_name, k.price, k.tm_id, t.tm_name, c.category1_id,
       c.category1_name, c.category2_id, c.category2_name, c.category3_id, c.category3_name, k.stock > 0, k.sale_count,
       k.comment_count, 0, k.create_time, k.sku_default_img, t.logo_url,
       (SELECT v.value_name FROM sku_attr_value a JOIN base_attr_value v ON v.id = a.value_id WHERE a.sku_id = k.id)
     FROM sku_info k JOIN base_category_view c ON c.category3_id = k.category3_id
     LEFT JOIN base_trademark t ON t.id = k.tm_id WHERE k.id IN (?) AND k.is_sale = 1`,
    [ids],
  );
  await eventually(async () =>
    expect(await ask(`SELECT id FROM goods WHERE ${kept} AND createTime > '2026-03-01'`)).toEqual([]),
  );
});
afterAll(() => mysql.end());

async function expectAsMysql(sql) {
  const comparable = (rows) => {
    const lines = rows.map((row) => JSON.stringify(row.slice(0, 20)).replaceAll('.000"', '"'));
    return sql.includes('ORDER BY') ? lines : lines.sort();
  };
  const [ours, theirs] = await Promise.all([ask(sql).catch((error) => [[error.message]]), oracle(sql)]);
  expect({ sql, rows: comparable(ours) }).toEqual({ sql, rows: comparable(theirs) });
  return ours;
}

it(
  `gives MySQL's rows for ${QUERIES} seeded queries`,
  async () => {
    let answered = 0;
    for (let n = 0; n < QUERIES; n += 2) {
      const pair = [n, n + 1].map((seed) =>
        expectAsMysql(seededQuery(new SeededRandom(`query ${seed}`), prefix, kept)),
      );
      answered += (await Promise.all(pair)).filter(({ length }) => length > 0).length;
    }
    expect(answered).toBeGreaterThan(QUERIES / 2);
  },
  60_000 + 200 * QUERIES,
);

it("has MySQL's precedence (Q1)", async () => {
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

it('matches whole values, with only % and _ wild (Q2)', async () => {
  expect(await titlesWhere("title LIKE '100#%棉%' ESCAPE '#'")).toEqual(['100%棉 毛巾']);
  expect(await titlesWhere("title LIKE '30*40%'")).toEqual(['30*40 画框']);
  expect(await titlesWhere("title LIKE '%USB-C%'")).toEqual(['USB-C 线']);
  expect(await titlesWhere("title = 'Tia''s' OR title = '画框'")).toEqual(["Tia's"]);
});

it('leaves NULL out of every negation (Q3)', async () => {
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

  expect(await ask(`SELECT ${wanted} ${from}`)).toEqual([
    [
      prices[Math.ceil(prices.length / 2) - 1],
      prices.at(-1),
      ...spreads.map((each) => expect.closeTo(each, 3)),
    ],
  ]);
  expect(await ask(`SELECT ${wanted} ${from} AND 1 = 0`)).toEqual([[null, null, null, null]]);
});

it('reads words as search does, and times with their offsets', async () => {
  expect(await titlesWhere("MATCH(title) AGAINST('畫框') AND NOT MATCH (title) AGAINST ('毛巾')")).toEqual([
    '30*40 画框',
    '30x40 画框',
  ]);
  for (const time of ['2025-12-31T16:00:00Z', '2026-01-01T00:00:00+0800', '2025-12-31 11:00:00-05:00'])
    expect(
      await ask(`SELECT DISTINCT createTime FROM goods WHERE ${kept} AND createTime = '${time}'`),
    ).toEqual([['2026-01-01 00:00:00.000']]);
});

it('pages inside, so that no row or group is cut off', async () => {
  const { within, ids } = await stock(
    Array.from({ length: 5100 }, (_, n) => ({ title: '纽扣', price: n + 1 })),
  );
  const from = `FROM goods WHERE category1Id = ${within.category1Id}`;

  expect((await ask(`SELECT id ${from} ORDER BY title, price`)).flat()).toEqual(ids);
  expect(await ask(`SELECT price ${from} ORDER BY price LIMIT 5098, 10`)).toEqual([[5099], [5100]]);
  expect(await ask(`SELECT COUNT(DISTINCT price), SUM(price) ${from}`)).toEqual([[5100, (5100 * 5101) / 2]]);
  expect(await ask(`SELECT DATE(createTime), FLOOR(price), COUNT(*) ${from} GROUP BY 1, 2`)).toHaveLength(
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

it('prints a table, or the DSL of any table', async () => {
  const { stdout } = await huojia(
    'sql',
    `SELECT DISTINCT title AS 名称, hotScore FROM goods WHERE ${kept} AND title = '茶'`,
  );
  expect(stdout).toBe('名称  hotScore\n茶           0\n\n1 row\n');
  expect(JSON.parse((await huojia('sql', '--dsl', 'select * from aaa where a = 1')).stdout).query).toEqual({
    term: { a: 1 },
  });
  expect((await huojia('sql', '--dsl', 'select id from goods where price = 19.99')).stdout).toContain('1999');
});

it('has a page that shows a refusal or the rows, and gives them as safe CSV', async () => {
  const { within } = await stock([{ title: '=1+1 <b>粗</b>', price: 5.5 }]);
  const page = await open('/query');
  await field(page, '查询语句').fill('SELECT prise FROM goods');
  await button(page, '运行').click();
  await page.getByText('The nearest is price').waitFor();

  await field(page, '查询语句').fill(
    `SELECT title, price, tmName FROM goods WHERE category1Id = ${within.category1Id}`,
  );
  await field(page, '查询语句').press('Control+Enter');

  await region(page, '查询结果').waitFor();
  expect(await page.getByRole('cell').allInnerTexts()).toEqual(['=1+1 <b>粗</b>', '5.5', 'NULL']);
  expect((await downloadFrom(button(page, '下载 CSV'))).content.toString()).toBe(
    "\ufefftitle,price,tmName\r\n'=1+1 <b>粗</b>,5.5,\r\n",
  );
  await expectValidPage(page);
});
