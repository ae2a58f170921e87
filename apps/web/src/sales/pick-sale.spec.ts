import { pickRunningSale } from './pick-sale';

const NOW = Date.parse('2030-11-11T00:30:00Z');
const sale = (id, skuId, price, terms = {}) => ({
  id,
  skuId,
  price,
  remaining: 1,
  startTime: '2030-11-11T00:00:00Z',
  endTime: '2030-11-11T01:00:00Z',
  ...terms,
});

it('prefers the SKU’s own sale to a cheaper one of another variant', () => {
  const sales = [sale(1, 7, 30), sale(2, 8, 20), sale(3, 9, 10)];
  expect([7, 6].map((skuId) => pickRunningSale(sales, skuId, NOW).id)).toEqual([1, 3]);
});

it.each([
  ['has not started', { startTime: '2030-11-11T00:31:00Z' }],
  ['has ended', { endTime: '2030-11-11T00:30:00Z' }],
  ['is sold out', { remaining: 0 }],
])('passes over a sale that %s', (_name, terms) => {
  expect(pickRunningSale([sale(1, 7, 5, terms), sale(2, 8, 20)], 7, NOW).id).toBe(2);
});
