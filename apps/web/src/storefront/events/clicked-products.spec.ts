import { queryIdFor, rememberClick } from './clicked-products';

afterEach(() => jest.useRealTimers());

it('credits the last search in which a product was opened, for a day', () => {
  jest.useFakeTimers();
  rememberClick(1, 'first');
  rememberClick(2, 'first');
  rememberClick(1, 'second');
  expect([1, 2, 3].map(queryIdFor)).toEqual(['second', 'first', undefined]);

  jest.advanceTimersByTime(86_400_000);
  expect(queryIdFor(1)).toBeUndefined();
});

it('keeps the last 50 products', () => {
  for (let spuId = 1; spuId <= 51; spuId += 1) rememberClick(spuId, 'search');
  expect([1, 2, 51].map(queryIdFor)).toEqual([undefined, 'search', 'search']);
});
