import 'reflect-metadata';
import { mapCounters, SearchParam, SORT_KEYS } from '@huojia/contracts';
import { analyseGoods, Lexicon, matchesCondition } from '@huojia/search/text';
import { countBy, isEqual, memoize, omit, sumBy, uniqBy } from 'es-toolkit';
import fc from 'fast-check';
import { isRewrite } from '../../engine/events/index-written.event';
import { VOLATILE_KEYS } from '../../engine/fields';
import { searchableTextOf, staticBoostOf } from '../../engine/indexed-goods';
import { SearchExecutor } from '../search/search-executor';
import { dependenciesOf, toSearchResult } from '../search/to-search-result';
import { invalidates } from './invalidates';

const lexicon = new Lexicon();
const TITLES = [
  '牛奶',
  '全麦 牛奶面包',
  '全麦 面包',
  '椰香 面包',
  '无糖 咖啡',
  '椰香 加糖 咖啡',
  '咖啡 牛奶',
  '咖啡杯',
];
const KEYWORDS = {
  // These match exactly, as pinyin, only as related goods, and not at all.
  plain: ['牛奶', '面包', '咖啡', 'kafei', '椰香', '椰子', '鲸鱼'],
  // Other goods of the type fill the page.
  backfill: ['椰香 面包', '全麦 面包', '椰香 咖啡'],
  exclusion: ['咖啡 不要糖', '面包 不要牛奶', '无糖咖啡'],
  // No goods have every word, so the best related goods decide which words are dropped.
  fallback: ['全麦 椰香 面包', '全麦 椰香', '全麦 无糖', '全麦 牛奶 椰香 咖啡'],
};
const PRICE_PHRASES = ['25元以下', '30元以上', '15到35元'];
const PRICES = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50];
/** Any other sort key is the name of its field. */
const FIELDS_BY_SORT_KEY = {
  relevance: 'hotScore',
  price: 'priceCents',
  newest: 'id',
  sales: 'saleCount',
  reviews: 'commentCount',
};

const termsOfTitle = memoize((title) =>
  analyseGoods(
    searchableTextOf({ title, attrs: [], category1Name: '食', category2Name: '食', category3Name: '食' }),
    lexicon.dictionary,
  ),
);

const matches = ({ title, priceCents }, condition) =>
  matchesCondition(termsOfTitle(title), priceCents, condition);

const names = (targets = [], { id }) => targets.some(({ skuId }) => skuId === id);

/** The oracle: an engine that filters and sorts an array. It shares no filter with the invalidation rules. */
class ArrayEngine {
  constructor(goods) {
    this.goods = goods;
  }

  matching({ param, plan, rules, onlyIds }) {
    const matchesText = (goods) =>
      onlyIds ? onlyIds.includes(goods.id) : !plan || matches(goods, plan.condition);
    return this.goods.filter(
      (goods) =>
        !names(rules?.hidden, goods) &&
        (matchesText(goods) || names(rules?.added, goods)) &&
        goods.priceCents <= (param.within?.priceMax ?? Infinity) &&
        goods.category3Id === (param.category3Id ?? goods.category3Id) &&
        (goods.inStock || !param.inStock) &&
        goods.saleCount >= (param.saleCountMin ?? 0) &&
        goods.commentCount >= (param.commentCountMin ?? 0) &&
        goods.hotScore >= (param.hotScoreMin ?? 0),
    );
  }

  selected(criteria, exceptFacet) {
    const { brands, priceMin = 0, priceMax = Infinity } = criteria.param;
    return this.matching(criteria).filter(
      ({ tmId, priceCents }) =>
        (exceptFacet === 'brand' || brands.length === 0 || brands.some(({ id }) => id === tmId)) &&
        (exceptFacet === 'price' || (priceCents >= priceMin && priceCents <= priceMax)),
    );
  }

  rank(candidates, { plan, rules }, { by, direction }, groupBy) {
    const textScore = (goods) =>
      plan.demotions.reduce(
        (score, { condition, factor }) => (matches(goods, condition) ? score * factor : score),
        sumBy(plan.scoringClauses, (clause) => (matches(goods, clause) ? clause.weight : 0)) || 1,
      );
    const scoreOf = (goods) =>
      (plan ? textScore(goods) * staticBoostOf(goods) : Number(goods.inStock)) +
      (names(rules?.pins, goods) ? 1e6 : 0);
    const field = FIELDS_BY_SORT_KEY[by] ?? by;
    const sign = direction === 'asc' ? 1 : -1;
    const hasVariantInStock = ({ spuId }) =>
      candidates.some((other) => other.spuId === spuId && other.inStock);
    const hits = candidates
      .filter((goods) => !groupBy || goods.inStock || !hasVariantInStock(goods))
      .map((goods) => ({ id: goods.id, goods, score: by === 'relevance' ? scoreOf(goods) : 0 }))
      .sort((a, b) => b.score - a.score || sign * (a.goods[field] - b.goods[field]) || a.id - b.id)
      .map((hit) => ({ ...hit, sortValues: [hit.score, hit.goods[field], hit.id] }));
    return groupBy ? uniqBy(hits, ({ goods }) => goods.spuId) : hits;
  }

  async search(criteria, { skip, take }) {
    const { param, rules } = criteria;
    const hits = this.rank(this.selected(criteria), criteria, param.order, param.groupBy);
    const prices = this.selected(criteria, 'price').map(({ priceCents }) => priceCents / 100);
    return {
      hits: hits.slice(skip, skip + take),
      total: hits.length,
      hasKeywordMatch: this.matching({ ...criteria, rules: { ...rules, added: [] } }).length > 0,
      facets: {
        trademarkList: Object.entries(countBy(this.selected(criteria, 'brand'), ({ tmId }) => tmId)).map(
          ([tmId, count]) => ({ tmId, count }),
        ),
        categoryList: [],
        attrsList: [],
        priceRange: prices.length > 0 ? { min: Math.min(...prices), max: Math.max(...prices) } : null,
      },
    };
  }

  async findTopGoods(criteria, take, except = []) {
    const key = criteria.param.groupBy ? 'spuId' : 'id';
    const others = this.selected(criteria).filter(
      (goods) => !except.some((shown) => shown[key] === goods[key]),
    );
    return this.rank(others, criteria, { by: 'relevance' }, criteria.param.groupBy).slice(0, take);
  }

  async findTopIds(criteria, take) {
    return this.rank(this.matching(criteria), criteria, { by: 'relevance' }).slice(0, take);
  }

  async hasMatches(checks) {
    return checks.map(({ condition }) => this.goods.some((goods) => matches(goods, condition)));
  }

  async findTypoCorrections(words) {
    return words.map(() => []);
  }
}

/** Runs the real two-tier search on the oracle. */
async function search(goods, param, rule) {
  const rules = { find: () => (rule ? [{ ...rule, query: '' }] : []) };
  const merchandising = { lexicon, rules, collectionsBySlug: new Map(), facetSettings: new Map() };
  const executor = new SearchExecutor(
    new ArrayEngine(goods),
    { current: () => merchandising },
    { isEnabled: false },
  );
  const outcome = await executor.execute(param, {
    skip: (param.pageNo - 1) * param.pageSize,
    take: param.pageSize + 1,
  });
  const result = toSearchResult(outcome, merchandising);
  return { result, narrowing: outcome.narrowing, dependencies: dependenciesOf(outcome, result) };
}

const rarely = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary, weight: 1 });
const count = fc.constantFrom(0, 1, 500);
const volatileFields = {
  priceCents: fc.constantFrom(...PRICES.map((price) => price * 100)),
  inStock: fc.boolean(),
  hotScore: count,
  ...mapCounters(() => count),
};
const someGoods = fc
  .array(
    fc.record({
      ...volatileFields,
      title: fc.constantFrom(...TITLES),
      spuId: fc.nat(5),
      tmId: fc.constantFrom(1, 2),
      category3Id: fc.constantFrom(1, 2),
    }),
    { minLength: 4, maxLength: 14 },
  )
  .map((all) =>
    all.map((goods, index) => ({
      ...goods,
      id: index + 1,
      attrs: [],
      category1Name: '食',
      category2Name: '食',
      category3Name: '食',
    })),
  );
const someKeyword = fc
  .tuple(
    fc.constantFrom(undefined, undefined, undefined, ...Object.values(KEYWORDS).flat(), ...KEYWORDS.fallback),
    fc.option(fc.constantFrom(...PRICE_PHRASES), { freq: 2 }),
  )
  .map((parts) => parts.filter(Boolean).join(' '));
const someSearch = fc
  .record({
    keyword: someKeyword,
    category3Id: rarely(fc.constant(1)),
    trademark: rarely(fc.constant(1)),
    collectionPriceMax: rarely(fc.constantFrom(...PRICES)),
    priceMin: rarely(fc.constantFrom(...PRICES)),
    priceMax: rarely(fc.constantFrom(...PRICES)),
    inStock: rarely(fc.constant(true)),
    saleCountMin: rarely(count),
    commentCountMin: rarely(count),
    hotScoreMin: rarely(count),
    groupBy: rarely(fc.constant('spu')),
    order: fc
      .tuple(
        fc.constantFrom(1, 1, 2, 2, 2, ...SORT_KEYS.map((_, index) => index + 1)),
        fc.constantFrom('asc', 'desc'),
      )
      .map((parts) => parts.join(':')),
    pageNo: fc.constantFrom(1, 1, 2),
    pageSize: fc.constantFrom(1, 2, 4, 4),
  })
  .map(({ collectionPriceMax: priceMax, ...body }) => ({
    ...SearchParam.parse(body),
    within: priceMax && SearchParam.parse({ priceMax }),
  }));
const someRule = rarely(
  fc.record({
    pin: fc.subarray([1, { skuId: 2, position: 3 }]),
    hide: fc.subarray([3]),
    boost: fc.constant([]),
  }),
);
const someEdit = fc.oneof(
  fc.record({ priceCents: volatileFields.priceCents }),
  fc.record(volatileFields, { requiredKeys: [] }),
  fc.record({ hotScore: count }),
  fc.record(volatileFields, { requiredKeys: [] }),
  fc.record({ priceCents: volatileFields.priceCents }),
  fc.record(
    { title: fc.constantFrom(...TITLES), tmId: fc.constantFrom(1, 2), category3Id: fc.constantFrom(1, 2) },
    { requiredKeys: [] },
  ),
  fc.record({ shelf: fc.constantFrom('added', 'withdrawn') }),
);
/** One write changes one or two SKUs. */
const someWrite = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 4 }), someEdit), {
  minLength: 1,
  maxLength: 2,
  selector: ([id]) => id,
});

async function checkRules(rules, { searches = someSearch, writes = someWrite, numRuns = 5000 } = {}) {
  const seen = {
    changed: 0,
    kept: 0,
    keptThroughRewrite: 0,
    fallback: 0,
    backfill: 0,
    price: 0,
    exclusion: 0,
    sortedByType: 0,
    otherWordsDropped: 0,
  };
  const property = fc.asyncProperty(
    someGoods,
    searches,
    someRule,
    writes,
    async (goods, param, rule, write) => {
      const edits = new Map(write);
      const allBut = (shelf, edit) =>
        goods.map((each) => (edits.get(each.id)?.shelf === shelf ? null : edit(each)));
      const before = allBut('added', (each) => each);
      const after = allBut('withdrawn', (each) => omit({ ...each, ...edits.get(each.id) }, ['shelf']));
      const changes = before.flatMap((old, index) => {
        const now = after[index];
        if (isEqual(old, now)) return [];
        const hasOnlyNumbers = old && now && isEqual(omit(old, VOLATILE_KEYS), omit(now, VOLATILE_KEYS));
        return hasOnlyNumbers ? { before: old, after: now } : { versions: [old, now].filter(Boolean) };
      });
      const cached = await search(before.filter(Boolean), param, rule);
      const fresh = await search(after.filter(Boolean), param, rule);

      const isInvalidated = changes.some(rules(cached.dependencies));
      const hasChanged = !isEqual(cached.result, fresh.result);
      seen.changed += Number(hasChanged);
      seen.kept += Number(changes.length > 0 && !isInvalidated);
      seen.keptThroughRewrite += Number(changes.some(isRewrite) && !isInvalidated);
      seen.fallback += Number(cached.result.match === 'related');
      seen.backfill += Number(cached.result.relatedList.length > 0);
      // A write to goods that are shown invalidates the result in any case, so it would prove nothing about these.
      if (hasChanged && !write.some(([id]) => cached.dependencies.shownIds.includes(id))) {
        for (const { type } of cached.result.interpretation)
          if (type === 'price' || type === 'exclusion') seen[type] += 1;
        seen.sortedByType += Number(cached.narrowing === 'productType');
        seen.otherWordsDropped += Number(!isEqual(cached.result.droppedWords, fresh.result.droppedWords));
      }
      return isInvalidated || !hasChanged;
    },
  );
  const { failed, counterexample, errorInstance } = await fc.check(property, {
    seed: 18,
    numRuns,
    unbiased: true,
    endOnFailure: true,
  });
  // A search that throws must not pass for a stale result.
  if (failed && !/returning false/.test(errorInstance.message)) throw errorInstance;
  return { failed, counterexample, seen };
}

const realRules = (dependencies) => invalidates(dependencies, lexicon.dictionary);

it('invalidates a cached search on any write that changes its result, and keeps it through many others', async () => {
  const { counterexample, seen } = await checkRules(realRules);

  expect(counterexample).toBeNull();
  expect(seen.changed).toBeGreaterThan(1000);
  expect(seen.kept).toBeGreaterThan(1000);
  expect(Math.min(seen.fallback, seen.backfill, seen.keptThroughRewrite)).toBeGreaterThan(100);
  expect(Math.min(seen.price, seen.exclusion, seen.sortedByType, seen.otherWordsDropped)).toBeGreaterThan(20);
});

/** Searches that fill their first page, and changes of numbers anywhere in the list. */
const LONG_LISTS = {
  searches: fc
    .record({
      keyword: fc.constantFrom('', '', '咖啡'),
      groupBy: fc.constantFrom('', 'spu'),
      order: fc.constantFrom('1:desc', '1:desc', '1:asc', '2:asc', '2:desc', '3', '4', '5:asc'),
      pageSize: fc.constantFrom(1, 2),
    })
    .map((body) => SearchParam.parse(body)),
  writes: fc.tuple(
    fc.tuple(fc.integer({ min: 1, max: 10 }), fc.record(volatileFields, { requiredKeys: [] })),
  ),
  numRuns: 3000,
};

it('does the same for long lists, whose first page most goods cannot enter', async () => {
  const { counterexample, seen } = await checkRules(realRules, LONG_LISTS);

  expect(counterexample).toBeNull();
  expect(Math.min(seen.changed, seen.kept)).toBeGreaterThan(200);
});

it("invalidates a fallback when a new price brings pinned goods, of a brand that is not selected, into the keyword's range", async () => {
  const [goods] = fc.sample(someGoods, { seed: 1, numRuns: 1 })[0];
  const before = { ...goods, title: '全麦 面包', tmId: 2, priceCents: 4000 };
  const after = { ...before, priceCents: 1000 };
  const param = SearchParam.parse({ keyword: '椰香 面包 25元以下', trademark: 1 });
  const rule = { pin: [goods.id], hide: [], boost: [] };

  const cached = await search([before], param, rule);
  const fresh = await search([after], param, rule);

  expect([cached.result.match, fresh.result.match]).toEqual(['exact', 'related']);
  expect(realRules(cached.dependencies)({ before, after })).toBe(true);
});

it('invalidates a page of products when a variant that is not shown falls, since its product may rank by it', async () => {
  const [sample] = fc.sample(someGoods, { seed: 1, numRuns: 1 })[0];
  const goods = [1, 1, 2, 3].map((spuId, id) => ({
    ...sample,
    id,
    spuId,
    title: '咖啡',
    inStock: id > 0,
    hotScore: 500,
  }));
  const { dependencies } = await search(
    goods,
    SearchParam.parse({ keyword: '咖啡', groupBy: 'spu', pageSize: 1 }),
  );
  const falls = (before) => realRules(dependencies)({ before, after: { ...before, hotScore: 0 } });

  expect(dependencies.shownIds).toEqual([1]);
  expect([falls(goods[0]), falls(goods[3])]).toEqual([true, false]);
});

const withoutPrice = (condition) =>
  JSON.parse(JSON.stringify(condition), (_, value) => (value.price ? { all: [] } : value));

it.each([
  ['the goods that are shown', () => ({ shownIds: [] })],
  [
    "the catalogue's other words",
    () => ({ lookups: [] }),
    { searches: someSearch.filter(({ keyword, category3Id }) => keyword && category3Id) },
  ],
  [
    'where the page ends',
    ({ firstPage, param }) => {
      const last = { inStock: true, value: param.order.direction === 'asc' ? -1 : 1e9, id: 0 };
      return { firstPage: firstPage && { ...firstPage, last } };
    },
    LONG_LISTS,
  ],
  ['the pinned goods', () => ({ added: [] })],
  ['the ends of the price range', () => ({ priceRange: { min: 0, max: Infinity } })],
  ['the fallback results', ({ fallbackIds }) => ({ fallbackIds: fallbackIds && [] })],
  [
    'the pinyin and related tiers',
    ({ triedConditions }) => ({ triedConditions: triedConditions.slice(0, 1) }),
  ],
  ['the price phrase', ({ triedConditions }) => ({ triedConditions: triedConditions.map(withoutPrice) })],
  [
    'the order by price',
    ({ param }) => ({ param: { ...param, order: { by: 'newest' } } }),
    // Only a long list has prices that change places away from its ends, and few of the other searches find one.
    { searches: someSearch.filter(({ order, keyword }) => order.by === 'price' && keyword === undefined) },
  ],
  [
    'the price filter',
    ({ param }) => ({ param: { ...param, priceMin: undefined, priceMax: undefined } }),
    { searches: someSearch.filter(({ priceMax }) => priceMax !== undefined) },
  ],
])('finds a stale result if the rules forget %s', async (...[, forget, options]) => {
  const { failed } = await checkRules(
    (dependencies) => realRules({ ...dependencies, ...forget(dependencies) }),
    options,
  );
  expect(failed).toBe(true);
});
