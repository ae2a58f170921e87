import { parseXmlRecords } from '@huojia/testkit/markup';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { merchantFeed } from '../src/seo/xml-files/merchant-feed';
import { anyText, markupText } from './hostile-text';

async function itemWith(text, changes = {}) {
  const listing = {
    id: 1,
    spuId: '2',
    title: text,
    description: text,
    barcode: text,
    brand: text,
    categoryNames: [text, text, text],
    pictures: [`/${text}`],
    price: 8,
    listPrice: null,
    pricePeriod: null,
    inStock: true,
    saleValues: [{ name: 'Colour', value: text }],
    attributes: [],
    ...changes,
  };
  const xml = await readAll(merchantFeed(Readable.from([[listing]]), { name: text, currency: 'USD' }));
  const [item, ...others] = parseXmlRecords(xml.replaceAll('&origin;', 'https://shop.example'), 'item');
  expect(others).toEqual([]);
  return item;
}

it("carries a merchant's markup as text", async () => {
  const property = fc.asyncProperty(markupText, async (text) => {
    expect(await itemWith(text)).toMatchObject({ title: text, description: text, 'g:product_type': text });
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

it("is well-formed and within Google's limits, whatever the text", async () => {
  const limits = { title: 150, description: 5000, 'g:brand': 70, 'g:product_type': 750, 'g:color': 100 };
  const property = fc.asyncProperty(anyText, async (text) => {
    const item = await itemWith(text);
    for (const [name, limit] of Object.entries(limits)) expect(item[name].length).toBeLessThanOrEqual(limit);
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

it('describes a SKU by its attributes if it has no description, and takes no screen size for a size', async () => {
  const attributes = [
    { name: '屏幕尺寸', value: '6英寸' },
    { name: '机身颜色', value: '黑' },
    { name: '机身颜色', value: '金' },
  ];
  const item = await itemWith('手机', { description: ' ', saleValues: [], attributes });

  expect(item).toMatchObject({
    description: '手机; 屏幕尺寸: 6英寸; 机身颜色: 黑; 机身颜色: 金',
    'g:color': '黑/金',
  });
  expect(item).not.toHaveProperty('g:size');
  expect(item).not.toHaveProperty('g:item_group_id');
});
