import { asStaff, call, dataOf, innerProduct } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { uniqueName } from '@huojia/testkit/stock';
import { importFile } from './catalogue-files';
import { useProduct } from './use-product';

useProduct();

/** Stands for `@` in every file, so that no test meets another's goods. */
let name: string;
beforeEach(() => (name = uniqueName()));

const load = (lines) => importFile(lines.join('\n').replaceAll('@', name));

const stored = () =>
  sql('SELECT *, CAST(update_time AS CHAR) AS revision FROM sku_info WHERE sku_name LIKE ? ORDER BY id', [
    `${name}%`,
  ]);

/** What the picker shows, and the SKUs that a full set of its values leads to. */
async function pickerOf({ id, spu_id }) {
  const attributes = await innerProduct(`getSpuSaleAttrListCheckBySku/${id}/${spu_id}`);
  const variants = Object.entries(await innerProduct(`getSkuValueIdsMap/${spu_id}`));
  const values = attributes.flatMap(({ saleAttrName, spuSaleAttrValueList }) =>
    spuSaleAttrValueList.map((value) => [`${saleAttrName}:${value.saleAttrValueName}`, value.id]),
  );
  const complete = variants.filter(([key]) => key.split('|').length === attributes.length);
  return { valueIds: Object.fromEntries(values), reachable: complete.map(([, skuId]) => skuId) };
}

describe('an import', () => {
  it('creates each SKU once when two run at the same time', async () => {
    const file = [
      'sku,title,price,brand',
      ...Array.from({ length: 1200 }, (_, at) => `@${at},@,1,@${at % 7}`),
    ];
    const [one, other] = await Promise.all([load(file), load(file)]);
    expect(one.created + other.created).toBe(1200);
    expect(await stored()).toHaveLength(1200);
  });

  it('is for staff only', async () => {
    expect(await call('/admin/product/import/rows', { rows: [] })).toMatchObject({ code: 208 });
  });
});

describe('a dry run', () => {
  const preview = async (lines) =>
    (await importFile(lines.join('\n').replaceAll('@', name), { dryRun: true })).changes;

  it('says which fields of which goods would change, from what to what', async () => {
    const header = 'sku,title,price,stock,brand,onSale,description,attr:颜色';
    const long = '长'.repeat(300);
    await load([header, `@1,@ 帽,5,3,@牌,1,${long}旧,红`, '@2,@ 袜,5,3,,1,,']);

    const { listed } = await preview([
      header,
      `@1,@ 帽,6.5,,,0,${long}新,蓝`,
      '@2,@ 袜,5,3,,1,,',
      '@3,@ 新,1,,,,,',
    ]);

    expect(Object.fromEntries(listed.map(({ column, from, to }) => [column, [from, to]]))).toEqual({
      price: ['5', '6.5'],
      stock: ['3', ''],
      brand: [`${name}牌`, ''],
      onSale: ['1', '0'],
      description: [`…${'长'.repeat(30)}旧`, `…${'长'.repeat(30)}新`],
      'attr:颜色': ['红', '蓝'],
    });
    expect(listed).toMatchObject(Array(6).fill({ line: 2, sku: `${name}1`, title: `${name} 帽` }));
  });

  it('counts every change of a large file, and lists the first of each field', async () => {
    const rows = (price) => Array.from({ length: 510 }, (_, at) => `@-${at},@,${price},1`);
    await load(['sku,title,price,stock', ...rows(1)]);

    const { totals, listed } = await preview(['sku,title,price,stock', ...rows(2).with(-1, '@-509,@,2,9')]);

    expect(totals).toEqual([
      { column: 'price', count: 510 },
      { column: 'stock', count: 1 },
    ]);
    expect(listed).toHaveLength(101);
    expect(listed.at(-1)).toMatchObject({ line: 511, column: 'stock', from: '1', to: '9' });
  });
});

describe('imported variants', () => {
  const header = 'sku,product,title,price,attr:颜色';

  it('are all kept when codes are blank or repeated, and a second import changes nothing', async () => {
    const file = [header, ',@,@ 帽,1,红', ',@,@ 帽,2,蓝', '@,@,@ 帽,3,绿', '@,@,@ 帽,4,黑', '@,@,@ 帽,5,黑'];
    const refused = [{ line: 6, reason: expect.stringContaining('as line 5') }];
    expect(await load(file)).toMatchObject({ created: 4, refused });
    expect(await load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 4, refused });
    expect((await pickerOf((await stored())[0])).reachable).toHaveLength(4);
  });

  it('gather over several files, keeping their ids, each within reach of the picker', async () => {
    await load([header, '@1,@,@ 帽,1,红', '@2,@,@ 帽,1,蓝']);
    const [red] = await stored();
    const before = await pickerOf(red);

    await load([header, '@3,@,@ 帽 加绒,1,蓝']);
    const after = await pickerOf(red);
    expect(after.valueIds).toEqual({
      ...before.valueIds,
      '规格:标准': expect.any(Number),
      '规格:加绒': expect.any(Number),
    });
    expect(after.reachable).toHaveLength(3);
    expect((await stored())[0].revision).not.toBe(red.revision);

    await load(['sku,product', '@3,']);
    expect(await pickerOf(red)).toEqual(before);
  });

  it('go into a sale attribute that staff have renamed', async () => {
    const rows = (...colours) => [
      'sku,product,title,price,attr:Color',
      ...colours.map((colour) => `@${colour},@,@,1,${colour}`),
    ];
    await load(rows('Red', 'Blue'));
    const [{ spu_id }] = await stored();
    const [colour] = await dataOf(asStaff(`/admin/product/spuSaleAttrList/${spu_id}`));
    await dataOf(
      asStaff('/admin/product/updateSpuInfo', {
        id: spu_id,
        spuSaleAttrList: [{ ...colour, saleAttrName: 'Colour' }],
      }),
    );

    expect(await load(rows('Red', 'Blue', 'Green', 'Black'))).toMatchObject({ refused: [], created: 2 });

    expect(Object.keys((await pickerOf((await stored())[0])).valueIds)).toEqual(
      ['Red', 'Blue', 'Green', 'Black'].map((value) => `Colour:${value}`),
    );
  });

  it('leave no empty SPU behind when single SKUs become one product', async () => {
    await load([header, '@1,,@ 帽,1,红', '@2,,@ 帽,1,蓝']);
    const spus = () => sql('SELECT id FROM spu_info WHERE spu_name LIKE ?', [`${name}%`]);
    expect(await spus()).toHaveLength(2);
    await load(['sku,product', '@1,@', '@2,@']);
    expect(await spus()).toHaveLength(1);
    expect((await pickerOf((await stored())[0])).reachable).toHaveLength(2);
  });
});
