import { discountOf } from './discount';

it('gives the saving to the cent', () => {
  expect(discountOf(19.9, 20)).toEqual({ listPrice: 20, saving: 0.1 });
});

it.each([null, undefined, 20, 15])('strikes nothing through at 20 when the list price is %s', (listPrice) => {
  expect(discountOf(20, listPrice)).toBeUndefined();
});
