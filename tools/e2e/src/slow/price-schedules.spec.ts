import { admin } from '@huojia/testkit/admin';
import { asStaff, dataOf, innerProduct, itemPage, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, kill, scratchFile, up } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { stock } from '@huojia/testkit/stock';
import { setTimeout as sleep } from 'node:timers/promises';
import { useBrowser } from '../support/browser';
import { waitUntilCached } from '../support/item-cache';
import { waitForHeading, waitForLoad } from '../support/storefront';

const HOUR_MS = 3_600_000;
/** It leaves time to kill product before the boundary. */
const LEAD_MS = 3000;

const open = useBrowser();
const created = [];

/** Creates a record, and returns its id and a function that gives it another period. */
async function create(kind, record, period) {
  const { id } = await dataOf(asStaff(`/admin/list/${kind}`, { ...record, ...period }));
  const path = `/admin/list/${kind}/${id}`;
  created.unshift(path);
  return { id, move: (moved) => dataOf(asStaff(path, { ...record, ...moved }, 'PUT')) };
}

afterAll(async () => {
  for (const path of created) await dataOf(asStaff(path, undefined, 'DELETE'));
});

it('starts and ends a campaign with a sheet of prices everywhere, though product is killed across both moments', async () => {
  // Sold-out goods come last unless they are pinned, so views of the item pages cannot change which is first.
  const { name, within, ids } = await stock([
    { title: '电饭煲', price: 100, tags: ['双11'] },
    { title: '电水壶', price: 50, listPrice: 80, stock: 0 },
    { title: '电风扇', price: 30, stock: 0 },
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

  const later = { startTime: inHours(1) };
  const title = `${name} 会场`;
  const rule = await create('rules', { ...within, pin: [ids[1]] }, later);
  const collection = await create('collections', { slug: name, title, search: within }, later);
  await create('banners', { collectionId: collection.id });

  const page = await open();
  async function shopperSees({ first, price, isRunning }) {
    await eventually(async () => {
      await page.goto(`/search?c1=${within.category1Id}`);
      await waitForLoad(page);
      expect(await page.locator('main h3').first().innerText()).toBe(first);
      expect(await page.getByRole('link', { name: first }).innerText()).toMatch(
        new RegExp(`¥\\s*${price}\\b`),
      );
      const banners = page.waitForResponse(/banners/);
      await page.goto('/');
      await banners;
      await waitForLoad(page);
      expect(await page.getByRole('link', { name: title }).count()).toBe(Number(isRunning));
    });
    await page.goto(`/collections/${name}`);
    await waitForHeading(page, isRunning ? title : '这个活动不在进行中');
  }

  /** Moves a boundary to a moment from now, and keeps product dead until it has passed. */
  async function killAcross(boundary) {
    await waitUntilCached(ids[0]);
    const time = Date.now() + LEAD_MS;
    const period = { [boundary]: time };
    await Promise.all([
      admin(`priceSchedules/${id}`, period, 'PUT'),
      rule.move(period),
      collection.move(period),
    ]);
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
  await shopperSees({ first: '电饭煲', price: 100, isRunning: false });
  await killAcross('startTime');
  await allShow([
    [79, 100],
    [39, 80],
    [19, 30],
  ]);
  await shopperSees({ first: '电水壶', price: 39, isRunning: true });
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
  await shopperSees({ first: '电饭煲', price: 120, isRunning: false });

  expect(await huojia('audit')).toMatchObject({ status: 0 });
});
