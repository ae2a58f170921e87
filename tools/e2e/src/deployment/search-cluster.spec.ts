/**
 * Reruns specs on three OpenSearch nodes, with three shards and two replicas. One node is killed part of the way
 * through.
 */
import { runSpecs, somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { runServiceSpecs } from '@huojia/testkit/run-service-specs';
import { setTimeout as sleep } from 'node:timers/promises';
import { terminate } from './external-servers';
import { launchOpenSearch, OPENSEARCH_2 } from './servers/opensearch';

const first = somePort();
const numbers = [0, 1, 2];

const nodes = numbers.map((number) =>
  launchOpenSearch(OPENSEARCH_2, `node${number}`, {
    'http.port': first + number,
    'transport.port': first + 10 + number,
    'discovery.seed_hosts': numbers.map((other) => `127.0.0.1:${first + 10 + other}`),
    'cluster.initial_cluster_manager_nodes': numbers.map((other) => `node${other}`),
  }),
);

const EXTERNAL_SEARCH_URL = numbers.map((number) => `http://127.0.0.1:${first + number}`).join();
startOwnShop([], { EXTERNAL_SEARCH_URL, SEARCH_SHARDS: 3, SEARCH_REPLICAS: 2 });

const { call, search, updateSku } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { engine } = jest.requireActual('@huojia/testkit/servers');
const { stock } = jest.requireActual('@huojia/testkit/stock');

runSpecs('search');
runServiceSpecs('list', 'search matching');

describe('when a node is killed', () => {
  it('still returns complete search results, and loses no change', async () => {
    const { within, ids } = await stock(Array.from({ length: 60 }, () => ({ title: '风铃' })));
    expect(await engine('GET', '/_cluster/health/goods?wait_for_status=green')).toMatchObject({
      number_of_nodes: 3,
      active_shards: 9,
    });
    const totals = new Set();
    for (const [index, id] of ids.entries()) {
      if (index === 10) void terminate(nodes[0]);
      await updateSku({ id, price: 77 });
      const { data, message } = await call('/api/list', { ...within, pageSize: index + 1 });
      totals.add(data?.total ?? message);
      await sleep(50);
    }
    expect([...totals]).toEqual([60]);
    await eventually(async () => expect((await search({ ...within, priceMin: 77 })).total).toBe(60), 60_000);
    expect(await engine('GET', '/_cluster/health')).toMatchObject({ number_of_nodes: 2 });
  });
});

runSpecs('slow/audit instantsearch sql slow/table-mirror');
runServiceSpecs('list', 'search-property instantsearch merchandising suggestions sql');
