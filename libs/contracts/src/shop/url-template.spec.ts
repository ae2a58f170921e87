import fc from 'fast-check';
import { expandUrlTemplate } from './url-template';
import { paymentUrlTemplate, urlTemplate } from './url-template-schema';

const schema = urlTemplate(['skuCode', 'quantity']);

it.each([
  'https://shop.example/cart/{skuCode}:{quantity}',
  'https://shop.example?add={skuCode}',
  '/#/cart/{skuCode}',
])('accepts %s', (template) => expect(schema.safeParse(template).success).toBe(true));

it.each([
  'javascript:add({skuCode})',
  'shop.example/cart/{skuCode}',
  '//shop.example/{skuCode}',
  'https://{skuCode}.example/',
  'https://shop.example{skuCode}',
  '/{skuCode}',
  '/cart/{sku}',
  '/cart/{skuCode',
])('refuses %s', (template) => expect(schema.safeParse(template).success).toBe(false));

it('refuses a payment page that is not given the signed reference', () => {
  expect(paymentUrlTemplate.safeParse('/pay/{orderId}').success).toBe(false);
});

it('keeps any value one parameter of the same page', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (skuCode) => {
      const url = new URL(
        expandUrlTemplate('https://shop.example/cart?add={skuCode}&n={quantity}', { skuCode, quantity: 2 }),
      );
      expect([url.origin, url.pathname, url.hash, ...url.searchParams.values()]).toEqual([
        'https://shop.example',
        '/cart',
        '',
        skuCode,
        '2',
      ]);
    }),
    { seed: 23 },
  );
});

it('gives no link where a value is missing', () => {
  expect(expandUrlTemplate('/cart/{skuCode}', { skuCode: null })).toBeUndefined();
});

it('leaves an optional value empty', () => {
  const template = '/cart/{skuCode}?search={queryId}';
  expect(expandUrlTemplate(template, { skuCode: 'A' }, ['queryId'])).toBe('/cart/A?search=');
  expect(expandUrlTemplate(template, { queryId: 'q' }, ['queryId'])).toBeUndefined();
});
