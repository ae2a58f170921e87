import { mapCounters } from '@huojia/contracts';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Dictionary } from '@huojia/search/text';
import { search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { chunk, range } from 'es-toolkit';
import { buildSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { register } from 'prom-client';
import {
  ANALYSIS_SCRIPT,
  AnalysisRunner,
  DOCUMENTS_BEFORE_PROCESS,
  IDLE_MS,
  MAX_INLINE_DOCUMENTS,
} from '../../src/engine/analysis-runner';
import { encodeBulk } from '../../src/engine/elasticsearch/encode-bulk';
import { IndexStore } from '../../src/engine/index-store';
import { IndexStateRepository } from '../../src/engine/state/index-state.repository';
import { IndexComparer } from '../../src/indexer/audit/index-comparer';
import { catalogue, describeEachEngine, stock } from '../list-service';

// Jest compiles only what its own process loads.
const root = join(__dirname, '../../../..');
const script = join(root, `node_modules/.cache/analysis-main-${process.env.JEST_WORKER_ID}.js`);
buildSync({
  entryPoints: [join(root, 'apps/list/src/engine/analysis-main.ts')],
  outfile: script,
  bundle: true,
  packages: 'external',
  platform: 'node',
});

const offloadedDocuments = async () =>
  (await register.getSingleMetric('huojia_offloaded_documents_total').get()).values[0].value;

describe('bulk analysis', () => {
  const BULK = DOCUMENTS_BEFORE_PROCESS + 1;
  const entries = ['远山云朵杯 保温杯 500ml', "Women's Rain Jackets", '小米 手机壳'].map((title, index) => ({
    id: index + 1,
    revision: 1,
    goods: {
      id: index + 1,
      spuId: index + 1,
      title,
      priceCents: 100,
      attrs: [{ attrId: 1, attrName: '颜色', attrValue: '墨绿色' }],
      createTime: '2026-01-01T00:00:00.000Z',
      ...mapCounters(() => 0),
      hotScore: 0,
      inStock: true,
      tmId: null,
      tmName: null,
      category1Name: '家居',
      category2Name: '水具',
      category3Name: '杂货',
    },
  }));
  const input = {
    entries: [...entries, { id: 9, revision: 1, goods: null }],
    version: 7,
    dictionaryVersion: 3,
  };
  const plain = new Dictionary();
  const inline = (dictionary) => encodeBulk(input, dictionary).toString();

  let runner;
  /** Runs the same few entries as a task of this size. */
  async function encode(documents, dictionary = plain, version = input.version) {
    const before = await offloadedDocuments();
    const bytes = await runner.run('encodeBulk', { ...input, version }, documents, dictionary);
    return { body: Buffer.from(bytes).toString(), isOffloaded: (await offloadedDocuments()) > before };
  }

  beforeAll(() => {
    log.level = 'silent';
  });
  afterEach(() => {
    jest.useRealTimers();
    runner.onApplicationShutdown();
  });

  it('uses a process only while bulk work goes on, and writes the same documents', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'performance', 'queueMicrotask'] });
    runner = new AnalysisRunner(script);
    const body = inline(plain);

    expect(await encode(DOCUMENTS_BEFORE_PROCESS)).toEqual({ body, isOffloaded: false });
    expect(await encode(MAX_INLINE_DOCUMENTS + 1)).toEqual({ body, isOffloaded: true });
    expect(await encode(MAX_INLINE_DOCUMENTS)).toEqual({ body, isOffloaded: false });

    const { child } = runner.process;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    jest.advanceTimersByTime(IDLE_MS);
    await exited;
    expect(await encode(MAX_INLINE_DOCUMENTS + 1)).toEqual({ body, isOffloaded: false });
  });

  it('analyses each task with its own dictionary, when tasks of several are waiting', async () => {
    runner = new AnalysisRunner(script);
    const withIgnoredName = new Dictionary();
    withIgnoredName.ignoreName('小米');
    const withCorrection = new Dictionary();
    withCorrection.setProductType(1, 'shoe');
    const dictionaries = [plain, new Dictionary(['云朵杯']), withIgnoredName, withCorrection, plain, plain];
    const expected = dictionaries.map(inline);
    expect(new Set(expected).size).toBe(4);
    const before = await offloadedDocuments();

    const results = await Promise.all(dictionaries.map((dictionary) => encode(BULK, dictionary)));

    expect(results.map(({ body }) => body)).toEqual(expected);
    expect((await offloadedDocuments()) - before).toBe(BULK * dictionaries.length);
  });

  it('finishes the tasks of a process that dies, and later starts another', async () => {
    const dying = script.replace(/\.js$/, '-dying.js');
    writeFileSync(
      dying,
      `process.on('message', ({ input }) => input.version === 0 && process.exit(1));
       require(${JSON.stringify(script)});`,
    );
    runner = new AnalysisRunner(dying);
    const dictionary = new Dictionary(['云朵杯']);

    const [fatal, waiting] = await Promise.all([encode(BULK, dictionary, 0), encode(BULK, dictionary)]);

    expect(fatal.body).toBe(encodeBulk({ ...input, version: 0 }, dictionary).toString());
    expect(waiting).toEqual({ body: inline(dictionary), isOffloaded: false });
    expect(await encode(BULK, dictionary)).toEqual({ body: inline(dictionary), isOffloaded: true });
  });

  it('finishes a task while the process is frozen', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'performance', 'queueMicrotask'] });
    runner = new AnalysisRunner(script);
    await encode(BULK);
    runner.process.child.kill('SIGSTOP');

    const running = runner.run('encodeBulk', input, BULK, plain);
    jest.runOnlyPendingTimers();

    expect((await running).toString()).toBe(inline(plain));
  });

  it('goes on without a process that cannot start', async () => {
    runner = new AnalysisRunner(`${script}.missing`);

    expect(await encode(BULK)).toEqual({ body: inline(plain), isOffloaded: false });
  });
});

describeEachEngine(
  (engineName, service) => {
    it('indexes and audits a large batch of goods in the child process', async () => {
      const start = await offloadedDocuments();
      // Six segments of 800 are merged on the Redis engine.
      const rows = range(4800).map((n) => ({ title: `保温杯 X${n}` }));
      const ids = [];
      for (const batch of chunk(rows, 800)) ids.push(...(await stock(batch)).ids);
      const merged = engineName === 'redis' ? rows.length : 0;
      await eventually(async () =>
        expect(await offloadedDocuments()).toBeGreaterThanOrEqual(start + 2400 + merged),
      );
      expect((await search({ keyword: '保温杯' })).total).toBe(rows.length);

      const audited = ids.slice(-1000);
      catalogue.update(audited[5], { title: '雨伞' });
      const beforeAudit = await offloadedDocuments();
      const { checked, differences } = await runInBackground(async () => {
        const { liveIndex } = await service.get(IndexStateRepository).get();
        const stored = await service.get(IndexStore).getStored(liveIndex, audited.map(String));
        return (await service.get(IndexComparer).load(audited)).compare(stored);
      });

      expect(checked).toBe(1000);
      expect(differences).toMatchObject([
        { kind: 'stale', id: audited[5], fields: expect.arrayContaining(['goods', 'titleWords']) },
      ]);
      expect(await offloadedDocuments()).toBeGreaterThanOrEqual(beforeAudit + 1000);
    });
  },
  {},
  [[ANALYSIS_SCRIPT, script]],
);
