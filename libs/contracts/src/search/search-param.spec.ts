import fc from 'fast-check';
import { SearchParam } from './search-param';

describe('search parameters', () => {
  it('have the defaults of the gmall storefront', () => {
    expect(SearchParam.parse({ keyword: '', trademark: '', props: [], categoryName: '手机' })).toEqual({
      brands: [],
      attributes: [],
      order: { by: 'relevance', direction: 'desc' },
      pageNo: 1,
      pageSize: 20,
    });
  });

  it.each(['2:华为', '2: 华为', '2', 2, ['2:华为', '2']])('parse brand 2 from %j', (trademark) => {
    expect(SearchParam.parse({ trademark }).brands).toMatchObject([{ id: 2 }]);
  });

  it('keep any attribute value, colons and all', () => {
    const values = fc.string({ unit: fc.constantFrom(':', '1', '寸', '"', '\\'), minLength: 1 });
    fc.assert(
      fc.property(values, (value) => {
        expect(SearchParam.parse({ props: [`23:${value}:比例`] }).attributes).toEqual([
          { id: 23, label: '比例', values: [value] },
        ]);
      }),
      { seed: 1 },
    );
  });

  it('round price bounds inward', () => {
    expect(SearchParam.parse({ priceMin: 19.981, priceMax: 20.009 })).toMatchObject({
      priceMin: 1999,
      priceMax: 2000,
    });
  });
});
