import { Publisher } from '@huojia/platform/messaging';
import { SeededRandom } from '@huojia/platform/runtime';
import { admin, ask, rejectionOf } from '@huojia/testkit/admin';
import { innerProduct, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { createConnection } from 'mysql2/promise';
import { SchedulePruningWorker } from '../src/catalogue/price-schedules/schedule-pruning.worker';
import { exportOf, importFile, importRows, undoLastImport } from './catalogue-files';
import { usePublishedEvents } from './published-events';
import { useProduct } from './use-product';

const HOUR = 3_600_000;

const product = useProduct();
const takeEvents = usePublishedEvents();

afterEach(() => jest.restoreAllMocks());

const inHours = (hours) => Date.now() + hours * HOUR;
const schedule = async (items, times = {}) =>
  (await admin('priceSchedules', { name: '双11', endTime: inHours(1), ...times, items })).id;
const change = (id, update) => admin(`priceSchedules/${id}`, update, 'PUT');
const priceOf = (id) => innerProduct(`getSkuPrice/${id}`);
const innerPost = async (route, body) => {
  const headers = { 'x-inner-key': settings.INNER_KEY };
  const url = `${settings.PRODUCT_URL}/api/product/inner/${route}`;
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
};
const snapshotOf = async (id) => (await innerPost('getSkuSnapshots', { skuIds: [id] }))[0];

/** Waits until no schedule is due, and returns the events since the last call. */
async function published() {
  await eventually(async () =>
    expect(await sql('SELECT id FROM price_schedule WHERE due_time <= UTC_TIMESTAMP(3)')).toEqual([]),
  );
  return takeEvents();
}
const publishedIds = async () => (await published()).flatMap(({ skuIds }) => skuIds).sort((a, b) => a - b);

describe('a price schedule', () => {
  it('gives every reader the price that a plain model of the rules gives', async () => {
    const random = new SeededRandom('price in force');
    const skus = range(12).map(() => ({ price: random.int(2, 6), listPrice: random.pick([null, 6, 8]) }));
    const { ids } = await importGoods(skus.map((sku) => ({ title: '茶', ...sku })));
    // Whole hours from half an hour ago, so that many boundaries coincide and none passes during the test.
    const origin = inHours(-0.5);
    const schedules = range(8).map(() => {
      const from = random.int(-1, 3);
      const items = random.sample(ids, 4).map((id) => ({ id, price: random.int(1, 6) }));
      return {
        startTime: origin + from * HOUR,
        endTime: origin + random.int(Math.max(from, 0) + 1, 5) * HOUR,
        items,
      };
    });
    for (const { items, ...times } of schedules) await schedule(items, times);
    const expectedAt = (time) =>
      ids.map((id, index) => {
        const offers = schedules
          .filter(({ startTime, endTime }) => startTime <= time && time < endTime)
          .flatMap(({ items, endTime }) =>
            items.filter((item) => item.id === id).map(({ price }) => ({ price, endTime })),
          )
          .sort((one, other) => one.price - other.price || other.endTime - one.endTime);
        const price = offers[0]?.price ?? skus[index].price;
        const struck = skus[index].listPrice ?? skus[index].price;
        const priceEndTime = offers[0] ? new Date(offers[0].endTime).toISOString() : null;
        return {
          id,
          price,
          listPrice: struck > price ? struck : null,
          priceEndTime,
          regularPrice: skus[index].price,
        };
      });

    for (const time of range(-1, 6).flatMap((hour) => [origin + hour * HOUR - 1, origin + hour * HOUR]))
      expect(await admin('previewPrices', { skuIds: ids, time })).toEqual(expectedAt(time));
    for (const { id, price, listPrice } of expectedAt(Date.now())) {
      expect(await priceOf(id)).toBe(price);
      expect(await innerProduct(`getSkuInfo/${id}`)).toMatchObject({ price, listPrice });
      expect(await innerPost('getSkuOffers', { skuIds: [id] })).toMatchObject([{ price: price * 100 }]);
      expect((await snapshotOf(id)).goods).toMatchObject({
        priceCents: price * 100,
        listPriceCents: listPrice && listPrice * 100,
      });
    }
  });

  it('publishes its SKUs with new revisions when it starts and when it ends, even one that is locked', async () => {
    const { ids } = await importGoods([{ title: '壶' }, { title: '杯' }]);
    const { revision } = await snapshotOf(ids[0]);
    await published();
    const locker = await createConnection(settings.PRODUCT_MYSQL_URL);
    try {
      await locker.query('START TRANSACTION');
      await locker.query('SELECT id FROM sku_info WHERE id = ? FOR UPDATE', [ids[1]]);
      const id = await schedule(
        ids.map((skuId) => ({ id: skuId, price: 7 })),
        { startTime: inHours(0.5) },
      );
      expect(await published()).toEqual([]);

      const startTime = Date.now() + 300;
      await change(id, { startTime, endTime: startTime + 1000 });

      await eventually(async () =>
        expect(await sql('SELECT due_time FROM price_schedule WHERE id = ?', [id])).toEqual([
          { due_time: null },
        ]),
      );
    } finally {
      await locker.end();
    }
    expect(await published()).toEqual(Array(2).fill({ lane: 'edit', skuIds: ids, siblingIds: [] }));
    expect((await snapshotOf(ids[0])).revision).toBeGreaterThan(revision);
    expect(await priceOf(ids[0])).toBe(10);
  });

  it('of many SKUs first invalidates all item pages, and is published on the bulk lane', async () => {
    const { ids } = await importGoods(range(1100).map(() => ({ title: '钉' })));
    await published();
    const publish = jest.spyOn(product.get(Publisher), 'publish');

    await schedule(ids.map((id) => ({ id, price: 1 })));

    const events = await published();
    expect(events.map(({ lane, skuIds }) => [lane, skuIds.length])).toEqual([
      ['bulk', 1000],
      ['bulk', 100],
    ]);
    expect(publish.mock.calls[0][1]).toMatchObject([
      { routingKey: 'huojia.item.edit', payload: expect.stringContaining('"everything":true') },
    ]);
  });

  it('can be edited and deleted while it runs, and publishes each SKU that this affects', async () => {
    const { name, ids } = await importGoods(range(4).map(() => ({ title: '碗' })));
    const id = await schedule(range(3).map((index) => ({ skuCode: `${name}-${index}`, price: 7 })));
    await published();

    await change(id, {
      items: [
        { id: ids[1], price: 7 },
        { id: ids[2], price: 6 },
      ],
    });
    expect(await publishedIds()).toEqual([ids[0], ids[2]]);
    await change(id, { name: '返场', setItems: [{ id: ids[3], price: 5 }], removeIds: [ids[2]] });
    expect(await publishedIds()).toEqual([ids[2], ids[3]]);
    expect(await Promise.all(ids.map(priceOf))).toEqual([10, 7, 10, 5]);
    expect(await admin(`priceSchedules/${id}?page=2&limit=1`)).toMatchObject({
      name: '返场',
      state: 'running',
      itemCount: 2,
      items: { total: 2, records: [{ id: ids[3], skuCode: `${name}-3`, price: 5, regularPrice: 10 }] },
    });

    await change(id, { startTime: inHours(0.5) });
    expect(await publishedIds()).toEqual([ids[1], ids[3]]);
    expect((await admin(`priceSchedules?state=upcoming&skuId=${ids[1]}`)).records).toMatchObject([{ id }]);
    await change(id, { startTime: inHours(-1) });
    await admin(`deleteSku/${ids[3]}`, undefined, 'DELETE');
    await published();
    expect(await priceOf(ids[1])).toBe(7);

    await admin(`priceSchedules/${id}`, undefined, 'DELETE');
    expect(await priceOf(ids[1])).toBe(10);
    expect(await publishedIds()).toEqual([ids[1]]);
    expect(await rejectionOf(`priceSchedules/${id}`)).toBe(`id: there is no price schedule ${id}`);
    while (await product.get(SchedulePruningWorker).pruneBatch());
    expect(await sql('SELECT sku_id FROM scheduled_price WHERE schedule_id = ?', [id])).toEqual([]);
  });

  it('is refused with its cause, and changes nothing', async () => {
    const { name, ids } = await importGoods([{ title: '盘', listPrice: 12 }]);
    const [id] = ids;
    const good = { name, endTime: inHours(2), items: [{ id, price: 5 }] };
    const scheduleId = (await admin('priceSchedules', good)).id;
    const before = await admin(`priceSchedules/${scheduleId}`);

    for (const [mistake, message] of [
      [{ startTime: inHours(3) }, 'endTime: must be after startTime'],
      [{ startTime: inHours(-2), endTime: inHours(-1) }, 'endTime: has passed'],
      [{ endTime: '2099-11-11 00:00' }, 'endTime: must be a time with its offset'],
      [{ items: [] }, 'items: '],
      [
        {
          items: [
            { id, price: 4 },
            { id: 999_999_999, price: 1 },
          ],
        },
        'items[1].id: there is no SKU 999999999',
      ],
      [{ items: [{ skuCode: 'nothing', price: 1 }] }, 'items[0].skuCode: no SKU has the code nothing'],
      [
        {
          items: [
            { id, price: 4 },
            { skuCode: `${name}-0`, price: 3 },
          ],
        },
        'given twice, first as items[0]',
      ],
      [{ items: [{ id, price: 0 }] }, 'items[0].price: must be above 0'],
      [{ items: [{ id, price: 12.01 }] }, 'items[0].price: 12.01 is above the list price, 12'],
      [{ items: [{ price: 1 }] }, 'must have either id or skuCode'],
    ]) {
      const body = { ...good, items: [{ id, price: 4 }], ...mistake };
      expect(await rejectionOf('priceSchedules', body)).toContain(message);
      expect(await rejectionOf(`priceSchedules/${scheduleId}`, body, 'PUT')).toContain(message);
    }
    const tooMany = { ...good, items: Array(100_001).fill({ id, price: 4 }) };
    expect(await rejectionOf('priceSchedules', tooMany)).toContain('at most 100000 elements');
    expect(await ask('updateSkuInfo', tooMany)).toMatchObject({
      status: 413,
      message: 'body: must be at most 1 MB',
    });

    expect(await admin(`priceSchedules/${scheduleId}`)).toEqual(before);
    expect((await admin(`priceSchedules?skuId=${id}`)).total).toBe(1);
  });

  it('never becomes the regular price, when staff save a SKU or import an export as they got it', async () => {
    const { name, ids } = await importGoods([{ title: '勺' }]);
    const scheduleId = await schedule([{ id: ids[0], price: 7 }]);

    const sku = await admin(`getSkuById/${ids[0]}`);
    await updateSku(sku);
    const rows = await exportOf(name);

    expect(sku).toMatchObject({ price: 10, listPrice: null, scheduledPrice: { scheduleId, price: 7 } });
    expect(rows).toMatchObject([{ price: '10', listPrice: '', scheduledPrice: '7' }]);
    expect(await importRows(rows, { overwrite: true })).toMatchObject({ unchanged: 1, warnings: [] });
    expect(await admin(`getSkuById/${ids[0]}`)).toEqual(sku);
  });
});

describe('an imported offer', () => {
  async function importOffer() {
    const code = uniqueName();
    const file = `Type,SKU,Name,Categories,Regular price,Sale price,Date sale price ends\nsimple,${code},壶,${code},100,79,2090-11-11`;
    await importFile(file);
    const [{ id }] = await sql('SELECT id FROM sku_info WHERE sku_code = ?', [code]);
    const schedules = async () => (await admin(`priceSchedules?skuId=${id}`)).records;
    return { id, file, schedules };
  }

  it('follows the file again after staff change it, and stays the only one of its SKU', async () => {
    const { id, file, schedules } = await importOffer();
    for (const update of [{ setItems: [{ id, price: 89 }] }, { endTime: inHours(1) }]) {
      await change((await schedules())[0].id, update);
      expect(await importFile(file)).toMatchObject({ updated: 1 });
      expect(await schedules()).toMatchObject([{ imported: true, endTime: expect.stringMatching(/^2090/) }]);
      expect(await priceOf(id)).toBe(79);
    }

    const { ids } = await importGoods([{ title: '杯' }]);
    const route = `priceSchedules/${(await schedules())[0].id}`;
    expect(await rejectionOf(route, { setItems: [{ id: ids[0], price: 1 }] }, 'PUT')).toMatch(
      'takes no other SKU',
    );
  });

  it('gives way to a lower regular price', async () => {
    const { id } = await importOffer();

    await updateSku({ id, price: 60 });

    expect(await priceOf(id)).toBe(60);
    expect(await admin('previewPrices', { skuIds: [id] })).toMatchObject([{ price: 60, priceEndTime: null }]);
  });
});

describe('a list price', () => {
  it('cannot be set below the price, but does not stop a program that only raises the price', async () => {
    const { name, ids } = await importGoods([{ title: '锅', listPrice: 15 }]);
    const [id] = ids;
    const skuCode = `${name}-0`;
    const cause = 'price: 20 is above the list price, 15';

    expect(await rejectionOf('updateSkuInfo', { id, price: 20, listPrice: 15 })).toBe(cause);
    expect(await admin('batchUpdate', { items: [{ skuCode, price: 20, listPrice: 15 }] })).toMatchObject({
      updated: 0,
      refused: [{ reason: cause }],
    });
    expect((await importRows([{ sku: skuCode, price: 20, 划线价: 15 }])).refused).toMatchObject([
      { reason: cause },
    ]);
    expect(await innerProduct(`getSkuInfo/${id}`)).toMatchObject({ price: 10, listPrice: 15 });

    await admin('batchUpdate', { items: [{ skuCode, price: 20 }] });
    await updateSku({ ...(await admin(`getSkuById/${id}`)), price: 21 });
    expect(await innerProduct(`getSkuInfo/${id}`)).toMatchObject({ price: 21, listPrice: null });
    expect(await importRows(await exportOf(name), { overwrite: true })).toMatchObject({ unchanged: 1 });

    await admin('batchUpdate', { items: [{ skuCode, listPrice: 30 }] });
    expect((await admin(`getSkuById/${id}`)).listPrice).toBe(30);
    await updateSku({ id, listPrice: '' });
    expect((await admin(`getSkuById/${id}`)).listPrice).toBeNull();
  });
});

it("imports WooCommerce's dated sale as a schedule, once, and takes it back on undo", async () => {
  const name = uniqueName();
  const year = new Date().getFullYear() + 2;
  const importSale = (price, end) =>
    importFile(
      `Type,SKU,Name,Published,Regular price,Sale price,Date sale price ends\nsimple,${name},Mug,1,10,${price},${end}`,
    );
  const countSchedules = async () => (await admin('priceSchedules')).total;
  const countBefore = await countSchedules();

  await importSale(8, `${year}-01-31`);
  const [{ id }] = await sql('SELECT id FROM sku_info WHERE sku_code = ?', [name]);
  const first = { price: 8, listPrice: 10, scheduledPrice: { endTime: new Date(year, 1, 1).toISOString() } };
  expect(await innerProduct(`getSkuInfo/${id}`)).toMatchObject(first);
  expect(await importSale(8, `${year}-01-31`)).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await undoLastImport()).toMatchObject({ removed: 1, leftAlone: [] });
  expect(await countSchedules()).toBe(countBefore);

  await importSale(8, `${year}-01-31`);
  const [{ id: again }] = await sql('SELECT id FROM sku_info WHERE sku_code = ?', [name]);
  for (const [end, scheduledPrice] of [
    [`${year}-02-10`, { price: 9 }],
    ['', null],
  ]) {
    expect(await importSale(9, end)).toMatchObject({ updated: 1 });
    expect(await innerProduct(`getSkuInfo/${again}`)).toMatchObject({
      price: 9,
      listPrice: 10,
      scheduledPrice,
    });
    expect(await undoLastImport()).toMatchObject({ reverted: 1, leftAlone: [] });
    expect(await innerProduct(`getSkuInfo/${again}`)).toMatchObject(first);
    expect(await countSchedules()).toBe(countBefore + 1);
  }
});

it('names the ids that the catalogue does not have', async () => {
  const { ids, within } = await importGoods([{ title: '筷', onSale: 0 }]);

  expect(
    await innerPost('getUnknownIds', {
      skuId: [...ids, 999_999_999],
      category1Id: [within.category1Id],
      tmId: [999_999_998],
    }),
  ).toMatchObject({
    skuId: [999_999_999],
    category1Id: [],
    tmId: [999_999_998],
  });
});
