import { openCatalogue } from '@huojia/catalogue-file';
import { toRejectedRow } from '@huojia/contracts';
import { chunk } from 'es-toolkit';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import { planSkus } from './plan-skus';
import { validateRows } from './validate-rows';

/** Applies the plans for a file to an array of SKUs. */
async function importFile(shop, file: string, batchSize = 500) {
  const { entries, attributeNames, hasCodes } = await openCatalogue(() => Readable.from([Buffer.from(file)]));
  const all = [];
  for await (const entry of entries) all.push(entry);
  const outcome = { created: 0, updated: 0, unchanged: 0, refused: all.filter(({ reason }) => reason) };
  for (const rows of chunk(
    all.filter(({ reason }) => !reason),
    batchSize,
  )) {
    const plan = planSkus(validateRows({ attributeNames, optionNames: [], hasCodes, rows }), {
      candidates: shop,
      products: new Map(),
    });
    for (const { before, after } of plan.updates) Object.assign(before, after);
    for (const { after } of plan.creations) shop.push({ ...after, id: shop.length + 1 });
    outcome.created += plan.creations.length;
    outcome.updated += plan.updates.length;
    outcome.unchanged += plan.unchanged.length;
    outcome.refused.push(...plan.rejected.map(({ line, problems }) => toRejectedRow(line, problems, {})));
  }
  return outcome;
}

async function shopAfter(...files: string[]) {
  const shop = [];
  for (const file of files) expect((await importFile(shop, file)).refused).toEqual([]);
  return shop;
}

describe('matching rows to SKUs', () => {
  it.each(['"Cotton, Linen"', ''])(
    'finds a SKU with no code whose several values were imported as %j',
    async (old) => {
      const header = 'product,title,price,attr:Size,attr:Fabric';
      const shop = await shopAfter(`${header}\nP,Tee,5,S,${old}`);

      expect(await importFile(shop, `${header}\nP,Tee,5,S,"Cotton\nLinen"`)).toMatchObject({
        created: 0,
        updated: 1,
      });
    },
  );

  const cell = fc.constantFrom('', 'a', 'b');
  const table = fc.array(fc.tuple(cell, cell, cell, fc.constantFrom('T', 'U', 'V'), cell), {
    maxLength: 16,
    size: 'max',
  });
  const batchSize = fc.integer({ min: 1, max: 15 });
  const toFile = (rows: string[][]) =>
    ['price,sku,barcode,product,title,attr:size', ...rows.map((cells, index) => [index + 1, ...cells])].join(
      '\n',
    );

  it('keeps every distinct row, however keys repeat', async () => {
    await fc.assert(
      fc.asyncProperty(table, batchSize, async (rows, size) => {
        expect(await importFile([], toFile(rows), size)).toMatchObject({
          created: new Set(rows.map(String)).size,
          updated: 0,
        });
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it('changes nothing the second time, whatever the shop held before', async () => {
    await fc.assert(
      fc.asyncProperty(table, table, batchSize, async (earlier, rows, size) => {
        const shop = [];
        await importFile(shop, toFile(earlier));
        const { refused } = await importFile(shop, toFile(rows), size);
        // A row that fitted several SKUs may fit just one after the rows below it have changed the others.
        fc.pre(!refused.some(({ reason }) => reason.includes('stored SKUs')));
        expect(await importFile(shop, toFile(rows), size)).toMatchObject({ created: 0, updated: 0 });
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  it('follows a barcode through a new title, and gives a barcode to a SKU that had none', async () => {
    const shop = await shopAfter(
      'title,price\ntea,5',
      'barcode,title\n69,tea',
      'barcode,title\n69,green tea',
    );
    expect(shop).toMatchObject([{ barcode: '69', title: 'green tea', price: 500 }]);
  });

  it('never matches by title a SKU with another code or barcode', async () => {
    const files = [
      'sku,title,price\nA,tea,5',
      'barcode,title,price\n1,tea,5',
      'barcode,title,price\n2,tea,5',
    ];
    expect(await shopAfter(...files)).toHaveLength(3);
  });

  it('does not guess among stored SKUs that share a code', async () => {
    const shop = await shopAfter('sku,title,price\nX,red,5\nX,blue,5', 'sku,title,price\nX,blue,7');
    expect(shop.map(({ price }) => price)).toEqual([500, 700]);
    expect((await importFile(shop, 'sku,price\nX,9')).refused).toMatchObject([
      { line: 2, reason: expect.stringContaining('2 stored SKUs have this code') },
    ]);
  });

  it('rejects the second of two rows that a sender wrongly gave as unique', () => {
    const rows = [2, 3].map((line) => ({ line, sku: 'A', title: `row ${line}`, price: 1 }));
    const plan = planSkus(validateRows({ attributeNames: [], optionNames: [], rows }), {
      candidates: [],
      products: new Map(),
    });
    expect(plan.rejected).toEqual([
      { line: 3, problems: [{ code: 'import.repeatedKey', params: { key: 'code', firstLine: 2 } }] },
    ]);
  });
});

describe('goods that a file knows by another key', () => {
  it.each([
    ['title,price\ntea,5', 'sku,title,price\nA,tea,6'],
    ['product,title,price,attr:size\nP,tee,5,S', 'sku,product,price,attr:size\nA,P,6,S'],
    ['barcode,title,price\n690,tea,5', 'sku,barcode,price\nA,690,6'],
    ['sku,barcode,title,price\nA,690,tea,5', 'barcode,price\n690,6'],
  ])('are not made twice: %j, then %j', async (...files) => {
    expect(await shopAfter(...files)).toMatchObject([{ sku: 'A', price: 600 }]);
  });
});

describe('what a row changes', () => {
  const full = 'sku,title,price,brand,stock,saleCount,attr:a,attr:b\nA,tea,5,Lumo,3,8,1,2';

  it('is nothing that its file has no column for', async () => {
    expect(await shopAfter(full, 'sku,price\nA,6')).toEqual([{ ...(await shopAfter(full))[0], price: 600 }]);
  });

  it('is cleared by an empty cell, where a SKU can do without it', async () => {
    expect(await shopAfter(full, 'sku,title,price,brand,stock,saleCount,attr:a\nA,,,,,,')).toMatchObject([
      {
        title: 'tea',
        price: 500,
        saleCount: 8,
        brand: null,
        stock: null,
        attrs: [{ name: 'b', value: '2' }],
      },
    ]);
  });

  it.each([
    [['0,'], false],
    [['0,', '5,'], true],
    [['0,yes'], false],
    [['5,', '0,', '5,'], true],
    [['0,no', '5,'], false],
    [['5,no', '0,', '5,'], false],
    [['5,no', ',yes'], true],
  ])('after prices and shelf states %j, is on sale: %s', async (steps, onSale) => {
    const files = steps.map((step) => `sku,title,price,onSale\nA,tea,${step}`);
    expect(await shopAfter(...files)).toMatchObject([{ onSale }]);
  });
});
