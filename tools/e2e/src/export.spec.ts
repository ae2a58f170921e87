import { admin, newCategories } from '@huojia/testkit/admin';
import { itemPage, search } from '@huojia/testkit/api';
import { huojia, scratchFile } from '@huojia/testkit/home';
import { sql } from '@huojia/testkit/servers';
import { exportOf } from '@huojia/testkit/sheets';
import { uniqueName } from '@huojia/testkit/stock';
import { stringify } from 'csv-stringify/sync';
import { omit, pickBy } from 'es-toolkit';

const load = async (path) => JSON.parse((await huojia('import', path, '--json')).stdout);

it('is imported again with no change, and rebuilds the same goods where they are gone', async () => {
  const name = uniqueName();
  const [, , category3Id] = await newCategories([name, 'A > B', 'Pots, Pans']);
  const brand = await admin('baseTrademark/save', { tmName: name, logoUrl: '/logo.png' });
  const spuSaleAttrList = [
    {
      saleAttrName: '颜色',
      spuSaleAttrValueList: [{ saleAttrValueName: '红' }, { saleAttrValueName: '蓝' }],
    },
  ];
  const spu = await admin('saveSpuInfo', {
    spuName: '铁锅',
    description: '手工',
    category3Id,
    tmId: brand.id,
    spuImageList: [{ imgUrl: '/s.png' }],
    spuPosterList: [{ imgUrl: '/p.png' }],
    spuSaleAttrList,
  });
  // Made by hand: no codes, equal titles, a gallery, and one that is given away.
  for (const [price, { id }] of (
    await admin(`spuSaleAttrList/${spu.id}`)
  )[0].spuSaleAttrValueList.entries()) {
    await admin('saveSkuInfo', {
      spuId: spu.id,
      skuName: '=1+1',
      price,
      weight: 1.234,
      isSale: 1,
      skuDefaultImg: '/2.png',
      skuImageList: [{ imgUrl: '/1.png' }, { imgUrl: '/2.png' }],
      skuSaleAttrValueList: [{ saleAttrValueId: id }],
    });
  }
  const codes = ['00417', '417', '3.10', '3.1', '12E3'].map((code) =>
    code.replace('3', `${name.slice(2, 8)}3`).replace('417', `417${name.slice(2, 8)}`),
  );
  await load(
    scratchFile(
      [
        'sku,product,title,price,category,attr:容量',
        ...codes.map((code, index) => `${code},${name},酒,5,${name},"0,7${index} L"`),
      ].join('\n'),
    ),
  );
  const before = await exportOf(name);
  const file = scratchFile(stringify(before, { header: true }));

  expect(before.map(({ title }) => title)).toEqual(["'=1+1", "'=1+1", ...Array(5).fill('酒')]);
  expect(before[0].spuImages).toBe('/s.png');
  expect(await load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 7, refused: [] });

  const storedSkus = () =>
    sql(
      'SELECT k.id, k.spu_id FROM sku_info k JOIN base_category_view c ON c.id = k.category3_id WHERE category1_name = ? ORDER BY k.id',
      [name],
    );
  const stored = await storedSkus();
  for (const { id } of stored) await admin(`deleteSku/${id}`, undefined, 'DELETE');
  for (const id of new Set(stored.map((sku) => sku.spu_id)))
    await admin(`deleteSpu/${id}`, undefined, 'DELETE');
  await admin(`baseTrademark/remove/${brand.id}`, undefined, 'DELETE');
  // With their stamps, the rows of deleted SKUs would stay deleted.
  const unstamped = (rows) => rows.map((row) => omit(row, ['exportStamp']));
  expect(await load(scratchFile(stringify(unstamped(before), { header: true })))).toMatchObject({
    created: 7,
    refused: [],
  });
  const filled = (rows) => unstamped(rows).map((row) => pickBy(row, Boolean));
  expect(filled(await exportOf(name))).toEqual(filled(before));
  expect(await itemPage((await storedSkus())[1].id)).toMatchObject({
    spuPosterList: [{ imgUrl: '/p.png' }],
    spuSaleAttrList: [
      {
        saleAttrName: '颜色',
        spuSaleAttrValueList: [{ isChecked: '0' }, { saleAttrValueName: '蓝', isChecked: '1' }],
      },
    ],
  });
});

it('keeps every Shopify variant, whatever its code, and changes nothing the second time', async () => {
  const name = uniqueName();
  const file = scratchFile(
    [
      'Handle,Title,Type,Option1 Name,Option1 Value,Variant SKU,Variant Price,Image Src',
      `${name},Tyre,${name},Width,23,,10,/1.jpg`,
      `${name},,,,25,,11,/2.jpg`,
      `${name},,,,28,${name},12,`,
      `${name},,,,32,${name},13,`,
    ].join('\n'),
  );

  expect(await load(file)).toMatchObject({ created: 4, refused: [] });
  expect(await load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
  const [{ id }] = await sql('SELECT id FROM sku_info WHERE sku_code = ?', [name]);
  const { valuesSkuJson, skuInfo } = await itemPage(id);
  expect(Object.keys(JSON.parse(valuesSkuJson))).toHaveLength(4);
  expect(skuInfo.skuImageList).toMatchObject([{ imgUrl: '/1.jpg' }, { imgUrl: '/2.jpg' }]);
});

it("sells Magento's and PrestaShop's goods at their own prices, and not those that were withdrawn", async () => {
  const name = uniqueName();
  for (const lines of [
    [
      'sku,name,product_online,price,special_price',
      `${name}-1,${name} lamp,1,50,40`,
      `${name}-2,${name} rug,2,60,`,
    ],
    ['Name *;Price tax excluded;Unit price;Active (0/1)', `${name} oil;18;9;1`, `${name} stool;30;;0`],
  ])
    await load(scratchFile(lines.join('\n')));

  const { goodsList } = await search({ keyword: name, order: '2:asc' });
  expect(goodsList.map(({ price }) => price)).toEqual([18, 40]);
});

it('writes no other kind of file', async () => {
  expect((await huojia('export', scratchFile('', 'pdf'))).status).toBe(2);
});
