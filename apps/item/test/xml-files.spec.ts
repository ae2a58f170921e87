import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { latch } from '@huojia/testkit/extra-instance';
import { parseXmlRecords } from '@huojia/testkit/markup';
import { range } from 'es-toolkit';
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { XmlFilesService } from '../src/seo/xml-files/xml-files.service';
import { bootItem } from './boot-item';
import { FakeProductClient } from './fake-clients';

const SKU_IDS = [3, 4, 10, 11, 5_000_000_000];

const listing = (id) => ({
  id,
  title: '茶'.repeat(150),
  description: '茶'.repeat(5000),
  barcode: null,
  categoryNames: [],
  pictures: [],
  price: 1,
  listPrice: null,
  saleValues: [],
  attributes: [],
});

const product = Object.assign(new FakeProductClient(), {
  onSaleSummary: async () => ({ skuCount: 100_000, rangeStarts: [3, 11], category3Ids: [] }),
  updateTimesAfter: async (after) =>
    SKU_IDS.filter((id) => id > after)
      .slice(0, 2)
      .map((id) => ({ id, updateTime: null })),
  listingsAfter: jest.fn(),
});
let item;

beforeAll(async () => (item = await bootItem(product)));
afterAll(() => item.stop());
beforeEach(() => product.listingsAfter.mockReset());

const get = (path) => fetch(`${item.url}/seo${path}`);
async function locations(path, name) {
  const xml = await (await get(path)).text();
  return parseXmlRecords(xml.replaceAll('&origin;', ''), name).map(({ loc }) => loc);
}

it('lists each SKU in exactly one of the files that the index names', async () => {
  const [, ...files] = await locations('/sitemap.xml', 'sitemap');

  expect(await Promise.all(files.map((file) => locations(file, 'url')))).toEqual([
    ['/item/3', '/item/4', '/item/10'],
    ['/item/11', '/item/5000000000'],
  ]);
  expect((await get('/sitemap-items-3.xml')).status).toBe(404);
});

describe('the product feed', () => {
  it('is a 503 if product is down at its start', async () => {
    product.listingsAfter.mockRejectedValue(new DependencyUnavailableError('product'));

    expect((await get('/merchant-feed.xml')).status).toBe(503);
  });

  it('breaks off, and does not end, if product fails part of the way', async () => {
    const outage = latch();
    product.listingsAfter.mockResolvedValueOnce([listing(1)]).mockImplementationOnce(async () => {
      await outage.opened;
      throw new DependencyUnavailableError('product');
    });

    const response = await get('/merchant-feed.xml');
    outage.open();

    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toThrow('terminated');
  });

  it('reads no further ahead than its reader', async () => {
    product.listingsAfter.mockImplementation(async (after) =>
      after < 1000 ? range(after + 1, after + 11).map(listing) : [],
    );

    const { content } = await item.get(XmlFilesService).merchantFeed();
    await once(content, 'readable');
    for (let turn = 0; turn < 200; turn++) await nextTurn();

    expect(product.listingsAfter.mock.calls.length).toBeLessThanOrEqual(2);
    content.destroy();
  });
});
