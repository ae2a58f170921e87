/** Flash sales behind the gateway, and during outages. This file also runs on a Redis cluster. */
import { call, dataOf } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { kill, restart, whileFrozen, whileStopped } from '@huojia/testkit/home';
import {
  buy,
  cancel,
  createSale,
  getOrder,
  getSale,
  notStarted,
  pay,
  placeOrder,
  queueOrder,
  solveCaptcha,
  stop,
  takeOrderEvents,
  waitForOrderState,
  whileBlocked,
} from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
import { newShopper, newShoppers } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';

let skuId;
beforeAll(async () => {
  [skuId] = (await stock([{ title: '电饭煲', price: 299 }])).ids;
});

describe('a sale', () => {
  it('goes from captchas through selling out, a cancellation and a payment to its stop', async () => {
    const id = await createSale(skuId, { stock: 3, captcha: true });
    const [late, ...buyers] = await newShoppers(4);
    const solved = await Promise.all(buyers.map((shopper) => solveCaptcha(shopper, id)));
    const lateSolved = await solveCaptcha(late, id);

    const orderIds = await Promise.all(
      buyers.map((shopper, index) => placeOrder(shopper, id, solved[index])),
    );
    expect((await buy(late, id, lateSolved)).code).toBe(213);
    await dataOf(cancel(buyers[0], orderIds[0]));
    await eventually(() => placeOrder(late, id, lateSolved));
    await dataOf(pay(orderIds[1]));
    await stop(id);

    await eventually(async () => expect((await buy(buyers[0], id)).code).toBe(214));
    expect(await getSale(id)).toMatchObject({
      skuName: '电饭煲',
      usualPrice: 299,
      remaining: 0,
      orders: 3,
      paid: 1,
    });
    expect(await takeOrderEvents(id)).toHaveLength(6);
  });

  it('continues with its true remaining units after a crash, and after Redis is emptied', async () => {
    const id = await createSale(skuId);
    const shoppers = await newShoppers(6);
    const first = await placeOrder(shoppers[0], id);

    await kill('activity');
    await restart('activity');
    await placeOrder(shoppers[1], id);
    const lost = await whileFrozen('rabbitmq', async () => {
      const orderId = await queueOrder(shoppers[2], id);
      await redis('FLUSHALL');
      await waitForOrderState(shoppers[2], orderId, 'failed');
      return orderId;
    });

    for (const shopper of shoppers.slice(2, 5)) await placeOrder(shopper, id);
    expect(await buy(shoppers[0], id)).toMatchObject({ code: 212, data: { orderId: first } });
    expect((await buy(shoppers[5], id)).code).toBe(213);
    expect((await getOrder(shoppers[2], lost)).state).toBe('failed');
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 5 });
  });

  it('sells nothing while Redis is down, and needs no MySQL to say that it is sold out', async () => {
    const id = await createSale(skuId, { stock: 1 });
    const [winner, loser] = await newShoppers(2);
    const orderId = await placeOrder(winner, id);

    await whileFrozen('mysql', async () => expect((await buy(loser, id)).code).toBe(213));
    await whileStopped(['redis'], async () => {
      expect(await buy(loser, id)).toMatchObject({ status: 503, code: 503 });
      await dataOf(cancel(winner, orderId));
    });

    await placeOrder(loser, id);
  });

  it('rejects the token of a shopper who signs out while RabbitMQ is frozen', async () => {
    const id = await createSale(skuId, notStarted());
    const shopper = await newShopper();

    await whileFrozen('rabbitmq', async () => {
      await dataOf(shopper.ask('/api/user/passport/logout'));
      await eventually(async () => expect((await buy(shopper, id)).code).toBe(208));
    });
  });
});

describe('the gateway and the blocklist', () => {
  const forwardedFor = (address) => ({ 'x-forwarded-for': address });

  it('block an address at once, whatever X-Forwarded-For claims', async () => {
    const id = await createSale(skuId, notStarted());
    const shopper = await newShopper();

    await whileBlocked('0.0.0.0/0', async () =>
      expect((await buy(shopper, id, {}, forwardedFor('2001:db8::1'))).code).toBe(209),
    );
    await whileBlocked('203.0.113.9', async () =>
      expect((await buy(shopper, id, {}, forwardedFor('203.0.113.9'))).code).toBe(210),
    );
  });

  it('take the address from a trusted proxy, and rate-limit each address behind it separately', async () => {
    const id = await createSale(skuId, notStarted());
    const shopper = await newShopper();
    const restore = await changeSettings({
      GATEWAY_TRUSTED_PROXIES: '127.0.0.0/8,172.16.0.0/12',
      GATEWAY_RATE_PER_ADDRESS: 2,
    });
    try {
      await whileBlocked('203.0.113.0/24', async () => {
        expect((await buy(shopper, id, {}, forwardedFor('198.51.100.1, 203.0.113.9'))).code).toBe(209);
        expect((await buy(shopper, id, {}, forwardedFor('203.0.113.9, 198.51.100.1'))).code).toBe(210);
      });
      const responses = await Promise.all(
        Array.from({ length: 100 }, () =>
          call('/api/activity/time', undefined, forwardedFor('198.51.100.2')),
        ),
      );
      expect(responses).toContainEqual(expect.objectContaining({ status: 429, code: 429 }));
      expect((await call('/api/activity/time', undefined, forwardedFor('198.51.100.3'))).code).toBe(200);
    } finally {
      await restore();
    }
  });
});
