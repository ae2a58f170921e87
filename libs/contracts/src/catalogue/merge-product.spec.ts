import { mergeProduct } from './merge-product';

const variant = (id, colour, fields = {}) => ({ id, values: [colour], price: 10, stock: 5, ...fields });
const product = (variants, fields = {}) => ({
  name: '杯子',
  options: [{ id: 1, name: '颜色', values: variants.map(({ id, values }) => ({ id, name: values[0] })) }],
  variants,
  ...fields,
});
const original = product([variant(1, '红'), variant(2, '蓝')]);

it('keeps both sides’ changes to different fields, and a variant that the other side added', () => {
  const edited = product([variant(1, '红', { price: 12 }), variant(2, '蓝')], { name: '茶杯' });
  const current = product([variant(1, '朱红', { stock: 4 }), variant(2, '蓝'), variant(3, '绿')]);

  expect(mergeProduct(original, edited, current)).toEqual({
    conflicts: [],
    merged: product([variant(1, '朱红', { price: 12, stock: 4 }), variant(2, '蓝'), variant(3, '绿')], {
      name: '茶杯',
    }),
  });
});

it('reports an edit to a variant that the other side deleted, and offers to make it anew', () => {
  const edited = product([variant(1, '红'), variant(2, '蓝', { price: 12 })]);

  expect(mergeProduct(original, edited, product([variant(1, '红')]))).toEqual({
    conflicts: [{ kind: 'deleted', variant: edited.variants[1] }],
    merged: product([variant(1, '红'), variant(undefined, '蓝', { price: 12 })]),
  });
});

it('reports that both sides changed which variants there are', () => {
  const current = product([...original.variants, variant(3, '绿')]);

  expect(mergeProduct(original, product([variant(1, '红')]), current).conflicts).toEqual([
    { kind: 'variants' },
  ]);
});
