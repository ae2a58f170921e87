import { asStaff, call, dataOf, inChinese } from '@huojia/testkit/api';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { uniqueName } from '@huojia/testkit/stock';
import { omit, range } from 'es-toolkit';
import { catalogue, useList } from './list-service';

useList('redis');

const BATCH = '/1/indexes/*/queries';
const admin = (path, body?, method?) => asStaff(`/admin/list/${path}`, body, method);
const idOf = async (path, body) => (await dataOf(admin(path, body))).id;
const words = (length) => range(length).map((n) => `词${n}`);

const search = (param) => () => call('/api/list', param);
const instant =
  (params, length = 1) =>
  () =>
    call(BATCH, { requests: range(length).map(() => ({ indexName: 'goods', ...params })) });
const post = (path, body) => () => admin(path, body);
const remove = (path) => () => admin(path, undefined, 'DELETE');
const rule = (fields) => post('rules', { query: '灯', pin: [1], ...fields });
const solr = (text) => post('synonyms/solr', { text });
const facets = (settings) => () => admin('facets', { attributes: [], ...settings }, 'PUT');
const collection = (slug) => ({ slug, title: '双十一', search: {} });

provokeEveryOverHttp(
  'search',
  {
    'search.notOneOf': search({ groupBy: '品牌' }),
    'search.badBrand': search({ trademark: '华为' }),
    'search.badAttribute': search({ props: ['红色'] }),
    'search.badOrder': search({ order: '9' }),
    'search.emptyRange': search({ attrRanges: [{ attrId: 1 }] }),
    'search.tooManyAttributes': search({ props: range(1, 32).map((id) => `${id}:红`) }),
    'search.noSubcategories': search({ category3Id: 1, subcategoryIds: [2] }),
    'search.groupedCursor': search({ groupBy: 'spu', cursor: '1' }),
    'search.badCursor': search({ cursor: '1' }),
    'search.noCollection': search({ collection: '去年' }),
    'search.notOnSale': () => call('/api/list/recommendations?model=similar&skuId=1'),
    'search.notDate': () => admin('analytics?from=1'),
    'search.datesReversed': () => admin('analytics?from=2027-01-02&to=2027-01-01'),

    'instantSearch.tooManyHits': instant({ hitsPerPage: 1000 }, 3),
    'instantSearch.costlyBatch': instant({ facets: ['*'] }, 50),
    'instantSearch.costlySearch': instant({
      facets: range(30).map((n) => `attrs.${n}`),
      maxValuesPerFacet: 1000,
      distinct: true,
    }),
    'instantSearch.notJsonArray': instant({ facets: '[' }),
    'instantSearch.tooManyFilters': instant({ tagFilters: words(201) }),
    'instantSearch.tooDeep': instant({ filters: '('.repeat(11) }),
    'instantSearch.mixedOperators': instant({ filters: 'brand:1 OR brand:2 AND brand:3' }),
    'instantSearch.syntax': instant({ filters: 'brand:1 AND' }),
    'instantSearch.notComparison': instant({ numericFilters: ['贵'] }),
    'instantSearch.notFacetFilter': instant({ facetFilters: ['华为'] }),
    'instantSearch.unknownAttribute': instant({ facetFilters: ['颜色:红'] }),
    'instantSearch.scoredFilter': instant({ facetFilters: ['brand:华为<score=2>'] }),
    'instantSearch.badInStock': instant({ filters: 'inStock:有' }),
    'instantSearch.controlCharacters': instant({ facets: ['\u0001'.repeat(190)] }),
    'instantSearch.unknownFacet': instant({ type: 'facet', facet: '颜色' }),
  },
  ['search.', 'instantSearch.'],
);

provokeEveryOverHttp('merchandising', {
  'merchandising.noEntry': remove('banners/404'),
  'merchandising.listFull': post('stopWords', { words: words(2001) }),
  'merchandising.notInCatalogue': () => {
    catalogue.unknownIds.add(404);
    return rule({ pin: [404] })();
  },
  'merchandising.unsearchable': post('dictionary', { words: ['！'] }),
  'merchandising.noWord': remove('dictionary/absent'),
  'taxonomy.noType': () => admin('typeCorrections/1', { typeId: '飞碟' }, 'PUT'),
  'taxonomy.noCorrection': remove('typeCorrections/1'),
  'taxonomy.notBuiltIn': post('ignoredNames', { words: ['云栖竹径'] }),

  'synonyms.oneWord': post('synonyms', { words: ['番茄'] }),
  'synonyms.duplicate': async () => {
    await idOf('synonyms', { words: ['番茄', '西红柿'] });
    const id = await idOf('synonyms', { words: ['土豆', '马铃薯'] });
    return admin(`synonyms/${id}`, { words: ['西红柿', '番茄'] }, 'PUT');
  },
  'synonymsFile.manyArrows': solr('甲 => 乙 => 丙'),
  'synonymsFile.emptySide': solr('甲 =>'),
  'synonymsFile.oneWord': solr('番茄 西红柿'),
  'synonymsFile.unsearchable': solr('甲, ！'),
  'synonymsFile.longWord': solr(`甲, ${'长'.repeat(51)}`),
  'synonymsFile.tooManyWords': solr(words(51).join()),
  'synonymsFile.tooManyGroups': solr(`${words(50).join()} => 甲\n`.repeat(401)),

  'rule.noCondition': rule({ query: null }),
  'rule.twoKeywords': rule({ queryContains: '灯' }),
  'rule.twoPages': rule({ category1Id: 1, category2Id: 2 }),
  'rule.everywhereWithCondition': rule({ everywhere: true }),
  'rule.redirectsEverywhere': rule({ query: null, everywhere: true, redirect: '/' }),
  'rule.noAction': rule({ pin: [] }),
  'rule.notOneTarget': rule({ bury: [{ tmId: 1, tag: '旧' }] }),
  'rule.repeatedTarget': rule({ hide: [1] }),
  'rule.positionedGroup': rule({ pin: [{ tag: '新', position: 1 }] }),
  'rule.positionTaken': rule({ pin: [1, 2].map((skuId) => ({ skuId, position: 1 })) }),
  'rule.tooManyTargets': rule({ pinSpus: range(1, 21) }),
  'rule.duplicate': async () => {
    await idOf('rules', { name: '主推', query: '壶', pin: [1] });
    const id = await idOf('rules', { query: '杯', pin: [1] });
    return admin(`rules/${id}`, { query: '壶', pin: [2] }, 'PUT');
  },
  'rule.crowdedCondition': async () => {
    const endingOn = (day) => ({ query: '扇', pin: [1], endTime: Date.UTC(2099, 0, day) });
    for (const day of range(1, 21)) await idOf('rules', endingOn(day));
    return admin('rules', endingOn(21));
  },

  'collection.badSlug': post('collections', collection('a/b')),
  'collection.reservedSlug': post('collections', collection('inner')),
  'collection.slugTaken': async () => {
    const input = collection(uniqueName());
    await idOf('collections', input);
    return admin('collections', input);
  },
  'collection.notFound': post('banners', { collectionId: 404 }),
  'collection.inUse': async () => {
    const collectionId = await idOf('collections', collection(uniqueName()));
    await idOf('banners', { collectionId, title: '首页大图' });
    return remove(`collections/${collectionId}`)();
  },
  'facet.colonInName': facets({ attributes: [{ attrId: 1, name: '长:宽' }] }),
  'facet.repeatedAttribute': facets({ attributes: [{ attrId: 1 }, { attrId: 1 }] }),
  'facet.twoCategories': facets({ category1Id: 1, category2Id: 2 }),
  'period.notTime': rule({ startTime: '明天' }),
  'period.reversed': rule({ startTime: 2e12, endTime: 1.9e12 }),
  'link.unsafe': rule({ redirect: 'example.com' }),
});

describe("InstantSearch's errors", () => {
  it.each([BATCH, '/1/indexes/goods/query', '/1/indexes/goods/facets/brand/query'])(
    'have its own shape and HTTP 400 for malformed JSON at %s',
    async (path) => {
      const response = omit(await call(path, '{"requests": ['), ['headers', 'errors']);
      expect(response).toEqual({ status: 400, message: 'body: is not valid JSON' });
    },
  );

  it('have its own shape for a route that does not exist', async () => {
    const response = omit(await call('/1/indexes/goods/facets/brand', {}), ['headers', 'errors']);
    expect(response).toEqual({ status: 404, message: 'There is no such route' });
  });

  it("follow the client's language", async () => {
    expect(await inChinese(instant({ hitsPerPage: 1001 }))).toMatchObject({
      status: 400,
      message: '每页条数：不能大于 1000',
    });
  });

  it('leave the envelope to the other routes', async () => {
    expect(await call('/api/list', '{')).toMatchObject({ status: 200, code: 201, ok: false });
  });
});
