import { parse } from 'csv-parse/sync';
import { writeXlsx } from 'hucre';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { openCatalogue } from '../open-catalogue';
import { goodsIn, read } from '../reading.spec-kit';

async function refusedOf(file, options = {}) {
  const catalogue = await openCatalogue(() => Readable.from([Buffer.from(file)]), options);
  const refused = (await Readable.from(catalogue.entries).toArray()).filter(({ reason }) => reason);
  return text(catalogue.refusedRowsCsv(refused));
}
const cellsOf = (csv) => parse(csv, { bom: true, relax_column_count: true });

it("has the merchant's own header and cells, after the spreadsheet's row number and the reason", async () => {
  const file = '价目表\n编码,品名,售价,备注\nA,绿茶,5,"两\n行"\nB,红茶,面议,急';

  expect(cellsOf(await refusedOf(file, { language: 'zh' }))).toEqual([
    ['原行号', '拒绝原因', '编码', '品名', '售价', '备注'],
    ['4', '价格：“面议”不是数字，请改成一个具体的数', 'B', '红茶', '面议', '急'],
  ]);
});

it('has no cell that a spreadsheet would run or strip of its digits', async () => {
  const file = 'sku,title,price,stock,=note,barcode\n="007",=1+1,BAD,-2," @SUM(A1)",6901234567890';

  const csv = await refusedOf(file);

  expect(cellsOf(csv).map((cells) => cells.slice(2))).toEqual([
    ['sku', 'title', 'price', 'stock', "'=note", 'barcode'],
    ["'007", "'=1+1", 'BAD', '-2', "'@SUM(A1)", "'6901234567890"],
  ]);
  expect(await goodsIn(csv.replaceAll('BAD', '5'))).toEqual(await goodsIn(file.replace('BAD', '5')));
});

it.each([
  ['sku,title,price\n6.90123E+12,tea,5\n合计,,5\nA,#N/A,5\nB,TV,2,499.00'],
  ['sku;title;price\nA;tea;1,234'],
])('is refused again until it is corrected: %j', async (file) => {
  const csv = await refusedOf(file);

  expect(await read(csv)).toMatchObject({
    rows: [],
    refused: (await read(file)).refused.map((each) => expect.stringContaining(each.slice(0, 7))),
  });
  expect((await refusedOf(csv)).match(/reason/g)).toHaveLength(1);
});

it.each([
  ['no header', 'Z,other,1\nA,tea,BAD', 'sku=1,title=2,price=3'],
  ['mapped headers', '甲\t乙\t丙\nZ\tother\t1\nA\ttea\tBAD', '货号=甲,商品名称=乙,价格=3'],
  ['a code that a saved row shares', 'sku,title,price,attr:size\nZ,other,1,\nX,tee,5,M\nX,tee,BAD,S'],
  ['a saved row of the same title and no code', 'sku,title,price\nZ,other,1\n,tee,5\nX,tee,BAD'],
  [
    'Shopify variants',
    'Handle,Title,Option1 Name,Option1 Value,Variant Price,Image Src\nz,other,,,1,\ncap,Cap,Size,S,5,/a.png\ncap,,,M,BAD,\ncap,,,,,/b.png',
  ],
  [
    'a WooCommerce parent',
    'ID,Type,SKU,Name,Published,Sale price,Regular price,Parent\n1,simple,Z,other,1,,1,\n2,variable,T,Tee,-1,,,\n3,variation,T1,Tee - S,1,,BAD,T',
  ],
  [
    'a Magento parent',
    'sku,product_type,name,product_online,price,configurable_variations\nZ,simple,other,1,1,\nT,configurable,Tee,2,,"sku=S,size=S"\nS,simple,x,1,BAD,',
  ],
  [
    'Vendure variants',
    'name,slug,optionGroups,optionValues,sku,price\nother,z,,,Z,1\nTee,tee,size,S,T1,5\n,,,M,T2,BAD',
  ],
])('reads as the whole corrected file would, with %s', async (...[, file, map]) => {
  const [other, ...expected] = await goodsIn(file.replace('BAD', '7'), { map });

  const corrected = (await refusedOf(file, { map })).replaceAll('BAD', '7');

  expect(other.title).toBe('other');
  expect(await goodsIn(corrected, { map })).toEqual(expected);
});

it("has a workbook's rows", async () => {
  const rows = [['货号', '价格'], [], ['A', 5], ['3.10', '面议']];

  const csv = await refusedOf(await writeXlsx({ sheets: [{ name: '商品', rows }] }));

  expect(cellsOf(csv)[1]).toEqual(['4', 'price: "面议" is not a number', "'3.10", '面议']);
});
