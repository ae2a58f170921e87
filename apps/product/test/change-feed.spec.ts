import { admin, rejectionOf } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { followFeed, waitForFeed } from '@huojia/testkit/change-feed';
import { eventually } from '@huojia/testkit/eventually';
import { whileLocked } from '@huojia/testkit/locked-rows';
import { sql } from '@huojia/testkit/servers';
import { importGoods } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { FeedAuditWorker } from '../src/change-feed/feed-audit.worker';
import { ChangeSet } from '../src/changes/change-set';
import { ChangePublisher } from '../src/changes/publishing/change-publisher';
import { createShirt } from './products';
import { useProduct } from './use-product';

/** The last change of each of these SKUs, as a reader that applies the feed in order would hold it. */
const lastOf = (changes, ids) => ids.map((id) => changes.findLast(({ data }) => data.id === id));

describe('with the binlog', () => {
  const product = useProduct({ CHANGE_CAPTURE: 'binlog' });

  it('reports new, changed and deleted SKUs, with the price that shoppers pay', async () => {
    const readFeed = await followFeed();
    const { name, ids } = await importGoods([{ title: '甲', stock: 3, variantId: '44' }, { title: '乙' }]);
    await waitForFeed();
    const endTime = Date.now() + 600_000;
    await admin('priceSchedules', { name, endTime, items: [{ id: ids[0], price: 8 }] });
    await admin(`deleteSku/${ids[1]}`, undefined, 'DELETE');

    await eventually(async () =>
      expect(lastOf(await readFeed(), ids)).toMatchObject([
        {
          type: 'sku.updated',
          data: { skuName: '甲', variantId: '44', stock: 3, price: 10, priceInForce: 8, isSale: 1 },
        },
        { type: 'sku.deleted', data: { skuCode: `${name}-1` } },
      ]),
    );
    expect(await rejectionOf('changes?cursor=yesterday')).toContain('cursor');
  });

  it('reports the product’s picture for a SKU that has none of its own', async () => {
    const readFeed = await followFeed();
    const { skuIds } = await createShirt();

    await eventually(async () =>
      expect(lastOf(await readFeed(), skuIds).map((change) => change?.data.skuDefaultImg)).toEqual([
        '/red.png',
        '/1.png',
      ]),
    );
  });

  it('reports a change that commits after the reader has passed later ones', async () => {
    const { ids } = await importGoods([{ title: '甲' }, { title: '乙' }]);
    const readFeed = await followFeed();

    await whileLocked('sku_info', [ids[0]], async (erp) => {
      await erp.query('UPDATE sku_info SET price = 77 WHERE id = ?', [ids[0]]);
      await updateSku({ id: ids[1], price: 11 });
      await eventually(async () =>
        expect(lastOf(await readFeed(), ids)).toMatchObject([undefined, { data: { price: 11 } }]),
      );
      await erp.query('COMMIT');
    });

    await eventually(async () => expect(lastOf(await readFeed(), ids)[0]?.data.price).toBe(77));
  });

  it('leaves a reader that pages during concurrent edits with every last value, in rising versions', async () => {
    const { ids } = await importGoods(range(12).map((index) => ({ title: `货 ${index}`, stock: 0 })));
    const readFeed = await followFeed(3);

    const editors = ids.map(async (id) => {
      for (const stock of range(1, 11)) await updateSku({ id, stock });
    });
    await eventually(async () =>
      expect(lastOf(await readFeed(), ids).map((change) => change?.data.stock)).toEqual(ids.map(() => 10)),
    );
    await Promise.all(editors);

    const versions = (await readFeed()).map(({ data }) => data.version);
    expect(versions).toEqual([...new Set(versions)].sort((one, other) => one - other));
  });

  it('finds what changed while capture was blind, and repeats nothing else', async () => {
    const { ids } = await importGoods([{ title: '甲' }, { title: '乙' }, { title: '丙' }]);
    await admin(`deleteSku/${ids[2]}`, undefined, 'DELETE');
    const compare = async () => {
      await product.get(ChangePublisher).publish(ChangeSet.ofEverything());
      await waitForFeed();
    };
    await compare();
    const readFeed = await followFeed();
    // This is how the feed stands when it has not heard of an edit and of a deletion.
    await sql('UPDATE feed_entry SET revision = 1 WHERE sku_id IN (?)', [ids.slice(1)]);

    await compare();

    expect(await readFeed()).toMatchObject([
      { type: 'sku.updated', data: { id: ids[1] } },
      { type: 'sku.deleted', data: { id: ids[2] } },
    ]);
  });
});

describe('with no capture', () => {
  const product = useProduct();

  it('reports a change by plain SQL at the next audit', async () => {
    const { ids } = await importGoods([{ title: '甲' }]);
    const readFeed = await followFeed();
    await sql('UPDATE sku_info SET price = 77 WHERE id = ?', ids);

    product.get(FeedAuditWorker).lastAuditTime -= 3_600_000;

    await eventually(async () => expect(lastOf(await readFeed(), ids)[0]?.data.price).toBe(77));
  });
});
