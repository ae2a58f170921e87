import fc from 'fast-check';
import { goodsIn, read } from '../reading.spec-kit';

const suggestedFor = (file, options = {}) =>
  read(file, options).then(
    () => 'no error',
    (error) => error.suggestedMap,
  );

describe('a file from a system that is not known', () => {
  it.each([
    ['Status', 'active', 'draft', 'onSale=Status'],
    ['商品状态', '出售中', '仓库中', 'onSale=商品状态'],
    ['is_active', '1', '0', 'onSale=is_active'],
    ['Aktiv', 'WAHR', 'FALSCH', 'onSale=Aktiv'],
    ['Lifecycle', 'live', 'Discontinued', 'onSale=Lifecycle'],
    ['Discontinued', 'no', 'yes', 'offSale=Discontinued'],
    ['是否下架', '否', '是', 'offSale=是否下架'],
  ])('does not put goods on sale that its column %s withdraws', async (header, on, off, map) => {
    const file = `sku,name,price,${header}\nA,lamp,20,${on}\nB,stool,30,${off}`;

    expect(await suggestedFor(file)).toBe(map);
    expect(await goodsIn(file, { map })).toMatchObject([{ onSale: true }, { onSale: false }]);
  });

  it.each(['Special Price', 'promo_price', '促销价', 'Prix promo', '折后价(元)'])(
    'does not sell at the full price beside a column %s',
    async (header) => {
      const file = `sku,name,price,${header}\nA,lamp,20,15\nB,stool,30,\nC,rug,40,0.00`;

      const map = await suggestedFor(file);

      expect(map).toBe(`salePrice=${header}`);
      expect((await goodsIn(file, { map })).map(({ price }) => price)).toEqual([15, 30, 40]);
    },
  );

  it('asks which of two prices shoppers pay, and names the line', async () => {
    const file = 'name,Unit price,Price with VAT\nsoap,2,2\noil,9,18';

    await expect(read(file)).rejects.toThrow(/"Price with VAT" may be the price.*line 3 has "18"/);
    expect(await goodsIn(file, { map: 'price=Price with VAT' })).toMatchObject([{ price: 2 }, { price: 18 }]);
  });

  it('asks about every such column at once, and keeps the map that was given', async () => {
    const file = 'Bezeichnung,Preis,Sonderpreis,Rabatt,Status\nLampe,20,15,5%,Entwurf';

    expect(await suggestedFor(file, { map: 'title=Bezeichnung,price=Preis' })).toBe(
      'title=Bezeichnung,price=Preis,salePrice=Sonderpreis,ignore=Rabatt,onSale=Status',
    );
  });

  it('loads once it is told to ignore them', async () => {
    const file = 'name,price,status,discount\nlamp,20,0,5';

    expect(await read(file, { map: 'ignore=status,ignore=4' })).toMatchObject({
      rows: [{ title: 'lamp', price: 20 }],
      warnings: [],
    });
  });

  it.each([
    'name,price,status,special price,discount\nlamp,20,active,,0',
    'name,price,成本价,市场价,Compare at price,会员折扣,评价\nlamp,20,9,30,30,0.9,5',
    'name,price,Tax status,Stock status,上架时间,Discontinued\nlamp,20,none,instock,2026-01-01,no',
    'name,price,onSale,status\nlamp,20,0,draft',
    'sku,stock,status\nA,3,draft',
  ])('is not rejected for columns that change nothing: %j', async (file) => {
    expect((await read(file)).rows).toHaveLength(1);
  });

  it('never has a withdrawn row on sale, wherever the row and its column stand', async () => {
    const word = fc.constantFrom('draft', 'ARCHIVED', ' Disabled ', '已下架', 'off_sale');
    await fc.assert(
      fc.asyncProperty(word, fc.nat(30), fc.nat(3), async (withdrawn, row, column) => {
        const lineOf = (cells, extra) => cells.toSpliced(column, 0, extra).join(',');
        const rows = Array.from({ length: 31 }, (_, n) =>
          lineOf([`S${n}`, 'tea', '5'], n === row ? withdrawn : ''),
        );
        const file = [lineOf(['sku', 'name', 'price'], 'x'), ...rows].join('\n');

        const goods = await goodsIn(file, { map: await suggestedFor(file) }, 40);

        expect(goods.filter(({ onSale }) => onSale === false).map(({ sku }) => sku)).toEqual([`S${row}`]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
