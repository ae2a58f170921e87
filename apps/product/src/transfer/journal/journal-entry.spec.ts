import { digestOfState } from './journal-entry';

const sku = {
  sku_name: '红茶',
  price: '12.50',
  stock: null,
  is_sale: 1,
  pictures: [{ img_name: null, img_url: '/a.png', is_default: 1 }],
  'attr:7': 9,
};

it('gives a row the digest that stored journals have, even with a new column that is null', () => {
  expect(digestOfState(sku)).toBe('MHTBVfIefoNm');
  expect(digestOfState({ added_later: null, ...sku })).toBe('MHTBVfIefoNm');
});
