import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, uniqueName } from '@huojia/testkit/stock';
import { range, sortBy, uniqBy } from 'es-toolkit';
import fc from 'fast-check';
import { setTimeout } from 'node:timers/promises';
import { catalogue, describeEachEngine, editGoods, stock } from '../list-service';

const admin = (path, body, method) => dataOf(asStaff(`/admin/list/${path}`, body, method));
const spuOf = (skuId) => catalogue.goodsOf(skuId).spuId;
const found = async (body) => idsOf(await search(body));

async function removeAll() {
  for (const list of ['rules', 'banners', 'collections'])
    for (const { id } of await admin(list)) await admin(`${list}/${id}`, undefined, 'DELETE');
}

describeEachEngine(() => {
  afterEach(removeAll);

  it('hides a whole product, where hiding a SKU leaves its next variant', async () => {
    const { within, ids } = await stock(['a', 'a', 'b'].map((product) => ({ title: '水壶', product })));
    await admin('rules', { query: '水壶', hideSpus: [spuOf(ids[0])] });
    expect(await search({ ...within, keyword: '水壶', groupBy: 'spu' })).toMatchObject({
      goodsList: [{ id: ids[2] }],
      total: 1,
    });
  });

  it('keeps the related goods when one of them is pinned, and an exact hit exact', async () => {
    const { within, ids } = await stock(
      ['红色 羽绒服', '红色 长款 羽绒服', '围巾'].map((title) => ({ title })),
    );
    const keyword = '加绒 红色 羽绒服';
    expect(await found({ ...within, keyword })).toEqual([ids[0], ids[1]]);

    await admin('rules', { query: keyword, pin: [ids[1], ids[2]] });
    await admin('rules', { query: '围巾', pinSpus: [spuOf(ids[2])] });

    const related = await search({ ...within, keyword });
    expect([related.match, idsOf(related)]).toEqual(['related', [ids[1], ids[2], ids[0]]]);
    expect(await search({ ...within, keyword: '围巾' })).toMatchObject({ match: 'exact', total: 1 });
  });

  it('applies every rule that fits, and adds pinned goods only for a keyword that its rule names', async () => {
    const { within, ids } = await stock([
      { title: '云杉 水壶' },
      { title: '云杉 水壶', brand: '旧牌' },
      { title: '云杉 水壶', tags: ['双11'] },
      { title: '云杉 水壶', tags: ['下架'] },
      { title: '雨伞' },
      { title: '毛巾' },
    ]);
    await admin('rules', {
      everywhere: true,
      hide: [{ tag: '下架' }],
      bury: [{ tmId: catalogue.goodsOf(ids[1]).tmId }],
    });
    await admin('rules', { ...within, pinSpus: [spuOf(ids[4])], boost: [{ tag: '双11', factor: 2 }] });
    await admin('rules', { queryContains: '雲杉', pin: [ids[5], ids[3]] });

    expect(await found(within)).toEqual([ids[4], ids[2], ids[0], ids[5], ids[1]]);
    expect(await found({ ...within, keyword: '水壶' })).toEqual([ids[2], ids[0], ids[1]]);
    expect(await found({ ...within, keyword: '云杉 水壶' })).toEqual([ids[5], ids[2], ids[0], ids[1]]);
    expect(await found({ ...within, order: '2:asc' })).toEqual(ids.toSpliced(3, 1));
    const similar = await dataOf(call(`/api/list/recommendations?skuId=${ids[0]}&model=similar&size=50`));
    expect(idsOf(similar)).toContain(ids[2]);
    expect(idsOf(similar)).not.toContain(ids[3]);

    const { rules, hits } = await admin('explain', { ...within, keyword: '云杉 水壶' });
    expect(rules).toMatchObject([{ queryContains: '雲杉' }, within, { everywhere: true }]);
    expect(hits[1].factors).toContainEqual({ reason: 'boosted by the rule', factor: 2, ruleId: rules[1].id });
  });

  it('orders a category as a sort over an array does, on every page and by cursor', async () => {
    const rows = range(24).map((number) => ({
      title: '杯子',
      product: `p${number % 14}`,
      brand: `牌${number % 3}`,
      tags: number % 4 === 0 ? ['新品'] : [],
      'attr:颜色': ['酒红', '红色', '蓝色', '白色', '黑色'][number % 5],
      stock: number % 7 === 3 ? 0 : 1,
    }));
    const { within, ids } = await stock(rows);
    const goods = ids.map((id) => catalogue.goodsOf(id));
    const targets = [
      ...goods.slice(0, 8).map(({ spuId }) => [{ spuId }, (each) => each.spuId === spuId]),
      ...goods.slice(0, 2).map(({ tmId }) => [{ tmId }, (each) => each.tmId === tmId]),
      [{ tag: '新品' }, ({ tags }) => tags.length > 0],
      [
        { attrId: goods[0].attrs[0].attrId, attrValue: '红色' },
        ({ attrs }) => attrs[0].attrValue.includes('红'),
      ],
    ];
    const someRule = fc.record({
      chosen: fc.shuffledSubarray(targets, { minLength: 6, maxLength: 6 }),
      positions: fc.uniqueArray(fc.integer({ min: 1, max: 16 }), { maxLength: 3 }),
      factor: fc.constantFrom(0.5, 4),
      groupBy: fc.constantFrom(undefined, 'spu'),
      pageSize: fc.constantFrom(4, 7, 30),
    });

    await fc.assert(
      fc.asyncProperty(
        someRule,
        async ({ chosen: [hidden, buried, boosted, ...pinned], positions, factor, groupBy, pageSize }) => {
          const pins = sortBy(pinned, [([{ spuId }]) => Number(!spuId)]).map(([target, matches], index) => ({
            target: { ...target, position: target.spuId && positions[index] },
            matches,
          }));
          await admin('rules', {
            ...within,
            pin: pins.map(({ target }) => target),
            hide: [hidden[0]],
            bury: [buried[0]],
            boost: [{ ...boosted[0], factor }],
          });

          const pinOf = (each) => pins.find(({ matches }) => matches(each));
          const isPinned = (each) => pinOf(each) !== undefined;
          const tierOf = (each) => 2 * Number(buried[1](each)) + Number(!each.inStock);
          const ranked = sortBy(
            goods.filter((each) => !hidden[1](each)),
            [
              (each) => (isPinned(each) ? pins.indexOf(pinOf(each)) : pins.length),
              // Among the goods of one pin, those that are buried or sold out come last together.
              (each) => (isPinned(each) ? Math.min(1, tierOf(each)) : tierOf(each)),
              (each) => (boosted[1](each) && !(isPinned(each) && tierOf(each) > 0) ? -factor : -1),
            ],
          );
          const expected = groupBy ? uniqBy(ranked, ({ spuId }) => spuId) : ranked;
          const positionOf = (each) => pinOf(each)?.target.position;
          const order = expected.filter((each) => !positionOf(each));
          let free = 0;
          for (const each of sortBy(expected.filter(positionOf), [positionOf])) {
            free = Math.max(free, positionOf(each) - 1);
            order.splice(free++, 0, each);
          }

          const pages = await Promise.all(
            range(Math.ceil(order.length / pageSize)).map((page) =>
              search({ ...within, groupBy, pageSize, pageNo: page + 1 }),
            ),
          );
          const keysOf = (list) => list.map(({ id, spuId }) => (groupBy ? spuId : id));
          expect(keysOf(pages.flatMap(({ goodsList }) => goodsList))).toEqual(keysOf(order));
          for (const [index, { nextCursor: cursor }] of pages.entries())
            if (cursor) expect(await found({ ...within, pageSize, cursor })).toEqual(idsOf(pages[index + 1]));
        },
      ),
      { seed: 21, numRuns: 40, endOnFailure: true },
    );
  });

  it("shows a collection's goods in its own order, under the shopper's filters and its own rule", async () => {
    const tag = uniqueName();
    const { ids } = await stock([
      { title: '水壶', price: 30, tags: [tag], brand: '甲' },
      { title: '雨伞', price: 20, tags: [tag], brand: '乙' },
      { title: '雨伞', price: 99, tags: [tag], brand: '丙' },
      { title: '雨伞', price: 10 },
    ]);
    const saved = { slug: '双11-Sale', title: '双11', search: { tags: [tag], priceMax: 50, order: '2:asc' } };
    const { id } = await admin('collections', saved);
    const collection = '双11-sale';
    await admin('rules', { query: '雨伞', redirect: `/collections/${collection}` });
    await admin('rules', { collectionId: id, pin: [ids[0]] });

    expect(await dataOf(call(`/api/list/collections/${collection}`))).toEqual({
      id,
      slug: collection,
      title: '双11',
      order: '2:asc',
    });
    expect(await search({ collection })).toMatchObject({
      goodsList: [{ id: ids[1] }, { id: ids[0] }],
      trademarkList: { length: 2 },
      priceRange: { min: 20, max: 30 },
    });
    expect(await found({ collection, order: '1:desc' })).toEqual([ids[0], ids[1]]);
    expect(await search({ collection, keyword: '雨伞', order: '1:desc' })).toMatchObject({
      total: 1,
      redirect: null,
    });
    expect((await search({ keyword: '雨伞' })).redirect).toBe(`/collections/${collection}`);
    expect((await asStaff('/admin/list/collections', saved)).message).toContain('already has this address');
    expect((await asStaff(`/admin/list/collections/${id}`, undefined, 'DELETE')).message).toContain(
      'remove that first',
    );
  });

  it('keeps a shopper’s keyword within what a collection’s keyword finds', async () => {
    const { within, ids } = await stock([
      { title: '蓝牙耳机', price: 80 },
      { title: '有线耳机', price: 50 },
      { title: '蓝牙耳机', price: 150 },
      { title: '滚筒洗衣机', price: 90 },
    ]);
    const collection = 'earphones';
    await admin('collections', {
      slug: collection,
      title: '耳机',
      search: { ...within, keyword: '耳机 100元以下' },
    });
    const shown = async (request) => {
      const { goodsList, relatedList } = await search({ collection, ...request });
      return [...goodsList, ...relatedList].map(({ id }) => id).sort((a, b) => a - b);
    };

    expect(await shown({ literal: true })).toEqual([ids[0], ids[1]]);
    expect(await shown({ keyword: '蓝牙', literal: true })).toEqual([ids[0]]);
    expect(await shown({ keyword: '120元以上' })).toEqual([]);
    expect(await shown({ keyword: '洗衣机' })).toEqual([]);
    await editGoods(ids[2], { priceCents: 9900 });
    await eventually(async () =>
      expect(await shown({ keyword: '蓝牙', literal: true })).toEqual([ids[0], ids[2]]),
    );
  });

  it('starts and ends a campaign by itself, also for cached searches, and previews it', async () => {
    const { within, ids } = await stock([{ title: '水壶' }, { title: '雨伞' }]);
    const startTime = Date.now() + 3_600_000;
    const { id: collectionId } = await admin('collections', {
      slug: 'sale',
      title: '大促',
      search: within,
      startTime,
    });
    await admin('banners', { collectionId });
    const { id: ruleId } = await admin('rules', { ...within, pin: [ids[1]], startTime });
    await admin('rules', { ...within, pin: [ids[0]] });
    const shown = async () => ({
      ids: await found(within),
      banners: (await dataOf(call('/api/list/banners'))).map(({ title }) => title),
      code: (await call('/api/list', { collection: 'sale' })).code,
    });
    const outside = { ids, banners: [], code: 201 };

    expect(await shown()).toEqual(outside);
    expect((await admin('explain', { ...within, time: startTime })).hits).toMatchObject([
      { id: ids[1], pinned: true },
      { id: ids[0], pinned: true },
    ]);
    expect((await admin('explain', { collection: 'sale', time: startTime })).total).toBe(2);

    const period = { startTime: Date.now() + 1500, endTime: Date.now() + 3500 };
    await admin(`rules/${ruleId}`, { ...within, pin: [ids[1]], ...period }, 'PUT');
    await admin(
      `collections/${collectionId}`,
      { slug: 'sale', title: '大促', search: within, ...period },
      'PUT',
    );
    // This fills the cache with the result from before the start.
    await shown();
    await setTimeout(period.startTime + 10 - Date.now());
    expect(await shown()).toEqual({ ids: ids.toReversed(), banners: ['大促'], code: 200 });
    await setTimeout(period.endTime + 10 - Date.now());
    expect(await shown()).toEqual(outside);
  });
});
