import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { call, dataOf, innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { ActionQueue } from '../../src/events/action-queue';
import { LearningStateRepository } from '../../src/events/storage/learning-state.repository';
import { VisitorDataService } from '../../src/events/visitor-data.service';
import { catalogue, stock, useList, withList } from '../list-service';
import { admin, click, figuresOf, learn, newVisitor, reportOf, sendAsStaff } from '../shoppers';

const service = useList('redis');
afterEach(() => jest.restoreAllMocks());

const HOUR_MS = 3_600_000;
const NOTHING = { clicks: 0, clickThroughRate: 0, meanClickPosition: null, conversions: 0, revenue: 0 };
const VISITOR_TABLES = ['interaction', 'search_visitor', 'rewording'];

/** Stocks five products that one new keyword finds, in the order of their ids. */
async function stockKeyword() {
  const keyword = uniqueName();
  const { ids } = await stock(range(5).map(() => ({ title: `${keyword} 水壶`, price: 40 })));
  return { keyword, ids };
}

const purchase = (queryID, skuId, more = {}) =>
  click(queryID, skuId, { eventType: 'conversion', eventSubtype: 'purchase', ...more });
const viewItem = ({ id, address }, skuId) =>
  dataOf(
    innerList('incrHotScores', {
      batchId: randomUUID(),
      views: [{ skuId, count: 1, visitor: { id, client: address } }],
    }),
  );
const countRows = () =>
  Promise.all(
    VISITOR_TABLES.map(async (table) => (await listSql('SELECT COUNT(*) AS n FROM ??', [table]))[0].n),
  );

it("reports a query's click-through rate, click position, conversions and revenue", async () => {
  const { keyword, ids } = await stockKeyword();
  const [buyer, pager, leaver, other] = range(4).map(() => newVisitor());
  const { queryId } = await buyer.search({ keyword });
  await buyer.send(
    click(queryId, ids[0]),
    click(queryId, ids[2]),
    purchase(queryId, ids[2], { objectData: [{ price: '19.99', quantity: 2 }] }),
  );
  await pager.search({ keyword, pageSize: 3 });
  await pager.send(click((await pager.search({ keyword, pageSize: 3, pageNo: 2 })).queryId, ids[4]));
  const cached = await Promise.all([leaver, other].map((visitor) => visitor.search({ keyword })));

  const { days, topQueries, sellingQueries, unclickedQueries } = await reportOf(keyword);
  const figures = {
    searches: 4,
    misses: 0,
    clicks: 3,
    clickThroughRate: 0.5,
    meanClickPosition: 3,
    conversions: 1,
    revenue: 39.98,
  };
  expect(topQueries).toEqual([{ query: keyword, ...figures }]);
  expect(days).toEqual([{ day: expect.any(String), ...figures }]);
  expect(sellingQueries).toEqual(topQueries);
  expect(unclickedQueries).toEqual([]);
  expect(new Set([queryId, ...cached.map((each) => each.queryId)]).size).toBe(3);
});

it('lists a query that finds goods and gets no click, and not one that finds none', async () => {
  const { keyword } = await stockKeyword();
  const missed = uniqueName();
  await Promise.all([search({ keyword }), search({ keyword: missed })]);

  expect((await reportOf(keyword)).unclickedQueries).toMatchObject([{ query: keyword }]);
  expect((await reportOf(missed)).unclickedQueries).toEqual([]);
});

it('saves by itself a click that reaches another instance than its search did', async () => {
  const { keyword, ids } = await stockKeyword();
  await withList({ SEARCH_ENGINE: 'redis' }, async ({ url }) => {
    const { queryId } = await search({ keyword });
    await call(`${url}/1/events`, { events: [click(queryId, ids[1])] });

    await eventually(async () =>
      expect((await admin(`analytics?query=${keyword}`)).topQueries).toMatchObject([
        { meanClickPosition: 2 },
      ]),
    );
  });
});

it('counts a replayed event once', async () => {
  const { keyword, ids } = await stockKeyword();
  const visitor = newVisitor();
  const { queryId } = await visitor.search({ keyword });
  const events = [click(queryId, ids[0]), purchase(queryId, ids[0], { value: 30 })];
  await visitor.send(...events, ...events);
  const first = await figuresOf(keyword);
  await visitor.send(...events);

  expect(first).toMatchObject({ clicks: 1, conversions: 1, revenue: 30 });
  expect(await figuresOf(keyword)).toEqual(first);
});

it('ignores events that no search of ours led to, or that are out of their time', async () => {
  const [{ keyword, ids }, unshown] = [await stockKeyword(), await stockKeyword()];
  const visitor = newVisitor();
  const { queryId } = await visitor.search({ keyword });
  const uncounted = await visitor.search({ keyword, analytics: false });

  const response = await visitor.send(
    click(queryId, ids[0], { timestamp: Date.now() + 2 * HOUR_MS }),
    click(queryId, ids[0], { timestamp: Date.now() - 100 * HOUR_MS }),
    click(queryId, ids[0], { timestamp: Date.now() - HOUR_MS }),
    click(queryId, ids[0], { eventType: 'view' }),
    click(queryId, unshown.ids[0]),
    click(queryId, 'shoe-1'),
    click([...queryId].reverse().join(''), ids[0]),
    click('a search', ids[0]),
    click(uncounted.queryId, ids[0]),
    { eventType: 'instantsearch', eventName: '__start__' },
  );

  expect(response).toMatchObject({ status: 200, message: 'OK' });
  expect(await figuresOf(keyword)).toMatchObject(NOTHING);
});

it.each([
  [{ eventType: 'tap' }, 'events[1].eventType'],
  [{ timestamp: 'now' }, 'events[1].timestamp'],
  [{ objectData: [{ price: -1 }] }, 'events[1].objectData[0].price'],
  [{ userToken: 'x'.repeat(201) }, 'events[1].userToken'],
])('refuses the whole of a request in which an event has %j', async (fault, field) => {
  const { keyword, ids } = await stockKeyword();
  const visitor = newVisitor();
  const { queryId } = await visitor.search({ keyword });

  expect(await visitor.send(click(queryId, ids[0]), click(queryId, ids[1], fault))).toMatchObject({
    status: 400,
    errors: [{ field }],
  });
  expect(await figuresOf(keyword)).toMatchObject(NOTHING);
});

it('credits an item view, and the purchase of another variant, to the last search that showed the product', async () => {
  const [first, second] = [uniqueName(), uniqueName()];
  const { ids } = await stock(
    ['红', '蓝'].map((colour) => ({ product: 'kettle', title: `${first} ${second} ${colour}`, price: 25 })),
  );
  const [visitor, stranger] = [newVisitor(), newVisitor()];
  for (const keyword of [first, second, '绣花针']) await visitor.search({ keyword, groupBy: 'spu' });

  await viewItem(visitor, ids[0]);
  await viewItem(stranger, ids[0]);
  await visitor.send(purchase(undefined, ids[1]));

  expect(await figuresOf(second)).toMatchObject({ clicks: 1, conversions: 1, revenue: 25 });
  expect(await figuresOf(first)).toMatchObject(NOTHING);
});

it("bounds one address's clicks and revenue, and not those that staff or a key send", async () => {
  const { keyword, ids } = await stockKeyword();
  const { queryId } = await search({ keyword });
  const clicks = (skuId) => range(150).map((n) => click(queryId, skuId, { userToken: `${skuId}-${n}` }));

  await newVisitor().send(...clicks(ids[0]));
  await newVisitor().send(purchase(queryId, ids[0], { value: 1e9 }));
  expect(await figuresOf(keyword)).toMatchObject({ clicks: 100, revenue: 20 * 40 });

  await sendAsStaff(clicks(ids[1]));
  jest
    .spyOn(catalogue, 'holderOfKey')
    .mockImplementation(async (key) =>
      key === 'hjk_ours' ? { id: 1, name: 'shop', scopes: ['search'] } : null,
    );
  await call('/1/events?X-Algolia-API-Key=hjk_ours', { events: clicks(ids[2]) });
  expect((await call('/1/events?X-Algolia-API-Key=hjk_revoked', { events: clicks(ids[3]) })).status).toBe(
    400,
  );
  expect(await figuresOf(keyword)).toMatchObject({ clicks: 400, clickThroughRate: 1 });
});

it('keeps searches and events through an outage of MySQL', async () => {
  const { keyword, ids } = await stockKeyword();
  const visitor = newVisitor();
  const outage = new DependencyUnavailableError('mysql');
  jest.spyOn(service.get(LearningStateRepository), 'get').mockRejectedValue(outage);
  const peek = jest.spyOn(service.get(ActionQueue), 'peek');
  await visitor.send(click((await visitor.search({ keyword })).queryId, ids[0]));
  await eventually(() =>
    expect(peek.mock.results.filter(({ value }) => value.length > 0).length).toBeGreaterThan(1),
  );
  jest.restoreAllMocks();

  expect(await figuresOf(keyword)).toMatchObject({ clicks: 1 });
});

describe('a purchase that both the browser and the checkout report', () => {
  const report = (order, skuId) =>
    admin('orders', { orders: [{ orderId: randomUUID(), items: [{ id: skuId, price: 35 }], ...order }] });

  it('counts once when the search had no visitor, and the two know the shopper by different ids', async () => {
    const { keyword, ids } = await stockKeyword();
    const { queryId } = await search({ keyword });
    await newVisitor().send(purchase(queryId, ids[0]));
    await report({ queryId, userToken: 'account-7' }, ids[0]);

    expect(await figuresOf(keyword)).toMatchObject({ conversions: 1, revenue: 35 });
  });

  it('counts once when the order names only the visitor, who has searched again since', async () => {
    const { keyword, ids } = await stockKeyword();
    const visitor = newVisitor();
    await visitor.send(purchase((await visitor.search({ keyword })).queryId, ids[0]));
    await visitor.search({ keyword: `${keyword} 水壶` });
    await learn();
    await report({ userToken: visitor.id }, ids[0]);

    expect(await figuresOf(keyword)).toMatchObject({ conversions: 1, revenue: 35 });
    expect(await figuresOf(`${keyword} 水壶`)).toMatchObject(NOTHING);
  });
});

describe('suggested synonyms', () => {
  async function reword(visitor, [first, second], skuId) {
    await visitor.search({ keyword: first });
    await visitor.send(click((await visitor.search({ keyword: second })).queryId, skuId));
  }
  const suggestionsFor = async (query) => {
    await learn();
    return (await admin('suggestedSynonyms')).filter((each) => each.query === query);
  };

  it('come from three addresses, and change search only once they are accepted', async () => {
    const { keyword, ids } = await stockKeyword();
    const query = '绣花针';
    const { address } = newVisitor();
    for (const visitor of [newVisitor(address), newVisitor(address), newVisitor()])
      await reword(visitor, [query, keyword], ids[0]);
    expect(await suggestionsFor(query)).toEqual([]);

    await reword(newVisitor(), [query, keyword], ids[0]);
    expect(await suggestionsFor(query)).toEqual([{ query, rewordedAs: keyword, visitors: 3 }]);
    expect((await search({ keyword: query, literal: true })).total).toBe(0);

    await admin('suggestedSynonyms/accept', { query, rewordedAs: keyword });
    expect((await search({ keyword: query })).goodsList.map(({ id }) => id)).toEqual(ids);
    expect(await suggestionsFor(query)).toEqual([]);
  });

  it('leave out a narrower query, one after a click, and one that staff dismissed', async () => {
    const [{ keyword, ids }, clicked, dismissed] = [await stockKeyword(), await stockKeyword(), uniqueName()];
    for (const visitor of range(3).map(() => newVisitor())) {
      await visitor.send(click((await visitor.search({ keyword: clicked.keyword })).queryId, clicked.ids[0]));
      await visitor.send(click((await visitor.search({ keyword })).queryId, ids[0]));
      await reword(newVisitor(), ['水壶', `${keyword} 水壶`], ids[0]);
      await reword(newVisitor(), [dismissed, keyword], ids[0]);
    }
    expect(await suggestionsFor(dismissed)).toHaveLength(1);
    await admin('suggestedSynonyms/dismiss', { query: dismissed, rewordedAs: keyword });

    for (const query of [clicked.keyword, '水壶', dismissed]) expect(await suggestionsFor(query)).toEqual([]);
  });
});

describe("a visitor's data", () => {
  async function leaveTraces() {
    const { keyword, ids } = await stockKeyword();
    const visitor = newVisitor();
    await visitor.search({ keyword: uniqueName() });
    await visitor.send(click((await visitor.search({ keyword })).queryId, ids[0]));
    return visitor;
  }

  it('is stored without the id or the address, and can be deleted alone', async () => {
    await leaveTraces();
    await learn();
    const before = await countRows();
    const visitor = await leaveTraces();
    await learn();
    expect(await countRows()).toEqual(before.map((count) => count + 1));
    for (const table of (await listSql('SHOW TABLES')).flatMap(Object.values)) {
      const stored = JSON.stringify(await listSql('SELECT * FROM ??', [table]));
      expect([stored.includes(visitor.id), stored.includes(visitor.address)]).toEqual([false, false]);
    }

    await admin(`visitors?visitorId=${visitor.id}`, undefined, 'DELETE');
    expect(await countRows()).toEqual(before);
  });

  it('is deleted after 90 days', async () => {
    await leaveTraces();
    await learn();
    const age = async (days) => {
      for (const table of VISITOR_TABLES)
        await listSql('UPDATE ?? SET day = day - INTERVAL ? DAY', [table, days]);
      await listSql('UPDATE result_page SET keep_until = keep_until - INTERVAL ? DAY', [days]);
      await service.get(VisitorDataService).deleteExpired();
    };
    const countPages = async () => (await listSql('SELECT COUNT(*) AS n FROM result_page'))[0].n;
    const before = await countRows();
    const pagesBefore = await countPages();

    await age(88);
    expect(await countRows()).toEqual(before);
    expect(await countPages()).toBeLessThan(pagesBefore);
    expect(
      await listSql('SELECT * FROM interaction WHERE page_id NOT IN (SELECT id FROM result_page)'),
    ).toEqual([]);
    await age(2);
    expect([...(await countRows()), await countPages()]).toEqual([0, 0, 0, 0]);
  });
});
