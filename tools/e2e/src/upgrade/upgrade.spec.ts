/** Fills a shop under the first release, runs today's `up` on it, and expects everything to be there. */
import { startOwnShop } from '@huojia/testkit/own-shop';
import { buildFirstRelease } from './first-release';

const released = buildFirstRelease();
startOwnShop([], { HOT_SCORE_FLUSH_SECONDS: 1 }, released);

const { admin, PNG, signIn, upload } = jest.requireActual('@huojia/testkit/admin');
const { call, dataOf, innerList, search, updateSku } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { holdRebuild, untilJobsEnd } = jest.requireActual('../support/hold-rebuild');
const { program, reloadSettings, scratchFile, settings } = jest.requireActual('@huojia/testkit/home');
const { index } = jest.requireActual('@huojia/testkit/index-tools');
const { buy, cancel, pay, placeOrder, stop, getSale } = jest.requireActual('@huojia/testkit/sales');
const { sql, withChannel } = jest.requireActual('@huojia/testkit/servers');
const { newShoppers } = jest.requireActual('@huojia/testkit/shopper');
const { idsOf } = jest.requireActual('@huojia/testkit/stock');
const { commandOf } = jest.requireActual('./commands');
const { documentedCalls } = jest.requireActual('./documented-calls');
const { fillShop, PASSPORT, PASSWORD, signInShopper } = jest.requireActual('./fill-shop');
const { importCameras, itSearchesTheOldIndex, itSearchesTheRebuiltIndex } =
  jest.requireActual('./keyword-searches');
const { INDEX_SONGS, MIRROR_SONGS, OUTSIDE_URL, outsideSql } = jest.requireActual('./outside-tables');
const { reads, searchReads } = jest.requireActual('./read-shop');

const oldCommand = commandOf(released);
const command = commandOf(program);

async function routesOfServices() {
  const routes = [];
  for (const service of ['PRODUCT', 'LIST', 'ITEM', 'ACTIVITY', 'USER']) {
    const { paths } = await (await fetch(`${settings[`${service}_URL`]}/docs/json`)).json();
    for (const [path, methods] of Object.entries(paths))
      routes.push(...Object.keys(methods).map((method) => `${method} ${path.replace(/{\w+}/g, '{}')}`));
  }
  return routes;
}

/** Consumes the queued order events, or with `keep` only peeks at them. */
const orderEvents = ({ keep = false } = {}) =>
  withChannel(async (channel) => {
    const events = [];
    for (let message; (message = await channel.get('huojia.orders', { noAck: !keep }));)
      events.push(JSON.parse(message.content));
    return events;
  });

const freeGoods = async () => idsOf(await search({ priceMax: 0.5, analytics: false }));

const basins = async () =>
  (await search({ keyword: '搪瓷脸盆', order: '2:asc', analytics: false })).goodsList.map(
    ({ price }) => price,
  );
const withinTwoSeconds = (prices) => eventually(async () => expect(await basins()).toEqual(prices), 2000);

let shop, before, endHold;

describe('under the first release', () => {
  it('the shop is filled', async () => {
    shop = await fillShop(oldCommand);
    await importCameras(oldCommand);
    expect(Object.keys(shop.sku)).toContain('00417');
  }, 300_000);

  it.each(Object.keys(documentedCalls))('a program can %s', (name) =>
    documentedCalls[name]('earlier', oldCommand),
  );
});

describe('after `up` of this release', () => {
  beforeAll(async () => {
    await untilJobsEnd();
    // The analytics are saved in the background, in order, so once they hold this search they hold all the earlier ones.
    await search({ keyword: '最后一次' });
    await eventually(async () => expect(JSON.stringify(await reads.analytics())).toContain('最后一次'));
    before = {
      routes: await routesOfServices(),
      events: await orderEvents({ keep: true }),
      listingCursor: (await search({ pageSize: 1 })).nextCursor,
      searchCursor: (await search({ order: '2:desc', pageSize: 1 })).nextCursor,
      feedCursor: (await dataOf(shop.reader.ask('/api/user/auth/feed?size=2'))).nextCursor,
      index: await index.live(),
    };

    before.shown = {};
    for (const [name, read] of Object.entries(reads)) before.shown[name] = await read(shop, oldCommand);

    await updateSku({ id: shop.sku['Z-0'].id, price: 0, isSale: 1 });
    await eventually(async () => expect(await freeGoods()).toEqual([shop.sku['Z-0'].id]));

    // This change is still in list's queue at the upgrade. Everything but list is running then.
    await oldCommand('down', 'list');
    await updateSku({ id: shop.sku['G-2'].id, price: 21 });
    for (const name of ['SKUs', 'history']) before.shown[name] = await reads[name](shop);

    endHold = await holdRebuild();
    await command('up');
    reloadSettings();
  }, 600_000);

  it('a SKU that was on sale for nothing waits for a price, and the history says why', async () => {
    const { id } = shop.sku['Z-0'];
    expect(await admin(`getSkuById/${id}`)).toMatchObject({ price: 0, isSale: 0, awaitsPrice: true });
    expect(await admin(`history?skuId=${id}&limit=1`)).toMatchObject([{ actor: 'upgrade', newIsSale: 0 }]);
    await eventually(async () => expect(await freeGoods()).toEqual([]));
    await updateSku({ id, price: 1, isSale: 0 });
  });

  it.each(Object.keys(reads))('it still has %s', async (name) => {
    expect(before.shown[name]).not.toEqual([]);
    const check = async () =>
      expect({ shown: await reads[name](shop, command) }).toMatchObject({ shown: before.shown[name] });
    // Suggestions are loaded in the background after a start. All else must be there at once.
    await (name === 'learned suggestions' ? eventually(check) : check());
  });

  it('it still has every route', async () => {
    const routes = await routesOfServices();
    expect(before.routes.length).toBeGreaterThan(100);
    expect(before.routes.filter((route) => !routes.includes(route))).toEqual([]);
  });

  it('unread order events are in their queue, once and in order', async () => {
    expect(before.events.slice(0, 5).map(({ type }) => type)).toEqual(
      ['placed', 'placed', 'placed', 'paid', 'cancelled'].map((state) => `order.${state}`),
    );
    expect(await orderEvents()).toEqual(before.events);
  });

  describe("while the first release's index is in service", () => {
    afterEach(async () => expect(await index.live()).toBe(before.index));

    itSearchesTheOldIndex();

    it('a change that the first release had queued is in search', () =>
      eventually(async () => expect(await basins()).toEqual([21, 30])));

    it('a changed price and a withdrawn SKU are right in search within 2 s', async () => {
      await updateSku({ id: shop.sku['G-1'].id, price: 15 });
      await withinTwoSeconds([15, 21]);
      await admin(`cancelSale/${shop.sku['G-2'].id}`);
      await withinTwoSeconds([15]);
      await dataOf(innerList(`lowerGoods/${shop.sku['G-1'].id}`));
      expect(await basins()).toEqual([]);
      await dataOf(innerList(`upperGoods/${shop.sku['G-2'].id}`));
      expect(await basins()).toEqual([21]);
    });
  });

  describe('after the rebuild', () => {
    beforeAll(async () => {
      await endHold();
      await untilJobsEnd();
    });

    itSearchesTheRebuiltIndex();

    it('the new index matches the database, and shows what the old one did', async () => {
      expect(await index.names()).toEqual([expect.not.stringContaining(before.index)]);
      expect(await basins()).toEqual([21]);
      await command('audit');
      for (const [name, read] of Object.entries(searchReads))
        expect({ [name]: await read() }).toMatchObject({ [name]: before.shown[name] });
      await updateSku({ id: shop.sku['G-1'].id, price: 30, isSale: 1 });
      await updateSku({ id: shop.sku['G-2'].id, price: 20 });
    });
  });

  it('old tokens, keys and passwords work, with the rights that they had', async () => {
    const { editor, viewer, key, readOnlyKey, reader } = shop;
    const tokens = { editor: editor.token, viewer: viewer.token, key: key.key, readOnlyKey: readOnlyKey.key };
    const codes = async (url, body?) => {
      const responses = await Promise.all(Object.values(tokens).map((token) => call(url, body, { token })));
      return responses.map(({ code }) => code);
    };
    expect(await codes('/admin/product/list/1/1')).toEqual([200, 200, 200, 200]);
    expect(await codes('/admin/product/batchUpdate', { items: [] })).toEqual([200, 209, 200, 209]);
    expect(await codes('/admin/product/apiKeys')).toEqual([209, 209, 209, 209]);
    expect((await codes('/admin/list/synonyms')).slice(0, 2)).toEqual([200, 200]);
    expect((await codes('/admin/activity/sales')).slice(0, 2)).toEqual([200, 200]);
    expect(await dataOf(upload(PNG, { cookie: editor.cookie }))).toBe(shop.picture);

    await signIn({ username: '编辑', password: PASSWORD });
    expect((await signInShopper(reader.phone)).id).toBe(reader.id);
  });

  it('tokens and keys that were revoked stay revoked', async () => {
    for (const token of shop.endedTokens) {
      for (const url of [
        '/admin/product/list/1/1',
        '/admin/list/rules',
        '/admin/activity/sales',
        '/admin/acl/index/info',
      ])
        expect([url, (await call(url, undefined, { token })).code]).toEqual([url, 208]);
    }
    for (const url of [`${PASSPORT}/auth/getUserInfo`, `/api/activity/auth/orders/${shop.orders.placed}`])
      expect([url, (await shop.signedOutShopper.ask(url)).code]).toEqual([url, 208]);
  });

  it('old cursors continue where they left off', async () => {
    const { goodsList } = await search({ order: '2:desc', pageSize: 1, cursor: before.searchCursor });
    expect(goodsList).toMatchObject([{ id: 2, price: 1888 }]);
    const { posts } = await dataOf(shop.reader.ask(`/api/user/auth/feed?cursor=${before.feedCursor}`));
    expect(posts).toMatchObject([{ text: '好用 👍' }]);
  });

  it('an old cursor of the default order, which now puts sold-out goods last, is rejected with an error that names it', async () => {
    expect(await call('/api/list', { cursor: before.listingCursor })).toMatchObject({
      code: 201,
      message: expect.stringMatching(/^cursor: /),
    });
  });

  it('the change feed starts with every SKU', async () => {
    const { changes, hasMore } = await admin('changes?limit=1000');

    const ids = changes.filter(({ type }) => type === 'sku.updated').map(({ data }) => data.id);
    expect([hasMore, ...ids.sort((one, other) => one - other)]).toEqual([
      false,
      ...(await sql('SELECT id FROM sku_info ORDER BY id')).map(({ id }) => id),
    ]);
  });

  it('old export files import without a change', async () => {
    for (const file of shop.exports)
      expect(await command('import', file)).toMatchObject({
        created: 0,
        updated: 0,
        unchanged: 14,
        refused: [],
      });
  });

  it('an import follows the merges, and prices the SKU that was waiting for it', async () => {
    const file =
      'sku,title,brand,category,price\nB-2,水壶,远山户外,家居 > 水具 > 保温 杯,9\nF-1,帐篷,Northpine,户外 > 露营 > 帐篷,500\n';
    await command('import', scratchFile(file));
    const { tmId, category3Id } = shop.sku['A-1'];
    expect((await admin('list/1/1?keyword=B-2')).records).toMatchObject([{ tmId, category3Id }]);
    expect(idsOf(await search({ keyword: '帐篷' }))).toEqual([shop.sku['F-1'].id]);
  });

  it("a repeat of the gmall import brings gmall's edits, and keeps the one made here", async () => {
    await outsideSql('UPDATE sku_info SET price = 950 WHERE id = 1');
    await command('import', '--gmall', OUTSIDE_URL);
    const prices = await Promise.all([1, 2, 3].map(async (id) => (await admin(`getSkuById/${id}`)).price));
    expect(prices).toEqual([950, 1888, 3000]);
  });

  it("the running sale sells just the units that it had left, and never touches the SKU's stock", async () => {
    const { sale, reader, orders } = shop;
    expect(await buy(reader, sale.id)).toMatchObject({ code: 212, data: { orderId: orders.placed } });
    const [late, ...buyers] = await newShoppers(4);
    const placed = await Promise.all(buyers.map((buyer) => placeOrder(buyer, sale.id)));
    expect((await buy(late, sale.id)).code).toBe(213);
    await dataOf(pay(orders.placed));
    await dataOf(cancel(buyers[0], placed[0]));
    expect(await getSale(sale.id)).toMatchObject({ orders: 4, paid: 2, remaining: 1 });

    // Under the first release the merchant set a sale's units aside, so none may be taken or given back now.
    const allotment = async () => (await admin('allotments')).find(({ saleId }) => saleId === sale.id);
    await eventually(async () => expect(await allotment()).toMatchObject({ units: 5, sold: 1 }));
    await stop(sale.id);
    await eventually(async () => expect(await allotment()).toMatchObject({ units: 4 }));
    expect(await admin(`getSkuById/${shop.sku['D-1'].id}`)).toMatchObject({ stock: 50, saleCount: 1 });
  });

  it("the tables' commands from cron go on updating their indices", async () => {
    await outsideSql("INSERT INTO song VALUES (3, '新歌', '山间的雾', 5, NOW())");
    await command(...INDEX_SONGS);
    await command(...MIRROR_SONGS);
    expect(await command('table', 'search', 'songs', '山间')).toMatchObject({ hits: [{ id: 3 }] });
    expect((await command('sql', 'SELECT SUM(plays) FROM plays')).rows).toEqual([[47]]);
  });

  it.each(Object.keys(documentedCalls))('a program can still %s', (name) =>
    documentedCalls[name]('later', command),
  );
});
