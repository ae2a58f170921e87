import { AREAS } from '@huojia/messages';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { asStaff, call, dataOf, inChinese, innerList } from '@huojia/testkit/api';
import { expectChinese } from '@huojia/testkit/chinese-text';
import { eventually } from '@huojia/testkit/eventually';
import { latch } from '@huojia/testkit/extra-instance';
import { callFrom, newAddress } from '@huojia/testkit/from-address';
import { provokeEveryOverHttp } from '@huojia/testkit/provoke';
import { listSql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { range } from 'es-toolkit';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IndexStore } from '../../src/engine/index-store';
import { SqlRunner } from '../../src/engine/sql-runner';
import { ActionQueue } from '../../src/events/action-queue';
import { LearningJob } from '../../src/learning/learning-job';
import { catalogue, disownIndex, stock, useList, withList } from '../list-service';

const IN_FAST_SPECS = ['search.', 'instantSearch.', 'sql.', 'goodsTable.'];
const ON_REDIS = [
  'indexJob.',
  'searchShelf.',
  'searchEngine.noSql',
  'searchLimit.deep',
  'searchLimit.over',
  'searchLimit.events',
  'searchLimit.learning',
];
const ON_ELASTICSEARCH = ['searchIndex.', 'searchEngine.refused', 'searchLimit.sql'];

const admin = (path, body?) => dataOf(asStaff(`/admin/list/${path}`, body));
const runSql = (sql = 'SELECT id FROM goods') => asStaff('/admin/list/sql', { sql });
const addSku = (row = {}) =>
  catalogue.add({ sku: uniqueName(), title: '纽扣', price: 1, category: '百货 > 杂货', ...row });

/** Starts a job, and returns it once it has ended or has an error. */
async function runJob(kind) {
  const { id } = await admin(kind, {});
  await eventually(async () => {
    const { finishTime, error } = await admin(`jobs/${id}`);
    expect(finishTime ?? error).not.toBeNull();
  });
  return admin(`jobs/${id}`);
}

/** Puts a SKU on the shelf, and returns what an import that waits for it would be told. */
async function whyPending(id) {
  await innerList(`upperGoods/${id}`);
  const findPending = () => admin('pending', { skus: [{ id, revision: 0 }] });
  await eventually(async () => expect((await findPending()).unindexable).toHaveLength(1));
  return findPending();
}

const malformEverySku = () =>
  jest
    .spyOn(catalogue, 'snapshots')
    .mockImplementation(async (ids) =>
      ids.map((id) => ({ id, revision: 1, goods: null, problem: 'its category does not exist' })),
    );

async function settle() {
  jest.restoreAllMocks();
  await eventually(async () =>
    expect((await admin('sync')).jobs.filter((job) => !job.finishTime)).toEqual([]),
  );
}

it('leaves no message about search out of every spec', () => {
  const prefixes = [...IN_FAST_SPECS, ...ON_REDIS, ...ON_ELASTICSEARCH];
  expect(Object.keys(AREAS.search).filter((code) => !prefixes.some((each) => code.startsWith(each)))).toEqual(
    [],
  );
});

describe('on Redis', () => {
  const service = useList('redis');
  afterEach(settle);

  it("words a failure that the last release stored, and keeps that release's English", async () => {
    const { insertId } = await listSql(
      "INSERT INTO job (kind, repair, reason, state, error, finish_time) VALUES ('audit', 0, 'asked', 'failed', 'Disk full', NOW())",
    );
    expect((await admin(`jobs/${insertId}`)).error).toBe('Disk full');
    expectChinese((await inChinese(() => admin(`jobs/${insertId}`))).error);
  });

  provokeEveryOverHttp(
    'search',
    {
      'indexJob.notFound': () => asStaff('/admin/list/jobs/404'),
      'indexJob.waiting': () => {
        jest.spyOn(catalogue, 'skuCount').mockRejectedValue(new DependencyUnavailableError('product'));
        return runJob('audit');
      },
      'indexJob.unexpected': () => {
        jest.spyOn(catalogue, 'skuCount').mockRejectedValue(new Error('Out of memory'));
        return runJob('audit');
      },
      'indexJob.mismatch': () => {
        addSku();
        jest.spyOn(service.get(IndexStore), 'replace').mockResolvedValue([]);
        return runJob('reindex');
      },
      'indexJob.mostlyUnindexable': () => {
        range(101).forEach(() => addSku());
        malformEverySku();
        return runJob('reindex');
      },
      'searchShelf.noSku': () => innerList('upperGoods/404'),
      'searchShelf.unpriced': () => {
        jest.spyOn(catalogue, 'setShelfState').mockResolvedValue(false);
        return innerList(`upperGoods/${addSku({ price: 0 })}`);
      },
      'searchShelf.unindexable': () => {
        malformEverySku();
        return innerList(`upperGoods/${addSku()}`);
      },
      'searchEngine.noSql': () => runSql(),
      'searchLimit.deepPage': async () => {
        await stock(range(10_001).map(() => ({ title: '纽扣' })));
        return call('/api/list', { pageNo: 101, pageSize: 100 });
      },
      'searchLimit.eventsWaiting': () => {
        jest.spyOn(service.get(ActionQueue), 'add').mockReturnValue(false);
        return call('/1/events', { events: [] });
      },
      'searchLimit.learningBusy': () => {
        jest.spyOn(service.get(LearningJob), 'run').mockResolvedValue(false);
        return asStaff('/admin/list/learn', {});
      },
      'searchLimit.overShare': async () => {
        const [shopper, flooder] = [newAddress(), newAddress()];
        const flood = (body) => callFrom(flooder, '/api/list', body, { 'accept-language': 'zh' });
        let response;
        await eventually(async () => {
          await callFrom(shopper, '/api/list', {});
          await Promise.allSettled(range(3).map(() => flood({ padding: 'x'.repeat(1_000_000) })));
          response = await flood({});
          expect(response.status).toBe(429);
        });
        return response;
      },
    },
    ON_REDIS,
  );
});

describe('on Elasticsearch', () => {
  const service = useList('elasticsearch');
  afterEach(settle);

  provokeEveryOverHttp(
    'search',
    {
      'searchEngine.refusedSql': () => runSql(`SELECT id FROM goods WHERE title LIKE '%a${'_'.repeat(40)}'`),
      'searchLimit.sqlBusy': async () => {
        const release = latch();
        jest
          .spyOn(service.get(SqlRunner), 'run')
          .mockImplementation(() => release.opened.then(() => ({ columns: [], rows: [] })));
        const queries = range(23).map(() => runSql());
        const first = await Promise.race(queries).finally(() => release.open());
        await Promise.all(queries);
        return first;
      },
      'searchIndex.rebuilding': async () => {
        const release = latch();
        jest.spyOn(catalogue, 'skuCount').mockImplementation(() => release.opened.then(() => 0));
        await disownIndex();
        await admin('reindex', {});
        return runSql().finally(() => release.open());
      },
      'searchIndex.idOutOfRange': () => {
        jest.spyOn(catalogue, 'outOfRangeSkuIds').mockResolvedValue(['-7']);
        return runJob('audit');
      },
      'searchIndex.malformedSku': () => {
        malformEverySku();
        return whyPending(addSku());
      },
      'searchIndex.refusedSku': () => whyPending(addSku({ image: `/${'长'.repeat(20_000)}.png` })),
      'searchIndex.semanticFailure': () =>
        withList(
          { SEMANTIC_SEARCH: 'true', EMBEDDING_MODEL: join(tmpdir(), uniqueName()) },
          async ({ url }) => {
            const getStatus = () => dataOf(asStaff(`${url}/admin/list/semantic`));
            await eventually(async () => expect((await getStatus()).problem).not.toBeNull());
            return getStatus();
          },
        ),
    },
    ON_ELASTICSEARCH,
  );
});
