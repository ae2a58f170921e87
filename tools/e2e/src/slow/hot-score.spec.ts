import { call, innerList, itemPage, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { callFrom, newAddress, useClientAddresses } from '@huojia/testkit/from-address';
import { index } from '@huojia/testkit/index-tools';
import { redis } from '@huojia/testkit/servers';
import { idsOf, stock } from '@huojia/testkit/stock';

useClientAddresses();
const teas = () => stock([{ title: '绿茶' }, { title: '红茶' }, { title: '白茶' }]);
const hottest = (within) => search({ ...within, order: '4:desc' });
const scoreReaches = (within, id, hotScore) =>
  eventually(async () => expect((await hottest(within)).goodsList[0]).toMatchObject({ id, hotScore }));

describe('hot score', () => {
  it('raises a viewed item, with at most one index write per ten views', async () => {
    const { within, ids } = await teas();
    expect(idsOf(await hottest(within))).toEqual(ids);

    // Every write of a document carries a new version, and the views are too slow for batching to hide one.
    const versions = new Set();
    const noteVersion = async () => versions.add((await index.read(ids[2])).version);
    await noteVersion();
    for (let views = 1; views <= 30; views += 1) {
      await callFrom(newAddress(), `/api/item/${ids[2]}`);
      await eventually(async () =>
        expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[2]}`)).toBe(String(views)),
      );
      await noteVersion();
    }
    await scoreReaches(within, ids[2], 30);
    await noteVersion();

    expect(versions.size - 1).toBeLessThanOrEqual(3);
    expect(idsOf(await hottest(within))).toEqual([ids[2], ids[0], ids[1]]);
  });

  it('is not earned by a SKU that is off sale', async () => {
    const { ids } = await teas();
    await innerList(`lowerGoods/${ids[0]}`);

    expect((await call(`/api/item/${ids[0]}`)).code).toBe(201);
    await itemPage(ids[1]);

    await eventually(async () => expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[1]}`)).toBe('1'));
    expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[0]}`)).toBeNull();
  });
});
