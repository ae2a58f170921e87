import { exportCatalogue, openCatalogue } from '@huojia/catalogue-file';
import { cellsOf, digestOf, ExportStamp } from '@huojia/contracts';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Renames } from '../../../catalogue/renames/renames';
import { validateRows } from '../planning/validate-rows';
import { mergeRow, rowCells, StampedColumns } from './merge-row';

const text = fc.constantFrom(
  '茶',
  '00417',
  '=1',
  "'7",
  'a,b',
  'a > b',
  'e\u0301',
  ' x\u00a0y',
  'x\ny',
  '3.10',
);
const orNone = fc.option(text, { freq: 4 });
const sku = fc.record({
  sku: text,
  barcode: orNone,
  title: text,
  brand: orNone,
  category: fc.tuple(text, fc.constant('中'), fc.constantFrom('甲', '乙')),
  price: fc.constantFrom(0.1, 19.99, 20),
  stock: fc.constantFrom(null, -1, 0, 5),
  weight: fc.constantFrom(null, 0, 1.234),
  description: orNone,
  onSale: fc.boolean(),
  attrs: orNone.map((value) => (value === null ? [] : [{ name: '色', value }])),
});
const rest = { id: 7, product: null, image: null, images: [], options: [], spuImages: [], posters: [] };

/** The row that an import reads from a file with `shown` in its cells, stamped for `exported`. */
async function rowOf(exported, shown, format) {
  const filled = [...cellsOf({ ...rest, ...exported })].filter(([, cell]) => cell);
  const digests = Object.fromEntries(filled.map(([column, cell]) => [column, digestOf(cell)]));
  const summary = {
    shop: 's',
    skuCount: 1,
    lastSkuId: 7,
    emptyProductCount: 0,
    attributeNames: ['色'],
    optionNames: [],
  };
  const get = async (path) =>
    path.endsWith('summary') ? summary : path.endsWith('/0') ? [{ ...rest, ...shown, digests }] : [];
  const file = await buffer(exportCatalogue({ get }, format));
  const { entries, attributeNames } = await openCatalogue(() => Readable.from([file]));
  const batch = validateRows({
    rows: await Readable.from(entries).toArray(),
    attributeNames,
    optionNames: [],
  });
  expect(batch.rejected).toEqual([]);
  return { row: batch.rows[0], columns: new StampedColumns(batch, false) };
}

it.each(['csv', 'xlsx'])(
  'applies from %s just the cells that the sheet alone has changed',
  async (format) => {
    await fc.assert(
      fc.asyncProperty(sku, sku, sku, async (exported, sheet, shop) => {
        const { row, columns } = await rowOf(exported, sheet, format);
        const stamp = ExportStamp.read(row.exportStamp);
        const current = { ...rest, ...shop };

        const merged = mergeRow(
          row,
          stamp,
          columns.findEdits(row, stamp, cellsOf(current)),
          current,
          new Renames(),
        );

        const [was, mine, theirs] = [exported, sheet, shop].map(
          (side) => (column) => cellsOf(side).get(column) ?? '',
        );
        const all = [...Object.keys(exported).filter((field) => field !== 'attrs'), 'attr:色'];
        const edited = all.filter(
          (column) => mine(column) !== was(column) && mine(column) !== theirs(column),
        );
        const applied = merged.row
          ? [
              ...rowCells(merged.row).keys(),
              ...[...merged.row.columns.attributeNames].map((name) => `attr:${name}`),
            ]
          : [];
        expect(new Set(applied)).toEqual(new Set(edited.filter((column) => theirs(column) === was(column))));
        expect(new Set(merged.conflicts.map(({ column }) => column))).toEqual(
          new Set(edited.filter((column) => theirs(column) !== was(column))),
        );
      }),
      { seed: 16, numRuns: 80 },
    );
  },
);

it('reads a stamp from a file that users already have, and none with a character changed', () => {
  const stamp = 'h1.0a1b2c3d.1jk.k15.heas8n6rAairs4jogrl52.0ggslgn';
  expect(ExportStamp.read(stamp).subject).toEqual({
    shop: '0a1b2c3d',
    lastSkuId: 2000,
    isProduct: false,
    id: 41,
  });
  expect(ExportStamp.read(stamp).had('price', '59.9')).toBe(true);
  expect(ExportStamp.read(stamp).had('attr:颜色', '红')).toBe(true);

  for (const [place, character] of [...stamp].entries())
    expect(ExportStamp.read([...stamp].with(place, character === '7' ? '8' : '7').join(''))).toBeUndefined();
});
