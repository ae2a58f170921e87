import fc from 'fast-check';
import { variantRows } from './variants';

/** Three attributes. Values 11 to 13 belong to the first, 21 to 23 to the second, and so on. SKU ids count from 1. */
function productOf(skus, checked = []) {
  return {
    spuSaleAttrList: [1, 2, 3].map((row) => ({
      id: row,
      saleAttrName: `a${row}`,
      spuSaleAttrValueList: [1, 2, 3].map((n) => ({
        id: row * 10 + n,
        saleAttrValueName: `v${row}${n}`,
        isChecked: checked.includes(row * 10 + n) ? '1' : '0',
      })),
    })),
    valuesSkuJson: JSON.stringify(
      Object.fromEntries(skus.map((values, place) => [values.filter(Boolean).join('|'), place + 1])),
    ),
  };
}

const choice = (row) => fc.constantFrom(null, row * 10 + 1, row * 10 + 2, row * 10 + 3);
const families = fc.uniqueArray(fc.tuple(choice(1), choice(2), choice(3)), {
  selector: String,
  minLength: 1,
  maxLength: 14,
});
const states = (rows) => rows.map(({ options }) => options.map(({ state }) => state));

it('reaches every SKU from every other, by picking its values from the top down', () => {
  fc.assert(
    fc.property(families, fc.nat(), fc.nat(), (skus, from, to) => {
      const product = productOf(skus);
      const wanted = skus[to % skus.length];
      let at = (from % skus.length) + 1;
      for (const { id } of variantRows(product, at)) {
        const { options } = variantRows(product, at).find((row) => row.id === id);
        at = options.find(({ valueId }) => valueId === wanted[id - 1]).skuId;
      }
      expect(skus[at - 1]).toEqual(wanted);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

it('greys out exactly the combinations that do not exist', () => {
  fc.assert(
    fc.property(families, (skus) => {
      for (const { id, options } of variantRows(productOf(skus), 1)) {
        for (const { valueId, state, skuId } of options) {
          const place = skus.map(String).indexOf(String(skus[0].with(id - 1, valueId)));
          const soldAtAll = skus.some((values) => values[id - 1] === valueId);
          if (place >= 0) expect([state, skuId]).toEqual([place === 0 ? 'chosen' : 'available', place + 1]);
          else expect(state).toBe(soldAtAll ? 'elsewhere' : 'unavailable');
        }
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

it('leaves out an attribute that no SKU on sale has', () => {
  expect(states(variantRows(productOf([[11], [12]]), 2))).toEqual([['available', 'chosen', 'unavailable']]);
});

it('shows the values of a SKU whose twin holds their place in the map', () => {
  expect(states(variantRows(productOf([[11], [12]], [11]), 99))).toEqual([
    ['chosen', 'available', 'unavailable'],
  ]);
});
