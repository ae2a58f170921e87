import { admin, ask } from '@huojia/testkit/admin';
import { itemPage, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, restart } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { idsOf, stock, uniqueName } from '@huojia/testkit/stock';
import { untilJobsEnd } from '../support/hold-rebuild';

const HUGE_ID = '9007199254740993';
const copySku = (id, from) =>
  sql(`INSERT INTO sku_info (id, spu_id, sku_name, price, category3_id, is_sale)
       SELECT ${id}, spu_id, '巨鼓', 7, category3_id, 1 FROM sku_info WHERE id = ${from}`);

async function expectUnsafeIdsRejected(skuId) {
  const message = 'id must be between 1 and 9000000000000000';
  // The largest safe id would leave no room for the next SKU's.
  for (const id of [HUGE_ID, Number.MAX_SAFE_INTEGER, -1]) {
    await expect(copySku(id, skuId)).rejects.toThrow(`sku_info.${message}`);
    await expect(sql(`UPDATE sku_info SET id = ${id} WHERE id = ${skuId}`)).rejects.toThrow(message);
  }
  await expect(sql(`INSERT INTO base_trademark (id, tm_name) VALUES (${HUGE_ID}, '巨')`)).rejects.toThrow(
    message,
  );
}

it('the database rejects an id that the API cannot carry, and later goods are searchable', async () => {
  const { ids } = await stock([{ title: '腰鼓' }]);

  await expectUnsafeIdsRejected(ids[0]);

  const later = await stock([{ title: '手鼓' }]);
  expect(idsOf(await search(later.within))).toEqual(later.ids);
});

it('a shop that already holds such ids gets their goods back at its next start, and then rejects more', async () => {
  const { within, ids } = await stock([{ product: 'p', title: '堂鼓', 'attr:皮': '牛' }]);
  const { spuId } = await admin(`getSkuById/${ids[0]}`);
  const brand = uniqueName();
  // As in a database of an earlier release, or on a server that forbids triggers.
  for (const table of ['sku_info', 'base_trademark']) await sql(`DROP TRIGGER IF EXISTS ${table}_id_insert`);
  await copySku(HUGE_ID, ids[0]);
  await copySku('NULL', ids[0]);
  await sql(`INSERT INTO base_trademark (id, tm_name) VALUES (${HUGE_ID}, ?)`, [brand]);
  await sql(`UPDATE sku_info SET tm_id = ${HUGE_ID} WHERE id = ${HUGE_ID}`);
  await sql(`INSERT INTO sku_image (sku_id, img_url) VALUES (${HUGE_ID}, '/drum.png')`);
  const rows = [{ line: 1, sku: uniqueName(), title: '铃鼓', price: 1, category: [brand, '鼓', '鼓'] }];
  for (const response of [
    ask('saveSkuInfo', { spuId, skuName: '铃鼓', price: 1 }),
    ask('import/rows', { rows }),
  ])
    expect(await response).toMatchObject({ code: 201, message: expect.stringContaining('Restart product') });

  await restart('product');

  await eventually(async () => expect((await search(within)).total).toBe(3));
  const [{ id }] = await sql(
    `SELECT new_id AS id FROM renumbered_id WHERE table_name = 'sku_info' AND old_id = ${HUGE_ID} ORDER BY id DESC`,
  );
  expect((await itemPage(id)).skuInfo).toMatchObject({ price: 7, skuImageList: [{ imgUrl: '/drum.png' }] });
  await eventually(async () =>
    expect((await search(within)).trademarkList).toMatchObject([{ tmName: brand }]),
  );
  const triggers = "SHOW TRIGGERS WHERE `Trigger` IN ('sku_info_id_insert', 'base_trademark_id_insert')";
  await eventually(async () => expect(await sql(triggers)).toHaveLength(2));
  await expectUnsafeIdsRejected(ids[0]);
  const later = await stock([{ title: '手鼓', brand: uniqueName() }]);
  expect(idsOf(await search(later.within))).toEqual(later.ids);
  await untilJobsEnd();
  expect((await huojia('audit')).status).toBe(0);
});
