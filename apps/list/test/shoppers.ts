/** Shoppers who search and click, for the specs of events and learning. */
import { asStaff, call, dataOf, staffToken } from '@huojia/testkit/api';
import { newAddress } from '@huojia/testkit/from-address';
import { range } from 'es-toolkit';
import { randomUUID } from 'node:crypto';

export const admin = (path, body?, method?) => dataOf(asStaff(`/admin/list/${path}`, body, method));

/** This also saves all the searches and events that are waiting. */
export const learn = () => admin('learn', {});

/** A visitor at an address of their own, as the gateway would pass them on. */
export function newVisitor(address = newAddress()) {
  const id = randomUUID();
  const headers = { 'x-forwarded-for': address };
  return {
    id,
    address,
    search: (param) => dataOf(call('/api/list', param, { ...headers, userTempId: id })),
    send: (...events) =>
      call('/1/events', { events: events.map((each) => ({ userToken: id, ...each })) }, headers),
  };
}

export const sendAsStaff = async (events) => call('/1/events', { events }, { token: await staffToken() });

export const click = (queryID, skuId, more = {}) => ({
  eventType: 'click',
  eventName: 'Hit clicked',
  index: 'goods',
  queryID,
  objectIDs: [String(skuId)],
  positions: [1],
  ...more,
});

/** Has this many visitors search and click one SKU, and then learns. */
export async function teach(param, skuId, visitors = 30) {
  await Promise.all(
    range(visitors).map(async () => {
      const visitor = newVisitor();
      await visitor.send(click((await visitor.search(param)).queryId, skuId));
    }),
  );
  return learn();
}

/** Returns a query's figures for two days, in case the shop's midnight passes during a test. */
export async function reportOf(query) {
  await learn();
  const from = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  return admin(`analytics?from=${from}&query=${encodeURIComponent(query)}`);
}

export const figuresOf = async (query) => (await reportOf(query)).topQueries[0];
