import { Database } from '@huojia/platform/mysql';
import { runInBackground } from '@huojia/platform/runtime';
import { search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { listSql } from '@huojia/testkit/servers';
import { range } from 'es-toolkit';
import { IndexStore } from '../../src/engine/index-store';
import { IndexStateRepository } from '../../src/engine/state/index-state.repository';
import { IndexComparer } from '../../src/indexer/audit/index-comparer';
import { HotScoreRepository } from '../../src/indexer/hot-score/hot-score.repository';
import { IndexWriter } from '../../src/indexer/write/index-writer';
import { fadeHotScores } from '../../src/migrations/fade-hot-scores';
import { createIndexState } from '../../src/migrations/create-index-state';
import { stock, useList } from '../list-service';

const service = useList('redis');
afterEach(() => jest.restoreAllMocks());

const scores = () => service.get(HotScoreRepository);
const index = (id) => runInBackground(() => service.get(IndexWriter).indexSkus([id]));
const update = (id, assignments) => listSql(`UPDATE hot_score SET ${assignments} WHERE sku_id IN (?)`, [id]);
const age = (id, days) => update(id, `faded_at = NOW(3) - INTERVAL ${days} DAY`);
const rowOf = async (id) => (await listSql('SELECT * FROM hot_score WHERE sku_id = ?', [id]))[0];
/** The worker indexes a score only ten seconds after `indexed_at`, so a test can hold it back and let it go. */
const letIndex = (id) => update(id, "indexed_at = '2000-01-01'");

/** Stocks goods whose scores are indexed, and which the worker will not index again until `letIndex`. */
async function goodsWith(...hotScores) {
  const { within, ids } = await stock(hotScores.map(() => ({ title: '绿茶' })));
  await listSql('INSERT INTO hot_score (sku_id, score, indexed_score, epoch, counted, indexed_at) VALUES ?', [
    ids.map((id, n) => [id, hotScores[n], hotScores[n], 1, 0, '2099-01-01']),
  ]);
  await runInBackground(() => service.get(IndexWriter).indexSkus(ids));
  const shown = async () =>
    (await search({ ...within, order: '4:desc' })).goodsList.map((each) => each.hotScore);
  return { ids, shown };
}

async function fade(id, days) {
  await age(id, days);
  await eventually(async () => {
    await scores().fadeDue(100);
    expect(await listSql('SELECT 1 FROM hot_score WHERE faded_at < NOW() - INTERVAL 7 DAY')).toEqual([]);
  });
}

async function driftOf(id) {
  const { liveIndex } = await service.get(IndexStateRepository).get();
  const stored = await service.get(IndexStore).getStored(liveIndex, [String(id)]);
  expect(stored).toHaveLength(1);
  const comparison = await service.get(IndexComparer).load([id]);
  return (await comparison.compare(stored)).differences;
}

it('halves a score in 30 days, so that search puts newer goods first, and leaves a score alone for a week', async () => {
  const { ids, shown } = await goodsWith(1000, 600, 800);
  await letIndex(ids);

  await age(ids[1], 6);
  await age(ids[0], 30);
  await age(ids[2], 365);

  await eventually(async () => expect(await shown()).toEqual([600, 500, 0]));
  await eventually(async () => expect(await rowOf(ids[0])).toMatchObject({ score: 500, behind: 0 }));
});

it('fades a score once when several instances try at once', async () => {
  const { ids } = await goodsWith(...range(30).map(() => 1000));
  await age(ids, 60);

  await Promise.all(range(6).map(() => scores().fadeDue(10)));

  await eventually(async () =>
    expect(await listSql('SELECT DISTINCT score FROM hot_score WHERE sku_id IN (?)', [ids])).toEqual([
      { score: 250 },
    ]),
  );
});

it('fades a small score at the same rate, down to nothing', async () => {
  const [id] = (await goodsWith(3)).ids;
  const seen = [];
  for (let step = 0; step < 9; step++) {
    await fade(id, 10);
    seen.push((await rowOf(id)).score);
  }

  expect(seen.filter((_, step) => step !== 2)).toEqual([2, 2, 1, 1, 1, 1, 0, 0]);
});

it('is no drift on its way to the index, and a score that it never had is', async () => {
  const [id] = (await goodsWith(1000)).ids;
  await fade(id, 30);
  expect(await driftOf(id)).toEqual([]);
  // An edit indexes the faded score, and views then raise it again.
  await index(id);
  await scores().addViews({ epoch: 1, counts: [{ skuId: id, count: 100 }] });
  expect(await driftOf(id)).toEqual([]);

  await letIndex(id);
  await eventually(async () => expect(await rowOf(id)).toMatchObject({ score: 600, behind: 0 }));
  expect(await driftOf(id)).toEqual([]);
  for (const wrong of [599, 601]) {
    await update(id, `score = ${wrong}, indexed_at = '2099-01-01'`);
    await index(id);
    await update(id, 'score = 600');
    expect(await driftOf(id)).toMatchObject([{ kind: 'stale' }]);
  }
});

it('indexes a score that faded and was viewed back to its old value while it was being indexed', async () => {
  const { ids, shown } = await goodsWith(1000);
  const [id] = ids;
  const claimed = { skuId: id, score: 1000, fadedAt: new Date('2020-01-01') };
  await fade(id, 30);
  await index(id);
  await scores().addViews({ epoch: 1, counts: [{ skuId: id, count: 500 }] });
  await scores().markIndexed([claimed]);
  await eventually(async () => expect(await shown()).toEqual([500]));

  await letIndex(id);

  await eventually(async () => expect(await shown()).toEqual([1000]));
});

it('opens the scores of the first release whole', async () => {
  const runner = service.get(Database).dataSource.createQueryRunner();
  await runner.query('DROP TABLE hot_score');
  await new createIndexState().up(runner);
  await runner.query(
    'INSERT INTO hot_score (sku_id, score, indexed_score, epoch, counted) VALUES (1, 90, 90, 1, 90)',
  );

  await new fadeHotScores().up(runner);
  await new fadeHotScores().up(runner);
  await runner.release();
  await scores().fadeDue(100);

  expect(await rowOf(1)).toMatchObject({ score: 90, behind: 0 });
});
