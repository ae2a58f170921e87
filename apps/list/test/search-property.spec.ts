import { innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { uniqueName } from '@huojia/testkit/stock';
import { groupBy, uniqBy } from 'es-toolkit';
import fc from 'fast-check';
import { catalogue, describeEachEngine, stock } from './list-service';

const SEED = 20_240_607;
/** None names a product type, which would filter a sorted search in a way that the oracle does not know. */
const WORDS = ['上海', '海上', '清晨', '远方', '地平线', 'lite', 'mini'];
const BRANDS = ['甲', '乙', '丙', '丁', '戊'].map((name) => `${uniqueName()}${name}`);
const CATEGORIES = ['东 > 一', '东 > 二', '西 > 三', '西 > 一', '南 > 四'];
const ATTRIBUTES = {
  色系: ['红', '绿', '蓝', '"引号"'],
  画幅: ['16:9', '4:3', '1'],
  产区: ['a.*', 'A', 'a'],
};
const PRICES = [0.01, 9.9, 19.98, 19.99, 20, 100.1, 5999];
const SORT_FIELDS = {
  1: 'hotScore',
  2: 'price',
  3: 'created',
  4: 'hotScore',
  5: 'saleCount',
  6: 'commentCount',
};

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, { arbitrary, weight: 1 });
const someOf = (values) => fc.oneof(fc.constant([]), fc.subarray(values));
const perAttribute = (choose) =>
  fc.record(Object.fromEntries(Object.entries(ATTRIBUTES).map(([name, values]) => [name, choose(values)])));

/** The oracle's goods: what the test stocked, with their ids and creation times. */
let allGoods;
let within;

async function stockRandomGoods() {
  const goods = fc.sample(
    fc.record({
      product: maybe(
        fc.nat(60).map((number) => `p${number}`),
        5,
      ),
      words: fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 4 }),
      brand: maybe(fc.constantFrom(...BRANDS), 8),
      category: fc.constantFrom(...CATEGORIES),
      attributes: perAttribute((values) => maybe(fc.constantFrom(...values), 6)),
      price: fc.constantFrom(...PRICES),
      stock: maybe(fc.integer({ min: -1, max: 3 })),
      saleCount: fc.nat(6),
      commentCount: fc.nat(6),
      hotScore: fc.constantFrom(0, 10, 20, 30),
    }),
    { seed: SEED, numRuns: 400, unbiased: true },
  );
  const stocked = await stock(
    goods.map(({ words, attributes, product, brand, category, price, stock, saleCount, commentCount }) => ({
      title: words.join(' '),
      product,
      brand,
      category,
      price,
      stock,
      saleCount,
      commentCount,
      ...Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`attr:${name}`, value])),
    })),
  );
  within = stocked.within;
  allGoods = goods.map((each, index) => {
    const { id, spuId, category2Id, category3Id } = catalogue.goodsOf(stocked.ids[index]);
    const created = Date.UTC(2026, 0, 1 + ((index * 7) % 11));
    catalogue.update(id, { createTime: new Date(created).toISOString() });
    return { ...each, id, spuId, category2Id, category3Id, created };
  });

  // Views also bring the new creation times into the index, so every SKU gets some.
  for (const each of allGoods) each.hotScore += 10;
  const views = allGoods.map(({ id, hotScore }) => ({ skuId: id, count: hotScore }));
  await innerList('incrHotScores', { batchId: uniqueName(), views });
  await eventually(async () =>
    expect((await search({ ...within, hotScoreMin: 1 })).total).toBe(allGoods.length),
  );
}

const nextLevelOf = ({ category }) =>
  category.category3Id ? undefined : category.category2Id ? 'category3Id' : 'category2Id';

function matching(wanted, except) {
  const atLeast = (value, min) => min === undefined || value >= min;
  return allGoods.filter(
    (goods) =>
      wanted.words.every((word) => goods.words.includes(word)) &&
      Object.entries(wanted.category).every(([field, id]) => goods[field] === id) &&
      atLeast(goods.saleCount, wanted.saleCountMin) &&
      atLeast(goods.commentCount, wanted.commentCountMin) &&
      atLeast(goods.hotScore, wanted.hotScoreMin) &&
      (!wanted.inStock || atLeast(goods.stock ?? 1, 1)) &&
      (except === 'price' ||
        (atLeast(goods.price, wanted.priceMin) && goods.price <= (wanted.priceMax ?? Infinity))) &&
      (except === 'category' ||
        wanted.subcategoryIds.length === 0 ||
        wanted.subcategoryIds.includes(goods[nextLevelOf(wanted)])) &&
      (except === 'brand' || wanted.brands.length === 0 || wanted.brands.includes(goods.brand)) &&
      Object.entries(wanted.attributes).every(
        ([name, values]) => except === name || values.length === 0 || values.includes(goods.attributes[name]),
      ),
  );
}

/** Of SKUs, or of products when the search is grouped. */
const distinct = (goods, { groupBy }) => uniqBy(goods, groupBy ? ({ spuId }) => spuId : ({ id }) => id);

function tally(wanted, except, valueOf, alwaysListed = []) {
  const holders = Object.entries(groupBy(matching(wanted, except).filter(valueOf), valueOf));
  return Object.fromEntries([
    ...alwaysListed.map((value) => [value, 0]),
    ...holders.map(([value, goods]) => [value, distinct(goods, wanted).length]),
  ]);
}

function expected(wanted) {
  const field = SORT_FIELDS[wanted.sort];
  const sign = wanted.direction === 'asc' ? 1 : -1;
  const found = matching(wanted);
  const inStock = ({ stock = 1 }) => stock > 0;
  // A product is shown by a sold-out variant only when it has no other.
  const shown = found.filter(
    (goods) =>
      !wanted.groupBy ||
      inStock(goods) ||
      !found.some((other) => other.spuId === goods.spuId && inStock(other)),
  );
  const stockFirst = (a, b) => (wanted.sort === 1 ? inStock(b) - inStock(a) : 0);
  const hits = distinct(
    shown.toSorted((a, b) => stockFirst(a, b) || sign * (a[field] - b[field]) || a.id - b.id),
    wanted,
  );
  const prices = matching(wanted, 'price').map(({ price }) => price);

  const attributes = Object.entries(wanted.attributes).map(([name, selected]) => [
    name,
    tally(wanted, name, (goods) => goods.attributes[name], selected),
  ]);
  return {
    total: hits.length,
    totalPages: Math.ceil(hits.length / wanted.pageSize),
    ids: hits
      .slice((wanted.pageNo - 1) * wanted.pageSize, wanted.pageNo * wanted.pageSize)
      .map(({ id }) => id),
    brands: tally(wanted, 'brand', ({ brand }) => brand, wanted.brands),
    attributes: Object.fromEntries(attributes.filter(([, counts]) => Object.keys(counts).length > 0)),
    categories: tally(wanted, 'category', (goods) => goods[nextLevelOf(wanted)], wanted.subcategoryIds),
    priceRange: prices.length > 0 ? { min: Math.min(...prices), max: Math.max(...prices) } : null,
  };
}

async function actual({ words, category, brands, attributes, sort, direction, ...plain }) {
  const found = await search({
    ...within,
    ...category,
    ...plain,
    keyword: words.join(' '),
    order: `${sort}:${direction}`,
    // The labels are wrong on purpose: only the ids count.
    trademark: brands.map((brand) => `${catalogue.idOf('brand', brand)}:x`),
    props: Object.entries(attributes).flatMap(([name, values]) =>
      values.map((value) => `${catalogue.idOf('attribute', name)}:${value}:x`),
    ),
  });
  return {
    total: found.total,
    totalPages: found.totalPages,
    ids: found.goodsList.map(({ id }) => id),
    brands: Object.fromEntries(found.trademarkList.map(({ tmName, count }) => [tmName, count])),
    attributes: Object.fromEntries(
      found.attrsList.map(({ attrName, attrValueList, counts }) => [
        attrName,
        Object.fromEntries(attrValueList.map((value, index) => [value, counts[index]])),
      ]),
    ),
    categories: Object.fromEntries(found.categoryList.map(({ categoryId, count }) => [categoryId, count])),
    priceRange: found.priceRange,
  };
}

describeEachEngine(() => {
  beforeAll(stockRandomGoods);

  it('gives the totals, the order and every facet count of a plain filter over an array', async () => {
    const categories = allGoods.flatMap(({ category2Id, category3Id }) => [
      {},
      {},
      { category2Id },
      { category3Id },
    ]);
    const searches = fc
      .record({
        words: fc.subarray(WORDS, { maxLength: 2 }),
        category: fc.constantFrom(...categories),
        subcategoriesOf: rarely(fc.array(fc.constantFrom(...allGoods), { maxLength: 3 })),
        brands: someOf(BRANDS),
        attributes: perAttribute(someOf),
        priceMin: rarely(fc.constantFrom(...PRICES, 19.985)),
        priceMax: rarely(fc.constantFrom(...PRICES, 19.985)),
        saleCountMin: rarely(fc.nat(6)),
        commentCountMin: rarely(fc.nat(6)),
        hotScoreMin: rarely(fc.constantFrom(20, 21, 40)),
        inStock: maybe(fc.boolean()),
        groupBy: fc.constantFrom(undefined, undefined, 'spu'),
        sort: fc.integer({ min: 1, max: 6 }),
        direction: fc.constantFrom('asc', 'desc'),
        pageNo: fc.constantFrom(1, 1, 2, 3),
        pageSize: fc.constantFrom(3, 10, 100),
      })
      .map(({ subcategoriesOf = [], ...wanted }) => ({
        ...wanted,
        subcategoryIds: subcategoriesOf.flatMap((goods) => goods[nextLevelOf(wanted)] ?? []),
      }))
      // The oracle does not rank by relevance.
      .filter(({ sort, words }) => sort !== 1 || words.length === 0)
      // Nor does it have fallback results for a keyword that finds nothing.
      .filter(
        (wanted) =>
          wanted.words.length === 0 ||
          matching({ ...wanted, subcategoryIds: [], brands: [], attributes: {} }, 'price').length > 0,
      );

    let withHits = 0;
    await fc.assert(
      fc.asyncProperty(searches, async (wanted) => {
        const oracle = expected(wanted);
        if (oracle.ids.length > 0) withHits += 1;
        expect(await actual(wanted)).toEqual(oracle);
      }),
      { seed: SEED, numRuns: 500, unbiased: true },
    );
    expect(withHits).toBeGreaterThan(150);
  });
});
