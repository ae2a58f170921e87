import { asStaff, dataOf, itemPage, search } from '@huojia/testkit/api';
import { changeSettings } from '@huojia/testkit/change-settings';
import { eventually } from '@huojia/testkit/eventually';
import { huojia, scratchFile } from '@huojia/testkit/home';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { useBrowser } from '../support/browser';
import { button, expectValidPage } from '../support/storefront';

const open = useBrowser();
const name = uniqueName();

it('says that the shop is a catalogue while no cart is set', async () => {
  const page = await open(`/item/${(await stock([{ title: '折扇' }])).ids[0]}`);

  await page.getByText('本站是商品目录').waitFor();
  expect(await button(page, '加入购物车').count()).toBe(0);
});

describe('with a cart link', () => {
  let restore;
  beforeAll(async () => {
    restore = await changeSettings({
      CART_URL:
        'https://127.0.0.1/cart/{variantId}:{quantity}?search={queryId}&visitor={userTempId}#from-huojia',
      SHOP_NAME: 'Tea & <Co>',
      SHOP_CURRENCY: 'USD',
    });
  });
  afterAll(() => restore());

  it("leads to the chosen variant, by the id in Shopify's file", async () => {
    const file = `Handle,Title,Option1 Name,Option1 Value,Variant ID,Variant Inventory Qty,Variant Price
${name},${name} Teapot,Colour,Red,44012345678901,5,20
${name},,,Blue,44012345678902,5,21
${name},,,Grey,44012345678903,0,22
${name},,,Gold,,5,23
`;
    expect((await huojia('import', scratchFile(file))).status).toBe(0);
    const [red] = (await search({ keyword: name, order: '2:asc' })).goodsList;
    expect((await itemPage(red.id)).skuInfo.variantId).toBe('44012345678901');
    const page = await open(`/item/${red.id}`, { locale: 'en' });
    await page.route('https://127.0.0.1/**', (route) => route.fulfill({ body: 'cart' }));
    const choose = async (colour) => {
      await page.locator('.summary').getByText(colour, { exact: true }).click();
      await page.getByRole('heading', { name: colour, level: 1 }).waitFor();
    };

    await choose('Grey');
    expect(await button(page, 'Sold out').isDisabled()).toBe(true);
    await choose('Gold');
    await page.getByText('cannot be ordered online').waitFor();
    await choose('Blue');
    await expectValidPage(page);
    expect(await page.title()).toMatch(/ - Tea & <Co>$/);
    expect(await page.locator('.offer .price').textContent()).toBe('$21.00');
    const visitorId = await page.evaluate("localStorage.getItem('huojia.userTempId')");
    await page.getByLabel('Quantity').fill('3');
    await button(page, 'Add to cart').click();

    await page.waitForURL(`https://127.0.0.1/cart/44012345678902:3?search=&visitor=${visitorId}#from-huojia`);
  });

  it('names the search that led to the product, and counts a conversion for it', async () => {
    const keyword = uniqueName();
    const file = `Handle,Title,Option1 Name,Option1 Value,Variant ID,Variant Price
${keyword},${keyword} Cup,Colour,Red,44012345678911,20
`;
    expect((await huojia('import', scratchFile(file))).status).toBe(0);
    const page = await open();
    await page.route('https://127.0.0.1/**', (route) => route.fulfill({ body: 'cart' }));
    const [response] = await Promise.all([
      page.waitForResponse('**/api/list'),
      page.goto(`/search?q=${keyword}`),
    ]);
    const { queryId } = (await response.json()).data;

    await page.locator('h3').first().click();
    await button(page, '加入购物车').click();

    await page.waitForURL((url) => url.searchParams.get('search') === queryId);
    await eventually(async () => {
      const { topQueries } = await dataOf(asStaff(`/admin/list/analytics?from=2000-01-01&query=${keyword}`));
      expect(topQueries).toMatchObject([{ clicks: 1, conversions: 1 }]);
    });
  });
});
