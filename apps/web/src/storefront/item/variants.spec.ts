import fc from 'fast-check';
import { variantRows } from './variants';

/**
 * Builds a product with three attributes. Values 11 to 13 belong to the first, 21 to 23 to the second, and so on. SKU
 * ids start at 1.
 */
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
      Object.fromEntries(skus.map((values, index) => [values.filter(Boolean).join('|'), index + 1])),
    ),
  };
}

const valueOfRow = (row) => fc.constantFrom(null, row * 10 + 1, row * 10 + 2, row * 10 + 3);
const skuSets = fc.uniqueArray(fc.tuple(valueOfRow(1), valueOfRow(2), valueOfRow(3)), {
  selector: String,
  minLength: 1,
  maxLength: 14,
});
const states = (rows) => rows.map(({ options }) => options.map(({ state }) => state));

it('reaches every SKU from every other, by picking its values from the top down', () => {
  fc.assert(
    fc.property(skuSets, fc.nat(), fc.nat(), (skus, from, to) => {
      const product = productOf(skus);
      const target = skus[to % skus.length];
      let currentSkuId = (from % skus.length) + 1;
      for (const { id } of variantRows(product, currentSkuId)) {
        const { options } = variantRows(product, currentSkuId).find((row) => row.id === id);
        currentSkuId = options.find(({ valueId }) => valueId === target[id - 1]).skuId;
      }
      expect(skus[currentSkuId - 1]).toEqual(target);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

it('greys out exactly the combinations that do not exist', () => {
  fc.assert(
    fc.property(skuSets, (skus) => {
      for (const { id, options } of variantRows(productOf(skus), 1)) {
        for (const { valueId, state, skuId } of options) {
          const index = skus.map(String).indexOf(String(skus[0].with(id - 1, valueId)));
          const soldAtAll = skus.some((values) => values[id - 1] === valueId);
          if (index >= 0) expect([state, skuId]).toEqual([index === 0 ? 'selected' : 'available', index + 1]);
          else expect(state).toBe(soldAtAll ? 'incompatible' : 'unavailable');
        }
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

it('leaves out an attribute that no SKU on sale has', () => {
  expect(states(variantRows(productOf([[11], [12]]), 2))).toEqual([['available', 'selected', 'unavailable']]);
});

it('shows the values of a SKU that is missing from the map because another SKU has the same values', () => {
  expect(states(variantRows(productOf([[11], [12]], [11]), 99))).toEqual([
    ['selected', 'available', 'unavailable'],
  ]);
});

it('marks the options that lead to a sold-out SKU, and prefers one in stock of two that are equally near', () => {
  const product = productOf([
    [11, 21],
    [11, 22],
    [12, 22],
    [12, 23],
  ]);

  const [colours, sizes] = variantRows(product, 1, new Set([2, 3]));

  expect(colours.options[1]).toMatchObject({ state: 'incompatible', skuId: 4, isSoldOut: false });
  expect(sizes.options.map(({ isSoldOut }) => isSoldOut)).toEqual([false, true, false]);
});
