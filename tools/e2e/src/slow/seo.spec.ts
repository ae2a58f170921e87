import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { home, whileFrozen, whileStopped } from '@huojia/testkit/home';
import { stock } from '@huojia/testkit/stock';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crawl, download, expectStorefront, locationsAt, recordsAt } from '../support/crawler';

jest.setTimeout(240_000);

describe('in an outage', () => {
  it.each([
    ['item is frozen', (work) => whileFrozen('item', work)],
    ['item is stopped', (work) => whileStopped(['item'], work)],
    ['product is frozen', (work) => whileFrozen('product', work)],
  ])('an item has the plain page, and not a 404, while %s', async (_, during) => {
    const { ids } = await stock([{ title: '台灯' }]);

    await during(async () => {
      const page = await crawl(`/item/${ids[0]}`);
      expect(page).toMatchObject({ status: 200, titles: ['货架'], canonical: undefined });
      expectStorefront(page);
      expect((await download('/robots.txt')).status).toBe(200);
    });

    await eventually(async () => expect((await crawl(`/item/${ids[0]}`)).titles).toEqual(['台灯 - 货架']));
  });

  it('of list, a category keeps its head, and a collection is not taken for missing', async () => {
    const { name, within } = await stock([{ title: '蜡烛' }]);

    await whileFrozen('list', () =>
      eventually(async () => {
        expect((await crawl(`/search?c1=${within.category1Id}`)).titles).toEqual([`${name} - 货架`]);
        expect(await crawl('/collections/autumn')).toMatchObject({ status: 200, titles: ['货架'] });
      }),
    );
  });
});

describe("beside the shop's own storefront, at its public address", () => {
  const origin = 'https://shop.example';
  let restore;
  let shop;

  beforeAll(async () => {
    shop = await stock([{ title: 'Kettle' }]);
    const folder = join(home, 'own-storefront');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'index.html'), 'own shop');
    writeFileSync(join(folder, 'robots.txt'), 'own robots');
    writeFileSync(join(folder, 'sitemap.xml'), '<own/>');
    restore = await changeSettings({
      STOREFRONT_DIR: folder,
      STOREFRONT_PATHS: '/collections',
      SHOP_URL: `${origin}/`,
      SHOP_NAME: 'Tea & Co',
      SHOP_CURRENCY: 'USD',
    });
  });
  afterAll(() => restore());

  it("leaves the shop's own pages and files alone", async () => {
    const paths = ['/', '/search?c1=1', '/collections/autumn', '/robots.txt', '/sitemap.xml'];
    const responses = await Promise.all(paths.map((path) => download(path)));

    expect(responses.map(({ body }) => body)).toEqual([
      'own shop',
      'own shop',
      'own shop',
      'own robots',
      '<own/>',
    ]);
    expect(responses.at(-1).headers['content-type']).toBe('application/xml');
  });

  it("gives our pages' addresses at SHOP_URL, whatever the Host header", async () => {
    const category = `/goods?c1=${shop.within.category1Id}`;
    const link = `${origin}/item/${shop.ids[0]}`;
    const headers = { host: 'other.example' };

    await eventually(async () => {
      const { titles, canonical, data } = await crawl(`/item/${shop.ids[0]}`, headers);
      expect({ titles, canonical }).toEqual({ titles: ['Kettle - Tea & Co'], canonical: link });
      expect(data.BreadcrumbList.itemListElement[1].item).toBe(origin + category);
      expect((await crawl(category, headers)).canonical).toBe(origin + category);
      expect(await locationsAt('/sitemap-pages.xml', 'url', headers)).toContain(origin + category);
      expect(await recordsAt('/merchant-feed.xml', 'item', headers)).toContainEqual(
        expect.objectContaining({ link, 'g:price': '10.00 USD' }),
      );
    });
  });
});
