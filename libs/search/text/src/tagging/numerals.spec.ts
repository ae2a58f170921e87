import fc from 'fast-check';
import { parseNumber } from './numerals';

it.each([
  ['两千五', 2500],
  ['一万二', 12_000],
  ['一百零五', 105],
  ['十五', 15],
  ['百', 100],
  ['一点五', 1.5],
  ['1万2', 12_000],
  ['1.5k', 1500],
  ['1,5', 1.5],
  ['10,000', 10_000],
  ['20.000', 20_000],
  ['twenty-five', 25],
  ['a hundred', 100],
  ['two thousand five hundred', 2500],
  ['三四', NaN],
])('reads %s as %d', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

it('reads back every number below 100,000 that is written in full in Chinese', () => {
  const write = (number) =>
    Array.from(String(number), (digit, index, { length } = String(number)) =>
      digit === '0' ? '零' : '零一二三四五六七八九'[digit] + ['', '十', '百', '千', '万'][length - 1 - index],
    )
      .join('')
      .replace(/零+/g, '零')
      .replace(/零$/, '');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999 }), (number) => parseNumber(write(number)) === number),
    { seed: 19, numRuns: 2000 },
  );
});
