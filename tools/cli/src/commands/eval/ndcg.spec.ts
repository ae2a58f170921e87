import { ndcg10 } from './ndcg';

const gains = new Map(Object.entries({ a: 3, b: 1, c: 0 }));

it.each([
  ['the ideal order', ['a', 'b'], 1],
  ['a swap', ['b', 'a'], (1 + 3 / Math.log2(3)) / (3 + 1 / Math.log2(3))],
  ['unjudged goods and goods with no code', ['x', null, 'a'], 1.5 / (3 + 1 / Math.log2(3))],
  ['a repeated code', ['a', 'a', 'a'], 3 / (3 + 1 / Math.log2(3))],
  ['a hit in eleventh place', [...'ccccccccc', 'x', 'a'], 0],
])('scores %s', (_, shown, expected) => {
  expect(ndcg10(shown, gains)).toBeCloseTo(expected, 12);
});
