import { asStaff, call, dataOf, metric } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { kill, restart, settings, whileFrozen, whileStopped } from '@huojia/testkit/home';
import {
  activitySql,
  buy,
  eventsOf,
  getSale,
  ORDERS,
  pay,
  placeOrder,
  queueOrder,
  reaches,
  SALES,
} from '@huojia/testkit/sales';
import { redis, withChannel } from '@huojia/testkit/servers';
import { newShopper, newShoppers, tokenFor } from '@huojia/testkit/shopper';
import { stock } from '@huojia/testkit/stock';
import { countBy } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';

const HOUR_MS = 3_600_000;
let skuIds;
beforeAll(
  async () =>
    (skuIds = (
      await stock([
        { title: '电饭煲', price: 299 },
        { title: '旧款', onSale: false },
      ])
    ).ids),
);

const terms = (changed = {}) => ({
  skuId: skuIds[0],
  price: 9.9,
  stock: 5,
  captcha: false,
  startTime: new Date(Date.now() - 1000),
  endTime: new Date(Date.now() + HOUR_MS),
  ...changed,
});
const openSale = async (changed?) => (await dataOf(asStaff(SALES, terms(changed)))).id;
const orderPath = (orderId) => `${ORDERS}/${orderId}`;

describe('buying', () => {
  it('gives one who clicks 40 times one unit, and the rest to four others (B1)', async () => {
    const id = await openSale();
    const [eager, late, ...others] = await newShoppers(6);

    const clicks = await Promise.all(Array.from({ length: 40 }, () => buy(eager, id, { price: 0.01 })));
    await Promise.all(others.map((shopper) => placeOrder(shopper, id)));

    expect(countBy(clicks, ({ code }) => code)).toEqual({ 211: 1, 212: 39 });
    expect(new Set(clicks.map(({ data }) => data.orderId)).size).toBe(1);
    expect((await buy(late, id)).code).toBe(213);
    expect(await dataOf(eager.ask(orderPath(clicks[0].data.orderId)))).toMatchObject({
      state: 'placed',
      price: 9.9,
    });
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 5 });
    expect(
      await activitySql('SELECT DISTINCT shopper_id FROM sale_order WHERE sale_id = ?', [id]),
    ).toHaveLength(5);
  });

  it('makes one order of a message that comes twice, and none past the stock or for a second try (B2)', async () => {
    const id = await openSale({ stock: 2 });
    const shopper = await newShopper();
    const orderId = await placeOrder(shopper, id);
    const [{ epoch }] = await activitySql('SELECT epoch FROM sale WHERE id = ?', [id]);
    const intent = (number, shopperId) => ({
      orderId: number ? `${id}-${epoch}-${number}-${'0'.repeat(16)}` : orderId,
      shopperId,
      epoch,
      acceptedAt: Date.now(),
    });
    const intents = [
      intent(0, shopper.id),
      intent(91, shopper.id),
      intent(92, `${shopper.id} `),
      intent(93, 'one too many'),
    ];
    const handled = () => metric(settings.ACTIVITY_URL, 'huojia_messages_total', 'intents",verdict="handled');
    const before = await handled();

    await withChannel((channel) => {
      for (let turn = 0; turn < 2; turn++)
        channel.publish('huojia.sales', 'intents', Buffer.from(JSON.stringify({ saleId: id, intents })));
      return channel.waitForConfirms();
    });

    await eventually(async () => expect(await handled()).toBeGreaterThanOrEqual(before + 2));
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 2 });
    expect(countBy(await dataOf(asStaff(`${SALES}/${id}/orders`)), ({ state }) => state)).toEqual({
      placed: 2,
      failed: 2,
    });
  });

  it('lets one shopper win two sales at once (B4)', async () => {
    const [shopper, ...ids] = await Promise.all([newShopper('顾客 😀'), openSale(), openSale()]);

    expect(new Set(await Promise.all(ids.map((id) => placeOrder(shopper, id)))).size).toBe(2);
  });

  it('keeps to the window, takes edits only before it, and ends when stopped', async () => {
    const id = await openSale({ startTime: Date.now() + HOUR_MS / 2 });
    const [first, second] = await newShoppers(2);
    expect((await buy(first, id)).code).toBe(210);

    await dataOf(asStaff(`${SALES}/${id}`, { price: '5', startTime: new Date() }, 'PUT'));
    await placeOrder(first, id);
    expect((await asStaff(`${SALES}/${id}`, { price: 1 }, 'PUT')).message).toContain('has started');
    const listed = await call('/api/activity/sales');
    expect(listed.data).toContainEqual(
      expect.objectContaining({ id, price: 5, usualPrice: 299, skuName: '电饭煲' }),
    );
    expect(listed.headers.get('cache-control')).toContain('public');

    await dataOf(asStaff(`${SALES}/${id}/stop`, {}));
    await eventually(async () => expect((await buy(second, id)).code).toBe(214));
    expect(await dataOf(call(`/api/activity/sales/${id}`))).toMatchObject({ stopped: true, remaining: 4 });
  });

  it('takes each captcha once, from its own shopper, until it expires', async () => {
    const id = await openSale({ captcha: undefined });
    const [shopper, other] = await newShoppers(2);
    const key = `{sale:${id}}:captcha:${shopper.id}`;
    const solved = async () => {
      const { captchaId, image } = await dataOf(shopper.ask(`/api/activity/auth/sales/${id}/captcha`));
      expect(image).toMatch(/^data:image\/png;base64,/);
      return { captchaId, answer: (await redis('GET', key)).slice(-4) };
    };
    expect((await buy(shopper, id)).code).toBe(217);
    const proof = await solved();
    expect(await redis('TTL', key)).toBeGreaterThan(0);

    expect((await buy(other, id, proof)).code).toBe(217);
    expect((await buy(shopper, id, { ...proof, answer: 'wrong' })).code).toBe(217);
    expect((await buy(shopper, id, proof)).code).toBe(217);
    await placeOrder(shopper, id, await solved());
  });

  it('refuses bad input with its cause', async () => {
    for (const [changed, cause] of [
      [{ skuId: 999_999_999 }, /^skuId: there is no SKU/],
      [{ skuId: skuIds[1] }, /^skuId: .* not on sale/],
      [{ endTime: Date.now() - HOUR_MS }, /^endTime: must be after/],
      [{ price: -1 }, /^price/],
      [{ stock: 0 }, /^stock/],
      [{ startTime: '2027-01-01 10:00:00' }, /^startTime: must be a time with its offset/],
    ]) {
      expect(await asStaff(SALES, terms(changed))).toMatchObject({
        code: 201,
        message: expect.stringMatching(cause),
      });
    }
    const [id, owner, other] = await Promise.all([openSale(), newShopper(), newShopper()]);
    const orderId = await placeOrder(owner, id);
    for (const answer of [
      other.ask(orderPath(orderId)),
      other.ask(`${orderPath(orderId)}/cancel`, {}),
      owner.ask(orderPath(`${id}-1-99-${'0'.repeat(16)}`)),
      owner.ask(orderPath('茶')),
    ])
      expect(await answer).toMatchObject({
        code: 201,
        message: expect.stringContaining("another shopper's"),
      });
    expect((await buy(owner, 999_999_999)).message).toBe('id: there is no sale 999999999');

    const tokens = [
      '',
      await tokenFor('a', { audience: 'staff' }),
      await tokenFor('a', { expiresIn: -1 }),
      await tokenFor('a', { expiresIn: null }),
      await tokenFor('a', { secret: settings.STAFF_JWT_SECRET }),
      await tokenFor('brand:1'),
      await tokenFor('x'.repeat(65)),
    ];
    for (const token of tokens)
      expect((await call(`/api/activity/auth/sales/${id}/buy`, {}, { token })).code).toBe(208);
  });
});

describe('an order', () => {
  it('that is cancelled, even twice at once, returns one unit, and its shopper may buy again', async () => {
    const id = await openSale({ stock: 1 });
    const [shopper, other] = await newShoppers(2);
    const orderId = await placeOrder(shopper, id);

    for (const answer of await Promise.all(
      [1, 2, 3].map(() => shopper.ask(`${orderPath(orderId)}/cancel`, {})),
    ))
      expect(answer.data.state).toBe('cancelled');

    const again = await eventually(() => placeOrder(shopper, id));
    expect((await buy(other, id)).code).toBe(213);
    expect((await pay(orderId)).code).toBe(218);
    for (const answer of [await pay(again), await pay(again)]) expect(answer.data.state).toBe('paid');
    expect((await shopper.ask(`${orderPath(again)}/cancel`, {})).message).toContain('is paid');
    const events = [];
    await eventually(async () => expect(events.push(...(await eventsOf(id)))).toBe(4));
    expect(events.map(({ type }) => type)).toEqual([
      'order.placed',
      'order.cancelled',
      'order.placed',
      'order.paid',
    ]);
    expect(events[3]).toMatchObject({ orderId: again, shopperId: shopper.id, skuId: skuIds[0], price: 9.9 });
  });

  it('whose payment races its expiry is either paid, or refunded with its unit returned', async () => {
    const id = await openSale({ stock: 30 });
    const orderIds = await Promise.all((await newShoppers(30)).map((shopper) => placeOrder(shopper, id)));
    await dataOf(pay(orderIds[0]));

    await activitySql('UPDATE sale_order SET pay_by = UTC_TIMESTAMP(3) WHERE sale_id = ?', [id]);
    const answers = await Promise.all(
      orderIds.slice(0, -1).map((orderId, turn) => sleep(turn * 25).then(() => pay(orderId))),
    );

    const paid = answers.filter(({ code }) => code === 200).length;
    expect(answers.filter(({ code }) => code !== 200 && code !== 218)).toEqual([]);
    await eventually(async () => {
      expect(await getSale(id)).toMatchObject({ orders: paid, paid, remaining: 30 - paid });
      expect(await redis('HGET', `{sale:${id}}:gate`, 'remaining')).toBe(String(30 - paid));
    });
  });
});

describe('a sale', () => {
  it('goes on from the true remainder after a crash, and after Redis is emptied (B3)', async () => {
    const id = await openSale();
    const shoppers = await newShoppers(6);
    const first = await placeOrder(shoppers[0], id);

    await kill('activity');
    await restart('activity');
    await placeOrder(shoppers[1], id);
    const lost = await whileFrozen('rabbitmq', async () => {
      const orderId = await queueOrder(shoppers[2], id);
      await redis('FLUSHALL');
      await reaches(shoppers[2], orderId, 'failed');
      return orderId;
    });

    for (const shopper of shoppers.slice(2, 5)) await placeOrder(shopper, id);
    expect(await buy(shoppers[0], id)).toMatchObject({ code: 212, data: { orderId: first } });
    expect((await buy(shoppers[5], id)).code).toBe(213);
    await reaches(shoppers[2], lost, 'failed');
    expect(await getSale(id)).toMatchObject({ remaining: 0, orders: 5 });
  });

  it('sells nothing while Redis is down, and needs no MySQL to say that it is sold out', async () => {
    const id = await openSale({ stock: 1 });
    const [winner, loser] = await newShoppers(2);
    const orderId = await placeOrder(winner, id);

    await whileFrozen('mysql', async () => expect((await buy(loser, id)).code).toBe(213));
    await whileStopped(['redis'], async () => {
      expect(await buy(loser, id)).toMatchObject({ status: 503, code: 503 });
      await dataOf(winner.ask(`${orderPath(orderId)}/cancel`, {}));
    });

    await placeOrder(loser, id);
  });

  it('refuses a signed-out token though RabbitMQ cannot tell of it', async () => {
    const [id, shopper] = [await openSale({ startTime: Date.now() + HOUR_MS / 2 }), await newShopper()];

    await whileFrozen('rabbitmq', async () => {
      await dataOf(shopper.ask('/api/user/passport/logout'));
      await eventually(async () => expect((await buy(shopper, id)).code).toBe(208));
    });
  });

  it('that was put off behind its gate stays shut', async () => {
    const [id, shopper] = [await openSale(), await newShopper()];

    await activitySql(
      'UPDATE sale SET start_time = start_time + INTERVAL 1 DAY, end_time = end_time + INTERVAL 1 DAY, epoch = epoch + 1 WHERE id = ?',
      [id],
    );

    await eventually(async () => expect((await buy(shopper, id)).code).toBe(210));
  });

  it('gets back a unit whose attempt was lost on the way', async () => {
    const id = await openSale({ stock: 1 });
    const shopper = await newShopper();

    await redis('HSET', `{sale:${id}}:gate`, 'remaining', 0);

    expect((await buy(shopper, id)).code).toBe(213);
    await eventually(async () => expect(await redis('HGET', `{sale:${id}}:gate`, 'remaining')).toBe('1'));
    await placeOrder(shopper, id);
  });
});

describe('the edge', () => {
  const from = (address) => ({ 'x-forwarded-for': address });
  async function whileBlocked(address, work) {
    const { id } = await dataOf(asStaff('/admin/activity/blocklist', { address }));
    await work().finally(() => asStaff(`/admin/activity/blocklist/${id}`, undefined, 'DELETE'));
  }

  it('slows one shopper who hammers, and nobody else', async () => {
    const id = await openSale({ startTime: Date.now() + HOUR_MS / 2 });
    const [script, other] = await newShoppers(2);

    const codes = (await Promise.all(Array.from({ length: 200 }, () => buy(script, id)))).map(
      ({ code }) => code,
    );

    expect(new Set(codes)).toEqual(new Set([210, 429]));
    expect((await buy(other, id)).code).toBe(210);
  });

  it('blocks an address at once, whatever X-Forwarded-For claims', async () => {
    const [id, shopper] = [await openSale({ startTime: Date.now() + HOUR_MS / 2 }), await newShopper()];
    for (const address of ['office', '2001:db8::/6.4'])
      expect((await asStaff('/admin/activity/blocklist', { address })).message).toMatch(/^address: /);

    await whileBlocked('0.0.0.0/0', async () =>
      expect((await buy(shopper, id, {}, from('2001:db8::1'))).code).toBe(209),
    );
    await whileBlocked('203.0.113.9', async () =>
      expect((await buy(shopper, id, {}, from('203.0.113.9'))).code).toBe(210),
    );
  });

  it('believes a trusted proxy, and limits each address behind it by itself', async () => {
    const [id, shopper] = [await openSale({ startTime: Date.now() + HOUR_MS / 2 }), await newShopper()];
    const restore = await changeSettings({
      GATEWAY_TRUSTED_PROXIES: '127.0.0.0/8,172.16.0.0/12',
      GATEWAY_RATE_PER_ADDRESS: 2,
    });
    try {
      await whileBlocked('203.0.113.0/24', async () => {
        expect((await buy(shopper, id, {}, from('198.51.100.1, 203.0.113.9'))).code).toBe(209);
        expect((await buy(shopper, id, {}, from('203.0.113.9, 198.51.100.1'))).code).toBe(210);
      });
      const answers = await Promise.all(
        Array.from({ length: 100 }, () => call('/api/activity/time', undefined, from('198.51.100.2'))),
      );
      expect(answers).toContainEqual(expect.objectContaining({ status: 429, code: 429 }));
      expect((await call('/api/activity/time', undefined, from('198.51.100.3'))).code).toBe(200);
    } finally {
      await restore();
    }
  });
});
