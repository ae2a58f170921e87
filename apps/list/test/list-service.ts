/** Runs list alone on real servers, with a fake catalogue. Each spec starts with an empty database and no index. */
import { MAX_BATCH_SKUS } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { QUEUES } from '@huojia/platform/messaging';
import { runInBackground } from '@huojia/platform/runtime';
import { bootService, useService } from '@huojia/testkit/boot-service';
import { isOnRedis, reloadSettings, up } from '@huojia/testkit/home';
import { engine, listSql, redis, withChannel } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { chunk } from 'es-toolkit';
import { IndexRefresher } from '../src/indexer/write/index-refresher';
import { IndexWriter } from '../src/indexer/write/index-writer';
import { ListModule } from '../src/list.module';
import { Settings } from '../src/settings';
import { FakeCatalogue } from './fake-catalogue';

const HOME_ENGINE = isOnRedis ? 'redis' : 'elasticsearch';

export const catalogue = new FakeCatalogue();
let indexer;

const bootOptions = (settings, providers = []) => ({
  // The tests share this process's event loop, so the usual deadline would measure them too.
  settings: { REQUEST_DEADLINE_MS: '60000', ...settings },
  providers: [[ProductClient, catalogue], ...providers],
});

async function dropElasticsearchIndices() {
  const listIndices = () => engine('GET', '/goods-v*');
  const indices = await listIndices().catch(async () => {
    await up('search');
    reloadSettings();
    return listIndices();
  });
  for (const name of Object.keys(indices)) await engine('DELETE', `/${name}`);
}

export async function resetServers(engineName = HOME_ENGINE) {
  catalogue.clear();
  if (engineName === 'elasticsearch') await dropElasticsearchIndices();
  const tables = (await listSql('SHOW TABLES')).flatMap(Object.values);
  if (tables.length > 0) await listSql('DROP TABLE ??', [tables]);
  for (const key of [...(await redis('KEYS', 'huojia:{goods}:*')), 'cache:search:log'])
    await redis('DEL', key);
  await withChannel(async (channel) => {
    for (const { name } of [QUEUES.listEdits, QUEUES.listBulk]) await channel.deleteQueue(name);
  });
}

/** On a whole shop's servers, the shop's own list then replaces the index of fake goods when it starts again. */
export const disownIndex = () => listSql('UPDATE index_state SET live_index = NULL');

export function useList(engineName = HOME_ENGINE, settings = {}, providers = []) {
  beforeAll(() => resetServers(engineName), 300_000);
  const service = useService('list', ListModule, Settings, {
    ...bootOptions({ SEARCH_ENGINE: engineName, ...settings }, providers),
    // The first index takes several runs of workers that poll once a second.
    hurry: true,
  });
  beforeAll(() => useIndexer(service));
  afterAll(disownIndex);
  return service;
}

/** Runs the same tests on OpenSearch and on the Redis engine. A home that searches with Redis has no OpenSearch. */
export function describeEachEngine(defineTests, settings, providers) {
  describe.each(isOnRedis ? ['redis'] : ['elasticsearch', 'redis'])('on %s', (engineName) => {
    const service = useList(engineName, settings, providers);
    defineTests(engineName, service);
  });
}

/** Boots one more instance of list, on the home's engine. */
export const bootList = (settings, providers) =>
  bootService(ListModule, Settings, bootOptions(settings, providers));

export async function withList(settings, work, providers) {
  const instance = await bootList(settings, providers);
  try {
    return await work(instance);
  } finally {
    await instance.stop();
  }
}

/** Names the instance that `stock` indexes with. */
export function useIndexer(instance) {
  indexer = instance;
}

/**
 * Adds rows of the plain catalogue file under a new first-level category, and resolves when search shows them. Returns
 * the SKUs' ids in the rows' order, and `within`, the search parameter that keeps to them. Pass the `name` of an
 * earlier call to add to its category and its products.
 */
export async function stock(rows, name = uniqueName()) {
  const ids = rows.map((row, index) =>
    catalogue.add({
      sku: `${name}-${index}`,
      price: 10,
      ...row,
      product: row.product && `${name}-${row.product}`,
      category: `${name} > ${row.category ?? '百货 > 杂货'}`,
    }),
  );
  await runInBackground(async () => {
    for (const batch of chunk(ids, MAX_BATCH_SKUS)) {
      const { unindexable } = await indexer.get(IndexWriter).indexSkus(batch);
      expect(unindexable).toEqual([]);
    }
    await indexer.get(IndexRefresher).refreshNow();
  });
  return { name, within: { category1Id: catalogue.idOf('category', name) }, ids };
}

/** Changes the goods and sends list the message that product would. It does not wait for the index. */
export async function editGoods(id, changes) {
  catalogue.update(id, changes);
  await withChannel((channel) => {
    channel.sendToQueue(QUEUES.listEdits.name, Buffer.from(JSON.stringify({ skuIds: [id], siblingIds: [] })));
    return channel.waitForConfirms();
  });
}
