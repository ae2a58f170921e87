import { asStaff, dataOf, innerList, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { index } from '@huojia/testkit/index-tools';
import { listSql } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';
import { holdRebuild, untilJobsEnd } from '../support/hold-rebuild';

const OLDER_INDEX = 'goods-v3-1';

const pricesOf = async (param) => (await search(param)).goodsList.map(({ price }) => price);

describe('while a new release rebuilds the index', () => {
  let shelf;
  let release;
  beforeAll(async () => {
    await untilJobsEnd();
    shelf = await stock([10, 20, 30, 40].map((price) => ({ title: '搪瓷脸盆', price })));
    await innerList(`lowerGoods/${shelf.ids[3]}`);
    release = await holdRebuild();
    await index.rename(await index.live(), OLDER_INDEX);
    await listSql('UPDATE index_state SET live_index = ?', [OLDER_INDEX]);
  });
  afterAll(async () => {
    await release();
    await untilJobsEnd();
  });

  it('a new price shows in hits, filters, sorts and the range, also where the old result was cached', async () => {
    const byPrice = { ...shelf.within, keyword: '脸盆', order: '2:asc' };
    expect(await pricesOf(byPrice)).toEqual([10, 20, 30]);

    await updateSku({ id: shelf.ids[2], price: 5 });

    await eventually(async () => expect(await pricesOf(byPrice)).toEqual([5, 10, 20]), 20_000);
    expect(await search({ ...shelf.within, priceMax: 9 })).toMatchObject({
      total: 1,
      approximate: false,
      priceRange: { min: 5, max: 20 },
    });
  });

  it('a SKU is gone, or back, as soon as the shelf call returns', async () => {
    const { within, ids } = shelf;
    expect((await innerList(`lowerGoods/${ids[0]}`)).code).toBe(200);
    expect(await search(within)).toMatchObject({ total: 2, goodsList: [{ id: ids[1] }, { id: ids[2] }] });

    expect((await innerList(`upperGoods/${ids[3]}`)).code).toBe(200);
    expect(idsOf(await search({ ...within, keyword: '搪瓷' }))).toEqual(ids.slice(1));
  });

  it('imported goods are searchable when the import says so', async () => {
    const { within, ids } = await stock([{ title: '竹编菜篮' }]);
    expect(idsOf(await search({ ...within, keyword: '菜篮' }))).toEqual(ids);
  });

  it('the new index then holds all those changes', async () => {
    expect(await index.live()).toBe(OLDER_INDEX);
    await release();
    await untilJobsEnd();

    expect(await index.names()).toEqual([expect.not.stringContaining(OLDER_INDEX)]);
    expect(await pricesOf({ ...shelf.within, order: '2:asc' })).toEqual([5, 20, 40]);
  });
});

describe('an instance of the older release, while a newer one builds its index', () => {
  const handedOver = async () =>
    (await listSql('SELECT sku_id FROM index_handover')).map((row) => row.sku_id);

  it('keeps search current, and leaves the changes for the newer release as well', async () => {
    const { within, ids } = await stock([{ title: '藤椅' }, { title: '藤桌' }]);
    await listSql("UPDATE index_state SET next_index = 'goods-v99-1'");
    try {
      await updateSku({ id: ids[0], price: 7 });
      await dataOf(asStaff(`/admin/product/cancelSale/${ids[1]}`));

      await eventually(async () => expect(await pricesOf(within)).toEqual([7]), 20_000);
      expect(await handedOver()).toEqual(expect.arrayContaining(ids));
    } finally {
      await listSql('UPDATE index_state SET next_index = NULL');
    }
    await eventually(async () => expect(await handedOver()).toEqual([]));
  });
});
