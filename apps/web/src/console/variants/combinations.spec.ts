import { addValue, addVariants, missingCombinations, removeOption, removeValue } from './combinations';
import { BLANK_VARIANT, fromDraft, toDraft } from './product-draft';

const option = (id, name, ...values) => ({ id, name, values: values.map((each) => ({ name: each })) });
const variant = (id, values, fields = {}) => ({
  ...BLANK_VARIANT,
  id,
  values,
  price: 10,
  stock: 5,
  ...fields,
});
const original = {
  pictures: [],
  posters: [],
  specifications: [],
  options: [option(1, '颜色', '红', '蓝'), option(2, '尺码', 'S', 'M')],
  variants: [
    variant(1, ['红', 'S'], { pictures: ['/red.png'], skuCode: 'RS' }),
    variant(2, ['红', 'M'], { pictures: ['/red.png'], price: 12 }),
    variant(3, ['蓝', 'S']),
  ],
};
const summaryOf = (draft) =>
  fromDraft(draft).variants.map(({ id, values }) => `${values.join('')} ${id ?? 'new'}`);

it('gives a new size its colour’s picture, a new colour its size’s price, and neither a code or stock', () => {
  const draft = toDraft(original);
  addValue(draft, draft.options[1], 'L');
  addValue(draft, draft.options[0], '绿');

  const find = (name) => fromDraft(draft).variants.find(({ values }) => values.join('') === name);
  expect(find('红L')).toMatchObject({ pictures: ['/red.png'], skuCode: '', stock: 0 });
  expect(find('绿M')).toMatchObject({ pictures: [], price: 12 });
  expect(find('蓝M')).toBeUndefined();
});

it('brings back the saved variants when a removed value is typed again', () => {
  const draft = toDraft(original);
  removeValue(draft, draft.options[0], draft.options[0].values[0]);
  expect(summaryOf(draft)).toEqual(['蓝S 3']);

  addValue(draft, draft.options[0], '红', original);
  addVariants(draft, missingCombinations(draft), original);
  expect(summaryOf(draft)).toEqual(['蓝S 3', '蓝M new', '红S 1', '红M 2']);
});

it('keeps the oldest variant of each colour when sizes are removed', () => {
  const draft = toDraft(original);
  removeOption(draft, draft.options[1]);
  expect(summaryOf(draft)).toEqual(['红 1', '蓝 3']);
});

it('refuses a value that would make more than 2,500 variants', () => {
  const sizes = Array.from({ length: 1251 }, (_, index) => String(index));
  const draft = toDraft({
    ...original,
    options: [option(1, '颜色', '红'), option(2, '尺码', ...sizes)],
    variants: sizes.map((size, index) => variant(index + 1, ['红', size])),
  });
  expect(addValue(draft, draft.options[0], '蓝')).toBe(false);
  expect(draft.options[0].values).toHaveLength(1);
});
