import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { redis } from '@huojia/testkit/servers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PageService } from '../src/page/page.service';
import { changePrice, useTwoInstances } from './boot-item';
import { FakeProductClient } from './fake-clients';

/** No instance may serve the old page this long after a change. */
const MAX_STALENESS_MS = 1000;
/** A page that was loaded within the last half second is served even when the cache is not to be trusted. */
const PAST_RECENT_MS = 600;

const product = new FakeProductClient();

/** Makes the next load stop after it has read the price, until `resume` is called. */
function pauseNextLoad() {
  const paused = latch();
  const resumed = latch();
  const load = { isPaused: false, paused: paused.opened, resume: resumed.open };
  product.afterPriceRead = () => {
    product.afterPriceRead = async () => undefined;
    load.isPaused = true;
    paused.open();
    return resumed.opened;
  };
  return load;
}

describe('an item page', () => {
  const instances = useTwoInstances(product);
  const pricesOf = (skuId) => Promise.all(instances.map((instance) => instance.getPrice(skuId)));

  it('comes from the cache on every instance, and is current a second after a change', async () => {
    const id = product.addSku({ price: 120 });
    await instances[0].getPrice(id);
    await sleep(PAST_RECENT_MS);

    expect(await pricesOf(id)).toEqual([120, 120]);
    expect(product.countLoads(id)).toBe(1);

    await changePrice(product, id, 99);
    await sleep(MAX_STALENESS_MS);
    expect(await pricesOf(id)).toEqual([99, 99]);
  });

  it('is loaded once for 200 concurrent readers on two instances', async () => {
    const id = product.addSku();
    const visitor = { client: '127.0.0.1', id: 'visitor' };
    // The readers bypass HTTP, because 200 requests from this same process could starve the instances' heartbeats.
    const read = (_, n) => instances[n % 2].get(PageService).view(id, visitor);
    const load = pauseNextLoad();

    const reading = Promise.all(Array.from({ length: 200 }, read));
    await load.paused;
    await sleep(100);
    load.resume();

    const prices = (await reading).map((json) => JSON.parse(json).data.price);
    expect(new Set(prices)).toEqual(new Set([10]));
    expect(product.countLoads(id)).toBe(1);
  });

  it('is loaded again after a load that failed', async () => {
    const id = product.addSku();
    product.afterPriceRead = () => Promise.reject(new Error('product failed'));
    expect((await instances[0].getPage(id)).code).toBe(500);

    product.afterPriceRead = async () => undefined;

    expect(await instances[1].getPrice(id)).toBe(10);
  });

  it('is not overwritten by a slow load that read the old price', async () => {
    const id = product.addSku({ price: 120 });
    const load = pauseNextLoad();
    const slowRead = instances[0].getPrice(id);
    await load.paused;

    await changePrice(product, id, 99);
    await eventually(async () => expect(await redis('EXISTS', `cache:item:entry:${id}`)).toBe(0), 10_000);
    load.resume();

    expect(await slowRead).toBe(120);
    expect(await instances[1].getPrice(id)).toBe(99);
    expect(await instances[0].getPrice(id)).toBe(99);
  });

  it('is loaded again by an instance that finds a gap in the invalidation log', async () => {
    const id = product.addSku();
    await instances[0].getPrice(id);
    await redis('DEL', `cache:item:entry:${id}`);
    await sleep(PAST_RECENT_MS);
    await instances[0].getPrice(id);
    expect(product.countLoads(id)).toBe(1);

    await redis('HINCRBY', 'cache:item:log', 'latest', 1);
    await sleep(MAX_STALENESS_MS);

    await instances[0].getPrice(id);
    expect(product.countLoads(id)).toBe(2);
  });

  it('of an off-sale SKU is rejected from the cache', async () => {
    const id = product.addSku({ isSale: 0 });
    await instances[0].getPage(id);

    expect((await instances[0].getPage(id)).code).toBe(201);
    expect(product.countLoads(id)).toBe(1);
  });

  it.each([
    ['999999999', 'skuId: there is no SKU 999999999 on sale'],
    ['undefined', 'skuId: must be a number'],
  ])('is rejected for the id %s', async (id, message) => {
    expect(await instances[0].getPage(id)).toMatchObject({ status: 200, code: 201, ok: false, message });
  });

  provokeEveryOverHttp('sales', { 'itemPage.notOnSale': () => instances[0].getPage(999_999_999) }, [
    'itemPage.',
  ]);

  it('of an unknown id costs no load and no Redis key, and shares its query with others', async () => {
    const loadsBefore = product.loads.length;
    const queriesBefore = product.existenceQueryCount;

    const responses = await Promise.all(
      Array.from({ length: 300 }, (_, n) => instances[0].getPage(8e11 + n)),
    );

    expect(new Set(responses.map(({ code }) => code))).toEqual(new Set([201]));
    expect(product.loads).toHaveLength(loadsBefore);
    expect(product.existenceQueryCount - queriesBefore).toBeLessThan(150);
    expect(await redis('KEYS', 'cache:item:entry:8000000?????')).toEqual([]);
  });
});

describe('an expired item page', () => {
  const instances = useTwoInstances(product, { ITEM_CACHE_SECONDS: '4' });
  const pricesOf = (skuId) => Promise.all(instances.map((instance) => instance.getPrice(skuId)));

  it('is served while it is revalidated in the background, but not after a change', async () => {
    const id = product.addSku({ price: 120 });
    await instances[0].getPrice(id);
    const revalidation = pauseNextLoad();
    while (!revalidation.isPaused) {
      expect(await pricesOf(id)).toEqual([120, 120]);
      await sleep(100);
    }

    await changePrice(product, id, 99);
    await sleep(MAX_STALENESS_MS);
    expect(await pricesOf(id)).toEqual([99, 99]);

    revalidation.resume();
    await sleep(300);
    expect(await pricesOf(id)).toEqual([99, 99]);
    expect(await redis('HGET', `cache:item:entry:${id}`, 'value')).toContain('"price":99');
  });
});
