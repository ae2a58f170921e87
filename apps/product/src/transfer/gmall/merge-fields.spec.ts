import fc from 'fast-check';
import { applyMergedIds } from './gmall-rows';
import { fieldsOf, mapBaselineIds, mergeFields, toBaseline } from './merge-fields';

const isLocalRow = (_table, id) => id >= 1000;
const sku = fc.record({
  price: fc.constantFrom(1, 2, 3),
  sku_name: fc.constantFrom('甲', '乙', '一个长得只能存下摘要的商品名称一个长得只能存下摘要'),
  tm_id: fc.constantFrom(null, 1, 2),
  memory: fc.constantFrom(null, 1, 2),
});
const withChildren = ({ memory, ...columns }, linkId) => ({
  row: { id: 1, spu_id: 1, ...columns },
  children: { sku_attr_value: memory ? [{ id: linkId, sku_id: 1, attr_id: 5, value_id: memory }] : [] },
});

it('takes each field from the side that changed it, and keeps ours as a conflict where both did', () => {
  fc.assert(
    fc.property(sku, sku, sku, (last, ours, source) => {
      const base = toBaseline(fieldsOf('sku_info', withChildren(last, 1)));
      const sides = { ours: withChildren(ours, 1000), source: withChildren(source, 2) };

      const { merged, conflicts } = mergeFields('sku_info', sides, (field) => base[field] ?? '', isLocalRow);

      const result = { ...merged.row, memory: merged.children.sku_attr_value[0]?.value_id ?? null };
      const fields = Object.keys(last);
      for (const field of fields)
        expect(result[field]).toBe((ours[field] === last[field] ? source : ours)[field]);
      expect(conflicts).toHaveLength(
        fields.filter((field) => new Set([last[field], ours[field], source[field]]).size === 3).length,
      );
    }),
    { seed: 17, numRuns: 500 },
  );
});

it('keeps a sale attribute that gmall has removed, for the value that staff added to it', () => {
  const attribute = { id: 1, spu_id: 1, base_sale_attr_id: 1, sale_attr_name: '颜色' };
  const value = (id, name) => ({ id, spu_id: 1, base_sale_attr_id: 1, sale_attr_value_name: name });
  const spu = (attributes, values) => ({
    row: { id: 1 },
    children: { spu_sale_attr: attributes, spu_sale_attr_value: values },
  });
  const base = toBaseline(fieldsOf('spu_info', spu([attribute], [value(1, '红')])));
  const sides = { ours: spu([attribute], [value(1, '红'), value(1000, '绿')]), source: spu([], []) };

  expect(
    mergeFields('spu_info', sides, (field) => base[field] ?? '', isLocalRow).merged.children,
  ).toMatchObject({
    spu_sale_attr: [attribute],
    spu_sale_attr_value: [value(1000, '绿')],
  });
});

describe('a SKU with several values of one attribute', () => {
  const withValues = (...valueIds) => ({
    row: { id: 1, spu_id: 1 },
    children: {
      sku_attr_value: valueIds.map((valueId, index) => ({
        id: index + 1,
        sku_id: 1,
        attr_id: 5,
        value_id: valueId,
      })),
    },
  });
  const baselineOf = (...valueIds) => toBaseline(fieldsOf('sku_info', withValues(...valueIds)));

  it("takes gmall's new value, though it was saved here with its values in another order", () => {
    const sides = { ours: withValues(2, 1), source: withValues(1, 2, 3) };

    expect(
      mergeFields('sku_info', sides, (field) => baselineOf(1, 2)[field] ?? '', isLocalRow),
    ).toMatchObject({
      merged: { children: sides.source.children },
      conflicts: [],
    });
  });

  it('has one value in place of two that staff have merged', () => {
    const successorOf = (table, id) => (table === 'base_attr_value' && Number(id) === 1 ? 3 : undefined);
    const field = 'sku_attr_value:5';

    expect(applyMergedIds({ isEmpty: false, successorOf }, withValues(1, 2, 3).children)).toEqual(
      withValues(3, 2).children,
    );
    expect(mapBaselineIds(baselineOf(1, 2, 3)[field], (id) => (id === '1' ? '3' : id))).toBe(
      baselineOf(3, 2)[field],
    );
  });
});
