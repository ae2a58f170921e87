import { mapCounters } from '@huojia/contracts';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { buffer } from 'node:stream/consumers';
import { read } from '../reading.spec-kit';
import { exportCatalogue } from './export-catalogue';

const exported = (skus, format) => {
  const summary = {
    shop: 'shop',
    lastSkuId: skus.length,
    emptyProductCount: 0,
    skuCount: skus.length,
    attributeNames: ['=色'],
    optionNames: ['版本'],
  };
  const get = async (path) =>
    path.endsWith('summary')
      ? summary
      : path.endsWith('/0')
        ? skus.map((each) => ({ ...each, digests: {} }))
        : [];
  return buffer(exportCatalogue({ get }, format));
};

const text = fc.oneof(
  fc.constantFrom(
    '00417',
    '417',
    '3.10',
    '12E3',
    '1E+10',
    '=1+1',
    '="7"',
    "'=1",
    "'417",
    "'90s",
    '@a',
    '-5',
    '0,75 L',
    '2026-1-2',
    '_x0041_',
    '#N/A',
    'true',
    '2017年10月',
    '合计',
  ),
  fc.string({ unit: fc.constantFrom(...'a茶😀=+\'",;|>\\&<1'), minLength: 1, maxLength: 5 }),
);
const sku = fc.record({
  sku: text,
  barcode: text,
  product: text,
  title: text,
  brand: text,
  category: fc.tuple(text, text, text),
  price: fc.nat(999_999).map((cents) => cents / 100),
  listPrice: fc.integer({ min: 1, max: 999_999 }).map((cents) => cents / 100),
  tags: text.map((tag) => [tag, '双11']),
  stock: fc.integer({ min: -5, max: 5000 }),
  weight: fc.nat(5000).map((grams) => grams / 1000),
  image: fc.constant('/a,b.png'),
  images: fc.constant(['/c.png', '/a,b.png']),
  description: fc.tuple(text, text).map((lines) => lines.join('\n')),
  onSale: fc.boolean(),
  ...mapCounters(() => fc.nat()),
  attrs: fc
    .uniqueArray(text, { minLength: 1, maxLength: 2 })
    .map((values) => values.map((value) => ({ name: '=色', value }))),
  options: text.map((value) => [{ name: '版本', value }]),
  spuName: text,
  spuDescription: text,
  spuImages: fc.constant(['/s.png']),
  posters: fc.constant(['/p.png']),
});

it.each(['csv', 'xlsx'])('reads back from %s exactly what it wrote', async (format) => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(sku, { minLength: 1, selector: (each) => each.sku }), async (skus) => {
      const file = await read(
        await exported(
          skus.map((each, index) => ({ ...each, id: index + 1, brandLogo: null })),
          format,
        ),
      );

      expect(file.refused).toEqual([]);
      expect(file.rows).toMatchObject(skus.map((each) => ({ ...each })));
    }),
    { seed: 6, numRuns: 60 },
  );
});

it('writes no cell that a spreadsheet would run, or strip of its zeros', async () => {
  const skus = fc
    .sample(sku, { seed: 6, numRuns: 100 })
    .map((each, index) => ({ ...each, id: index + 1, stock: 1, weight: 1 }));

  const cells = parse(await exported(skus, 'csv'), { bom: true }).flat();

  expect(cells.filter((cell) => /^([=+\-@]|0\d+$|\d+E\d+$|true$|\d+年\d+月$)/.test(cell))).toEqual([]);
  expect(cells).toContain("'=1+1");
});

it('says to use CSV for a description that Excel cannot hold', async () => {
  const [long] = fc.sample(sku, { seed: 6, numRuns: 1 });

  await expect(exported([{ ...long, id: 1, description: 'x'.repeat(40_000) }], 'xlsx')).rejects.toThrow(
    'Export to CSV',
  );
});
