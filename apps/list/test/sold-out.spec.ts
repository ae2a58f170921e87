import { asStaff, call, dataOf, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { idsOf, uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { editGoods, stock, useList } from './list-service';

useList();

const cardsOf = ({ goodsList }) => goodsList.map(({ price, inStock }) => [price, inStock]);

describe('a product with sold-out variants', () => {
  let shelf;
  beforeAll(async () => {
    const variant = (product, title, price, stock, colour, sold = 0) => ({
      product,
      title,
      price,
      stock,
      saleCount: sold,
      commentCount: sold,
      'attr:颜色': colour,
    });
    shelf = await stock([
      variant('gone', '帆布鞋', 20, 0, '红'),
      variant('gone', '帆布鞋', 60, 0, '蓝'),
      // The sold-out variants are the oldest, cheapest, dearest, best selling and best matching.
      variant('mixed', '帆布鞋', 10, 0, '红', 900),
      variant('mixed', '帆布鞋 低帮 透气 学生 情侣 百搭 休闲 软底', 50, 3, '蓝', 1),
      variant('mixed', '帆布鞋', 90, 0, '绿'),
      variant('whole', '帆布鞋', 30, 5, '红'),
    ]);
  });
  const cards = (param) => search({ ...shelf.within, groupBy: 'spu', ...param });

  it.each([undefined, '帆布鞋'])(
    'is shown by one in stock, in every order (keyword: %s)',
    async (keyword) => {
      const orders = range(1, 7).flatMap((number) => [`${number}:asc`, `${number}:desc`]);
      for (const order of orders) {
        const { goodsList } = await cards({ keyword, order });
        const inStock = goodsList.filter((goods) => goods.inStock).map(({ id }) => id);
        expect([order, goodsList.length, new Set(inStock)]).toEqual([
          order,
          3,
          new Set([shelf.ids[3], shelf.ids[5]]),
        ]);
      }
    },
  );

  it('stands at the price on its card, on every page', async () => {
    const expected = [
      [20, false],
      [30, true],
      [50, true],
    ];
    expect(cardsOf(await cards({ order: '2:asc' }))).toEqual(expected);
    for (const [position, card] of expected.entries())
      expect(cardsOf(await cards({ order: '2:asc', pageSize: 1, pageNo: position + 1 }))).toEqual([card]);
  });

  it('is sold out when all the variants that match are', async () => {
    expect(cardsOf(await cards({ order: '2:asc', priceMax: 15 }))).toEqual([[10, false]]);
  });

  it('is shown by one in stock through InstantSearch', async () => {
    const filters = `categories.lvl0:${shelf.name}`;
    const { results } = await call('/1/indexes/*/queries', {
      requests: ['goods', 'goods_price_desc'].map((indexName) => ({ indexName, filters, distinct: true })),
    });
    expect(results.map(({ hits }) => cardsOf({ goodsList: hits }))).toEqual([
      [
        [50, true],
        [30, true],
        [20, false],
      ],
      [
        [60, false],
        [50, true],
        [30, true],
      ],
    ]);
  });

  it('goes behind the goods in stock in a category, and a cursor passes each SKU once', async () => {
    const walked = [];
    for (let cursor; cursor !== null;) {
      const page = await search({ ...shelf.within, pageSize: 1, cursor });
      walked.push(...idsOf(page));
      cursor = page.nextCursor;
    }
    expect(walked).toEqual([3, 5, 0, 1, 2, 4].map((position) => shelf.ids[position]));
  });

  it('changes its card when a variant that a cached page did not show comes back in stock', async () => {
    const cheapest = async () => cardsOf(await cards({ order: '2:asc', pageSize: 1 }));
    expect(await cheapest()).toEqual([[20, false]]);
    await editGoods(shelf.ids[2], { inStock: true });
    await eventually(async () => expect(await cheapest()).toEqual([[10, true]]), 20_000);
    await editGoods(shelf.ids[2], { inStock: false });
    await eventually(async () => expect(await cheapest()).toEqual([[20, false]]), 20_000);
  });
});

it('keeps a product at the top when its pinned variant sells out', async () => {
  const query = uniqueName();
  const { ids } = await stock([
    { title: query },
    { product: 'pinned', title: `${query} 加厚 保暖 冬季`, stock: 0, 'attr:颜色': '红' },
    { product: 'pinned', title: `${query} 加厚 保暖 冬季`, stock: 1, 'attr:颜色': '蓝' },
  ]);
  await dataOf(asStaff('/admin/list/rules', { query, pin: [ids[1]] }));

  await eventually(
    async () => expect(idsOf(await search({ keyword: query, groupBy: 'spu' }))).toEqual([ids[2], ids[0]]),
    10_000,
  );
});

it('sorts by price past hundreds of cheaper variants that are sold out', async () => {
  const { within } = await stock([
    ...range(300).flatMap((number) => [
      { product: `p${number}`, title: '毛线', price: 1, stock: 0, 'attr:颜色': '红' },
      { product: `p${number}`, title: '毛线', price: 1000 - number, stock: 1, 'attr:颜色': '蓝' },
    ]),
    { title: '毛线', price: 2, stock: 0 },
  ]);

  const found = await search({ ...within, groupBy: 'spu', order: '2:asc', pageSize: 3 });

  expect([found.total, cardsOf(found)]).toEqual([
    301,
    [
      [2, false],
      [701, true],
      [702, true],
    ],
  ]);
});
