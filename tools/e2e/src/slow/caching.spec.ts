import { admin } from '@huojia/testkit/admin';
import { call, dataOf, itemPage, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance } from '@huojia/testkit/extra-instance';
import { whileFrozen, whileStopped } from '@huojia/testkit/home';
import { redis, sql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntilCached } from '../support/item-cache';

/** No cache may serve the old value this long after a change. */
const MAX_STALENESS_MS = 1000;

async function whileRedisRejectsWrites(work) {
  await redis('CONFIG', 'SET', 'min-replicas-to-write', 1);
  await work().finally(() => redis('CONFIG', 'SET', 'min-replicas-to-write', 0));
}

function whileAnotherInstanceIsFrozen(work) {
  return withInstance('item', {}, async ({ signal }) => {
    signal('SIGSTOP');
    await work().finally(() => signal('SIGCONT'));
  });
}

describe('an item page', () => {
  it('of an id that was just unknown is served as soon as the SKU exists, even if Redis was emptied', async () => {
    const { ids } = await stock([{ title: '灯芯' }]);
    const { spuId } = await admin(`getSkuById/${ids[0]}`);
    const createSku = async () =>
      (await admin('saveSkuInfo', { spuId, skuName: '灯油', price: 3, isSale: 1 })).id;

    for (const emptiesRedis of [false, true]) {
      const nextId = (await createSku()) + 1;
      expect((await call(`/api/item/${nextId}`)).code).toBe(201);
      if (emptiesRedis) await redis('FLUSHALL');
      expect(await createSku()).toBe(nextId);
      expect((await itemPage(nextId)).price).toBe(3);
    }
    await eventually(async () => expect(await redis('EXISTS', '{filter:skus}:built')).toBe(1));
  });

  it.each([
    ['Redis is stopped', (work) => whileStopped(['redis'], work)],
    ['RabbitMQ is frozen', (work) => whileFrozen('rabbitmq', work)],
    ['Redis rejects writes', whileRedisRejectsWrites],
    ['another instance is frozen with unacknowledged changes', whileAnotherInstanceIsFrozen],
  ])('is current a second after a change while %s', async (_, duringOutage) => {
    const [id] = (await stock([{ title: '烛台' }])).ids;
    await waitUntilCached(id);

    await duringOutage(async () => {
      for (const price of [6, 7]) {
        await updateSku({ id, price });
        await sleep(MAX_STALENESS_MS);
        expect((await itemPage(id)).price).toBe(price);
      }
    });

    expect((await itemPage(id)).price).toBe(7);
  });
});

it('shows a renamed category in the tree at once after a save, and a second after plain SQL', async () => {
  const { name, within } = await stock([{ title: '灯笼' }]);
  const id = within.category1Id;
  const readName = async () => {
    const tree = await dataOf(call('/api/product/getBaseCategoryList'));
    return tree.find(({ categoryId }) => categoryId === id).categoryName;
  };
  await readName();

  await admin('saveCategory', { level: 1, id, name: `${name}甲` });
  expect(await readName()).toBe(`${name}甲`);
  await sql('UPDATE base_category1 SET name = ? WHERE id = ?', [`${name}乙`, id]);
  await sleep(MAX_STALENESS_MS);
  expect(await readName()).toBe(`${name}乙`);
});
