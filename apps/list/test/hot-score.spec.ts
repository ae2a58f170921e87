import { innerList, search } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { listSql, redis } from '@huojia/testkit/servers';
import { idsOf, uniqueName } from '@huojia/testkit/stock';
import { stock, useList } from './list-service';

useList(undefined, { HOT_SCORE_FLUSH_SECONDS: '1' });

const teas = () => stock([{ title: '绿茶' }, { title: '红茶' }, { title: '白茶' }]);
const hottest = (within) => search({ ...within, order: '4:desc' });
const addViews = (skuId, count, batchId = uniqueName(), listUrl = settings.LIST_URL) =>
  innerList('incrHotScores', { batchId, views: [{ skuId, count }] }, listUrl);
const scoreReaches = (within, id, hotScore) =>
  eventually(async () => expect((await hottest(within)).goodsList[0]).toMatchObject({ id, hotScore }));

describe('hot score', () => {
  it('saves the views that fall short of a step when their timer runs out', async () => {
    const { within, ids } = await teas();
    await innerList(`incrHotScore/${ids[1]}`);
    await scoreReaches(within, ids[1], 1);
  });

  it('keeps the score and the creation time of a SKU that is shelved again', async () => {
    const { within, ids } = await teas();
    await addViews(ids[1], 500);
    await scoreReaches(within, ids[1], 500);
    const [before] = (await hottest(within)).goodsList;

    await innerList(`lowerGoods/${ids[1]}`);
    expect(idsOf(await hottest(within))).toEqual([ids[0], ids[2]]);
    await innerList(`upperGoods/${ids[1]}`);

    expect((await hottest(within)).goodsList[0]).toEqual(before);
  });

  it('counts a repeated batch once, and goes on from the same score when Redis is emptied', async () => {
    const { within, ids } = await teas();
    const batchId = uniqueName();
    await addViews(ids[1], 40, batchId);
    await addViews(ids[1], 40, batchId);
    expect(await redis('ZSCORE', 'hotScore', `skuId:${ids[1]}`)).toBe('40');
    await scoreReaches(within, ids[1], 40);

    await redis('FLUSHALL');
    await addViews(ids[1], 10);
    // A SKU's score is indexed at most once in ten seconds. This skips that wait.
    await listSql("UPDATE hot_score SET indexed_at = '2000-01-01'");

    await scoreReaches(within, ids[1], 50);
  });
});
