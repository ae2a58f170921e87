import fc from 'fast-check';
import { readPinyin, SYLLABLES } from './read-pinyin';

const read = (letters, ...known) =>
  readPinyin(letters, new Set(known)).map((pieces) => pieces.map(({ text }) => text).join(' '));

it.each([
  ['yurongfu', 'yu rong fu'],
  ['dangaohe', 'dan gao he'],
  ['lvcha', 'lu cha'],
  ['baiseusbchongdianqi', 'bai se usb chong dian qi'],
])('reads %s', (letters, best) => {
  expect(read(letters)[0]).toBe(best);
});

it('keeps both readings of an ambiguous break', () => {
  expect(read('fangan')).toEqual(['fan gan', 'fang an']);
});

it("knows the catalogue's own words among the syllables", () => {
  expect(read('nimbusshouji', 'nimbus')[0]).toBe('nimbus shou ji');
});

it.each(['wireless', 'keyboard', 'border', 'strength', 'x', 'привет'])(
  'does not take %s for pinyin',
  (letters) => {
    expect(read(letters)).toEqual([]);
  },
);

it('reads any run of syllables as syllables that spell it', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SYLLABLES), { minLength: 2, maxLength: 10 }), (syllables) => {
      const letters = syllables.join('');
      const spellings = readPinyin(letters).map((pieces) => pieces.map(({ text }) => text).join(''));
      expect(new Set(spellings)).toEqual(new Set([letters]));
    }),
    { seed: 5, numRuns: 500 },
  );
});
