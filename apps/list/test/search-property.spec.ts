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
/** Each attribute's values, and each value's spellings. */
const ATTRIBUTES = {
  颜色: [['红色', '酒红', 'Red'], ['黑色', '曜石黑'], ['"引号"']],
  '画幅:比例': [['16:9', '16 : 9'], ['4:3'], ['1']],
  产区: [['a.*'], ['A', 'a'], ['b']],
  内存: [
    ['8G', '8GB', '8 gb'],
    ['512M', '512MB'],
    ['1TB', '1024G'],
  ],
};
/** A shade is counted under its family, and selects only itself. */
const SHADES = ['酒红', '曜石黑'];
const GIGABYTES = { '8G': 8, '512M': 0.5, '1TB': 1024 };
const TAGS = ['双11', 'New', '清仓'];

const valueOf = (name, spelling) => ATTRIBUTES[name].find((spellings) => spellings.includes(spelling))[0];
const selects = (name, selected, spelling) =>
  SHADES.includes(selected) ? spelling === selected : valueOf(name, spelling) === valueOf(name, selected);
/** The name by which the oracle and the response are compared. */
const listedAs = (name, spelling) => (SHADES.includes(spelling) ? spelling : valueOf(name, spelling));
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
  fc.record(
    Object.fromEntries(Object.entries(ATTRIBUTES).map(([name, values]) => [name, choose(values.flat())])),
  );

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
      attributes: perAttribute((values) => fc.shuffledSubarray(values, { maxLength: 2 })),
      tags: someOf(TAGS),
      price: fc.constantFrom(...PRICES),
      stock: maybe(fc.integer({ min: -1, max: 3 })),
      saleCount: fc.nat(6),
      commentCount: fc.nat(6),
      hotScore: fc.constantFrom(0, 10, 20, 30),
    }),
    { seed: SEED, numRuns: 400, unbiased: true },
  );
  const stocked = await stock(
    goods.map(
      ({ words, attributes, tags, product, brand, category, price, stock, saleCount, commentCount }) => ({
        title: words.join(' '),
        tags,
        product,
        brand,
        category,
        price,
        stock,
        saleCount,
        commentCount,
        ...Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`attr:${name}`, value])),
      }),
    ),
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

const hasValue = (goods, name, selected) =>
  goods.attributes[name].some((spelling) => selects(name, selected, spelling));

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
      (wanted.tags.length === 0 || wanted.tags.some((tag) => goods.tags.includes(tag))) &&
      (except === '内存' ||
        wanted.minMemory === undefined ||
        goods.attributes.内存.some((spelling) => GIGABYTES[valueOf('内存', spelling)] >= wanted.minMemory)) &&
      (except === 'price' ||
        (atLeast(goods.price, wanted.priceMin) && goods.price <= (wanted.priceMax ?? Infinity))) &&
      (except === 'category' ||
        wanted.subcategoryIds.length === 0 ||
        wanted.subcategoryIds.includes(goods[nextLevelOf(wanted)])) &&
      (except === 'brand' || wanted.brands.length === 0 || wanted.brands.includes(goods.brand)) &&
      Object.entries(wanted.attributes).every(
        ([name, values]) =>
          except === name ||
          values.length === 0 ||
          values.some((selected) => hasValue(goods, name, selected)),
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

  const attributes = Object.entries(wanted.attributes).map(([name, selected]) => {
    const others = matching(wanted, name);
    const countOf = (value) =>
      distinct(
        others.filter((goods) => hasValue(goods, name, value)),
        wanted,
      ).length;
    const present = ATTRIBUTES[name].map(([value]) => value).filter(countOf);
    const listed = [...present, ...selected.map((spelling) => listedAs(name, spelling))];
    return [name, Object.fromEntries(listed.map((value) => [value, countOf(value)]))];
  });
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

async function actual({ words, category, brands, attributes, tags, minMemory, sort, direction, ...plain }) {
  const found = await search({
    ...within,
    ...category,
    ...plain,
    keyword: words.join(' '),
    order: `${sort}:${direction}`,
    tags: tags.map((tag) => tag.toUpperCase()),
    attrRanges: minMemory && [{ attrId: catalogue.idOf('attribute', '内存'), min: minMemory, unit: 'GB' }],
    expandAttrs: Object.keys(ATTRIBUTES).map((name) => catalogue.idOf('attribute', name)),
    // The labels are wrong on purpose: only the ids count, unless a name has a colon.
    trademark: brands.map((brand) => `${catalogue.idOf('brand', brand)}:x`),
    props: Object.entries(attributes).flatMap(([name, values]) =>
      values.map(
        (value) => `${catalogue.idOf('attribute', name)}:${value}:${name.includes(':') ? name : 'x'}`,
      ),
    ),
  });
  // A value that goods have is listed once, however many spellings it has.
  for (const { attrName, attrValueList, counts } of found.attrsList) {
    const present = attrValueList.filter((_, index) => counts[index] > 0);
    expect(uniqBy(present, (value) => listedAs(attrName, value))).toEqual(present);
  }
  return {
    total: found.total,
    totalPages: found.totalPages,
    ids: found.goodsList.map(({ id }) => id),
    brands: Object.fromEntries(found.trademarkList.map(({ tmName, count }) => [tmName, count])),
    attributes: Object.fromEntries(
      found.attrsList.map(({ attrName, attrValueList, counts }) => [
        attrName,
        Object.fromEntries(attrValueList.map((value, index) => [listedAs(attrName, value), counts[index]])),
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
        attributes: perAttribute((values) => rarely(fc.subarray(values)).map((some) => some ?? [])),
        tags: rarely(fc.subarray(TAGS)).map((some) => some ?? []),
        minMemory: rarely(fc.constantFrom(0.5, 0.6, 8, 1000)),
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
          matching(
            { ...wanted, subcategoryIds: [], brands: [], attributes: {}, minMemory: undefined },
            'price',
          ).length > 0,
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
