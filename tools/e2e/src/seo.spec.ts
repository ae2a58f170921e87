import { admin } from '@huojia/testkit/admin';
import { asStaff, call, dataOf, itemPage, metric } from '@huojia/testkit/api';
import { eventually } from '@huojia/testkit/eventually';
import { settings } from '@huojia/testkit/home';
import { redis } from '@huojia/testkit/servers';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { useBrowser } from './support/browser';
import { crawl, download, expectStorefront, locationsAt, recordsAt } from './support/crawler';
import { waitForHeading } from './support/storefront';

const TITLE = '风衣 </script></title><!--# echo var="host" --> &origin; "红"';
const open = useBrowser();
const origin = settings.HUOJIA_URL;
const brand = uniqueName();
const slug = `双${uniqueName()}`;
const collectionPath = `/collections/${encodeURIComponent(slug)}`;
const period = { startTime: '2020-01-01T00:00:00Z', endTime: '2099-01-01T00:00:00Z' };
let shop, red, blue, withdrawn, categories, spuId;

beforeAll(async () => {
  const coat = { product: 'coat', brand, category: '外套 > 外套', price: 100, 'attr:尺码': 'M' };
  shop = await stock([
    {
      ...coat,
      title: TITLE,
      description: '防风\uffff\n可机洗',
      barcode: '6901234567892',
      images: ['/files/风衣.png', 'https://cdn.example/a.jpg?w=1&h=2'],
      'attr:颜色': '红',
    },
    { ...coat, title: '风衣 蓝', barcode: '6901234567893', stock: 0, 'attr:颜色': '蓝' },
    { title: '旧款', category: '下架 > 旧款', onSale: false },
  ]);
  [red, blue, withdrawn] = shop.ids;
  await admin('priceSchedules', { name: brand, ...period, items: [{ id: red, price: 79.9 }] });
  const collection = { slug, title: TITLE, description: '<b>秋装</b>', search: shop.within };
  await dataOf(asStaff('/admin/list/collections', collection));
  const { categoryView, skuInfo } = await itemPage(blue);
  categories = [1, 2, 3].map((level) => `/search?c${level}=${categoryView[`category${level}Id`]}`);
  spuId = String(skuInfo.spuId);
});

/** A busy machine may get the plain page, or a head without its optional parts. */
const expectHead = (path, expected, headers?) =>
  eventually(async () => {
    const page = await crawl(path, headers);
    expect(page).toMatchObject(expected);
    expectStorefront(page);
    return page;
  });

const breadcrumbs = (...paths) => ({ itemListElement: paths.map((path) => ({ item: origin + path })) });

describe('the first HTML', () => {
  it("of an item has its offer, and the merchant's text as text", async () => {
    const url = `${origin}/item/${red}`;
    const image = [`${origin}/files/%E9%A3%8E%E8%A1%A3.png`, 'https://cdn.example/a.jpg?w=1&h=2'];
    await expectHead(`/item/${red}?utm_source=mail`, {
      status: 200,
      titles: [`${TITLE} - 货架`],
      canonical: url,
      meta: { description: '防风 可机洗', 'og:title': TITLE, 'og:url': url, 'og:image': image[0] },
      data: {
        Product: {
          name: TITLE,
          sku: String(red),
          inProductGroupWithID: spuId,
          gtin: '6901234567892',
          brand: { name: brand },
          color: '红',
          image,
          offers: {
            price: 79.9,
            priceCurrency: 'CNY',
            priceValidUntil: '2099-01-01T00:00:00.000Z',
            priceSpecification: { price: 100 },
            availability: 'https://schema.org/InStock',
          },
        },
        BreadcrumbList: breadcrumbs('/', categories[0], categories[1], `/item/${red}`),
      },
    });

    const offers = { price: 100, availability: 'https://schema.org/OutOfStock' };
    const { data } = await expectHead(`/item/${blue}`, { data: { Product: { offers } } });
    expect(data.Product).not.toHaveProperty('gtin');
  });

  it('of a category, a collection and the home page names one address for each', async () => {
    await expectHead(categories[1], {
      titles: ['外套 - 货架'],
      canonical: origin + categories[1],
      meta: { description: expect.stringContaining(`${shop.name} > 外套: 风衣`) },
      data: {
        CollectionPage: { mainEntity: { itemListElement: [{ position: 1 }] } },
        BreadcrumbList: breadcrumbs('/', categories[0], categories[1]),
      },
    });
    for (const same of [categories[2], `${categories[1]}&sort=hot&brand=1`, `${categories[1]}&page=7`])
      await expectHead(same, { canonical: origin + categories[1] });
    await expectHead(collectionPath, {
      titles: [`${TITLE} - 货架`],
      canonical: origin + collectionPath,
      meta: { description: '<b>秋装</b>' },
      data: { CollectionPage: { name: TITLE } },
    });
    await expectHead('/?from=mail', { canonical: `${origin}/`, data: { WebSite: { name: '货架' } } });
  });

  it('of a keyword search is kept out of search engines', () =>
    expectHead(`${categories[0]}&q=coat`, {
      status: 200,
      canonical: undefined,
      meta: { robots: 'noindex' },
    }));

  it('of what is unknown or off sale is the storefront, with status 404', async () => {
    for (const path of [
      `/item/${withdrawn}`,
      '/item/999999999999',
      '/item/x',
      '/collections/none',
      '/search?c3=999999999',
    ])
      await expectHead(path, { status: 404, canonical: undefined });
    for (const refused of [
      call(`/item/${red}`, {}),
      call('/sitemap.xml', {}),
      call('/page-parts/start.html'),
    ])
      expect(await refused).toMatchObject({ status: 404, code: 404 });
  });

  it('uses a Host header only if it is a host name', async () => {
    await expectHead('/', { canonical: 'http://shop.example/' }, { host: 'shop.example' });
    await expectHead('/', { canonical: 'http://localhost/' }, { host: 'x"><b>' });
  });

  it('counts no view', async () => {
    const viewsOf = (skuId) => redis('ZSCORE', 'hotScore', `skuId:${skuId}`);
    const { ids } = await stock([{ title: '读过' }, { title: '看过' }]);

    await expectHead(`/item/${ids[0]}`, { canonical: `${origin}/item/${ids[0]}` });
    await itemPage(ids[1]);

    // Views are sent in order, so an earlier one would have arrived by now.
    await eventually(async () => expect(await viewsOf(ids[1])).toBe('1'));
    expect(await viewsOf(ids[0])).toBeNull();
  });

  it('stops describing the first page once the shopper has left it', async () => {
    const page = await open();
    const canonical = page.locator('link[rel=canonical]');
    await eventually(async () => {
      await page.goto(`/item/${blue}`);
      await waitForHeading(page, '风衣 蓝');
      expect(await canonical.count()).toBe(1);
    });

    await page.getByRole('link', { name: '货架' }).first().click();

    await canonical.waitFor({ state: 'detached' });
    expect(await page.locator('[type="application/ld+json"], [property^="og:"]').count()).toBe(0);
    await page.goto('/no-such-page');
    await page.locator('meta[name=robots][content=noindex]').waitFor({ state: 'attached' });
  });
});

describe('a crawler', () => {
  it('finds every page that has goods from robots.txt', async () => {
    const [, index] = /^Sitemap: (.*)$/m.exec((await download('/robots.txt')).body);

    const pages = await eventually(async () => {
      const files = await locationsAt(index.replace(origin, ''), 'sitemap');
      const found = await Promise.all(files.map((file) => locationsAt(file.replace(origin, ''), 'url')));
      const paths = found.flat().map((url) => url.replace(origin, ''));
      expect(paths).toEqual(
        expect.arrayContaining([
          '/',
          `/item/${red}`,
          `/item/${blue}`,
          collectionPath,
          categories[0],
          categories[1],
        ]),
      );
      return paths;
    });

    const { category3Id } = await admin(`getSkuInfo/${withdrawn}`);
    for (const path of [`/item/${withdrawn}`, `/search?c3=${category3Id}`, categories[2]])
      expect(pages).not.toContain(path);
  });

  it('gets the goods on sale in the product feed', async () => {
    const items = await eventually(async () => {
      const all = await recordsAt('/merchant-feed.xml', 'item');
      const ours = all.filter((item) => shop.ids.includes(Number(item['g:id'])));
      expect(ours).toHaveLength(2);
      return ours;
    });

    const shared = {
      'g:brand': brand,
      'g:item_group_id': spuId,
      'g:product_type': `${shop.name} > 外套`,
      'g:size': 'M',
      'g:price': '100.00 CNY',
    };
    expect(items).toEqual([
      {
        ...shared,
        'g:id': String(red),
        title: TITLE,
        description: '防风 可机洗',
        link: `${origin}/item/${red}`,
        'g:image_link': `${origin}/files/%E9%A3%8E%E8%A1%A3.png`,
        'g:additional_image_link': 'https://cdn.example/a.jpg?w=1&h=2',
        'g:availability': 'in_stock',
        'g:sale_price': '79.90 CNY',
        'g:sale_price_effective_date': `${period.startTime}/${period.endTime}`,
        'g:gtin': '6901234567892',
        'g:color': '红',
      },
      expect.objectContaining({ ...shared, 'g:availability': 'out_of_stock', 'g:identifier_exists': 'no' }),
    ]);
  });

  it("shares one copy of a file with all others, and never sees another's host name", async () => {
    const timesWritten = () =>
      metric(settings.ITEM_URL, 'huojia_http_request_seconds_count', '/seo/sitemap.xml');
    const hosts = Array.from({ length: 6 }, (_, n) => `shop${n}.example`);
    const before = await timesWritten();

    const indexes = await Promise.all(
      hosts.map((host) => locationsAt(`/sitemap.xml?${host}`, 'sitemap', { host })),
    );

    expect(indexes.map(([first]) => first)).toEqual(hosts.map((host) => `http://${host}/sitemap-pages.xml`));
    expect((await timesWritten()) - before).toBeLessThanOrEqual(1);
  });
});
