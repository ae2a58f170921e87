import { normalizeNumber } from './normalize-number';

it.each([
  ['¥99', '99'],
  [' ￥ １，２９９。５ ', '1299.5'],
  ['1,299', '1299'],
  ['$1,234,567.80', '1234567.80'],
  ['99元', '99'],
  ['-1,000', '-1000'],
  ['', ''],
])('reads "%s" as "%s"', (typed, plain) => {
  expect(normalizeNumber(typed)).toBe(plain);
});

it.each(['12,5', '0,299', '1,2990', '1.299,00', '¥', '元', '9¥9'])(
  'does not guess what %s means',
  (typed) => {
    expect(normalizeNumber(typed)).toBe(typed);
  },
);
