import { admin, ask } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, search, updateSku } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { withInstance, withProxy } from '@huojia/testkit/extra-instance';
import { settings } from '@huojia/testkit/home';
import {
  activitySql,
  buy,
  cancel,
  getOrder,
  getSale,
  HOUR_MS,
  pay,
  placeOrder,
  requestCaptcha,
  SALES,
  saleTerms,
  stateKey,
  stop,
  waitForOrderState,
  waitUntilEventsPublished,
} from '@huojia/testkit/sales';
import { redis, sql } from '@huojia/testkit/servers';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';
import { newSale } from './support/storefront';

const LATER = { startTime: Date.now() + HOUR_MS, endTime: Date.now() + 2 * HOUR_MS };

let imported;
beforeAll(async () => {
  imported = await stock(
    Array.from({ length: 20 }, (_, n) => ({ title: `铜壶 ${n}`, price: 300, stock: 10 })),
  );
});
const takeUnusedSku = () => imported.ids.pop();

const waitUntil = (check) => eventually(check, 20_000);
const getSkuCounts = async (skuId) => {
  const { stock, saleCount } = await admin(`getSkuInfo/${skuId}`);
  return { stock, saleCount };
};
const waitForSkuCounts = (skuId, stock, saleCount = 0) =>
  waitUntil(async () => expect(await getSkuCounts(skuId)).toEqual({ stock, saleCount }));
const deleteSku = (skuId) => ask(`deleteSku/${skuId}`, undefined, 'DELETE');
/** After this, no sale returns any more units to the SKU or adds to its sale count. */
const waitUntilAllotmentEnds = (skuId) =>
  waitUntil(async () => expect((await admin('allotments')).map((each) => each.skuId)).not.toContain(skuId));

describe('goods that are taken off the shelf', () => {
  it.each([
    ['in the console', (skuId, isSale) => admin(`${isSale ? 'onSale' : 'cancelSale'}/${skuId}`)],
    ['by plain SQL', (skuId, isSale) => sql('UPDATE sku_info SET is_sale = ? WHERE id = ?', [isSale, skuId])],
  ])('%s are not sold from that moment, until they are put back', async (_, setOnSale) => {
    const skuId = takeUnusedSku();
    const id = await newSale(skuId);
    const [early, quick, late] = await newShoppers(3);
    const earlier = await placeOrder(early, id);

    await setOnSale(skuId, 0);
    const { code, data } = await buy(quick, id);

    if (code !== 214) await waitForOrderState(quick, data.orderId, 'failed');
    await waitUntil(async () => {
      expect(await dataOf(call(`/api/activity/sales/${id}`))).toMatchObject({
        withdrawn: true,
        remaining: 2,
      });
      expect(await dataOf(call('/api/activity/sales'))).not.toContainEqual(expect.objectContaining({ id }));
      expect((await requestCaptcha(late, id)).code).toBe(214);
    });
    await redis('DEL', stateKey(id));
    expect(await buy(late, id)).toMatchObject({
      code: 214,
      message: expect.stringContaining('off the shelf'),
    });
    expect((await dataOf(pay(earlier))).state).toBe('paid');

    await setOnSale(skuId, 1);
    await waitUntil(async () => expect((await buy(late, id)).code).toBe(211));
    await waitUntil(async () => expect(await getSale(id)).toMatchObject({ withdrawn: false, orders: 2 }));
  });

  it('cannot be put in a new sale, and nor can goods that do not exist', async () => {
    const skuId = takeUnusedSku();
    await admin(`cancelSale/${skuId}`);

    expect(await asStaff(SALES, saleTerms(skuId))).toMatchObject({
      code: 201,
      message: expect.stringContaining(`skuId: SKU ${skuId} is not on sale. Put “`),
    });
    expect(await asStaff(SALES, saleTerms(999_999_999))).toMatchObject({
      code: 201,
      message: 'skuId: there is no SKU 999999999',
    });
  });

  it('cannot be deleted until their sale is over and no order awaits payment', async () => {
    const skuId = takeUnusedSku();
    const id = await newSale(skuId);
    const shopper = await newShopper();
    const orderId = await placeOrder(shopper, id);
    const rejection = { code: 201, message: expect.stringContaining(`is in flash sale ${id}.`) };

    expect(await deleteSku(skuId)).toMatchObject(rejection);
    await expect(sql('DELETE FROM sku_info WHERE id = ?', [skuId])).rejects.toThrow('sku_is_in_a_flash_sale');
    await stop(id);
    await waitForSkuCounts(skuId, 9);
    expect(await deleteSku(skuId)).toMatchObject(rejection);

    await dataOf(pay(orderId));
    await waitUntil(() => dataOf(deleteSku(skuId)));
    expect((await getOrder(shopper, orderId)).state).toBe('paid');
  });
});

describe('the stock of a SKU', () => {
  it('gives a sale its units, and gets back those that are not sold, even after the end', async () => {
    const skuId = takeUnusedSku();
    const id = await newSale(skuId, { stock: 6 });
    expect(await getSkuCounts(skuId)).toEqual({ stock: 4, saleCount: 0 });
    const shoppers = await newShoppers(4);
    const orders = await Promise.all(shoppers.map((shopper) => placeOrder(shopper, id)));
    await dataOf(pay(orders[0]));

    await activitySql('UPDATE sale SET end_time = UTC_TIMESTAMP(3) WHERE id = ?', [id]);
    await waitForSkuCounts(skuId, 6, 1);
    await dataOf(cancel(shoppers[1], orders[1]));
    await activitySql('UPDATE sale_order SET pay_by = UTC_TIMESTAMP(3) WHERE order_id = ?', [orders[2]]);
    await waitForSkuCounts(skuId, 8, 1);
    await dataOf(pay(orders[3]));

    await waitUntilAllotmentEnds(skuId);
    expect(await getSkuCounts(skuId)).toEqual({ stock: 8, saleCount: 2 });
    const history = await admin(`history?skuId=${skuId}`);
    expect(history[0]).toMatchObject({ actor: `sale:${id}`, newStock: 8 });
    expect(history).toContainEqual(
      expect.objectContaining({ actor: `sale:${id}`, oldStock: 10, newStock: 4 }),
    );
  });

  it('is never allotted twice, even to sales that are created at once', async () => {
    const skuId = takeUnusedSku();
    const terms = { skuId, price: 1, stock: 4, ...LATER };

    const responses = await Promise.all([1, 2, 3, 4].map(() => asStaff(SALES, terms)));

    expect(responses.map(({ code }) => code).sort()).toEqual([200, 200, 201, 201]);
    expect(responses.find(({ ok }) => !ok).message).toMatch(/^stock: must be at most 2,/);
    expect((await dataOf(asStaff(SALES))).filter((sale) => sale.skuId === skuId)).toHaveLength(2);
    expect((await getSkuCounts(skuId)).stock).toBe(2);
  });

  it('follows the edits of a sale, and a rejected edit changes nothing', async () => {
    const first = takeUnusedSku();
    const second = takeUnusedSku();
    const id = await newSale(first, { stock: 6, ...LATER });
    const edit = (change) => asStaff(`${SALES}/${id}`, change, 'PUT');

    await dataOf(edit({ stock: 10 }));
    await waitForSkuCounts(first, 0);
    const isInStock = async () =>
      (await search({ ...imported.within, pageSize: 50 })).goodsList.find((goods) => goods.id === first)
        .inStock;
    await waitUntil(async () => expect(await isInStock()).toBe(false));
    expect((await edit({ stock: 11, price: 1 })).message).toMatch(/^stock: must be at most 10,/);
    expect(await getSale(id)).toMatchObject({ stock: 10, price: 9.9 });
    await dataOf(edit({ stock: 3 }));
    await waitForSkuCounts(first, 7);
    await dataOf(edit({ skuId: second }));
    await Promise.all([waitForSkuCounts(first, 10), waitForSkuCounts(second, 7)]);
    await dataOf(edit({ skuId: first }));
    await Promise.all([waitForSkuCounts(first, 7), waitForSkuCounts(second, 10)]);
    await stop(id);
    await waitForSkuCounts(first, 10);
  });

  it('may be set during a sale, and gets back only what was taken from it', async () => {
    const restocked = takeUnusedSku();
    const untracked = takeUnusedSku();
    const trackedLater = takeUnusedSku();
    await updateSku({ id: trackedLater, stock: '' });
    const ids = await Promise.all([restocked, untracked, trackedLater].map((skuId) => newSale(skuId)));

    await updateSku({ id: restocked, stock: 50 });
    await updateSku({ id: untracked, stock: '' });
    await updateSku({ id: trackedLater, stock: 50 });
    expect(await admin('allotments')).toContainEqual({
      saleId: ids[0],
      skuId: restocked,
      units: 3,
      taken: 3,
      sold: 0,
    });
    for (const id of ids) await stop(id);

    for (const [skuId, stock] of [
      [restocked, 53],
      [untracked, null],
      [trackedLater, 50],
    ]) {
      await waitUntilAllotmentEnds(skuId);
      expect((await getSkuCounts(skuId)).stock).toBe(stock);
    }
  });

  it('leaves out a sale’s units when a stock system pushes its count, and ends at that count', async () => {
    const skuId = takeUnusedSku();
    const { skuCode } = await admin(`getSkuInfo/${skuId}`);
    const push = (count) => admin('batchUpdate', { items: [{ skuCode, stock: count }] });
    const id = await newSale(skuId, { stock: 4 });
    const other = await newSale(skuId, { stock: 2, ...LATER });

    expect(await push(10)).toMatchObject({ updated: 0, unchanged: 1 });
    expect((await getSkuCounts(skuId)).stock).toBe(4);
    await dataOf(pay(await placeOrder(await newShopper(), id)));
    expect(await push(9)).toMatchObject({ updated: 0, unchanged: 1 });
    await push(12);
    expect((await getSkuCounts(skuId)).stock).toBe(7);
    // This count is lower than the units that the sales hold.
    await push(3);
    await Promise.all([stop(id), stop(other)]);

    await waitUntilAllotmentEnds(skuId);
    expect(await getSkuCounts(skuId)).toEqual({ stock: 3, saleCount: 1 });
  });

  it('leaves out a sale’s units when an API key updates one SKU, and when the stock is first tracked', async () => {
    const skuId = takeUnusedSku();
    const untracked = takeUnusedSku();
    await updateSku({ id: untracked, stock: '' });
    const ids = [await newSale(skuId), await newSale(untracked)];
    const { key: token } = await admin('apiKeys', { name: `erp-${skuId}`, scopes: ['catalogue'] });
    const push = (count) =>
      dataOf(call('/admin/product/updateSkuInfo', { id: skuId, stock: count }, { token }));

    await push(10);
    expect((await getSkuCounts(skuId)).stock).toBe(7);
    // A program that saves the stock that it has just read must not lower it again.
    await push(7);
    await admin('batchUpdate', {
      items: [{ skuCode: (await admin(`getSkuInfo/${untracked}`)).skuCode, stock: 50 }],
    });
    expect((await getSkuCounts(untracked)).stock).toBe(47);

    await Promise.all(ids.map(stop));
    await Promise.all([waitForSkuCounts(skuId, 10), waitForSkuCounts(untracked, 50)]);
  });

  it('is correct after lost responses and repeated requests, with two instances of activity', async () => {
    const skuId = takeUnusedSku();
    let dropsReservations = true;
    const reservations = [];
    const intercept = async (path, _, forward) => {
      const response = await forward();
      if (path.endsWith('/reserveAllotment')) reservations.push(forward);
      if (path.endsWith('/settleAllotment') || (dropsReservations && path.endsWith('/reserveAllotment')))
        throw new Error('The response is lost');
      return response;
    };

    await withProxy(settings.PRODUCT_URL, intercept, (PRODUCT_URL) =>
      withInstance('activity', { PRODUCT_URL }, async ({ url }) => {
        const terms = { skuId, price: 1, stock: 4, captcha: false, ...LATER };
        expect((await asStaff(url + SALES, terms)).code).toBe(503);
        expect(reservations).not.toEqual([]);
        await waitForSkuCounts(skuId, 10);

        dropsReservations = false;
        const { id } = await dataOf(asStaff(url + SALES, terms));
        dropsReservations = true;
        expect((await asStaff(`${url}${SALES}/${id}`, { stock: 9 }, 'PUT')).code).toBe(503);
        await waitForSkuCounts(skuId, 6);

        await dataOf(asStaff(`${SALES}/${id}`, { startTime: Date.now() }, 'PUT'));
        await dataOf(pay(await placeOrder(await newShopper(), id)));
        await dataOf(asStaff(`${url}${SALES}/${id}/stop`, {}));
        await waitUntilAllotmentEnds(skuId);
        // Every reservation arrives once more, long after its sale is over.
        for (const sendAgain of reservations) await sendAgain();
        await waitUntilAllotmentEnds(skuId);
      }),
    );

    expect(await getSkuCounts(skuId)).toEqual({ stock: 9, saleCount: 1 });
  });

  it('is not changed by a sale from a release without allotments, which keeps selling', async () => {
    const skuId = takeUnusedSku();
    const { insertId: id } = await activitySql(
      `INSERT INTO sale (sku_id, sku_name, usual_price, price, stock, remaining, start_time, end_time, captcha, pay_seconds)
       VALUES (?, '旧场次', 300, 9.9, 50, 50, UTC_TIMESTAMP(), UTC_TIMESTAMP() + INTERVAL 1 HOUR, 0, 900)`,
      [skuId],
    );

    await dataOf(pay(await placeOrder(await newShopper(), id)));
    await waitForSkuCounts(skuId, 10, 1);
    expect((await deleteSku(skuId)).message).toContain(`flash sale ${id}`);
    await stop(id);

    await waitUntilAllotmentEnds(skuId);
    expect(await getSkuCounts(skuId)).toEqual({ stock: 10, saleCount: 1 });
  });
});

describe('a running sale', () => {
  it('shows the price and name that its SKU has now', async () => {
    const skuId = takeUnusedSku();
    const id = await newSale(skuId);

    await updateSku({ id: skuId, price: 5, skuName: '降价的铜壶' });

    await waitUntil(async () =>
      expect(await dataOf(call(`/api/activity/sales/${id}`))).toMatchObject({
        usualPrice: 5,
        price: 9.9,
        skuName: '降价的铜壶',
      }),
    );
  });

  it('adds each paid order to the sales that search shows, once', async () => {
    const skuId = takeUnusedSku();
    const id = await newSale(skuId);
    const orders = await Promise.all((await newShoppers(3)).map((shopper) => placeOrder(shopper, id)));

    await Promise.all([0, 0, 1, 1].map((index) => dataOf(pay(orders[index]))));

    await waitUntil(async () => {
      const { goodsList } = await search({ ...imported.within, pageSize: 50 });
      expect(goodsList.find((goods) => goods.id === skuId).saleCount).toBe(2);
    });
    await waitUntilEventsPublished();
    expect((await getSkuCounts(skuId)).saleCount).toBe(2);
  });
});
