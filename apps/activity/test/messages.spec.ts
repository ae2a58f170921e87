import { asStaff, dataOf, inChinese } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import {
  activitySql,
  BLOCKLIST,
  buy,
  cancel,
  createSale,
  HOUR_MS,
  notStarted,
  ORDERS,
  pay,
  placeOrder,
  SALES,
  saleTerms,
  stateKey,
  stop,
  whileBlocked,
} from '@huojia/testkit/sales';
import { redis } from '@huojia/testkit/servers';
import { newShopper } from '@huojia/testkit/shopper';
import { range } from 'es-toolkit';
import { useActivity } from './boot-activity';

const { product } = useActivity();
const skuId = product.addSku().id;

const save = (overrides) => asStaff(SALES, saleTerms(skuId, overrides));
const edit = (id) => asStaff(`${SALES}/${id}`, { price: 1 }, 'PUT');
const buyAsNewShopper = async (saleId) => buy(await newShopper(), saleId);

async function newOrder(overrides?) {
  const shopper = await newShopper();
  const saleId = await createSale(skuId, overrides);
  return { shopper, saleId, orderId: await placeOrder(shopper, saleId) };
}

async function stoppedSale() {
  const id = await createSale(skuId);
  await stop(id);
  return id;
}

async function whenBlocked(address, work) {
  let response;
  await whileBlocked(address, async () => (response = await work()));
  return response;
}

provokeEveryOverHttp(
  'sales',
  {
    'sale.notFound': () => buyAsNewShopper(999_999_999),
    'sale.endsBeforeStart': () => save({ endTime: Date.now() - HOUR_MS }),
    'sale.endHasPassed': () => save({ startTime: Date.now() - 2 * HOUR_MS, endTime: Date.now() - HOUR_MS }),
    'sale.alreadyStopped': async () => edit(await stoppedSale()),
    'sale.alreadyStarted': async () => edit(await createSale(skuId)),
    'sale.skuNotFound': () => save({ skuId: 999_999_999 }),
    'sale.skuOffSale': () => save({ skuId: product.addSku({ isSale: 0 }).id }),
    'sale.notEnoughStock': () => save({ skuId: product.addSku({ stock: 2 }).id }),

    'buy.queued': async () => buyAsNewShopper(await createSale(skuId)),
    'buy.alreadyOrdered': () => newOrder().then(({ shopper, saleId }) => buy(shopper, saleId)),
    'buy.notStarted': async () => buyAsNewShopper(await createSale(skuId, notStarted())),
    'buy.ended': async () => buyAsNewShopper(await stoppedSale()),
    'buy.withdrawn': async () => {
      const sku = product.addSku();
      const id = await createSale(sku.id);
      sku.isSale = 0;
      await eventually(async () => expect(await redis('HGET', stateKey(id), 'withdrawn')).toBe('1'));
      return buyAsNewShopper(id);
    },
    'buy.soldOut': async () => buyAsNewShopper((await newOrder({ stock: 1 })).saleId),
    'buy.blocked': () => whenBlocked('127.0.0.0/8', () => buyAsNewShopper(1)),
    'buy.tooManyAttempts': async () => {
      const [shopper, id] = await Promise.all([newShopper(), createSale(skuId, notStarted())]);
      // This is how Redis holds a bucket that will be empty for a while.
      await redis('SET', `{sale:${id}}:bucket:${shopper.id}`, '', 'EX', 60);
      return buy(shopper, id);
    },

    'order.notFound': async () => (await newShopper()).ask(`${ORDERS}/1`),
    'order.notPlaced': () => pay('no-such-order'),
    'order.refundNeeded': async () => {
      const { shopper, orderId } = await newOrder();
      await dataOf(cancel(shopper, orderId));
      return pay(orderId);
    },
    'order.stillQueued': async () => {
      const [shopper, id] = await Promise.all([newShopper(), createSale(skuId)]);
      // This is how Redis holds a reservation that has not reached MySQL yet.
      await redis(
        'HSET',
        `{sale:${id}}:buyers`,
        shopper.id,
        `${await redis('HGET', stateKey(id), 'epoch')}-1`,
      );
      return cancel(shopper, (await buy(shopper, id)).data.orderId);
    },
    'order.alreadyPaid': async () => {
      const { shopper, orderId } = await newOrder();
      await dataOf(pay(orderId));
      return cancel(shopper, orderId);
    },

    'blocklist.badAddress': () => asStaff(BLOCKLIST, { address: '公司' }),
    'blocklist.alreadyBlocked': () =>
      whenBlocked('2001:db8::1', () => asStaff(BLOCKLIST, { address: '2001:db8::1' })),
    'blocklist.full': async () => {
      const rows = range(10_000).map((index) => [`198.18.${index >> 8}.${index & 255}`, 'filler']);
      await activitySql('INSERT INTO blocked_address (address, created_by) VALUES ?', [rows]);
      return asStaff(BLOCKLIST, { address: '203.0.113.1' }).finally(() =>
        activitySql("DELETE FROM blocked_address WHERE created_by = 'filler'"),
      );
    },
    'blocklist.notFound': () => asStaff(`${BLOCKLIST}/999999999`, undefined, 'DELETE'),

    'buy.outcomeUnknown': async () => {
      const id = await createSale(skuId);
      await redis('CLIENT', 'PAUSE', 20_000, 'WRITE');
      return buyAsNewShopper(id).finally(() => redis('CLIENT', 'UNPAUSE'));
    },
  },
  ['sale.', 'buy.', 'order.', 'blocklist.'],
);

it('tells each shopper in their own language that a sale is sold out', async () => {
  const { saleId } = await eventually(() => newOrder({ stock: 1 }));
  const soldOut = { status: 200, code: 213, data: null, ok: false, errors: [{ code: 'buy.soldOut' }] };

  expect(await inChinese(() => buyAsNewShopper(saleId))).toMatchObject({
    ...soldOut,
    message: expect.stringContaining('已经抢光了'),
  });
  expect(await buyAsNewShopper(saleId)).toMatchObject({ ...soldOut, message: 'The sale is sold out' });
});

it('names the goods that are short, and how many there are', async () => {
  const { errors } = await inChinese(() => save({ skuId: product.addSku({ skuName: '铁壶', stock: 2 }).id }));

  expect(errors).toMatchObject([{ field: 'stock', message: expect.stringContaining('“铁壶”只有 2 件') }]);
});
