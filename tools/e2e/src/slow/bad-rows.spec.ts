import { asStaff, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, isOnRedis, settings } from '@huojia/testkit/home';
import { sql, withChannel } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';
import { createConnection } from 'mysql2/promise';
import { untilJobsEnd } from '../support/hold-rebuild';

jest.setTimeout(240_000);

const HUGE_ID = '9007199254740993';

/** Runs SQL with foreign key checks off, as some scripts do. */
async function uncheckedSql(statements, values) {
  const connection = await createConnection({ uri: settings.PRODUCT_MYSQL_URL, multipleStatements: true });
  try {
    await connection.query(`SET foreign_key_checks = 0; ${statements}`, values);
  } finally {
    await connection.end();
  }
}

describe('rows that plain SQL has made invalid', () => {
  let within, good, hugeProduct, noCategory, hugePrice, longPicture, stored, unindexable, left, trigger;
  const change = (columns) => sql(`ALTER TABLE sku_info ${columns}`);

  beforeAll(async () => {
    await untilJobsEnd();
    const shelf = await stock(['好钟', '坏钟', '孤钟', '贵钟', '怪钟'].map((title) => ({ title })));
    within = shelf.within;
    [good, hugeProduct, noCategory, hugePrice, longPicture] = shelf.ids;
    // Redis holds a term of any length.
    unindexable = [hugeProduct, noCategory, hugePrice, ...(isOnRedis ? [] : [longPicture])];
    left = shelf.ids.filter((id) => !unindexable.includes(id));
    stored = await sql('SELECT id, spu_id, category3_id FROM sku_info WHERE id IN (?)', [shelf.ids]);
    await change('MODIFY price DECIMAL(30, 2) NOT NULL, MODIFY sku_default_img TEXT');
    // As on a server that forbids triggers.
    [trigger] = await sql('SHOW CREATE TRIGGER sku_info_id_insert');
    await sql('DROP TRIGGER sku_info_id_insert');
    await untilJobsEnd();
    await uncheckedSql(
      `BEGIN;
       INSERT INTO sku_info (id, spu_id, sku_name, price, category3_id, is_sale)
         SELECT -7, spu_id, '负钟', 1, category3_id, 1 FROM sku_info WHERE id = ${good};
       INSERT INTO sku_info (id, spu_id, sku_name, price, category3_id, is_sale)
         SELECT ${HUGE_ID}, spu_id, '巨钟', 1, category3_id, 1 FROM sku_info WHERE id = ${good};
       UPDATE sku_info SET spu_id = ${HUGE_ID} WHERE id = ${hugeProduct};
       UPDATE sku_info SET category3_id = 987654321 WHERE id = ${noCategory};
       UPDATE sku_info SET price = 1e16 WHERE id = ${hugePrice};
       UPDATE sku_info SET sku_default_img = REPEAT('x', 40000) WHERE id = ${longPicture};
       UPDATE sku_info SET price = 12 WHERE id = ${good};
       COMMIT`,
    );
  });

  afterAll(async () => {
    await sql(`DELETE FROM sku_info WHERE id IN (-7, ${HUGE_ID})`);
    await sql(trigger['SQL Original Statement']);
    for (const { id, ...row } of stored)
      await uncheckedSql('UPDATE sku_info SET ?, price = 10, sku_default_img = NULL WHERE id = ?', [row, id]);
    await change(
      'MODIFY price DECIMAL(12, 2) NOT NULL, MODIFY sku_default_img VARCHAR(2000), AUTO_INCREMENT = 1',
    );
    await eventually(async () => expect((await search(within)).total).toBe(stored.length));
    await untilJobsEnd();
  });

  it('leave search, and a price that changed with them arrives', async () => {
    await eventually(async () => {
      const found = await search(within);
      expect([idsOf(found), found.goodsList[0].price]).toEqual([left, 12]);
    }, 20_000);
    expect(await withChannel((channel) => channel.checkQueue('huojia.list.edit.dead'))).toMatchObject({
      messageCount: 0,
    });
  });

  it('are named by the audit in plain words', async () => {
    const { status, stdout } = await huojia('audit');

    expect(stdout).toContain(
      `SKU ${HUGE_ID} cannot be indexed: its id is not between 1 and 9007199254740991.`,
    );
    expect(stdout).toContain('SKU -7 cannot be indexed');
    expect(stdout).toContain(`SKU ${hugeProduct} cannot be indexed: the id of its product, ${HUGE_ID},`);
    expect(stdout).toContain(`SKU ${noCategory} cannot be indexed: its category does not exist.`);
    expect(stdout).toContain(`SKU ${hugePrice} cannot be indexed: its price is negative or too large.`);
    expect(stdout.includes(`SKU ${longPicture} cannot be indexed: the search engine refuses it`)).toBe(
      !isOnRedis,
    );
    expect(stdout).toContain('Otherwise the index matches the database.');
    expect(status).toBe(1);
  });

  it('do not stop a rebuild', async () => {
    const { status, stdout, stderr } = await huojia('reindex', '--json');

    expect({ status, stderr }).toMatchObject({ status: 0 });
    expect(JSON.parse(stdout).unindexable).toBe(unindexable.length + 2);
    expect(idsOf(await search(within))).toEqual(left);
  });

  it('are not reported as searchable to an import or a shelf call', async () => {
    const skus = [good, ...unindexable].map((id) => ({ id, revision: 0 }));
    const pending = await dataOf(asStaff('/admin/list/pending', { skus }));

    expect(pending.skuIds).toEqual(unindexable);
    expect(pending.unindexable.map(({ id }) => Number(id))).toEqual(unindexable);
    expect(await innerList(`upperGoods/${noCategory}`)).toMatchObject({
      code: 201,
      message: `skuId: search cannot show SKU ${noCategory}: its category does not exist`,
    });
  });
});
