import { admin } from '@huojia/testkit/admin';
import { call, dataOf, itemPage, metric, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { latch, withInstance, withProxy } from '@huojia/testkit/extra-instance';
import { settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { redis, sql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENT = { REQUEST_DEADLINE_MS: '60000' };
/** What the product promises. Waiting longer can only help a test, so none is timed. */
const A_SECOND = 1000;

const priceAt = async (url, id) => (await dataOf(call(`${url}/api/item/${id}`))).price;
const reads = (url, source) => metric(url, 'huojia_cache_reads_total', `cache="item",source="${source}"`);

/** Until the page comes from that copy's memory with no load in the last half second. */
async function untilCached(url, id) {
  await eventually(async () => {
    await priceAt(url, id);
    await sleep(600);
    const before = await reads(url, 'memory');
    await priceAt(url, id);
    expect(await reads(url, 'memory')).toBe(before + 1);
  });
}

/** Two more copies of item, whose calls to product go through `relay`. */
const withTwoCopies = (relay, changed, work) =>
  withProxy(settings.PRODUCT_URL, relay, (PRODUCT_URL) =>
    withInstance('item', { ...changed, PRODUCT_URL }, (one) =>
      withInstance('item', { ...changed, PRODUCT_URL }, (other) => work([one.url, other.url])),
    ),
  );

describe('item pages', () => {
  it('are loaded once for 200 readers over two processes, and again after a load that failed (C2)', async () => {
    const { ids } = await stock([{ title: '暖手炉' }, { title: '手炉套' }, { title: '炭饼' }]);
    const loads = [];
    let fails = true;
    const relay = async (path, _body, forward) => {
      if (!path.includes('getSkuInfo')) return forward();
      loads.push(Number(path.split('/').at(-1)));
      return fails && path.endsWith(`/${ids[1]}`) ? { status: 500, headers: {}, body: '' } : forward();
    };

    await withTwoCopies(relay, PATIENT, async (urls) => {
      await Promise.all(urls.map((url) => untilCached(url, ids[2])));
      // A starved machine may let a lease run out, so it is given fresh chances.
      await eventually(async () => {
        await redis('DEL', `cache:item:entry:${ids[0]}`);
        await updateSku({ id: ids[0], price: 10 });
        await sleep(A_SECOND);
        loads.length = 0;
        const prices = await Promise.all(Array.from({ length: 200 }, (_, n) => priceAt(urls[n % 2], ids[0])));
        expect([new Set(prices), loads]).toEqual([new Set([10]), [ids[0]]]);
      });

      expect((await call(`${urls[0]}/api/item/${ids[1]}`)).code).toBe(500);
      fails = false;
      expect(await priceAt(urls[1], ids[1])).toBe(10);
    });
  });

  it('that have expired are served at once and refreshed behind, but never once they have changed', async () => {
    const {
      ids: [id],
    } = await stock([{ title: '走马灯', price: 120 }]);
    let stall;
    const relay = async (path, _body, forward) => {
      const answer = await forward();
      if (stall && path.includes('getSkuPrice')) {
        const { reached, mayEnd } = stall;
        stall = undefined;
        reached.open();
        await mayEnd.opened;
      }
      return answer;
    };

    await withTwoCopies(relay, { ...PATIENT, ITEM_CACHE_SECONDS: '4' }, async (urls) => {
      await untilCached(urls[0], id);
      const { reached, mayEnd } = (stall = { reached: latch(), mayEnd: latch() });
      while (stall) for (const url of urls) expect(await priceAt(url, id).finally(() => sleep(50))).toBe(120);
      await reached.opened;

      await updateSku({ id, price: 99 });
      for (const url of urls) await eventually(async () => expect(await priceAt(url, id)).toBe(99));
      mayEnd.open();
      await sleep(300);

      expect(await Promise.all([...urls, settings.ITEM_URL].map((url) => priceAt(url, id)))).toEqual([
        99, 99, 99,
      ]);
    });
  });

  it('of an id that was just unknown are served as soon as it exists, even with Redis emptied (C3)', async () => {
    const { ids } = await stock([{ title: '灯芯' }]);
    const { spuId } = await admin(`getSkuById/${ids[0]}`);
    const create = async () =>
      (await admin('saveSkuInfo', { spuId, skuName: '灯油', price: 3, isSale: 1 })).id;

    for (const meanwhile of [() => undefined, () => redis('FLUSHALL')]) {
      const next = (await create()) + 1;
      expect((await call(`/api/item/${next}`)).code).toBe(201);
      await meanwhile();
      expect(await create()).toBe(next);
      expect((await itemPage(next)).price).toBe(3);
    }
    await eventually(async () => expect(await redis('EXISTS', '{filter:skus}:built')).toBe(1));
  });

  it('of unknown ids cost few reads and no keys, and of off-sale ones are remembered', async () => {
    const { ids } = await stock([{ title: '灯罩', onSale: false }]);
    const asked = (route) => metric(settings.PRODUCT_URL, 'huojia_http_request_seconds_count', route);
    const before = [await asked('inner/getSkuInfo'), await asked('getExistingSkuIds')];

    const answers = await Promise.all(
      Array.from({ length: 300 }, (_, n) => call(`${settings.ITEM_URL}/api/item/${8e11 + n}`)),
    );

    expect(new Set(answers.map(({ code }) => code))).toEqual(new Set([201]));
    expect(await asked('inner/getSkuInfo')).toBe(before[0]);
    expect((await asked('getExistingSkuIds')) - before[1]).toBeLessThan(150);
    expect(await redis('KEYS', 'cache:item:entry:8000000*')).toEqual([]);
    await eventually(async () => {
      await call(`/api/item/${ids[0]}`);
      const loads = await asked('inner/getSkuInfo');
      expect([(await call(`/api/item/${ids[0]}`)).code, await asked('inner/getSkuInfo')]).toEqual([
        201,
        loads,
      ]);
    });
  });

  it.each([
    ['Redis is stopped', (work) => whileStopped(['redis'], work)],
    ['RabbitMQ is frozen', (work) => whileFrozen('rabbitmq', work)],
    [
      'Redis refuses writes',
      async (work) => {
        await redis('CONFIG', 'SET', 'min-replicas-to-write', 1);
        await work().finally(() => redis('CONFIG', 'SET', 'min-replicas-to-write', 0));
      },
    ],
    [
      'another copy is frozen with changes in hand',
      (work) =>
        withInstance('item', {}, async ({ signal }) => {
          signal('SIGSTOP');
          await work().finally(() => signal('SIGCONT'));
        }),
    ],
  ])('are still right a second after a change while %s', async (_, during) => {
    const {
      ids: [id],
    } = await stock([{ title: '烛台' }]);
    await untilCached(settings.ITEM_URL, id);

    await during(async () => {
      for (const price of [6, 7]) {
        await updateSku({ id, price });
        await sleep(A_SECOND);
        expect((await itemPage(id)).price).toBe(price);
      }
    });

    expect((await itemPage(id)).price).toBe(7);
  });

  it('are dropped by a copy that finds that it has missed invalidations', async () => {
    const {
      ids: [id],
    } = await stock([{ title: '火折' }]);
    await untilCached(settings.ITEM_URL, id);
    await redis('DEL', `cache:item:entry:${id}`);
    const before = await reads(settings.ITEM_URL, 'origin');

    await redis('HINCRBY', 'cache:item:log', 'latest', 1);

    await eventually(async () => {
      await itemPage(id);
      expect(await reads(settings.ITEM_URL, 'origin')).toBeGreaterThan(before);
    });
  });
});

it('shows a category in the tree at once when saved, and a second after plain SQL', async () => {
  const nameOf = async (id) =>
    (await dataOf(call('/api/product/getBaseCategoryList'))).find(({ categoryId }) => categoryId === id)
      .categoryName;
  const { name, within } = await stock([{ title: '灯笼' }]);
  await nameOf(within.category1Id);

  await admin('saveCategory', { level: 1, id: within.category1Id, name: `${name}甲` });
  expect(await nameOf(within.category1Id)).toBe(`${name}甲`);
  await sql('UPDATE base_category1 SET name = ? WHERE id = ?', [`${name}乙`, within.category1Id]);
  await sleep(A_SECOND);
  expect(await nameOf(within.category1Id)).toBe(`${name}乙`);
});
