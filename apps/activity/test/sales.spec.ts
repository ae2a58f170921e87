import { asStaff, call, dataOf, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import {
  activitySql,
  buy,
  createSale,
  getSale,
  HOUR_MS,
  notStarted,
  placeOrder,
  SALES,
  saleTerms,
  stateKey,
  stop,
  waitForOrderState,
} from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { uniqueName } from '@huojia/testkit/stock';
import { useActivity } from './boot-activity';

/** The docs promise that a sale follows its SKU within about two seconds. */
const FOLLOW_SKU_MS = 4000;

const { product } = useActivity();
const skuId = product.addSku().id;
const getPublicSale = (id) => dataOf(call(`/api/activity/sales/${id}`));

describe('a sale', () => {
  it('sells only between its start and its end, can be edited only before the start, and ends when stopped', async () => {
    const id = await createSale(skuId, notStarted());
    const [first, second] = await newShoppers(2);
    expect((await buy(first, id)).code).toBe(210);

    await dataOf(asStaff(`${SALES}/${id}`, { price: '5', startTime: new Date() }, 'PUT'));
    await placeOrder(first, id);
    expect((await asStaff(`${SALES}/${id}`, { price: 1 }, 'PUT')).message).toContain('has started');
    const listed = await call('/api/activity/sales');
    expect(listed.data).toContainEqual(
      expect.objectContaining({
        id,
        price: 5,
        usualPrice: 299,
        skuName: '电饭煲',
        stock: 5,
        captcha: false,
        payMinutes: 15,
      }),
    );
    expect(listed.headers.get('cache-control')).toContain('public');

    await stop(id);
    await eventually(async () => expect((await buy(second, id)).code).toBe(214));
    expect(await getPublicSale(id)).toMatchObject({ stopped: true, remaining: 4 });
  });

  it('is created once by retries with one idempotency key, even after its goods have been withdrawn', async () => {
    const sku = product.addSku();
    const terms = saleTerms(sku.id);
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const create = () => dataOf(call(SALES, terms, headers));

    const responses = await Promise.all([create(), create()]);
    sku.isSale = 0;
    responses.push(await create());

    const stored = await activitySql('SELECT id FROM sale WHERE sku_id = ?', [sku.id]);
    expect(stored).toHaveLength(1);
    expect(responses).toEqual([stored[0], stored[0], stored[0]]);
  });

  it('is rejected with the field that is wrong', async () => {
    for (const [overrides, message] of [
      [{ skuId: 999_999_999 }, /^skuId: there is no SKU/],
      [{ skuId: product.addSku({ isSale: 0 }).id }, /^skuId: .* not on sale/],
      [{ endTime: Date.now() - HOUR_MS }, /^endTime: must be after/],
      [{ price: -1 }, /^price/],
      [{ stock: 0 }, /^stock/],
      [{ startTime: '2027-01-01 10:00:00' }, /^startTime: must be a time with its offset/],
    ]) {
      expect(await asStaff(SALES, saleTerms(skuId, overrides))).toMatchObject({
        code: 201,
        message: expect.stringMatching(message),
      });
    }
  });

  it('follows its SKU’s name, price and shelf state within seconds', async () => {
    const sku = product.addSku();
    const id = await createSale(sku.id);

    Object.assign(sku, { skuName: '新款', price: 1999, isSale: 0 });

    const expected = { skuName: '新款', usualPrice: 19.99, price: 9.9, withdrawn: true };
    await eventually(async () => expect(await getPublicSale(id)).toMatchObject(expected), FOLLOW_SKU_MS);
  });
});

describe('a sale whose state in Redis is wrong', () => {
  it('places no order once it has been postponed in MySQL', async () => {
    const id = await createSale(skuId);
    const shopper = await newShopper();

    await activitySql(
      'UPDATE sale SET start_time = start_time + INTERVAL 1 DAY, end_time = end_time + INTERVAL 1 DAY, epoch = epoch + 1 WHERE id = ?',
      [id],
    );

    await eventually(async () => expect((await buy(shopper, id)).code).toBe(210));
    expect(await getSale(id)).toMatchObject({ orders: 0, remaining: 5 });
  });

  it('gets back a unit whose reservation was lost', async () => {
    const id = await createSale(skuId, { stock: 1 });
    const shopper = await newShopper();

    await redis('HSET', stateKey(id), 'remaining', 0);

    expect((await buy(shopper, id)).code).toBe(213);
    await eventually(async () => expect(await redis('HGET', stateKey(id), 'remaining')).toBe('1'));
    await placeOrder(shopper, id);
  });

  it('fails an order that is still queued ten minutes after the end', async () => {
    const id = await createSale(skuId);
    const shopper = await newShopper();
    const epoch = await redis('HGET', stateKey(id), 'epoch');
    await redis('HSET', `{sale:${id}}:buyers`, shopper.id, `${epoch}-1`);
    const { orderId } = (await buy(shopper, id)).data;

    await activitySql('UPDATE sale SET end_time = UTC_TIMESTAMP(3) - INTERVAL 11 MINUTE WHERE id = ?', [id]);

    await waitForOrderState(shopper, orderId, 'failed');
    expect(await redis('EXISTS', stateKey(id))).toBe(0);
  });
});
