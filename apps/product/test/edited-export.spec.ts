import { admin, newCategories } from '@huojia/testkit/admin';
import { updateSku } from '@huojia/testkit/api';
import { sql } from '@huojia/testkit/servers';
import { sheetOf, skusUnder } from '@huojia/testkit/sheets';
import { importGoods, uniqueName } from '@huojia/testkit/stock';
import { parse } from 'csv-parse/sync';
import { omit, pickBy, range } from 'es-toolkit';
import { read, writeXlsx } from 'hucre';
import { exportFile, exportOf, importFile, importRows, undoLastImport } from './catalogue-files';
import { useProduct } from './use-product';

useProduct();

const attributesOf = async (skuId) =>
  Object.fromEntries(
    (
      await sql(
        `SELECT attr_name, value_name FROM sku_attr_value s JOIN base_attr_info a ON a.id = s.attr_id
         JOIN base_attr_value v ON v.id = s.value_id WHERE sku_id = ?`,
        [skuId],
      )
    ).map((row) => [row.attr_name, row.value_name]),
  );

describe('an edited export', () => {
  const brand = uniqueName();
  const titles = ['红茶', '绿茶', '白茶', '黑茶', '花茶', '黄茶', '青茶'];
  let name, ids, rows;
  beforeAll(async () => {
    ({ name, ids } = await importGoods(
      titles.map((title) => ({ title, brand, stock: 9, [`attr:${brand}`]: '散装' })),
    ));
    rows = await exportOf(name);
  });

  it("applies the one edit, and keeps a colleague's changes and renames", async () => {
    const [{ tmId, c3 }] = await skusUnder(name);
    await updateSku({ id: ids[0], stock: 2 });
    await updateSku({ id: ids[1], price: 15 });
    await updateSku({ id: ids[2], isSale: 0 });
    await admin('saveCategory', { level: 3, id: c3, name: '茶叶' });
    await admin('baseTrademark/update', { id: tmId, tmName: `${brand}新` }, 'PUT');
    const before = await skusUnder(name);
    const edited = rows.with(0, { ...rows[0], price: 12 }).toReversed();

    const report = await importRows(edited);

    expect(await skusUnder(name)).toEqual(before.with(0, { ...before[0], price: 12 }));
    expect(report).toMatchObject({ refused: [], created: 0, updated: 1, unchanged: 6, conflicts: [] });
    expect(await sql('SELECT id FROM base_trademark WHERE tm_name = ?', [brand])).toEqual([]);
    expect(await importRows(edited)).toMatchObject({ updated: 0, conflicts: [] });
  });

  it("names a cell that both sides changed, keeps the colleague's value, and applies the row's other edits", async () => {
    const edited = [{ ...rows[1], price: 20, stock: 1, category: `${name} > 百货 > 新茶` }];

    const { conflicts } = await importRows(edited);

    expect((await skusUnder(name))[1]).toMatchObject({ price: 15, stock: 1, category: '百货 > 新茶' });
    expect(conflicts).toEqual([{ line: 2, column: 'price', shop: '15', source: '20' }]);
    expect(await importRows(edited, { overwrite: true })).toMatchObject({ updated: 1, conflicts: [] });
    expect((await skusUnder(name))[1].price).toBe(20);
  });

  it('does not bring back a SKU that was deleted since', async () => {
    await admin(`deleteSku/${ids[3]}`, undefined, 'DELETE');

    expect(await importRows([{ ...rows[3], price: 1 }])).toMatchObject({
      created: 0,
      conflicts: [{ line: 2, column: null, shop: null, source: rows[3].sku }],
    });
  });

  it('makes a new SKU of a copied row, and renames the SKU whose code was edited', async () => {
    const edited = [
      { ...rows[4], sku: `${name}-copy` },
      rows[4],
      { ...rows[5], sku: `${name}-recoded` },
      { ...rows[6], sku: `${name}-other`, title: '乌龙' },
    ];

    expect(await importRows(edited)).toMatchObject({ created: 2, updated: 1, unchanged: 1 });

    expect((await skusUnder(name)).slice(-5)).toMatchObject([
      { id: ids[4], code: `${name}-4` },
      { id: ids[5], code: `${name}-recoded` },
      { id: ids[6], code: `${name}-6`, title: '青茶' },
      { code: `${name}-copy`, brand: `${brand}新`, category: '百货 > 茶叶' },
      { code: `${name}-other`, title: '乌龙' },
    ]);
    expect(await importRows(edited)).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
  });

  it('takes a deleted column for no edit and an emptied cell for one, in a workbook too', async () => {
    const workbook = await exportFile('xlsx');
    await updateSku({ id: ids[4], price: 33 });
    const [header, ...all] = (await read(new Uint8Array(workbook))).sheets[0].rows;
    const row = all.find(([code]) => code === `${name}-4`).with(header.indexOf(`attr:${brand}`), null);
    const kept = ['price', `attr:${brand}`, 'exportStamp'].map((column) => header.indexOf(column));
    const sheet = [header, row].map((cells) => kept.map((index) => cells[index]));

    const report = await importFile(await writeXlsx({ sheets: [{ name: 'goods', rows: sheet }] }));

    expect(report).toMatchObject({ updated: 1, refused: [] });
    expect(await attributesOf(ids[4])).toEqual({});
    expect((await skusUnder(name)).find(({ id }) => id === ids[4])).toMatchObject({ price: 33, stock: 9 });
  });

  it('rejects a row whose stamp was altered, and applies all of one that has none', async () => {
    const altered = { ...rows[2], exportStamp: rows[2].exportStamp?.replace('h1.', 'h1.x') };
    expect(await importRows([altered])).toMatchObject({
      refused: [{ reason: expect.stringContaining('altered') }],
    });

    expect(await importRows([omit(rows[2], ['exportStamp'])])).toMatchObject({ updated: 1 });
    expect((await skusUnder(name))[2].isSale).toBe(1);
  });
});

describe('an export that a spreadsheet has damaged', () => {
  let name, ids, rows;
  beforeAll(async () => {
    ({ name, ids } = await importGoods([
      { title: '红茶®', description: '好喝😀', 'attr:Größe': '大' },
      { title: '绿茶' },
    ]));
    rows = await exportOf(name);
  });

  it('keeps the characters that the encoding of the file lacks', async () => {
    const saved = sheetOf([{ ...rows[0], price: 12 }]).replace(/[®öß\ud800-\udfff]/g, '?');

    expect(await importFile(saved)).toMatchObject({ updated: 1, conflicts: [] });

    expect(await sql('SELECT sku_name, sku_desc, price FROM sku_info WHERE id = ?', [ids[0]])).toEqual([
      { sku_name: '红茶®', sku_desc: '好喝😀', price: '12.00' },
    ]);
    expect(await attributesOf(ids[0])).toEqual({ Größe: '大' });
  });

  it('rejects rows that were sorted without their stamps', async () => {
    await updateSku({ id: ids[1], price: 15 });

    const report = await importRows(
      rows.map((row, at) => ({ ...row, exportStamp: rows[1 - at].exportStamp })),
    );

    expect((await skusUnder(name))[1].price).toBe(15);
    expect(report).toMatchObject({ updated: 0, refused: [{ line: 2 }, { line: 3 }] });
  });
});

it("keeps renamed and moved names when a supplier's file still has the old ones", async () => {
  const name = uniqueName();
  const row = (code, leaf) => ({
    sku: name + code,
    title: '茶',
    price: 5,
    brand: name,
    category: `${name} > 饮料 > ${leaf}`,
    [`attr:${name}`]: '16G',
  });
  await importRows([row(1, '茶')]);
  const [{ tmId, c1, c2, c3 }] = await skusUnder(name);
  const [{ id, valueId }] = await sql(
    'SELECT a.id, v.id AS valueId FROM base_attr_info a JOIN base_attr_value v ON v.attr_id = a.id WHERE attr_name = ?',
    [name],
  );
  const other = await admin('saveCategory', { level: 2, name: '礼品', parentId: c1 });
  await admin('saveCategory', { level: 1, id: c1, name: `${name}新` });
  await admin('saveCategory', { level: 2, id: c2, name: '饮品' });
  await admin('saveCategory', { level: 3, id: c3, parentId: other.id });
  await admin('baseTrademark/update', { id: tmId, tmName: `${name}新` }, 'PUT');
  await admin('saveAttrInfo', {
    id,
    attrName: `${name}新`,
    attrValueList: [{ id: valueId, valueName: '16GB' }],
  });

  expect(await importRows([row(1, '茶'), row(2, '咖啡')])).toMatchObject({
    created: 1,
    updated: 0,
    unchanged: 1,
  });

  const skus = await skusUnder(`${name}新`);
  expect(skus).toMatchObject([
    { tmId, category: '礼品 > 茶' },
    { tmId, category: '饮品 > 咖啡' },
  ]);
  expect(await attributesOf(skus[1].id)).toEqual({ [`${name}新`]: '16GB' });
});

describe('an export', () => {
  const withoutStamps = (rows) => rows.map((row) => pickBy(omit(row, ['exportStamp']), Boolean));

  it('from before export stamps existed is imported with every cell', async () => {
    const name = uniqueName();
    const file = [
      '\ufeffsku,barcode,product,title,brand,category,price,stock,onSale,saleCount,commentCount,weight,image,images,' +
        'description,spuName,spuDescription,spuImages,posters,brandLogo,option:尺码,attr:产地',
      `@-1,'6901234567892,@,红茶,@,@ > 饮料 > 茶,12.5,3,1,4,5,0.25,/a.png,"/a.png\n/b.png",好喝,茶,散装,/c.png,/d.png,/e.png,大,云南`,
      '@-2,,@,绿茶,@,@ > 饮料 > 茶,8,,0,0,0,,,,,,,,,,小,',
    ]
      .join('\r\n')
      .replaceAll('@', name);

    expect(await importFile(file)).toMatchObject({ created: 2, refused: [], warnings: [] });

    expect(await exportOf(name)).toMatchObject(parse(file, { bom: true, columns: true }));
    expect(await importFile(file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  });

  it('brings back a product that has no SKU', async () => {
    const name = uniqueName();
    const [, , category3Id] = await newCategories([name, '中类', '小类']);
    const { id } = await admin('saveSpuInfo', {
      spuName: '铁锅',
      description: '手工',
      category3Id,
      spuImageList: [{ imgUrl: '/s.png' }],
      spuSaleAttrList: [
        {
          saleAttrName: '颜色',
          spuSaleAttrValueList: [{ saleAttrValueName: '红' }, { saleAttrValueName: 'a=b' }],
        },
      ],
    });
    const rows = await exportOf(name);
    expect(rows).toMatchObject([{ spuName: '铁锅', spuDescription: '手工', spuImages: '/s.png' }]);

    await admin('updateSpuInfo', { id, description: '铸铁' });
    expect(await importRows([{ ...rows[0], spuName: '炒锅' }])).toMatchObject({
      emptyProducts: { updated: 1 },
    });
    expect(await sql('SELECT spu_name, description FROM spu_info WHERE id = ?', [id])).toEqual([
      { spu_name: '炒锅', description: '铸铁' },
    ]);

    await admin(`deleteSpu/${id}`, undefined, 'DELETE');
    expect(await importRows(withoutStamps(rows))).toMatchObject({
      emptyProducts: { created: 1 },
      refused: [],
    });
    expect(withoutStamps(await exportOf(name))).toEqual(withoutStamps(rows));
  });

  it('holds over a thousand attribute names, and an import reads them back', async () => {
    const prefix = uniqueName();
    const attributes = (sku) =>
      Object.fromEntries(range(90).map((at) => [`attr:${prefix}=${sku}-${at}`, `${at}`]));
    const shops = [];
    for (const half of [0, 6])
      shops.push(
        await importGoods(range(half, half + 6).map((sku) => ({ title: '零件', ...attributes(sku) }))),
      );
    const { name, ids } = shops[1];
    try {
      const held = await attributesOf(ids[5]);
      const rows = await exportOf(name);
      expect(await importRows(rows)).toMatchObject({ updated: 0, unchanged: 6, refused: [] });

      const lines = rows[5].moreAttributes.split('\n');
      await importRows([{ ...rows[5], moreAttributes: lines.slice(0, -1).join('\n') }]);
      expect(await attributesOf(ids[5])).toEqual(omit(held, [`${prefix}=11-89`]));

      await admin(`deleteSku/${ids.pop()}`, undefined, 'DELETE');
      expect(await importRows([omit(rows[5], ['exportStamp'])])).toMatchObject({ created: 1 });
      ids.push((await skusUnder(name)).at(-1).id);
      expect(await attributesOf(ids[5])).toEqual(held);
    } finally {
      // Later exports of the shared shop would be a thousand columns wide.
      for (const id of shops.flatMap((shop) => shop.ids)) await admin(`deleteSku/${id}`, undefined, 'DELETE');
    }
  });
});

it('takes the correction of a mistyped price from the same export, but not from a copy of it', async () => {
  const { name } = await importGoods([{ title: '手机', price: 899 }]);
  const [row] = await exportOf(name);

  const priceAfter = async (price) => {
    expect(await importRows([{ ...row, price }], { source: name })).toMatchObject({ conflicts: [] });
    return (await skusUnder(name))[0].price;
  };

  expect(await priceAfter(8.99)).toBe(8.99);
  expect(await importRows([row])).toMatchObject({
    updated: 0,
    warnings: expect.arrayContaining([expect.stringContaining('price: another copy')]),
  });
  expect(await priceAfter(899)).toBe(899);

  expect(await undoLastImport()).toMatchObject({ reverted: 1 });
  expect(await priceAfter(899)).toBe(899);
});

it('exports a variant id, keeps it from a copied row, and takes it back on undo', async () => {
  const { name } = await importGoods([{ title: '铁壶', variantId: '44012345678901' }]);
  const variantIds = async () => (await exportOf(name)).map(({ variantId }) => variantId.replace(/\D/g, ''));
  const [row] = await exportOf(name);

  await importRows([row, { ...row, sku: `${name}-copy`, title: '铜壶' }]);
  await importRows([{ sku: `${name}-0`, variantId: '45' }]);

  expect(await variantIds()).toEqual(['45', '']);
  await undoLastImport();
  expect(await variantIds()).toEqual(['44012345678901', '']);
});
