/** Calls to the flash-sale routes, for service tests and end-to-end tests. */
import { asStaff, dataOf } from './api';
import { eventually } from './eventually';
import { settings } from './home';
import { redis, sql, withChannel } from './servers';

export const SALES = '/admin/activity/sales';
export const BLOCKLIST = '/admin/activity/blocklist';
export const ORDERS = '/api/activity/auth/orders';
export const HOUR_MS = 3_600_000;

export const activitySql = (statement, values?) => sql(statement, values, settings.ACTIVITY_MYSQL_URL);

/** The terms of a sale of 5 units that is open now and needs no captcha, with any of them overridden. */
export const saleTerms = (skuId, overrides = {}) => ({
  skuId,
  price: 9.9,
  stock: 5,
  captcha: false,
  startTime: new Date(Date.now() - 1000),
  endTime: new Date(Date.now() + HOUR_MS),
  ...overrides,
});
/** The override for a sale that has not started. */
export const notStarted = () => ({ startTime: Date.now() + HOUR_MS / 2 });

/** Returns the sale's id. */
export const createSale = async (skuId, overrides?) =>
  (await dataOf(asStaff(SALES, saleTerms(skuId, overrides)))).id;
export const getSale = (saleId) => dataOf(asStaff(`${SALES}/${saleId}`));
export const stop = (saleId) => dataOf(asStaff(`${SALES}/${saleId}/stop`, {}));
export const pay = (orderId) => asStaff(`/admin/activity/orders/${orderId}/paid`, {});

export const buy = (shopper, saleId, body = {}, headers?) =>
  shopper.ask(`/api/activity/auth/sales/${saleId}/buy`, body, 'POST', headers);
export const requestCaptcha = (shopper, saleId) => shopper.ask(`/api/activity/auth/sales/${saleId}/captcha`);
export const cancel = (shopper, orderId) => shopper.ask(`${ORDERS}/${orderId}/cancel`, {});
export const getOrder = (shopper, orderId) => dataOf(shopper.ask(`${ORDERS}/${orderId}`));
export const waitForOrderState = (shopper, orderId, state) =>
  eventually(async () => expect((await getOrder(shopper, orderId)).state).toBe(state));

/** The Redis hash that holds a sale's reservation state. */
export const stateKey = (saleId) => `{sale:${saleId}}:gate`;
export const captchaKey = (saleId, shopper) => `{sale:${saleId}}:captcha:${shopper.id}`;

/** Requests a captcha, and returns the body of an attempt that solves it. The solution is read from Redis. */
export async function solveCaptcha(shopper, saleId) {
  const { captchaId, image } = await dataOf(requestCaptcha(shopper, saleId));
  expect(image).toMatch(/^data:image\/png;base64,/);
  return { captchaId, answer: (await redis('GET', captchaKey(saleId, shopper))).slice(-4) };
}

export const waitUntilEventsPublished = () =>
  eventually(async () =>
    expect(await activitySql("SELECT id FROM outbox WHERE destination = 'broker'")).toEqual([]),
  );

/** Waits until every recorded event is published, empties the queue of order events, and returns those of one sale. */
export async function takeOrderEvents(saleId) {
  await waitUntilEventsPublished();
  return withChannel(async (channel) => {
    const events = [];
    for (;;) {
      const message = await channel.get('huojia.orders', { noAck: true });
      if (!message) return events.filter((event) => event.saleId === saleId);
      events.push(JSON.parse(message.content));
    }
  });
}

/** Buys, retrying after a 503, and returns the id of the queued order. */
export async function queueOrder(shopper, saleId, body?) {
  const response = await eventually(async () => {
    const attempt = await buy(shopper, saleId, body);
    expect(attempt.code).not.toBe(503);
    return attempt;
  });
  expect(response).toMatchObject({ code: 211, status: 200 });
  return response.data.orderId;
}

/** Buys, waits until the order is placed, and returns its id. */
export async function placeOrder(shopper, saleId, body?) {
  const orderId = await queueOrder(shopper, saleId, body);
  await waitForOrderState(shopper, orderId, 'placed');
  return orderId;
}

export async function whileBlocked(address, work) {
  const { id } = await dataOf(asStaff(BLOCKLIST, { address }));
  await work().finally(() => asStaff(`${BLOCKLIST}/${id}`, undefined, 'DELETE'));
}
