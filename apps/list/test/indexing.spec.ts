import { innerList, search } from '@huojia/testkit/api';
import { latch, withProxy } from '@huojia/testkit/extra-instance';
import { isOnRedis, settings } from '@huojia/testkit/home';
import { index } from '@huojia/testkit/index-tools';
import { engine } from '@huojia/testkit/servers';
import { setTimeout as sleep } from 'node:timers/promises';
import { stock, useList, withList } from './list-service';

useList();

/** Redis keeps its versions for good: see redis-index.spec.ts. */
const onElasticsearch = isOnRedis ? () => undefined : it;

describe('the index', () => {
  onElasticsearch('keeps a SKU gone when a write that read it on sale resumes after gc_deletes', async () => {
    const { within, ids } = await stock([{ title: '旧款风扇' }]);
    const [stalled, mayResume] = [latch(), latch()];
    const stallWrites = async (path, body, forward) => {
      if (path.includes('_bulk') && body.includes('旧款风扇')) {
        stalled.open();
        await mayResume.opened;
      }
      return forward();
    };
    await engine('PUT', '/goods/_settings', { 'index.gc_deletes': '1ms' });

    await withProxy(settings.SEARCH_URL, stallWrites, (SEARCH_URL) =>
      withList({ SEARCH_URL }, async (slowInstance) => {
        const lateWrite = innerList(`upperGoods/${ids[0]}`, undefined, slowInstance.url);
        await stalled.opened;
        await innerList(`lowerGoods/${ids[0]}`);
        expect((await search(within)).total).toBe(0);
        await sleep(1000);
        await engine('POST', '/goods/_refresh');

        mayResume.open();
        expect((await lateWrite).code).toBe(200);
        expect((await search(within)).total).toBe(0);
      }),
    ).finally(() => engine('PUT', '/goods/_settings', { 'index.gc_deletes': null }));
  });

  it('is left as it is by createIndex', async () => {
    const before = await index.live();
    expect((await innerList('createIndex')).code).toBe(200);
    expect(await index.live()).toEqual(before);
  });
});
