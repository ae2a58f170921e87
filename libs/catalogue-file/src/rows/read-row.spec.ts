import { goodsIn, read } from '../reading.spec-kit';

it.each(['商品价格(单位：元)', '宝贝价格', '售价/元', '价格【元】', '单价（元/件）'])(
  'takes %s for the price',
  async (header) => {
    expect(await goodsIn(`名称,${header}\n绿茶,12.5`)).toMatchObject([{ price: 12.5 }]);
  },
);

it.each(['价格(单位：万元)', '价格/分'])('does not take %s for a price in yuan', async (header) => {
  expect((await goodsIn(`货号,名称,${header}\nA,绿茶,12`))[0].price).toBeUndefined();
});

it('reads onSale as data tools write it', async () => {
  const { rows, refused } = await read('title,price,onSale\na,1,1.0\nb,1,0.0\nc,1,0.5');

  expect(rows.map(({ onSale }) => onSale)).toEqual([true, false]);
  expect(refused).toEqual([expect.stringMatching(/^4 onSale/)]);
});

it('loads a row without its rounded barcode only if it has a code', async () => {
  const { rows, refused, warnings } = await read(
    'sku,barcode,title,price\nA,6.90123E+12,tea,5\n,6.90123E+12,cup,5',
  );

  expect(rows).toEqual([{ line: 2, sku: 'A', title: 'tea', price: 5, attrs: [] }]);
  expect(warnings).toEqual([expect.stringMatching(/^line 2: a spreadsheet has rounded the barcode/)]);
  expect(refused).toEqual([expect.stringMatching(/^3 barcode: a spreadsheet has rounded/)]);
});
