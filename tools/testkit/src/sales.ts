import { asStaff, dataOf } from './api';
import { eventually } from './eventually';
import { settings } from './home';
import { sql, withChannel } from './servers';

export const SALES = '/admin/activity/sales';
export const ORDERS = '/api/activity/auth/orders';

export const activitySql = (statement, values?) => sql(statement, values, settings.ACTIVITY_MYSQL_URL);
export const getSale = (saleId) => dataOf(asStaff(`${SALES}/${saleId}`));
export const stop = (saleId) => dataOf(asStaff(`${SALES}/${saleId}/stop`, {}));
export const pay = (orderId) => asStaff(`/admin/activity/orders/${orderId}/paid`, {});

export const buy = (shopper, saleId, body = {}, headers?) =>
  shopper.ask(`/api/activity/auth/sales/${saleId}/buy`, body, 'POST', headers);
export const cancel = (shopper, orderId) => shopper.ask(`${ORDERS}/${orderId}/cancel`, {});
export const stateOf = async (shopper, orderId) => (await dataOf(shopper.ask(`${ORDERS}/${orderId}`))).state;
export const reaches = (shopper, orderId, state) =>
  eventually(async () => expect(await stateOf(shopper, orderId)).toBe(state));

/** What the shop's other systems have been told of a sale since the last look. */
export const eventsOf = (id) =>
  withChannel(async (channel) => {
    const events = [];
    for (let message; (message = await channel.get('huojia.orders', { noAck: true }));)
      events.push(JSON.parse(message.content));
    return events.filter(({ saleId }) => saleId === id);
  });

/** Gives the order's id. */
export async function queueOrder(shopper, saleId, body?) {
  const response = await eventually(async () => {
    const tried = await buy(shopper, saleId, body);
    expect(tried.code).not.toBe(503);
    return tried;
  });
  expect(response).toMatchObject({ code: 211, status: 200 });
  return response.data.orderId;
}

export async function placeOrder(shopper, saleId, body?) {
  const orderId = await queueOrder(shopper, saleId, body);
  await reaches(shopper, orderId, 'placed');
  return orderId;
}
