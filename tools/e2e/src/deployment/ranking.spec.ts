/**
 * Moves the demo shop from the bundled OpenSearch 2 to each other engine. There it must give the same hits in the same
 * order, and pass the relevance checks.
 */
import { SeededRandom } from '@huojia/platform/runtime';
import { somePort, startDemoShop } from '@huojia/testkit/own-shop';
import { terminate } from './external-servers';
import { launchElasticsearch } from './servers/elasticsearch';
import { launchOpenSearch, OPENSEARCH_2, openSearch3, singleNode } from './servers/opensearch';

const QUERY_COUNT = 500;
const MOVE_TIMEOUT_MS = 300_000;
const OPENSEARCH_3 = openSearch3();

startDemoShop();

const { search } = jest.requireActual('@huojia/testkit/api');
const { changeSettings } = jest.requireActual('@huojia/testkit/change-settings');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { huojia, reloadSettings } = jest.requireActual('@huojia/testkit/home');
const { index } = jest.requireActual('@huojia/testkit/index-tools');
const { engine, listSql } = jest.requireActual('@huojia/testkit/servers');
const { findAllGoods, testDemoRelevance } = jest.requireActual('../support/demo-relevance');

/** Mixes pieces of titles with brands, categories, attribute values and codes, which are scored in keyword fields. */
function makeQueries(allGoods) {
  const random = new SeededRandom('ranking');
  const pieceOf = ({ title }) => {
    const start = random.int(0, title.length - 2);
    return title.slice(start, start + random.int(2, 5));
  };
  const valueOf = ({ attrs }) => random.pick(attrs)?.attrValue ?? '';
  const forms = [
    pieceOf,
    ({ title }) => random.sample(title.split(' '), 2).join(' '),
    (goods) => goods.tmName + goods.category3Name,
    (goods) => `${valueOf(goods)} ${goods.category3Name}`,
    (goods) => `${valueOf(goods)} ${pieceOf(goods)}`,
    (goods) => `${pieceOf(goods)} ${valueOf(random.pick(allGoods))} ${random.pick(allGoods).tmName}`,
    ({ skuCode }) => skuCode.slice(0, random.int(4, skuCode.length)),
    () =>
      random.pick(['shouji', 'erji', 'bwb', 'yurongfu', 'wireless headphones', 'black backpack', '保温被']),
  ];
  return Array.from({ length: QUERY_COUNT }, () => ({
    keyword: random.pick(forms)(random.pick(allGoods)),
    groupBy: random.pick([undefined, 'spu']),
    pageSize: 50,
  }));
}

const countEngineQueries = async () =>
  (await engine('GET', '/goods/_stats/search'))._all.total.search.query_total;

async function rank(queries) {
  const queriesBefore = await countEngineQueries();
  const rankings = [];
  for (const query of queries) {
    const { goodsList, relatedList } = await search(query);
    const [hits, related] = [goodsList, relatedList].map((list) => list.map(({ id }) => id).join());
    rankings.push({ keyword: query.keyword, hits, related });
  }
  // Results cached from the previous engine would match trivially.
  expect((await countEngineQueries()) - queriesBefore).toBeGreaterThan(queries.length / 2);
  return rankings;
}

/** Waits until list has replaced this index by itself. */
const untilReplaced = (oldIndex) =>
  eventually(async () => {
    const [{ live_index: live }] = await listSql('SELECT live_index FROM index_state');
    expect(live).not.toBe(oldIndex);
    expect(await index.live()).toBe(live);
  }, MOVE_TIMEOUT_MS);

async function moveTo(EXTERNAL_SEARCH_URL) {
  const oldIndex = await index.live();
  await changeSettings({ EXTERNAL_SEARCH_URL });
  reloadSettings();
  await untilReplaced(oldIndex);
}

let queries;
let expected;

beforeAll(async () => {
  // Overwritten documents count in a term's frequency until they are merged away, so each engine starts afresh.
  expect((await huojia('reindex')).status).toBe(0);
  queries = makeQueries(await findAllGoods());
  expected = await rank(queries);
  const withChoice = expected.filter(({ hits, related }) => (hits + related).includes(','));
  expect(withChoice.length).toBeGreaterThan(QUERY_COUNT / 2);
}, MOVE_TIMEOUT_MS);

function testRanking() {
  it('gives the same hits in the same order', async () => expect(await rank(queries)).toEqual(expected));
  testDemoRelevance();
}

const port = somePort();
let node;

describe('on OpenSearch 2 in the compatibility mode of AWS', () => {
  beforeAll(async () => {
    const compatibility = { 'compatibility.override_main_response_version': true };
    node = launchOpenSearch(OPENSEARCH_2, 'node', { ...singleNode(port), ...compatibility });
    await moveTo(`http://127.0.0.1:${port}`);
  }, MOVE_TIMEOUT_MS);

  it('runs SQL on a server that calls itself 7.10.2', async () => {
    const { version } = await engine('GET', '/');
    expect([version.number, version.distribution]).toEqual(['7.10.2', undefined]);
    // SQL reads through a point in time, whose routes differ between the two makers.
    const { status, stdout } = await huojia('sql', 'SELECT id FROM goods LIMIT 10000', '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout).rows).toHaveLength((await search({})).total);
  });
  testRanking();
});

describe('after that server is upgraded to OpenSearch 3, while the shop runs', () => {
  beforeAll(async () => {
    const oldIndex = await index.live();
    await terminate(node, 'SIGTERM');
    node = launchOpenSearch(OPENSEARCH_3, 'node', singleNode(port));
    await untilReplaced(oldIndex);
  }, MOVE_TIMEOUT_MS);

  it('has rebuilt the index once, because of the upgrade', async () => {
    expect((await engine('GET', '/')).version.number).toMatch(/^3\./);
    expect(await listSql("SELECT id FROM job WHERE reason = 'new-layout'")).toHaveLength(1);
  });
  testRanking();
});

describe('on Elasticsearch 8', () => {
  beforeAll(async () => {
    await moveTo(launchElasticsearch(somePort()));
    await terminate(node);
  }, MOVE_TIMEOUT_MS);

  testRanking();
});
