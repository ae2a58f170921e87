import { metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { redis } from '@huojia/testkit/servers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PageService } from '../src/page/page.service';
import { bootItem } from './boot-item';
import { FakeListClient, FakeProductClient } from './fake-clients';

const product = new FakeProductClient();

async function withItem(options, work) {
  const item = await bootItem(product, options);
  try {
    await work(item);
  } finally {
    await item.stop();
  }
}

it('boots, stops and boots again in one process, and serves its pages and metrics each time', async () => {
  for (const price of [10, 20]) {
    await withItem({}, async ({ url, getPrice }) => {
      const countLoads = () => metric(url, 'huojia_cache_reads_total', 'cache="item",source="origin"');
      const loadsBefore = await countLoads();

      expect(await getPrice(product.addSku({ price }))).toBe(price);

      expect(await countLoads()).toBe(loadsBefore + 1);
      expect(await metric(url, 'huojia_http_request_seconds_count', '/api/item/')).toBeGreaterThan(0);
      expect(await metric(url, 'huojia_dependency_up', 'redis')).toBe(1);
    });
  }
});

it('serves a page that is in memory without its controller, and still reports the view', async () => {
  const list = new FakeListClient();
  const id = product.addSku();

  await withItem({ list }, async (item) => {
    const loaded = await item.getPage(id, { userTempId: 'first' });
    const slowPath = jest.spyOn(item.get(PageService), 'view');

    const cached = await item.getPage(id, { userTempId: 'second' });

    expect(slowPath).not.toHaveBeenCalled();
    expect(cached.data).toEqual(loaded.data);
    expect(cached.headers.get('content-type')).toBe(loaded.headers.get('content-type'));
  });

  expect(list.visitorsOf(id)).toEqual(['first', 'second']);
});

it('retries a batch of views under the same id, and sends the rest when it stops', async () => {
  const list = new FakeListClient();
  const id = product.addSku();

  await withItem({ list }, async (item) => {
    list.losesConfirmations = true;
    await item.getPage(id, { userTempId: 'first' });
    await eventually(async () => expect(list.batches.length).toBeGreaterThan(1));
    await item.getPage(id, { userTempId: 'second' });
    list.losesConfirmations = false;
  });

  expect(list.visitorsOf(id)).toEqual(['first', 'second']);
});

it('cancels a rebuild of the SKU filter when it stops, and stores no partial filter', async () => {
  const builtKey = '{filter:skus}:built';
  const largeCatalogue = new FakeProductClient();
  const pageCount = 600;
  let pagesRead = 0;
  largeCatalogue.skuIdsAfter = async (after) => {
    await sleep(50);
    pagesRead += 1;
    return after < pageCount ? [after + 1] : [];
  };
  await redis('DEL', builtKey);
  const item = await bootItem(largeCatalogue);

  await eventually(() => expect(pagesRead).toBeGreaterThan(0)).finally(item.stop);

  expect(pagesRead).toBeLessThan(pageCount);
  expect(await redis('EXISTS', builtKey)).toBe(0);
});
