import { groupBy } from 'es-toolkit';
import { makeGoods } from './make-goods';

const { rows, pictures } = makeGoods();
const distinct = (values: unknown[]) => new Set(values).size;

describe('the demo shop', () => {
  it('is the same every time', () => {
    expect(makeGoods()).toEqual({ rows, pictures });
  });

  it('has about 2,000 SKUs in a dozen categories, each with a code and a title of its own', () => {
    expect(Math.abs(rows.length - 2000)).toBeLessThan(200);
    expect(distinct(rows.map((row) => row.category))).toBe(12);
    expect(distinct(rows.map((row) => row.sku))).toBe(rows.length);
    expect(distinct(rows.map((row) => row.title))).toBe(rows.length);
  });

  it('tells the variants of a product apart by their attributes, and never sells a larger one for less', () => {
    for (const variants of Object.values(groupBy(rows, (row) => row.product))) {
      const attributes = variants.map((row) =>
        Object.entries(row).filter(([name]) => name.startsWith('attr:')),
      );
      expect(distinct(attributes.map(String))).toBe(variants.length);
      for (const sizes of Object.values(groupBy(variants, (row) => row.image))) {
        const prices = sizes.map((row) => Number(row.price));
        expect(prices).toEqual(prices.toSorted((one, other) => one - other));
      }
    }
  });

  it('has a few sold out, and a few best sellers', () => {
    const soldOut = rows.filter((row) => row.stock === 0).length;
    expect(soldOut / rows.length).toBeCloseTo(0.08, 1);
    const sales = rows.map((row) => Number(row.saleCount)).sort((one, other) => one - other);
    expect(sales.at(-1)).toBeGreaterThan(50 * sales[rows.length >> 1]);
  });

  it('draws a different picture for every name that a row gives', () => {
    expect(new Set(rows.map((row) => row.image))).toEqual(
      new Set([...pictures.keys()].map((name) => `/files/demo/${name}`)),
    );
    expect(distinct([...pictures.values()])).toBe(pictures.size);
    expect([...pictures.values()].join()).not.toMatch(/undefined|NaN/);
  });
});
