import { asStaff, dataOf, itemPage, updateSku } from '@huojia/testkit/api';
import { stock, uniqueName } from '@huojia/testkit/stock';
import { useBrowser } from './support/browser';
import {
  button,
  eventuallyEquals,
  group,
  hasFocus,
  link,
  waitForGoods,
  waitForHeading,
} from './support/storefront';

const open = useBrowser();
const brand = uniqueName();
const swatch = (colour) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" style="background:${colour}"/>`)}`;
let shop;

beforeAll(async () => {
  const coat = (colour, size, overrides) => ({
    title: ['风衣', colour, size].filter(Boolean).join(' '),
    product: 'coat',
    brand,
    category: '外套 > 风衣',
    description: '防风\n可机洗',
    'attr:面料': '棉',
    'attr:颜色': colour,
    'attr:尺码': size,
    ...overrides,
  });
  shop = await stock([
    coat('红', 'S', { price: 100 }),
    coat('红', 'M', { price: 1200.5, stock: 3 }),
    coat('蓝', 'L', { stock: 0 }),
    coat('红', undefined),
    coat('绿', 'S'),
  ]);
  await dataOf(asStaff(`/admin/product/cancelSale/${shop.ids[4]}`));
  // An import fills every sale attribute, so only staff can leave one out.
  const { skuSaleAttrValueList } = await dataOf(asStaff(`/admin/product/getSkuById/${shop.ids[3]}`));
  const red = skuSaleAttrValueList.filter(({ saleAttrValueName }) => saleAttrValueName === '红');
  await updateSku({ id: shop.ids[3], skuSaleAttrValueList: red });
  await updateSku({
    id: shop.ids[0],
    skuDefaultImg: swatch('red'),
    skuImageList: [{ imgUrl: swatch('red') }, { imgUrl: swatch('pink') }],
  });
});

const waitForOffer = (page, text) =>
  eventuallyEquals(async () => (await page.getByRole('status').innerText()).replace(/\s+/g, ' '), text);

it('shows the gallery, the attributes, the description and a breadcrumb', async () => {
  const page = await open(`/item/${shop.ids[0]}`);
  await waitForOffer(page, '¥100.00 有货');
  expect(await page.title()).toBe('风衣 红 S - 货架');
  expect(await page.locator('dt:text-is("面料") + dd').innerText()).toBe('棉');
  expect(await page.getByText('防风').innerText()).toBe('防风\n可机洗');
  await page.getByRole('link', { name: brand }).waitFor();

  const large = page.getByRole('img', { name: '风衣 红 S' });
  expect(await large.getAttribute('src')).toBe(swatch('red'));
  await button(page, '第 2 张图片').click();
  await eventuallyEquals(() => large.getAttribute('src'), swatch('pink'));

  const breadcrumb = page.getByRole('navigation', { name: '当前位置' });
  expect(await breadcrumb.getByRole('link').allInnerTexts()).toEqual(['首页', shop.name, '外套', '风衣']);
  await link(breadcrumb, '外套').click();
  await waitForHeading(page, '外套');
});

it('moves between variants, greys out missing combinations, and leaves them all with one Back', async () => {
  const page = await open(`/search?c1=${shop.within.category1Id}&min=100&sort=price-asc`);
  await page.getByRole('link', { name: '风衣 红 S' }).click();
  const colours = group(page, '颜色');
  const sizes = group(page, '尺码');
  await button(sizes, 'M').press('Enter');
  await waitForOffer(page, '¥1,200.50 仅剩 3 件');
  expect(new URL(page.url()).pathname).toBe(`/item/${shop.ids[1]}`);
  expect(await hasFocus(button(sizes, 'M'))).toBe(true);
  // The only SKU that is blue or large is sold out.
  await eventuallyEquals(() => sizes.locator('.incompatible').allInnerTexts(), ['L\n缺货']);
  expect(await page.locator('button:has(.sold-out)').allInnerTexts()).toEqual(
    expect.arrayContaining(['蓝\n缺货']),
  );
  expect(await page.locator('button .sold-out').count()).toBe(2);
  expect(await button(colours, '绿').isDisabled()).toBe(true);

  // The only blue SKU has a different size, so this changes both attributes.
  await button(colours, '蓝').click();
  await waitForHeading(page, '风衣 蓝 L');
  await waitForOffer(page, '¥10.00 暂时缺货');
  expect(await sizes.getByRole('button', { pressed: true }).innerText()).toBe('L\n缺货');

  // One red SKU has no size.
  await button(colours, '红').click();
  await button(sizes, '未标注').click();
  await waitForHeading(page, '风衣 红');

  await page.goBack();
  await waitForGoods(page, ['风衣 红 S']);
});

it('shows an attribute’s several values together', async () => {
  const { ids } = await stock([
    { title: '奶锅', 'attr:炉灶': '燃气' },
    { title: '汤锅', 'attr:炉灶': '电磁炉' },
  ]);
  const skus = await Promise.all(ids.map((id) => dataOf(asStaff(`/admin/product/getSkuById/${id}`))));
  await updateSku({ id: ids[0], skuAttrValueList: skus.flatMap(({ skuAttrValueList }) => skuAttrValueList) });
  await eventuallyEquals(async () => (await itemPage(ids[0])).skuAttrList.length, 2);

  const page = await open(`/item/${ids[0]}`);
  expect(await page.locator('dt:text-is("炉灶") + dd').innerText()).toBe('燃气 / 电磁炉');
});

it('tells the shopper when an item is off sale', async () => {
  await waitForHeading(await open(`/item/${shop.ids[4]}`), '这件商品不在货架上');
});

it('offers similar goods, and before the details when the item is sold out', async () => {
  const maker = uniqueName();
  const jug = (name, more) => ({
    title: `${maker} ${name} 凉水壶`,
    category: `${maker} > ${maker}`,
    ...more,
  });
  const { ids } = await stock([
    jug('玻璃', { stock: 0, description: '耐热' }),
    jug('陶瓷', { description: '手工' }),
    jug('搪瓷'),
  ]);
  const sectionsOf = async (id, titles) => {
    const page = await open(`/item/${id}`);
    const similar = page.getByRole('region', { name: '相似商品' }).locator('h3');
    await eventuallyEquals(
      async () => (await similar.allInnerTexts()).slice(0, titles.length).sort(),
      titles.sort(),
    );
    return page.locator('main h2').allInnerTexts();
  };

  const soldOut = await sectionsOf(ids[0], [jug('陶瓷').title, jug('搪瓷').title]);
  const inStock = await sectionsOf(ids[1], [jug('搪瓷').title]);

  expect(soldOut[0]).toBe('相似商品');
  expect(inStock.indexOf('相似商品')).toBeGreaterThan(0);
});
