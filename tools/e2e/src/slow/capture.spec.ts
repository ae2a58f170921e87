import { asStaff, call, dataOf, itemPage, metric, search, updateSku } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { huojia, kill, settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { listSql, sql, withChannel } from '@huojia/testkit/servers';
import { prop, stock, uniqueName } from '@huojia/testkit/stock';
import { createConnection } from 'mysql2/promise';
import { untilJobsEnd } from '../support/hold-rebuild';

jest.setTimeout(180_000);

const setPrice = (id, price) => sql('UPDATE sku_info SET price = ? WHERE id = ?', [price, id]);
const pricesOf = async (within) =>
  (await search({ ...within, order: '3:asc' })).goodsList.map(({ price }) => price);
const expectPricesEventually = ({ within, ids }, prices) =>
  eventually(async () => {
    expect(await pricesOf(within)).toEqual(prices);
    expect((await Promise.all(ids.map(itemPage))).map(({ price }) => price)).toEqual(prices);
  });
const listJobs = (reason) => listSql('SELECT id FROM job WHERE reason = ?', [reason]);

async function withConnection(work) {
  const connection = await createConnection(settings.PRODUCT_MYSQL_URL);
  try {
    return await work(connection);
  } finally {
    await connection.end();
  }
}

async function stockTwoSkus() {
  const shelf = await stock([{ title: '甲' }, { title: '乙' }]);
  await expectPricesEventually(shelf, [10, 10]);
  return shelf;
}

async function commitOutOfOrder(shelf) {
  await withConnection(async (slow) => {
    await slow.query('BEGIN');
    await slow.query('UPDATE sku_info SET price = 11 WHERE id = ?', [shelf.ids[0]]);
    await setPrice(shelf.ids[1], 12);
    await expectPricesEventually(shelf, [10, 12]);
    await slow.query('COMMIT');
  });
}

async function updateManyAtOnce() {
  const { within, ids } = await stock(Array.from({ length: 1200 }, () => ({ title: '纽扣' })));
  await sql('UPDATE sku_info SET price = 7 WHERE id IN (?)', [ids]);
  expect(
    await sql('SELECT DISTINCT CAST(update_time AS CHAR) FROM sku_info WHERE id IN (?)', [ids]),
  ).toHaveLength(1);
  await eventually(async () => expect((await search({ ...within, priceMax: 7 })).total).toBe(1200));
}

async function renameEveryParent() {
  const name = uniqueName();
  const { within, ids } = await stock(
    ['红', '蓝'].map((colour) => ({ product: 'p', title: '帽子', brand: name, [`attr:${name}`]: colour })),
  );
  const { skuInfo, spuSaleAttrList } = await itemPage(ids[0]);
  const [{ attrId, valueId }] = skuInfo.skuAttrValueList;

  await sql("UPDATE base_trademark SET tm_name = CONCAT(tm_name, '牌') WHERE id = ?", [skuInfo.tmId]);
  await eventually(async () =>
    expect((await search(within)).trademarkList).toMatchObject([{ tmName: `${name}牌` }]),
  );
  const changes = [
    [
      "UPDATE base_attr_info SET attr_name = '色号' WHERE id = ?",
      attrId,
      { skuAttrList: [{ attrName: '色号' }] },
    ],
    [
      "UPDATE base_attr_value SET value_name = '朱' WHERE id = ?",
      valueId,
      { skuAttrList: [{ attrValue: '朱' }] },
    ],
    [
      "UPDATE base_category2 SET name = '服饰' WHERE category1_id = ?",
      within.category1Id,
      { categoryView: { category2Name: '服饰' } },
    ],
    [
      "UPDATE spu_sale_attr SET sale_attr_name = '款' WHERE id = ?",
      spuSaleAttrList[0].id,
      { spuSaleAttrList: [{ saleAttrName: '款' }] },
    ],
    [
      "INSERT INTO spu_poster (spu_id, img_url) VALUES (?, '/p.png')",
      skuInfo.spuId,
      { spuPosterList: [{ imgUrl: '/p.png' }] },
    ],
    [
      "INSERT INTO sku_image (sku_id, img_url) VALUES (?, '/i.png')",
      ids[0],
      { skuInfo: { skuImageList: [{ imgUrl: '/i.png' }] } },
    ],
    [
      'UPDATE sku_info SET is_sale = 0 WHERE id = ?',
      ids[1],
      { valuesSkuJson: expect.not.stringContaining(',') },
    ],
  ];
  for (const [statement, id, shown] of changes) {
    await sql(statement, [id]);
    await eventually(async () => expect(await itemPage(ids[0])).toMatchObject(shown));
  }
  await eventually(async () =>
    expect((await search(within)).goodsList).toMatchObject([
      { category2Name: '服饰', attrs: [{ attrName: '色号', attrValue: '朱' }] },
    ]),
  );
}

describe('with binlog capture', () => {
  it('a transaction that commits after a later one arrives too', async () => {
    const shelf = await stockTwoSkus();
    await commitOutOfOrder(shelf);
    await expectPricesEventually(shelf, [11, 12]);
  });

  it('1,200 rows with one update time all arrive', updateManyAtOnce);

  it('reads on after a flood that made it pause the log', async () => {
    const shelf = await stockTwoSkus();
    const NO_SPU = 1e12;

    await whileFrozen('rabbitmq', async () => {
      await setPrice(shelf.ids[0], 11);
      await withConnection(async (flood) => {
        await flood.query('SET foreign_key_checks = 0');
        for (let from = 0; from < 24_000; from += 1000) {
          const posters = Array.from({ length: 1000 }, (_, n) => [NO_SPU + from + n, '/p.png']);
          await flood.query('INSERT INTO spu_poster (spu_id, img_url) VALUES ?', [posters]);
        }
        await flood.query('DELETE FROM spu_poster WHERE spu_id >= ?', [NO_SPU]);
      });
      await setPrice(shelf.ids[1], 12);
    });

    await expectPricesEventually(shelf, [11, 12]);
  });

  it('a SKU deleted while list is stopped leaves hits, counts and suggestions', async () => {
    const { within, ids } = await stock([
      { title: '蜻蜓风筝', brand: '飞鸢' },
      { title: '线轮', brand: '飞鸢' },
    ]);
    const suggested = async () => (await call(`/api/list/suggest?q=${encodeURIComponent('蜻蜓')}`)).data;
    expect(await suggested()).toContainEqual({ text: '蜻蜓风筝' });
    await itemPage(ids[0]);

    await whileStopped(['list'], () => sql('DELETE FROM sku_info WHERE id = ?', [ids[0]]));

    await eventually(async () =>
      expect(await search(within)).toMatchObject({ total: 1, trademarkList: [{ count: 1 }] }),
    );
    expect(await suggested()).toEqual([]);
    expect((await call(`/api/item/${ids[0]}`)).code).toBe(201);
  });

  it("deleting a SKU's last attribute row takes it out of the filter", async () => {
    const { within, ids } = await stock([{ title: '毛巾', 'attr:织法': '提花' }]);
    const props = [prop(await search({ ...within, facets: 'all' }), '织法', '提花')];
    await sql('DELETE FROM sku_attr_value WHERE sku_id = ?', ids);
    await eventually(async () => expect((await search({ ...within, props })).total).toBe(0));
  });

  it('changes on both sides of a new column arrive after a stop', async () => {
    const shelf = await stockTwoSkus();
    const lastJob = (await dataOf(asStaff('/admin/list/sync'))).jobs[0].id;
    await whileStopped(['product'], async () => {
      await setPrice(shelf.ids[0], 21);
      await sql('ALTER TABLE sku_info ADD COLUMN erp_note VARCHAR(9) FIRST');
      await setPrice(shelf.ids[0], 22);
      await setPrice(shelf.ids[1], 23);
    });
    try {
      await expectPricesEventually(shelf, [22, 23]);
      // The ALTER starts an audit as well, which must find that capture left it nothing to repair.
      await eventually(async () => {
        const { jobs } = await dataOf(asStaff('/admin/list/sync'));
        expect(jobs[0].id).toBeGreaterThan(lastJob);
        expect(jobs[0].outcome).toMatchObject({ stale: 0, repaired: 0 });
      });
    } finally {
      await sql('ALTER TABLE sku_info DROP COLUMN erp_note');
    }
  });

  it('a category of 1,500 goods is renamed without its filter ever losing one', async () => {
    const { within } = await stock(Array.from({ length: 1500 }, () => ({ title: '图钉' })));
    const { category3Id } = (await search(within)).goodsList[0];

    await sql("UPDATE base_category3 SET name = '装订耗材' WHERE id = ?", [category3Id]);

    const totals = new Set();
    await eventually(async () => {
      totals.add((await search({ category3Id })).total);
      expect(await search({ category3Id, keyword: '装订耗材' })).toMatchObject({
        match: 'exact',
        total: 1500,
      });
    });
    expect([...totals]).toEqual([1500]);
  });

  it('every parent and child row reaches search and item pages', renameEveryParent);

  it('an XA transaction arrives when it commits, and not only when it is prepared', async () => {
    const shelf = await stockTwoSkus();
    await withConnection(async (connection) => {
      const statements = [
        "XA START 'x'",
        `UPDATE sku_info SET price = 31 WHERE id = ${shelf.ids[0]}`,
        "XA END 'x'",
        "XA PREPARE 'x'",
      ];
      for (const statement of statements) await connection.query(statement);
      await setPrice(shelf.ids[1], 32);
      await expectPricesEventually(shelf, [10, 32]);
      await connection.query("XA COMMIT 'x'");
    });
    await expectPricesEventually(shelf, [31, 32]);
  });

  it("MySQL's zero date holds nothing up", async () => {
    const { within, ids } = await stock([{ title: '旧历' }]);
    await sql("UPDATE IGNORE sku_info SET create_time = '0000-00-00 00:00:00', price = 5 WHERE id = ?", ids);
    await eventually(async () =>
      expect((await search(within)).goodsList).toMatchObject([
        { price: 5, createTime: '1970-01-01T00:00:00.000Z' },
      ]),
    );
  });

  it('a save through the API is published once', async () => {
    const shelf = await stockTwoSkus();
    const events = () => metric(settings.LIST_URL, 'huojia_messages_total', 'list.edit');
    const before = await events();

    await updateSku({ id: shelf.ids[0], price: 41 });
    // Capture is in order, so once this has arrived it has passed the save.
    await setPrice(shelf.ids[1], 42);

    await expectPricesEventually(shelf, [41, 42]);
    expect((await events()) - before).toBe(2);
  });

  it('changes made while RabbitMQ is down, and product is then stopped, still arrive', async () => {
    const shelf = await stockTwoSkus();
    await whileStopped(['rabbitmq'], async () => {
      await setPrice(shelf.ids[0], 51);
      await eventually(async () =>
        expect(await metric(settings.PRODUCT_URL, 'huojia_capture_lag_seconds')).toBeGreaterThan(3),
      );
      await huojia('down', 'product');
    });
    await expectPricesEventually(shelf, [51, 10]);
  });

  it('an audit finds what a purged log no longer holds', async () => {
    const shelf = await stockTwoSkus();
    await eventually(async () =>
      expect(await listSql('SELECT id FROM job WHERE finish_time IS NULL')).toEqual([]),
    );
    const audits = await listJobs('changes-missed');

    await whileStopped(['product'], async () => {
      await setPrice(shelf.ids[0], 61);
      await sql("UPDATE capture_state SET position = JSON_SET(position, '$.file', 'binlog.000000')");
    });

    await expectPricesEventually(shelf, [61, 10]);
    expect((await listJobs('changes-missed')).length).toBeGreaterThan(audits.length);
  });

  it('one instance leads, and another takes over when it dies', async () => {
    const shelf = await stockTwoSkus();
    const leader = async () => (await sql('SELECT leader FROM capture_state'))[0].leader;
    const first = await leader();

    await withInstance('product', { CHANGE_CAPTURE: 'binlog' }, async ({ url }) => {
      expect(await leader()).toBe(first);
      await kill('product');
      await whileStopped(['product'], async () => {
        await eventually(async () => expect([first, null]).not.toContain(await leader()));
        await setPrice(shelf.ids[0], 71);
        await eventually(async () =>
          expect((await call(`${url}/health/ready`)).data.dependencies.capture).toBe('up'),
        );
      });
      await expectPricesEventually(shelf, [71, 10]);
    });
  });
});

describe('every path gives the same instant, from a session at +08:00 and Node in a third zone', () => {
  it.each(['binlog', 'polling'])('by %s, and by a save', async (CHANGE_CAPTURE) => {
    const { within, ids } = await stock([{ title: '挂钟' }]);
    const createTime = async () => (await search(within)).goodsList[0].createTime;
    const write = (time) =>
      withConnection(async (connection) => {
        await connection.query("SET time_zone = '+08:00'");
        await connection.query('UPDATE sku_info SET create_time = ? WHERE id = ?', [time, ids[0]]);
      });
    const port = new URL(settings.PRODUCT_URL).port;

    await whileStopped(['product'], () =>
      withInstance('product', { CHANGE_CAPTURE, TZ: 'America/Los_Angeles', PORT: port }, async () => {
        await write('2024-03-10 02:30:00.25');
        await eventually(async () => expect(await createTime()).toBe('2024-03-09T18:30:00.250Z'));
        await updateSku({ id: ids[0], price: 9 });
        await eventually(async () => expect(await pricesOf(within)).toEqual([9]));
        expect(await createTime()).toBe('2024-03-09T18:30:00.250Z');
      }),
    );
  });
});

describe('a product that is run by hand, with no method chosen', () => {
  const PORT = new URL(settings.PRODUCT_URL).port;
  const method = async () => (await dataOf(asStaff('/admin/list/sync'))).capture.method;

  it('follows the binlog, so a deleted SKU leaves search', async () => {
    const { within, ids } = await stockTwoSkus();

    await whileStopped(['product'], () =>
      withInstance('product', { CHANGE_CAPTURE: undefined, PORT }, async () => {
        await sql('DELETE FROM sku_info WHERE id = ?', [ids[0]]);
        await eventually(async () => expect((await search(within)).total).toBe(1));
        expect(await method()).toBe('binlog');
      }),
    );
  });
});

describe("with Canal's messages alone", () => {
  let restore;
  beforeAll(async () => {
    restore = await changeSettings({ CHANGE_CAPTURE: 'none' });
  });
  afterAll(() => restore());

  const send = (message) =>
    withChannel((channel) => {
      const flat = {
        id: 1,
        database: 'huojia_product',
        isDdl: false,
        type: 'UPDATE',
        pkNames: ['id'],
        old: null,
        ...message,
      };
      channel.publish('huojia.canal', 'example', Buffer.from(JSON.stringify(flat)));
      return channel.waitForConfirms();
    });

  it('a change arrives even when its message comes before the commit', async () => {
    const shelf = await stockTwoSkus();
    const handled = () => metric(settings.LIST_URL, 'huojia_messages_total', 'list.edit');
    const before = await handled();

    await withConnection(async (connection) => {
      await connection.query('BEGIN');
      await connection.query('UPDATE sku_info SET price = 81 WHERE id IN (?)', [shelf.ids]);
      await send({
        table: 'sku_info',
        data: shelf.ids.map((id) => ({ id: String(id), price: '81.00', weight: null })),
      });
      await eventually(async () => expect(await handled()).toBeGreaterThan(before));
      await connection.query('COMMIT');
    });

    await expectPricesEventually(shelf, [81, 81]);
  });

  it('a SKU that moves leaves the pages of its old siblings', async () => {
    const variant = (product, size) => ({ product, title: '手套', 'attr:号': size });
    const { ids } = await stock([variant('a', 'S'), variant('a', 'M'), variant('b', 'L')]);
    const [from, , to] = (await Promise.all(ids.map(itemPage))).map(({ skuInfo }) => String(skuInfo.spuId));
    await sql('DELETE FROM sku_sale_attr_value WHERE sku_id = ?', [ids[1]]);
    await sql('UPDATE sku_info SET spu_id = ? WHERE id = ?', [to, ids[1]]);

    await send({ table: 'sku_info', data: [{ id: String(ids[1]), spu_id: to }], old: [{ spu_id: from }] });

    await eventually(async () =>
      expect(Object.values(JSON.parse((await itemPage(ids[0])).valuesSkuJson))).toEqual([ids[0]]),
    );
  });

  it('deletions that no message reports are repaired by an audit, item pages too', async () => {
    const { within, ids } = await stock([{ title: '毛巾', 'attr:织法': '提花' }, { title: '浴巾' }]);
    await itemPage(ids[0]);
    await sql('DELETE FROM sku_attr_value WHERE sku_id = ?', [ids[0]]);
    await sql('DELETE FROM sku_info WHERE id = ?', [ids[1]]);

    expect((await huojia('audit', '--repair')).status).toBe(0);

    expect((await search(within)).goodsList).toMatchObject([{ id: ids[0], attrs: [] }]);
    await eventually(async () => expect((await itemPage(ids[0])).skuAttrList).toEqual([]));
  });

  it('a TRUNCATE starts an audit', async () => {
    await eventually(async () =>
      expect(await listSql('SELECT id FROM job WHERE finish_time IS NULL')).toEqual([]),
    );
    const before = await listJobs('changes-missed');
    const truncate = {
      isDdl: true,
      type: 'TRUNCATE',
      table: 'spu_poster',
      sql: 'TRUNCATE spu_poster',
      data: null,
    };

    await send(truncate);

    await eventually(async () => expect(await listJobs('changes-missed')).toHaveLength(before.length + 1));
  });
});

describe('with timestamp polling', () => {
  let restore;
  beforeAll(async () => {
    restore = await changeSettings({ CHANGE_CAPTURE: 'polling', POLL_OVERLAP_SECONDS: 8 });
  });
  afterAll(() => restore());

  /** Until the table's rows have been read both times, and nothing is still on its way to the index. */
  async function untilPolled(table) {
    const settled = `SELECT captured_up_to > (SELECT UNIX_TIMESTAMP(MAX(update_time)) * 1e6 FROM ${table})
      AND position IS NOT NULL AS isPast FROM capture_state`;
    await eventually(async () => expect(await sql(settled)).toEqual([{ isPast: 1 }]));
    await eventually(async () => expect(await sql('SELECT id FROM sweep')).toEqual([]));
    await untilJobsEnd();
  }

  it('a transaction that commits within the overlap arrives', async () => {
    const shelf = await stockTwoSkus();
    await commitOutOfOrder(shelf);
    await expectPricesEventually(shelf, [11, 12]);
  });

  it('1,200 rows with one update time all arrive, in pages of 500', updateManyAtOnce);

  it('every parent and child row reaches search and item pages', renameEveryParent);

  it('deletions, which leave no timestamp, reach search and item pages without an audit', async () => {
    const { within, ids } = await stock([{ title: '毛巾', 'attr:织法': '提花' }, { title: '浴巾' }]);
    await sql("INSERT INTO sku_image (sku_id, img_url) VALUES (?, '/towel.png')", [ids[0]]);
    await untilPolled('sku_image');
    const audits = await listJobs('changes-missed');
    expect(JSON.stringify(await itemPage(ids[0]))).toContain('/towel.png');

    await sql('DELETE FROM sku_attr_value WHERE sku_id = ?', [ids[0]]);
    await sql('DELETE FROM sku_image WHERE sku_id = ?', [ids[0]]);
    await sql('DELETE FROM sku_info WHERE id = ?', [ids[1]]);

    await eventually(async () => {
      expect((await search(within)).goodsList).toMatchObject([{ id: ids[0], attrs: [] }]);
      expect((await itemPage(ids[0])).skuAttrList).toEqual([]);
      expect(JSON.stringify(await itemPage(ids[0]))).not.toContain('/towel.png');
    });
    expect(await listJobs('changes-missed')).toEqual(audits);
  });

  it('a SKU that plain SQL inserts, and deletes as soon as search has it, leaves search again', async () => {
    const { within, ids } = await stockTwoSkus();
    // Otherwise a change to its SPU could index the new row, and the test delete it, before polling has read it.
    await untilPolled('sku_info');
    // Far from the others, so that no change to them can publish it.
    const id = ids[1] + 1000;
    await sql(
      `INSERT INTO sku_info (id, spu_id, sku_name, price, category3_id, is_sale)
       SELECT ?, spu_id, '丙', 1, category3_id, 1 FROM sku_info WHERE id = ?`,
      [id, ids[0]],
    );
    await eventually(async () => expect((await search(within)).total).toBe(3));
    await sql('DELETE FROM sku_info WHERE id = ?', [id]);
    await eventually(async () => expect((await search(within)).total).toBe(2));
  });

  it('a SKU that is deleted while product is stopped leaves search after its start', async () => {
    const { within, ids } = await stockTwoSkus();
    await whileStopped(['product'], () => sql('DELETE FROM sku_info WHERE id = ?', [ids[0]]));
    await eventually(async () => expect((await search(within)).total).toBe(1));
  });
});
