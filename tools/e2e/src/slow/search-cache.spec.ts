import { call, dataOf, innerList, metric, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { spawnInstance, withInstance } from '@huojia/testkit/extra-instance';
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const A_SECOND = 1000;

const hits = (url = settings.LIST_URL) =>
  metric(url, 'huojia_cache_reads_total', 'cache="search",source="memory"');
const searchOn = (body, url = settings.LIST_URL) => dataOf(call(`${url}/api/list`, body));

/** Waits until a result stays cached past its first second, which it may not for a while after another test's outage. */
const untilKept = (body) =>
  eventually(async () => {
    await searchOn(body);
    await sleep(A_SECOND);
    const before = await hits();
    await searchOn(body);
    expect(await hits()).toBe(before + 1);
  });

it('repeats a search from memory, and shows a shelf change in every instance by the time that it is confirmed', async () => {
  const { within, ids } = await stock([{ title: '风灯' }]);
  await withInstance('list', {}, async ({ url }) => {
    const total = async () => (await dataOf(call(`${url}/api/list`, within))).total;
    await eventually(async () => {
      await total();
      expect(await metric(url, 'huojia_cache_reads_total', 'memory')).toBeGreaterThan(0);
    });

    for (const [route, expected] of [
      ['lowerGoods', 0],
      ['upperGoods', 1],
      ['lowerGoods', 0],
    ]) {
      await total();
      await dataOf(innerList(`${route}/${ids[0]}`));
      expect(await total()).toBe(expected);
    }
  });
});

it('keeps results through changes of prices, stock and views, and each is what the engine would give', async () => {
  const prices = fc.constantFrom(5, 10, 20, 30, 40, 50, 60, 99);
  // Within a search, the goods that it finds score alike for their text, so that the engine's merges reorder nothing.
  const words = ['牛奶', '面包', '咖啡'];
  const goods = fc.sample(
    fc.record({
      title: fc.constantFrom(...words),
      category: fc.constantFrom('东 > 一', '西 > 二'),
      price: prices,
      'attr:产地': fc.constantFrom('南', '北'),
    }),
    { seed: 1, numRuns: 48, unbiased: true },
  );
  const { within, ids } = await stock(goods);
  const { categoryList, attrsList } = await searchOn(within);
  const searches = fc.sample(
    fc.record({
      keyword: fc.constantFrom(undefined, ...words, '牛排', 'kafei'),
      category2Id: fc.constantFrom(undefined, categoryList[0].categoryId),
      props: fc.constantFrom([], [`${attrsList[0].attrId}:南:产地`]),
      priceMax: fc.constantFrom(undefined, undefined, 30),
      inStock: fc.boolean(),
      order: fc.constantFrom('1', '1', '2:asc', '4'),
      pageSize: fc.constantFrom(2, 2, 12),
    }),
    { seed: 2, numRuns: 30, unbiased: true },
  );
  const changes = fc.sample(
    fc.tuple(fc.constantFrom('price', 'price', 'price', 'stock', 'views'), fc.constantFrom(...ids), prices),
    { seed: 3, numRuns: 16, unbiased: true },
  );
  // One at a time: all at once could outlast their deadline on a busy machine.
  async function resultsOf(url) {
    const results = [];
    for (const body of searches)
      results.push(omit(await searchOn({ ...within, ...body }, url), ['nextCursor', 'queryId']));
    return results;
  }

  await withInstance(
    'list',
    { SEARCH_CACHE: 'false', REQUEST_DEADLINE_MS: '60000' },
    async ({ url: uncached }) => {
      const goodsOf = async (id) =>
        (await searchOn({ ...within, pageSize: 100 }, uncached)).goodsList.find((each) => each.id === id);
      await untilKept(within);
      await resultsOf();
      let kept = 0;

      for (const [kind, id, number] of changes) {
        const { price, inStock, hotScore } = await goodsOf(id);
        const wanted = {
          price: { price: number === price ? 7 : number },
          stock: { inStock: !inStock },
          views: { hotScore: hotScore + 10 },
        }[kind];
        if (kind === 'views')
          await innerList('incrHotScores', { batchId: uniqueName(), views: [{ skuId: id, count: 10 }] });
        else if (kind === 'price') await updateSku({ id, ...wanted });
        else await sql('UPDATE sku_info SET stock = ? WHERE id = ?', [inStock ? 0 : 5, id]);
        await eventually(async () => expect(await goodsOf(id)).toMatchObject(wanted));

        await sleep(A_SECOND);

        const [right, before] = [await resultsOf(uncached), await hits()];
        expect(await resultsOf()).toEqual(right);
        kept += (await hits()) - before;
      }
      expect(kept).toBeGreaterThan((changes.length * searches.length) / 3);
    },
  );
});

it('shows a shelf change that was confirmed by an instance that cannot reach Redis', async () => {
  const { within, ids } = await stock([{ title: '马灯' }]);
  const noRedis = createServer((socket) => socket.destroy());
  await once(noRedis.listen(0, '127.0.0.1'), 'listening');
  const withoutRedis = await spawnInstance('list', {
    REQUEST_DEADLINE_MS: '60000',
    REDIS_URL: `redis://127.0.0.1:${noRedis.address().port}`,
  });
  try {
    await eventually(() => searchOn(within, withoutRedis.url));
    await untilKept(within);

    await dataOf(innerList(`lowerGoods/${ids[0]}`, undefined, withoutRedis.url));

    expect((await searchOn(within)).total).toBe(0);
  } finally {
    await withoutRedis.stop();
    noRedis.close();
  }
});
