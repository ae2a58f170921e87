/** Real Canal reads the shop's binlog, with the settings that docs/sync.md gives. The shop's own capture is off. */
import { QUEUES } from '@huojia/platform/messaging';
import { startOwnShop } from '@huojia/testkit/own-shop';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRoot, terminate } from './external-servers';
import { CANAL_LOG, launchCanal } from './servers/canal';

startOwnShop([], { CHANGE_CAPTURE: 'none', AUDIT_EVERY_MINUTES: 0 });

const { itemPage, metric, search } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { home, huojia, root, settings } = jest.requireActual('@huojia/testkit/home');
const { listSql, sql, withChannel } = jest.requireActual('@huojia/testkit/servers');
const { idsOf, stock, uniqueName } = jest.requireActual('@huojia/testkit/stock');

const documented = /```properties\n(.+?)```/s.exec(readFileSync(join(root, 'docs/sync.md'), 'utf8'))[1];

function ownAddresses() {
  const broker = new URL(settings.AMQP_URL);
  const database = new URL(settings.PRODUCT_MYSQL_URL);
  return `
    rabbitmq.host = ${broker.host}
    rabbitmq.password = ${broker.password}
    canal.instance.master.address = ${database.host}
    canal.instance.dbPassword = ${database.password}`;
}

/** Product's own events about new goods are repeated for a few seconds, and would carry a change without Canal. */
async function untilQuiet() {
  const countHandled = () => metric(settings.PRODUCT_URL, 'huojia_messages_total', QUEUES.canal.name);
  await eventually(async () => {
    const before = await countHandled();
    await sleep(4000);
    expect(await countHandled()).toBe(before);
  });
}

async function stockQuietly(rows) {
  const goods = await stock(rows);
  await untilQuiet();
  return goods;
}

const pricesOf = async (within) => (await search(within)).goodsList.map(({ price }) => price);

it.each([
  ['rabbitmq.deliveryMode = direct', "inequivalent arg 'type'"],
  [`rabbitmq.queue = ${QUEUES.canal.name}`, 'inequivalent arg'],
])('cannot start with %s, as the docs warn', async (mistake, reason) => {
  const canal = launchCanal(`${documented}${ownAddresses()}\n${mistake}`);
  await eventually(() => expect(readFileSync(CANAL_LOG, 'utf8')).toContain(reason));
  await terminate(canal);
});

it('misses plain SQL until Canal runs', async () => {
  const { within, ids } = await stock([{ title: '算盘' }]);
  await sql('UPDATE sku_info SET price = 11 WHERE id = ?', ids);
  await sleep(5000);
  expect(await pricesOf(within)).toEqual([10]);

  const canal = launchCanal(documented + ownAddresses());
  await eventually(() => {
    expect(readFileSync(CANAL_LOG, 'utf8')).toContain('find start position successfully');
    expect(canal.exitCode).toBeNull();
  });
  await sql('UPDATE sku_info SET price = 12 WHERE id = ?', ids);
  await eventually(async () => expect(await pricesOf(within)).toEqual([12]));
});

it('shows an insert, an update and a delete in search and on the item page, without an audit', async () => {
  const { within, ids } = await stockQuietly([{ title: '砚台' }, { title: '毛笔' }]);
  await itemPage(ids[0]);
  const auditsBefore = await listSql('SELECT id FROM job');

  const { insertId } = await sql(
    `INSERT INTO sku_info (spu_id, price, sku_name, category3_id, is_sale)
     SELECT spu_id, 30, '宣纸', category3_id, 1 FROM sku_info WHERE id = ?`,
    [ids[0]],
  );
  await eventually(async () =>
    expect(idsOf(await search({ ...within, keyword: '宣纸' }))).toEqual([insertId]),
  );

  await sql("UPDATE sku_info SET sku_name = '端砚 🪨', price = 19.99 WHERE id = ?", [ids[0]]);
  await eventually(async () => {
    expect((await search({ ...within, keyword: '端砚' })).goodsList).toMatchObject([{ price: 19.99 }]);
    expect((await itemPage(ids[0])).skuInfo.skuName).toBe('端砚 🪨');
  });

  await sql('DELETE FROM sku_info WHERE id = ?', [ids[1]]);
  await eventually(async () => expect(idsOf(await search(within)).sort()).toEqual([ids[0], insertId].sort()));
  expect(await listSql('SELECT id FROM job')).toEqual(auditsBefore);
});

it('shows a renamed brand on all of its goods', async () => {
  const brand = uniqueName();
  const { within } = await stockQuietly(['墨', '印泥'].map((title) => ({ title, brand })));
  await sql('UPDATE base_trademark SET tm_name = ? WHERE tm_name = ?', [`${brand}x`, brand]);
  await eventually(async () =>
    expect((await search(within)).goodsList.map(({ tmName }) => tmName)).toEqual([`${brand}x`, `${brand}x`]),
  );
});

it("takes a SKU that moves to another product off its old siblings' pages", async () => {
  const variant = (product, size) => ({ product, title: '手套', 'attr:号': size });
  const { ids } = await stock([variant('a', 'S'), variant('a', 'M'), variant('b', 'L')]);
  await untilQuiet();
  const variantsOfFirst = async () => Object.values(JSON.parse((await itemPage(ids[0])).valuesSkuJson));
  expect(await variantsOfFirst()).toHaveLength(2);
  const { spuId } = (await itemPage(ids[2])).skuInfo;
  await sql('DELETE FROM sku_sale_attr_value WHERE sku_id = ?', [ids[1]]);
  await sql('UPDATE sku_info SET spu_id = ? WHERE id = ?', [spuId, ids[1]]);
  await eventually(async () => expect(await variantsOfFirst()).toEqual([ids[0]]));
});

it('shows one statement that changes thousands of rows', async () => {
  const { within, ids } = await stockQuietly(Array.from({ length: 3000 }, () => ({ title: '纽扣' })));
  await sql('UPDATE sku_info SET price = 7 WHERE id IN (?)', [ids]);
  await eventually(async () => expect((await search({ ...within, priceMax: 7 })).total).toBe(3000));
});

it('goes on after a column is added', async () => {
  const { within, ids } = await stockQuietly([{ title: '镇纸' }]);
  await sql('ALTER TABLE sku_info ADD COLUMN erp_note VARCHAR(20) FIRST');
  await eventually(async () =>
    expect(await listSql("SELECT state FROM job WHERE reason = 'changes-missed'")).toEqual([
      { state: 'done' },
    ]),
  );
  await sql('UPDATE sku_info SET price = 13 WHERE id = ?', ids);
  await eventually(async () => expect(await pricesOf(within)).toEqual([13]));
});

it('shows a TRUNCATE, which names no rows', async () => {
  const { within } = await stockQuietly([{ title: '毛巾', 'attr:织法': '提花' }]);
  const countAttributes = async () => (await search(within)).goodsList[0].attrs.length;
  expect(await countAttributes()).toBe(1);
  await sql('TRUNCATE TABLE sku_attr_value');
  await eventually(async () => expect(await countAttributes()).toBe(0));
});

// Only the system's root can sign in as an account that may change the binlog's format.
(isRoot ? it : it.skip)(
  'shows a change that the server logs as a statement, as a MIXED binlog does',
  async () => {
    const { within, ids } = await stockQuietly([{ title: '笔架' }]);
    await sql('SET binlog_format = STATEMENT; UPDATE sku_info SET price = 14 WHERE id = ?', ids, {
      socketPath: join(home, 'data/mysql/mysql.sock'),
      user: 'root',
      database: 'huojia_product',
      multipleStatements: true,
    });
    await eventually(async () => expect(await pricesOf(within)).toEqual([14]), 30_000);
  },
);

it("leaves no drift, no rejected message, and nothing in Canal's own queue", async () => {
  await untilQuiet();
  expect((await huojia('audit')).status).toBe(0);
  const queues = [`${QUEUES.canal.name}.dead`, /^rabbitmq.queue = (.+)/m.exec(documented)[1]];
  for (const name of queues)
    expect(await withChannel((channel) => channel.checkQueue(name))).toMatchObject({ messageCount: 0 });
});
