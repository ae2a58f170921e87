import { writeXlsx } from 'hucre';
import { Readable } from 'node:stream';
import { readCodeSheet } from './read-code-sheet';
import { readPriceSheet, toScheduleItems, withSheetLines } from './read-price-sheet';

const bytesOf = (file) => () => Readable.from([Buffer.from(file)]);
const pricesIn = (file, options?) => readPriceSheet(bytesOf(file), options);

describe('a price sheet', () => {
  it.each([
    ['sku,price\n007,9.9'],
    ['双11 报名表\n商家编码,商品名称,售价,划线价,成本价,活动价(元)\n007,茶,20,30,5,¥9.90'],
    ['货号\t价格\t双11价\n="007"\t20\t9.9'],
    ['SKU;Regular price;Promo price\n007;20;9,90'],
    ['货号,售价,活动差价,双11活动价\n007,20,10.1,9.9'],
    ['SKU,Price,Sale price\n007,20,9.9'],
    ['货号,现价,日常价\n007,9.9,20', 'price=现价'],
    ['货号,结算价\n007,9.9', 'price=结算价'],
    ['007,9.9'],
    ['a,b,c\n1,007,9.9', 'sku=b,price=c'],
    ['9.9,x,007', 'sku=3,price=1'],
  ])('is read from %j', async (...[file, map]) => {
    expect(toScheduleItems((await pricesIn(file, { map })).rows)).toEqual([{ skuCode: '007', price: 9.9 }]);
  });

  it('is read from a workbook, by id', async () => {
    const file = await writeXlsx({
      sheets: [
        {
          name: 'a',
          rows: [
            ['ID', '促销价'],
            [12, 9.9],
          ],
        },
      ],
    });

    expect((await pricesIn(file)).rows).toEqual([{ line: 2, id: 12, price: 9.9 }]);
  });

  it('names each bad row, and leaves out those with no price', async () => {
    const { rows, refused, warnings } = await pricesIn(
      'sku,price\nA,5\nB,\nA,6\nC,0\nD,2,499.00\n6.90123E+12,5\nE,ask',
    );

    expect(rows).toEqual([{ line: 2, skuCode: 'A', price: 5 }]);
    expect(warnings).toEqual([expect.stringMatching(/^line 3: the price is empty/)]);
    expect(refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual(
      [
        /^4 .*same SKU as line 2/,
        /^5 price: must be above 0/,
        /^6 has 3 cells/,
        /^7 sku: .*rounded/,
        /^8 price: /,
      ].map((cause) => expect.stringMatching(cause)),
    );
    expect(withSheetLines('items[0].id: given twice, first as items[0]', rows)).toBe(
      'line 2, id: given twice, first as line 2',
    );
  });

  it.each([
    ['货号,促销价,秒杀价\nA,5,4', /Several columns.*--map price=秒杀价/],
    ['货号,成本价\nA,5', /No line is a header/],
    ['sku,price,scheduledPrice\nA,5,', /No row has a price in column 3/],
  ])('is rejected where the price would be a guess: %j', async (file, message) => {
    await expect(pricesIn(file)).rejects.toThrow(message);
  });

  it.each([
    '降价',
    'Price drop',
    'Price reduction',
    '运费单价',
    '结算价',
    '差价',
    '活动差价',
    '立减价',
    '日常价',
  ])('neither reads nor suggests %s as the price, alone or beside another', async (header) => {
    for (const file of [`货号,${header}\nA,20`, `货号,售价,${header}\nA,100,20`]) {
      await expect(pricesIn(file)).rejects.toMatchObject({
        message: expect.stringContaining(`"${header}"`),
        suggestedMap: 'price=?',
      });
    }
  });
});

it.each(['007\nA-1\n007', '货号\n007\nA-1', 'ID;名称;SKU\n1;茶;007\n2;杯;A-1'])(
  'reads the codes of %j',
  async (file) => {
    expect((await readCodeSheet(bytesOf(file))).rows.map(({ skuCode }) => skuCode)).toEqual(['007', 'A-1']);
  },
);
