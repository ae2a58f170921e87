import { asStaff, call, dataOf, metric, staffToken } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import {
  activitySql,
  BLOCKLIST,
  buy,
  captchaKey,
  createSale,
  getOrder,
  getSale,
  notStarted,
  ORDERS,
  placeOrder,
  requestCaptcha,
  SALES,
  solveCaptcha,
  stateKey,
  takeOrderEvents,
  whileBlocked,
} from '@huojia/testkit/sales';
import { redis, withChannel } from '@huojia/testkit/servers';
import { newShopper, newShoppers, tokenFor } from '@huojia/testkit/shopper';
import { uniqueName } from '@huojia/testkit/stock';
import { countBy } from 'es-toolkit';
import { useActivity } from './boot-activity';

const { service, product } = useActivity();
const skuId = product.addSku().id;

describe('buying', () => {
  it('sells one unit to a shopper who clicks 40 times, and the rest to four others', async () => {
    const id = await createSale(skuId);
    const [eager, late, ...others] = await newShoppers(6);

    const clicks = await Promise.all(Array.from({ length: 40 }, () => buy(eager, id, { price: 0.01 })));
    await Promise.all(others.map((shopper) => placeOrder(shopper, id)));

    expect(countBy(clicks, ({ code }) => code)).toEqual({ 211: 1, 212: 39 });
    expect(new Set(clicks.map(({ data }) => data.orderId)).size).toBe(1);
    expect((await buy(late, id)).code).toBe(213);
    expect(await getOrder(eager, clicks[0].data.orderId)).toMatchObject({ state: 'placed', price: 9.9 });
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 5 });
    expect(
      await activitySql('SELECT DISTINCT shopper_id FROM sale_order WHERE sale_id = ?', [id]),
    ).toHaveLength(5);
  });

  it('ignores a duplicate message, and fails orders beyond the stock or a shopper’s second one', async () => {
    const id = await createSale(skuId, { stock: 2 });
    const shopper = await newShopper();
    const orderId = await placeOrder(shopper, id);
    const [{ epoch }] = await activitySql('SELECT epoch FROM sale WHERE id = ?', [id]);
    const newOrderId = (number) => `${id}-${epoch}-${number}-${'0'.repeat(16)}`;
    const intents = [
      { orderId, shopperId: shopper.id },
      { orderId: newOrderId(91), shopperId: shopper.id },
      { orderId: newOrderId(92), shopperId: `${shopper.id} ` },
      { orderId: newOrderId(93), shopperId: 'one too many' },
    ].map((order) => ({ ...order, epoch, acceptedAt: Date.now() }));
    const countHandled = () => metric(service.url, 'huojia_messages_total', 'intents",verdict="handled');
    const handledBefore = await countHandled();

    await withChannel((channel) => {
      const message = Buffer.from(JSON.stringify({ saleId: id, intents }));
      channel.publish('huojia.sales', 'intents', message);
      channel.publish('huojia.sales', 'intents', message);
      return channel.waitForConfirms();
    });

    await eventually(async () => expect(await countHandled()).toBeGreaterThanOrEqual(handledBefore + 2));
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 2 });
    const orders = await dataOf(asStaff(`${SALES}/${id}/orders`));
    expect(countBy(orders, ({ state }) => state)).toEqual({ placed: 2, failed: 2 });
  });

  it('shows staff the address of each order, also of attempts that arrive together, and shows shoppers none', async () => {
    const id = await createSale(skuId);
    const shoppers = await newShoppers(3);
    const addressOf = (index) => `203.0.113.${index + 1}`;

    await Promise.all(
      shoppers.map((shopper, index) => buy(shopper, id, {}, { 'x-forwarded-for': addressOf(index) })),
    );

    await eventually(async () => expect(await getSale(id)).toMatchObject({ orders: 3 }));
    const orders = await dataOf(asStaff(`${SALES}/${id}/orders`));
    expect(
      shoppers.map((shopper) => orders.find(({ shopperId }) => shopperId === shopper.id).address),
    ).toEqual([0, 1, 2].map(addressOf));
    expect(JSON.stringify([await dataOf(shoppers[0].ask(ORDERS)), await takeOrderEvents(id)])).not.toContain(
      '203.0.113',
    );
  });

  it('places an order from a reservation that an earlier release left in Redis with no address', async () => {
    const id = await createSale(skuId);
    const epoch = await redis('HGET', stateKey(id), 'epoch');

    await redis('XADD', `{sale:${id}}:intents`, '*', `${epoch}-1`, 'earlier');

    await eventually(async () =>
      expect(await dataOf(asStaff(`${SALES}/${id}/orders`))).toMatchObject([
        { shopperId: 'earlier', state: 'placed', address: null },
      ]),
    );
  });

  it('lets one shopper buy in two sales at once', async () => {
    const [shopper, ...ids] = await Promise.all([
      newShopper('顾客 😀'),
      createSale(skuId),
      createSale(skuId),
    ]);

    expect(new Set(await Promise.all(ids.map((id) => placeOrder(shopper, id)))).size).toBe(2);
  });

  it('accepts each captcha once, from its own shopper, until it expires', async () => {
    const id = await createSale(skuId, { captcha: undefined });
    const [shopper, other] = await newShoppers(2);
    expect((await buy(shopper, id)).code).toBe(217);
    const solved = await solveCaptcha(shopper, id);
    expect(await redis('TTL', captchaKey(id, shopper))).toBeGreaterThan(0);

    expect((await buy(other, id, solved)).code).toBe(217);
    expect((await buy(shopper, id, { ...solved, answer: 'wrong' })).code).toBe(217);
    expect((await buy(shopper, id, solved)).code).toBe(217);
    const orderId = await placeOrder(shopper, id, await solveCaptcha(shopper, id));
    expect(await requestCaptcha(shopper, id)).toMatchObject({ code: 212, data: { orderId } });
  });

  it('rejects an unknown sale, a malformed attempt, and any token that is not a valid shopper’s', async () => {
    const id = await createSale(skuId);
    const shopper = await newShopper();
    expect((await buy(shopper, 999_999_999)).message).toBe('id: there is no sale 999999999');
    expect((await buy(shopper, 'x')).message).toMatch(/^id: /);
    expect((await buy(shopper, id, { answer: {} })).message).toMatch(/^answer: /);

    const tokens = [
      '',
      tokenFor('a', { audience: 'staff' }),
      tokenFor('a', { expiresIn: -1 }),
      tokenFor('a', { expiresIn: null }),
      tokenFor('a', { secret: settings.STAFF_JWT_SECRET }),
      tokenFor('brand:1'),
      tokenFor('x'.repeat(65)),
    ];
    for (const token of tokens)
      expect((await call(`/api/activity/auth/sales/${id}/buy`, {}, { token })).code).toBe(208);
  });

  it('rate-limits a shopper who floods it, and nobody else', async () => {
    const id = await createSale(skuId, notStarted());
    const [script, other] = await newShoppers(2);

    const responses = await Promise.all(Array.from({ length: 200 }, () => buy(script, id)));

    expect(new Set(responses.map(({ code }) => code))).toEqual(new Set([210, 429]));
    expect(responses.find(({ code }) => code === 429).status).toBe(429);
    expect((await buy(other, id)).code).toBe(210);
  });
});

describe('the blocklist', () => {
  it('keeps an address from buying and from getting captchas, as soon as it is added and until it is removed', async () => {
    const id = await createSale(skuId);
    const shopper = await newShopper();

    await whileBlocked('127.0.0.0/8', async () => {
      expect((await buy(shopper, id)).code).toBe(209);
      expect((await requestCaptcha(shopper, id)).code).toBe(209);
      expect(await dataOf(asStaff(BLOCKLIST))).toEqual([
        {
          id: expect.any(Number),
          address: '127.0.0.0/8',
          note: null,
          createdBy: 'admin',
          createTime: expect.any(String),
        },
      ]);
      expect((await asStaff(BLOCKLIST, { address: '127.0.0.0/8' })).message).toContain('is blocked already');
    });

    await placeOrder(shopper, id);
  });

  it('gives a retry with the same idempotency key the first response', async () => {
    const headers = { token: await staffToken(), 'idempotency-key': uniqueName() };
    const block = () => dataOf(call(BLOCKLIST, { address: '198.51.100.7' }, headers));

    const [first, retry] = await Promise.all([block(), block()]);

    expect(retry).toEqual(first);
    await dataOf(asStaff(`${BLOCKLIST}/${first.id}`, undefined, 'DELETE'));
  });

  it('rejects a malformed address, and the removal of an entry that does not exist', async () => {
    for (const address of ['office', '2001:db8::/6.4'])
      expect((await asStaff(BLOCKLIST, { address })).message).toMatch(/^address: /);
    expect((await asStaff(`${BLOCKLIST}/999999999`, undefined, 'DELETE')).message).toMatch(/^id: /);
  });
});
