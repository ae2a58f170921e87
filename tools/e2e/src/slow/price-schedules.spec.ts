import { admin } from '@huojia/testkit/admin';
import { innerProduct, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, kill, scratchFile, up } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntilCached } from '../support/item-cache';

const HOUR_MS = 3_600_000;
/** It leaves time to kill product before the boundary. */
const LEAD_MS = 3000;

it('starts and ends a sheet of prices everywhere, though product is killed across both moments', async () => {
  const { name, within, ids } = await stock([
    { title: '电饭煲', price: 100, tags: ['双11'] },
    { title: '电水壶', price: 50, listPrice: 80 },
    { title: '电风扇', price: 30 },
  ]);
  const allShow = (expected) =>
    eventually(async () => {
      const { goodsList } = await search(within);
      expect(goodsList).toHaveLength(expected.length);
      for (const [index, [price, listPrice]] of expected.entries()) {
        const id = ids[index];
        const hit = goodsList.find((goods) => goods.id === id);
        expect([hit.price, hit.listPrice ?? null]).toEqual([price, listPrice]);
        expect(await itemPage(id)).toMatchObject({ price, listPrice, skuInfo: { price, listPrice } });
        expect(await innerProduct(`getSkuPrice/${id}`)).toBe(price);
      }
    });
  const inHours = (hours) => new Date(Date.now() + hours * HOUR_MS).toISOString();
  const endTime = inHours(2);
  const schedule = (sheet) =>
    huojia('prices', 'schedule', scratchFile(sheet), '--start', inHours(1), '--end', endTime, '--json');

  expect(await schedule(`货号,活动价\n${name}-0,79\n${name}-1,81`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 3, price: 81 is above the list price, 80'),
  });
  const { id } = JSON.parse((await schedule(`货号,活动价\n${name}-0,79\n${name}-1,39\n${name}-2,19`)).stdout);

  /** Moves a boundary to a moment from now, and keeps product dead until it has passed. */
  async function killAcross(boundary) {
    await waitUntilCached(ids[0]);
    const time = Date.now() + LEAD_MS;
    await admin(`priceSchedules/${id}`, { [boundary]: time }, 'PUT');
    await kill('product');
    try {
      await sleep(time - Date.now());
      expect(
        await sql('SELECT id FROM price_schedule WHERE id = ? AND due_time <= UTC_TIMESTAMP(3)', [id]),
      ).toHaveLength(1);
    } finally {
      await up('product');
    }
  }

  await allShow([
    [100, null],
    [50, 80],
    [30, null],
  ]);
  await killAcross('startTime');
  await allShow([
    [79, 100],
    [39, 80],
    [19, 30],
  ]);
  expect(await itemPage(ids[0])).toMatchObject({ priceEndTime: endTime, tags: ['双11'] });

  await updateSku({ id: ids[0], price: 120 });
  await admin(`deleteSku/${ids[2]}`, undefined, 'DELETE');
  await allShow([
    [79, 120],
    [39, 80],
  ]);
  await killAcross('endTime');
  await allShow([
    [120, null],
    [50, 80],
  ]);

  expect(await huojia('audit')).toMatchObject({ status: 0 });
});
